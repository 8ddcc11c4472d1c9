"""Small dice games that bring nothing but rules, one of each kind that the defaults serve."""

from dataclasses import dataclass
from typing import NamedTuple

from truhla.core.events import Event
from truhla.core.options import Choice, Number
from truhla.games.dice.common.rules.lazy_texts import LazyTexts
from truhla.games.dice.common.rules.rounds import (
    SOLO_TOO,
    Rounds,
    RoundsWon,
    Scored,
    Totals,
    added,
)
from truhla.games.dice.holding.rules.turn import Holding
from truhla.games.dice.throws.rules.throwing import Adding

label = LazyTexts(__name__)  # Not `_`, since no catalogue is to list these texts.


class Luck(Adding):
    """Two throws of three dice, and the fewest pips win."""

    seats = SOLO_TOO
    dice, throws, low_wins = 3, 2, True

    def worth(self, turn):
        return sum(turn.faces)


class Alike(Holding, RoundsWon):
    """Three dice that may be held. The most alike take the round."""

    dice = 3

    def rank(self, turn):
        return max((turn.faces.count(face), face) for face in turn.faces)


class Guess(Totals):
    """Name a sum from 3 to 18, and score it if three dice make no less."""

    def fresh_turn(self):
        return ()

    def dice_due(self, state):
        return 3 if state.turn else 0

    def legal(self, state):
        return [f"pick {total}" for total in range(3, 19)]

    def chosen(self, state, action, tell):
        return state._replace(turn=(int(action.split()[1]),))

    def thrown(self, state, faces, tell):
        return self.end_turn(state._replace(turn=(*state.turn, sum(faces))), tell)

    def worth(self, turn):
        named, made = turn
        return named if made >= named else 0


@dataclass(frozen=True, slots=True)
class Robbed(Event):
    points: int


class Run(NamedTuple):
    points: int = 0
    choosing: bool = False


class Race(Rounds):
    """Throw one die until you bank or are robbed. The first to the target wins."""

    seats = SOLO_TOO
    target = Number(30, 10, 100)
    robber = Choice("one", "six")
    labels = {
        "bank": label("Bank them"),
        "robber": label("The robber"),
        "one": label("A one"),
        "Robbed": label("{name} loses {points}"),
        "summary": label("Beware of the robber."),
    }

    def fresh_turn(self):
        return Run()

    def dice_due(self, state):
        return 0 if state.turn.choosing else 1

    def legal(self, state):
        return ("again", "bank")

    def chosen(self, state, action, tell):
        if action == "bank":
            return self.end_turn(state, tell)
        return state._replace(turn=Run(state.turn.points))

    def thrown(self, state, faces, tell):
        if faces == ((1,) if self.robber == "one" else (6,)):
            tell(Robbed(state.seat, state.turn.points))
            return self.end_turn(state._replace(turn=Run()), tell)
        return state._replace(turn=Run(state.turn.points + faces[0], choosing=True))

    def credit(self, state, tell):
        scores = added(state.scores, state.seat, state.turn.points)
        tell(Scored(state.seat, state.turn.points, scores[state.seat]))
        return state._replace(scores=scores, over=max(scores) >= self.target)
