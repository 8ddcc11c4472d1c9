"""What is said in any dice game that is played in rounds."""

from collections.abc import Mapping
from typing import Any, TypeVar

from truhla.core.events import Event
from truhla.games.dice.common.rules.rounds import (
    Rounds,
    RoundsWon,
    RoundWon,
    Scored,
    State,
    ThrowOff,
)
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words, points
from truhla.text import Texts, all_of, number

_ = Texts(__name__)

G = TypeVar("G", bound=Rounds[Any, Any])


class RoundWords(Words[G, State[Any, Any]]):
    """The words of any game in rounds. They are complete for `Totals` and `RoundsWon`."""

    def house_rules(self) -> Mapping[str, Label]:
        return {"rounds": rounds_label()} if "rounds" in self.game.options else {}

    def tell(self, event: Event, at: Moment[State[Any, Any]]) -> str | None:
        match event:
            case Scored(seat, made):
                return _("{name} scores {n}", name=at.name(seat), n=made)
            case RoundWon(winners=winners):
                return round_won([at.name(seat) for seat in winners])
            case ThrowOff(seats=seats):
                return _("A tie: {names} throw again", names=all_of([at.name(it) for it in seats]))
        return super().tell(event, at)

    def outcome(self, at: Moment[State[Any, Any]]) -> str:
        if isinstance(self.game, RoundsWon):
            return _("The most rounds won.")
        if self.game.players == 1:
            return _("That was the last round.")
        return _("The lowest total.") if self.game.low_wins else _("The highest total.")

    def standing(self, at: Moment[State[Any, Any]], seat: int) -> str:
        score = at.state.scores[seat]
        return rounds_won(score) if isinstance(self.game, RoundsWon) else points(score)


def rounds_label() -> Label:
    return Label(_("Rounds"))


def which_round(number: int, rounds: int) -> str:
    return _("Round {n} of {all}", n=number, all=rounds)


def round_won(names: list[str]) -> str:
    if len(names) > 1:
        return _("{names} share the round", names=all_of(names))
    return _("{name} wins the round", name=names[0]) if names else _("Nobody wins the round")


def rounds_won(count: int) -> str:
    return _.plural("{n} round won", "{n} rounds won", count)


def tap_the_cup() -> str:
    return _("Tap the cup to throw")


def signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)
