"""Pure throws whose points add up."""

from dataclasses import dataclass

from truhla.core.chance import underside
from truhla.core.events import Event, Tell
from truhla.core.options import Choice, Number
from truhla.games.dice.common.rules.rounds import SOLO_TOO, Scored, added
from truhla.games.dice.throws.rules.throwing import Adding, State, Turn


class SillyOne(Adding):
    """Five throws are added. A 1 ends the turn, and does not count."""

    seats = SOLO_TOO
    throws = 5

    def is_finished(self, turn: Turn) -> bool:
        return 1 in turn.last or super().is_finished(turn)

    def worth(self, turn: Turn) -> int:
        return sum(face for face in turn.faces if face != 1)


class NakedSparrow(Adding):
    """The right neighbour scores the die, but a 1 costs the thrower a point."""

    rounds = Adding.rounds.defaulting(6)

    def neighbour(self, seat: int) -> int:
        return (seat - 1) % self.players

    def worth(self, turn: Turn) -> int:
        return -1 if 1 in turn.last else sum(turn.last)

    def credit(self, state: State, tell: Tell) -> State:
        points = self.worth(state.turn)
        seat = state.seat if points < 0 else self.neighbour(state.seat)
        scores = added(state.scores, seat, points)
        tell(Scored(seat, points, scores[seat]))
        return state._replace(scores=scores)


class HeavenAndHell(Adding):
    """Each die counts its top as tens and its underside as units."""

    seats = SOLO_TOO
    dice = 2

    def worth(self, turn: Turn) -> int:
        return sum(10 * face + underside(face) for face in turn.faces)


class HopeForFive(Adding):
    """One 5 is worth 5, and two are worth 25."""

    seats = SOLO_TOO
    dice = 2

    def worth(self, turn: Turn) -> int:
        return (0, 5, 25)[turn.faces.count(5)]


class SmallIsBeautiful(Adding):
    """2s and 5s are subtracted, though never to below 0, and the lowest total wins."""

    seats = SOLO_TOO
    low_wins = True
    dice = 3

    def terms(self, turn: Turn) -> list[int]:
        return [-face if face in (2, 5) else face for face in turn.faces]

    def worth(self, turn: Turn) -> int:
        return max(0, sum(self.terms(turn)))


@dataclass(frozen=True, slots=True)
class Paid(Event):
    to: int
    chips: int


class Twins(Adding):
    """The most doubles wins, and takes that many chips from each seat that did not."""

    rounds = Adding.rounds.defaulting(10)
    chips = Number(30, 1, 1000, offered=(10, 20, 30, 50, 100))
    dice = 2

    def worth(self, turn: Turn) -> int:
        return int(len(set(turn.faces)) == 1)

    def end_round(self, state: State, tell: Tell) -> State:
        state = self.next_round(state)
        for payment in self._payments(state):
            tell(payment)
        return state

    def purses(self, state: State) -> tuple[int, ...]:
        """Each seat's chips. They change hands only once, at the end."""
        purses = (self.chips,) * self.players
        for paid in self._payments(state):
            purses = added(added(purses, paid.seat, -paid.chips), paid.to, paid.chips)
        return purses

    def inventory(self, state: State) -> int:
        return sum(self.purses(state))

    def _payments(self, state: State) -> list[Paid]:
        winners = self.winners(state) if state.over else ()
        due = max(state.scores)
        return [
            Paid(seat, winner, min(due, left))
            for seat in range(self.players)
            for paid, winner in enumerate(winners)
            if seat not in winners and (left := self.chips - paid * due) > 0
        ]


class Eyes(Adding):
    """One die, then two, and so on up to six; in the second round, back down to one."""

    seats = SOLO_TOO
    rounds = Adding.rounds.fixed(2)
    throws = 6

    def dice_due(self, state: State) -> int:
        made = len(state.turn.throws)
        return made + 1 if state.round == 1 else self.throws - made

    def worth(self, turn: Turn) -> int:
        return sum(turn.faces)


class EvilThree(Adding):
    """Six dice are thrown one at a time. A 3 puts the seat out, with the pips that came before."""

    out_for = Choice("game", "round")
    throws = 6

    def is_finished(self, turn: Turn) -> bool:
        return 3 in turn.last or super().is_finished(turn)

    def worth(self, turn: Turn) -> int:
        return sum(face for face in turn.faces if face != 3)

    def still_in(self, state: State) -> list[int]:
        """Who will throw in the next round, as far as this one has gone."""
        fallen = [seat for seat, turn in state.turns.items() if 3 in turn.last]
        return [seat for seat in state.order if self.out_for == "round" or seat not in fallen]

    def end_round(self, state: State, tell: Tell) -> State:
        among = self.still_in(state)
        return self.next_round(state, among=among) if among else state._replace(over=True)
