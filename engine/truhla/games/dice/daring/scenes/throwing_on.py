"""The table for throwing on: a stage that shows how near the edge is, and a shelf with the sum."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from truhla.core.events import Faces, Rolled
from truhla.games.dice.common.rules.rounds import RoundWon, TurnEnded
from truhla.games.dice.common.scenes.cup import Cup, lay_felt
from truhla.games.dice.common.scenes.panels import Card, Panels, caption, lay_cards, notice
from truhla.games.dice.common.scenes.round_words import rounds_won, tap_the_cup, which_round
from truhla.games.dice.daring.rules.throwing_on import Busted, Nearest, State, ThrowingOn, Turn
from truhla.games.dice.daring.scenes.throwing_on_words import ThrowingOnWords
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import GOLD, HIGHLIGHT, PAPER, darker, faded
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.prompt import prompt, verb, whose_turn
from truhla.scenes.props.seats import badge
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, line, rect, star, text
from truhla.scenes.table import Table
from truhla.scenes.taps import THROW, Play
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=ThrowingOn)
N = TypeVar("N", bound=Nearest)

ALARM = "#ff9d8a"
"""A red that can be read on a dark ground."""
_SHELF_DIE = 28
_SHELF_PITCH = 42
_TOTAL_WIDTH = 62
_STAR_MS = 650
_LINGER_MS = {RoundWon: 2000, Busted: 1500, TurnEnded: 700, Rolled: 500}


class Show(NamedTuple):
    """What is on the stage. A finished turn or round stays there until the next throw."""

    looks: Sequence[int]
    hands: Sequence[Turn]
    seat: int
    round: int = 1
    winners: Sequence[int] = ()
    source: Point | None = None
    """Where the seat's last throw lies, if it has only just fallen."""

    @property
    def turn(self) -> Turn:
        return self.hands[self.seat]


def sample(*throws: Faces, total: int | None = None, limit: int = 99, ended: bool = True) -> Turn:
    """An example turn, for a picture."""
    total = sum(map(sum, throws)) if total is None else total
    return Turn(throws, total, due=False, ended=ended, bust=total > limit)


@art(24, 24)
def prize() -> Iterator[Shape]:
    """The star that marks a round won."""
    yield star((0, 0.5), 11.5, HIGHLIGHT, stroke=darker(GOLD, 0.25), width=1.2)


class ThrowingOnTable(Table[G, State]):
    words = ThrowingOnWords

    @abstractmethod
    def stage(self, scene: Scene, box: Box, show: Show) -> None:
        """Draw the game's prop, and act out the throw if the show has its source."""

    @abstractmethod
    def card(self, at: Moment[State], show: Show, seat: int) -> Card: ...

    @abstractmethod
    def dilemma(self, state: State) -> str:
        """The hint for a person who may throw again."""

    @abstractmethod
    def reward(self, scene: Scene, at: Moment[State], panels: Panels) -> None:
        """Act out what has just been won."""

    def stop_label(self, total: int) -> str:
        return _("Stop on {n}", n=total)

    def terms(self, turn: Turn) -> list[tuple[int, bool]]:
        """The faces on the shelf, and whether each counts."""
        return [(face, True) for throw in turn.throws for face in throw]

    def shelf_die(self, face: int) -> Art:
        return die(face)

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        game, state = self.game, at.state
        panels = Panels.of(scene, game.players, shelf=True)
        lay_felt(scene, panels.tray)
        again = Play("again", THROW) if at.legal else None
        cup = Cup(scene, at, panels.cup, game.dice(len(state.turn.throws)), again)
        last = at.latest(Rolled)
        dice = cup.spill(last.faces if last else (), panels.field)
        show = self._show(at)._replace(source=dice[0].at if at.happened(Rolled) else None)
        self.stage(scene, panels.stage, show)
        if at.happened(Busted):
            scene.sound("bad")
        self.reward(scene, at, panels)
        self.shelf(
            scene, panels.shelf, show._replace(seat=state.seat) if state.turn.throws else show
        )
        if at.legal:
            box = panels.verbs.centre.box(210, panels.verbs.height)
            verb(scene, "stop", box, self.stop_label(state.turn.total), Play("stop"))
        else:
            self._news(scene, at, panels.verbs, show)
        caption(scene, panels.stage, which_round(show.round, int(game.options["rounds"])))
        lay_cards(scene, at, panels.cards, [self.card(at, show, it) for it in range(game.players)])
        hint = self.dilemma(state) if at.legal else tap_the_cup() if at.may_throw else ""
        prompt(scene, at, whose_turn(at), hint)
        scene.linger = next((ms for kind, ms in _LINGER_MS.items() if at.happened(kind)), 0)

    def shelf(self, scene: Scene, box: Box, show: Show) -> None:
        """The turn's dice and their sum, which is struck out after a bust."""
        scene.draw("shelf", box, [rect(box, "#00000038", 13)], layer=-0.5)
        turn, terms = show.turn, self.terms(show.turn)
        end, ledge = box.inset(10, 0).cut_right(_TOTAL_WIDTH)
        owner, ledge = ledge.cut_left(20, 4)
        room = int(ledge.width // (_SHELF_DIE * 0.75 + 9))
        shapes = [badge(show.looks[show.seat], owner.centre, 9)]
        shown: list[tuple[int, bool] | None] = [*terms]
        if len(shown) > room:
            shown[: 1 - room] = [None]
        pitch = min(_SHELF_PITCH, ledge.width / max(1, len(shown)))
        for nth, term in enumerate(shown):
            spot = ledge.at(0, 0.48).shifted(pitch * (nth + 0.5))
            if term is None:
                shapes.append(text("…", spot, 16, PAPER))
                continue
            face = self.shelf_die(term[0]).placed(spot, min(_SHELF_DIE, pitch - 9) / DIE)
            shapes.append(face | {"alpha": 1 if term[1] else 0.45})
            if nth and term[1] and any(it is None or it[1] for it in shown[:nth]):
                shapes.append(text("+", spot.shifted(-pitch / 2), 13, PAPER, font="bold"))
        ink = faded(PAPER, 0.6) if turn.bust else HIGHLIGHT
        shapes.append(
            text(
                f"= {turn.total}" if terms else "0",
                end.at(1, 0.5),
                28,
                ink,
                font="display",
                align="right",
                fit=end.width,
            )
        )
        if turn.bust:
            struck = end.cut_right(18 * len(str(turn.total)) + 4)[0]
            shapes.append(line([struck.at(0, 0.68), struck.at(1, 0.32)], stroke=ALARM, width=3.5))
        scene.draw("sum", box, shapes)

    def _show(self, at: Moment[State]) -> Show:
        state, looks = at.state, [player.look for player in at.players]
        news = since(at)
        ended = next((event for event in news if isinstance(event, TurnEnded)), None)
        hands = self.game.hands(state)
        if ended is None:
            return Show(looks, hands, state.seat, state.round)
        won = next((event.winners for event in news if isinstance(event, RoundWon)), ())
        if hands[0].throws:
            return Show(looks, hands, ended.seat, state.round, won)
        before = (at.latest(TurnEnded, seat) for seat in range(self.game.players))
        return Show(looks, [it.turn for it in before if it], ended.seat, state.round - 1, won)

    def _news(self, scene: Scene, at: Moment[State], box: Box, show: Show) -> None:
        words = self.words(self.game)
        lines = [told for event in since(at) if (told := words.tell(event, at))][-2:]
        if lines:
            scene.draw(f"news-{at.throws}", box, notice(box, lines, bad=show.turn.bust))
        else:
            scene.draw(
                "aim",
                box,
                [text(self.aim(), box.centre, 14, faded(PAPER, 0.8), fit=box.width, lines=2)],
            )
        for told in lines:
            scene.describe(told)

    @abstractmethod
    def aim(self) -> str:
        """The game in a line, for while there is nothing else to say."""

    def illustrate(self, scene: Scene, show: Show) -> None:
        """Draw a diagram: the stage, with the shelf under it."""
        shelf, stage = scene.box.cut_bottom(46, 3)
        scene.draw("cloth", shelf, [rect(shelf, "#2b7657", 13)], layer=-1)
        self.stage(scene, stage, show)
        self.shelf(scene, shelf, show)


class NearestTable(ThrowingOnTable[N]):
    def aim(self) -> str:
        return _("Get as near to {n} as you can, but not over", n=self.game.limit)

    def result(self, hand: Turn) -> str:
        return _("has {n}", n=hand.total)

    def card(self, at: Moment[State], show: Show, seat: int) -> Card:
        hand, won = show.hands[seat], at.state.scores[seat]
        remark = self.result(hand) if hand.throws else ""
        return Card(str(won), rounds_won(won), _("out") if hand.bust else remark, prize())

    def dilemma(self, state: State) -> str:
        hands = enumerate(self.game.hands(state))
        totals = [hand.total for seat, hand in hands if seat != state.seat and not hand.bust]
        if best := max(totals, default=0):
            return _("The best of the others has {n}. Stop, or throw again?", n=best)
        return _("Stop, or tap the cup and throw again?")

    def reward(self, scene: Scene, at: Moment[State], panels: Panels) -> None:
        won = at.happened(RoundWon)
        if not (won and won.winners):
            return
        start = scene.clock + 200
        for seat in won.winners:
            flying = scene.put(
                f"prize-{seat}", prize(), panels.cards[seat].at(0.8, 0.6), alpha=0, layer=6
            )
            track = flying.starts(start, at=panels.stage.centre, scale=0.5, alpha=0)
            track.to(260, scale=3.4, alpha=1).to(_STAR_MS, arc=30, at=flying.at, scale=1, turn=144)
            scene.clock = track.time
            track.to(120, alpha=0).to(1, turn=0)
        scene.sound("good", start)
