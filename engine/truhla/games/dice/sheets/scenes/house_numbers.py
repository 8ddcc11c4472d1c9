"""The table for making a number of three throws. What it is written on is up to each game."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from truhla.core.events import Event, Rolled
from truhla.games.dice.common.rules.rounds import Scored, TurnEnded
from truhla.games.dice.common.scenes.cup import Cup, lay_felt
from truhla.games.dice.common.scenes.panels import Card, Panels, caption, lay_cards, send_points
from truhla.games.dice.common.scenes.round_words import RoundWords, tap_the_cup, which_round
from truhla.games.dice.sheets.rules.house_numbers import (
    PLACES,
    HighHouseNumber,
    Placed,
    Plate,
    State,
)
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.scene import Scene
from truhla.scenes.table import Table
from truhla.scenes.taps import Play, Say
from truhla.scenes.words import points
from truhla.text import Texts, explain, number

_ = Texts(__name__)

_LINGER_MS = {Scored: 1100, Rolled: 600}


def place_names() -> tuple[str, ...]:
    return _("hundreds"), _("tens"), _("units")


class HouseNumberWords(RoundWords[HighHouseNumber]):
    def tell(self, event: Event, at: Moment[State]) -> str | None:
        if isinstance(event, Placed):
            name, place = at.name(event.seat), place_names()[event.place]
            return _("{name} writes {n} in the {place}", name=name, n=event.digit, place=place)
        return super().tell(event, at)


class Made(NamedTuple):
    """A seat's number, finished or not."""

    seat: int
    plate: Plate


def finished(at: Moment[State], most: int) -> list[Made]:
    """The last numbers of the game, oldest first."""
    ended = (event for event in reversed(at.log) if isinstance(event, TurnEnded))
    return [Made(event.seat, event.turn) for event in islice(ended, most)][::-1]


class HouseNumberTable(Table[HighHouseNumber, State]):
    words = HouseNumberWords

    @abstractmethod
    def stage(
        self, scene: Scene, at: Moment[State], panels: Panels, cup: Cup, shown: Made
    ) -> Sequence[Box]:
        """Draw the die and the number, and act them out. Returns the places of the digits."""

    def automatic(self, state: State, legal: Sequence[str]) -> str | None:
        return legal[0] if len(legal) == 1 else None

    def hint(self, at: Moment[State]) -> str:
        if at.may_throw:
            return tap_the_cup()
        if not at.legal:
            return ""
        if self.game.low_wins:
            return _("Where does the {n} go? The lowest number wins", n=at.state.turn.waiting)
        return _("Where does the {n} go? The highest number wins", n=at.state.turn.waiting)

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        game, state = self.game, at.state
        panels = Panels.of(scene, game.players)
        lay_felt(scene, panels.tray)
        shown = Made(state.seat, state.turn)
        if state.turn == Plate():
            shown = next(iter(finished(at, 1)), shown)
        places = self.stage(scene, at, panels, Cup(scene, at, panels.cup, 1), shown)
        if scored := at.happened(Scored):
            send_points(
                scene, f"+{scored.points}", places[1].centre, panels.cards[scored.seat].at(0.8, 0.6)
            )
        for place, name, box in zip(PLACES, place_names(), places, strict=True):
            action = f"box {place}"
            if action in at.legal:
                label = _("Write {n} in the {place}", n=state.turn.waiting, place=name)
                scene.target(place, box, label, Play(action))
            elif at.legal and (why := game.refusal(state, action)):
                scene.zone(box, Say(explain(why)))
        digits = zip(place_names(), shown.plate.digits, strict=True)
        if written := ", ".join(f"{name} {digit}" for name, digit in digits if digit):
            scene.describe(f"{at.name(shown.seat)}: {written}")
        caption(scene, panels.stage, which_round(state.round, game.rounds))
        lay_cards(scene, at, panels.cards, [self._card(at, seat) for seat in range(game.players)])
        prompt(scene, at, whose_turn(at), self.hint(at))
        scene.linger = next((ms for kind, ms in _LINGER_MS.items() if at.happened(kind)), 0)

    def _card(self, at: Moment[State], seat: int) -> Card:
        score, last = at.state.scores[seat], at.latest(Scored, seat)
        return Card(number(score), points(score), f"+{last.points}" if last else "")
