"""The tables for points and for rounds won, and what a seat needs to lead in each."""

from typing import ClassVar, TypeVar

from truhla.games.dice.common.rules.rounds import RoundWon, highest
from truhla.games.dice.common.scenes.race import Lane, seat_lane
from truhla.games.dice.common.scenes.round_words import round_won, signed, which_round
from truhla.games.dice.throws.rules.quests import PlayedAgain
from truhla.games.dice.throws.rules.throwing import Adding, Contest, State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn, shown_round, since_last_throw
from truhla.games.dice.throws.scenes.table import ThrowsTable
from truhla.scenes.moment import Moment
from truhla.text import Texts, number

_ = Texts(__name__)

A = TypeVar("A", bound=Adding)
C = TypeVar("C", bound=Contest)

_HEADROOM = 1.35
"""The flag stands this much farther than an average game gets."""


def chase(lead: int, reach: int) -> str:
    """What a seat needs that is `lead` ahead of its best rival, and can still make `reach`."""
    if lead > 0:
        return _("Leads by {n}", n=lead)
    return words.needs(1 - lead) if -lead < reach else _("{n} behind the lead", n=-lead)


class PointsRace(ThrowsTable[A]):
    average: ClassVar[float]
    """A turn's mean. It sets the length of the road, and the pace for someone who plays alone."""
    most: ClassVar[int]
    """The most that a turn can add."""

    def title(self, at: Moment[State]) -> str:
        return which_round(at.state.round, self.game.rounds)

    def lane_count(self, at: Moment[State]) -> int:
        """Someone who plays alone races the average."""
        return max(2, self.game.players)

    def standing(self, state: State, seat: int) -> int:
        """The seat's score, counting the turn under way."""
        under_way = seat == state.seat and state.turn.throws
        return state.scores[seat] + (self.game.worth(state.turn) if under_way else 0)

    def pace(self, state: State) -> int:
        """What average turns would have made by the end of this round."""
        return round(self.average * state.round)

    def rivals(self, state: State) -> list[int]:
        others = [score for seat, score in enumerate(state.scores) if seat != state.seat]
        return others or [self.pace(state)]

    def need(self, at: Moment[State]) -> str:
        mine, rival = self.standing(at.state, at.state.seat), max(self.rivals(at.state))
        made = mine - at.state.scores[at.state.seat]
        return chase(mine - rival, self.most - made) if mine or rival else ""

    def way(self, state: State, points: int, turns: int) -> float:
        """How far along the road so many points are, made in so many turns."""
        farthest = max(self.standing(state, seat) for seat in range(self.game.players))
        return points / max(self.average * self.game.rounds * _HEADROOM, farthest)

    def gains(self, at: Moment[State], shown: ShownTurn) -> dict[int, str]:
        turns = shown_round(at, shown)
        return {seat: signed(self.game.worth(turn)) for seat, turn in turns.items()}

    def lanes(self, at: Moment[State], shown: ShownTurn) -> list[Lane]:
        state, gains, lanes = at.state, self.gains(at, shown), []
        for seat in range(self.game.players):
            turns = state.round - (seat not in state.turns)
            points = state.scores[seat] if at.over else self.standing(state, seat)
            way = self.way(state, points, turns)
            lanes.append(seat_lane(at, seat, points, way, gains.get(seat, "")))
        if self.game.players == 1:
            pace = self.pace(state)
            lanes.append(Lane(_("Average"), None, number(pace), self.way(state, pace, state.round)))
        return lanes


class RoundsRace(ThrowsTable[C]):
    """The highest result takes the round."""

    most: ClassVar[int]
    """The best result that there is."""

    def title(self, at: Moment[State]) -> str:
        """A round that has been won is named for as long as its results are in sight."""
        won = (event.round for event in since_last_throw(at) if isinstance(event, RoundWon))
        return which_round(next(won, at.state.round), self.game.rounds)

    def steps(self) -> int:
        return self.game.rounds

    def news(self, at: Moment[State]) -> str:
        for event in since_last_throw(at):
            if isinstance(event, RoundWon):
                return round_won([at.name(seat) for seat in event.winners])
            if isinstance(event, PlayedAgain):
                return words.played_again()
        return ""

    def to_beat(self, state: State) -> int | None:
        return max((rank[0] for rank in map(self.game.rank, state.done) if rank), default=None)

    def need(self, at: Moment[State]) -> str:
        best = self.to_beat(at.state)
        if best is None:
            return ""
        return words.needs(best + 1) if best < self.most else _("Needs {n} to draw level", n=best)

    def so_far(self, turn: Turn) -> str:
        """A turn under way, in a word or two."""
        return words.result(self.game, turn)

    def lanes(self, at: Moment[State], shown: ShownTurn) -> list[Lane]:
        game, turns = self.game, shown_round(at, shown)
        finished = {seat: turn for seat, turn in turns.items() if game.is_finished(turn)}
        remarks = {seat: self.so_far(turn) for seat, turn in turns.items() if seat not in finished}
        remarks |= {seat: words.result(game, turn) for seat, turn in finished.items()}
        best = highest(finished, game.rank)
        return [
            seat_lane(at, seat, won, won / game.rounds, remarks.get(seat, ""))._replace(
                best=seat in best, out=seat in finished and game.rank(finished[seat]) is None
            )
            for seat, won in enumerate(at.state.scores)
        ]


class ThrowsRace(RoundsRace[C]):
    """The fewest throws take the round."""

    def so_far(self, turn: Turn) -> str:
        return words.throws(len(turn.throws))

    def need(self, at: Moment[State]) -> str:
        best = self.to_beat(at.state)
        if best is None:
            return ""
        left = -best - len(at.state.turn.throws)
        if left > 1:
            return _.plural(
                "Has {n} throw to take the lead", "Has {n} throws to take the lead", left - 1
            )
        if left == 1:
            return _("This throw can still draw level")
        return _("The round is lost, but the turn is played out")
