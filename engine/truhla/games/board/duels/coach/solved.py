"""Advice in the two duels that the bot has solved."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from truhla.bots.alphabeta import SolvingBot
from truhla.bots.bot import Effort, Thinking
from truhla.coach.lookahead import LookaheadAdviser
from truhla.games.board.common.rules.pieces import PASS, PieceGame, State
from truhla.games.board.common.rules.squares import between, route_of
from truhla.games.board.duels.bots.wolf_and_sheep import roam
from truhla.games.board.duels.rules.toads_and_frogs import FORWARD, ToadsAndFrogs
from truhla.games.board.duels.rules.wolf_and_sheep import SHEEP, WOLF, WolfAndSheep, freedom
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=PieceGame)

_SURE = 0.8
"""The chance shown for a won position. It is under 1, since people go on to make mistakes."""


class _Solved(LookaheadAdviser[G, State]):
    bot: SolvingBot[G, State]

    def outlooks(self, states: Sequence[State], effort: Effort) -> Thinking[list[Sequence[float]]]:
        for state in states:
            if not (yield from self.bot.solved(state, effort)):
                return (yield from super().outlooks(states, effort))
        chances = {0: (_SURE, 1 - _SURE), 1: (1 - _SURE, _SURE), None: (0.5, 0.5)}
        return [self.ending(it) if it.result else chances[self.bot.winner(it)] for it in states]


class WolfAndSheepAdviser(_Solved[WolfAndSheep]):
    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        was, now = _way_out(before), _way_out(after)
        if before.turn == WOLF:
            if now and (not was or now < was):
                yield _("Heads for the gap in the flock")
            start, end = route_of(action)
            yield _("Presses towards the sheep") if end < start else _("Backs off to find a gap")
        if not now:
            if was:
                yield _("Closes the gap in the flock")
            if len(self.game.moves(after)) < len(self.game.moves(before._replace(turn=WOLF))):
                yield _("Takes a square away from the wolf")
            yield _("Keeps the flock without a gap")
        if was and now > was:
            yield _("Makes the wolf go the long way round")
        yield _("Moves the flock on, but watch the gap")


class ToadsAndFrogsAdviser(_Solved[ToadsAndFrogs]):
    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        seat, (start, end) = before.turn, route_of(action)
        replies = self.game.legal(after)
        if replies == [PASS]:
            yield _("Leaves your opponent no move")
        if not any(_forward(reply, 1 - seat) for reply in replies):
            yield _("Your opponent will have to go back")
        if not _forward(action, seat):
            yield _("Goes back, which makes room")
        if between(start, end):
            yield _("Hops over, and gains two pads")
        goal = self.game.opening[1 - seat]
        yield _("Lands on a pad of your goal") if goal >> end & 1 else _("One pad nearer the goal")


def _way_out(state: State) -> int:
    """In how many steps the wolf would be free if the sheep stood still, or 0 if never."""
    reach, steps = roam(*state.sides)
    return steps if reach & freedom(state.sides[SHEEP]) else 0


def _forward(action: str, seat: int) -> bool:
    start, end = route_of(action)
    return (end - start) * FORWARD[seat] > 0
