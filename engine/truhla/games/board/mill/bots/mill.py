"""The Mill bot: men count most, then room to move and mills that are about to close."""

from truhla.bots.alphabeta import TreeBot
from truhla.bots.bot import Effort
from truhla.bots.search import DEEPEST, Skill
from truhla.bots.tree import DRAWN, LOST, Tree
from truhla.games.board.common.rules.squares import NAMES, bits, members, written
from truhla.games.board.mill.bots.shape import shape
from truhla.games.board.mill.rules.mill import FEWEST, QUIET_LIMIT, TAKE, Mill, State
from truhla.games.board.mill.rules.points import NEIGHBOURS, POINTS

MAN = 100
CROSSINGS = bits(point for point, near in NEIGHBOURS.items() if near.bit_count() == 4)
_AS_GOOD_AS_WON = 3000
_PROSPECTS = (0, 20, 60, 130, 160, *[170] * 12)
_FLYING = 150
_ROOM = (-50, -20, 0, *range(14, 200, 8))
"""What it is worth to have so many points to move to. The last few count most."""
_SLIDES = {
    1 << start: [(1 << end, 1 << start | 1 << end) for end in members(near)]
    for start, near in NEIGHBOURS.items()
}
_EACH = tuple(_SLIDES)

Node = tuple[int, int, int, int, bool]
"""The mover's men, the other's, their men in hand, the mover, and whether it is taking."""

_HAND = 16
"""The men in hand are one number: the mover's, plus the other's times this."""
_SWAPPED = [held // _HAND + held % _HAND * _HAND for held in range(_HAND * _HAND)]


class MillTree(Tree[Node, int]):
    """The search tree. A move is the set of points that it changes, negative if it takes a man."""

    may_decline = False
    repetition_draws = True
    nodes_per_slice = 128

    def __init__(self, game: Mill, state: State) -> None:
        seat, sides = state.turn, state.sides
        held = state.hands[seat] + _HAND * state.hands[1 - seat]
        super().__init__((sides[seat], sides[1 - seat], held, seat, state.taking))
        self._flying, self._takeable = game.flying, game.takeable
        self._seen = frozenset((it[turn], it[1 - turn], 0, turn, False) for it, turn in state.seen)
        self._turns_left = QUIET_LIMIT - state.quiet
        self._men = state.men(0) + state.men(1)

    def mover(self, node: Node) -> int:
        return node[3]

    def moves(self, node: Node) -> list[int]:
        mine, theirs, held, _, taking = node
        if taking:
            prey = self._takeable(theirs)
            return [-man for man in _EACH if man & prey]
        empty = POINTS ^ mine ^ theirs
        if held % _HAND:
            return [point for point in _EACH if point & empty]
        men = [man for man in _EACH if man & mine]
        if self._flying and len(men) == FEWEST:
            threats = shape(theirs).ready & empty
            if threats and node is not self.root and self._takeable(mine):
                empty &= threats | shape(mine).gaps  # any other move loses at once
            return [man | end for end in _EACH if end & empty for man in men]
        return [move for man in men for end, move in _SLIDES[man] if end & empty]

    def after(self, node: Node, move: int) -> Node:
        mine, theirs, held, turn, taking = node
        if taking:
            return theirs ^ -move, mine, _SWAPPED[held], 1 - turn, False
        mine ^= move
        held -= held % _HAND > 0
        if move & shape(mine).closed and self._takeable(theirs):
            return mine, theirs, held, turn, True
        return theirs, mine, _SWAPPED[held], 1 - turn, False

    def forcing(self, node: Node) -> list[int]:
        return self.moves(node) if node[4] else []

    def verdict(self, node: Node, ply: int) -> int | None:
        mine, theirs, held, _, taking = node
        if taking:
            return None
        if mine.bit_count() + held % _HAND < FEWEST:
            return LOST
        if held:
            return None
        # What was worth repeating once will be so again, so the first return counts as the draw.
        if node in self._seen:
            return DRAWN
        if ply >= self._turns_left and (mine | theirs).bit_count() == self._men:
            return DRAWN if self.moves(node) else LOST
        return None

    def evaluate(self, node: Node) -> int:
        """The seat to move closes its mill first, so its threats are worth more."""
        mine, theirs, held, _, taking = node
        empty = POINTS ^ mine ^ theirs
        reach, closed, gaps, ready, swings, prospects = shape(mine)
        its_reach, its_closed, its_gaps, its_ready, its_swings, its_prospects = shape(theirs)
        men, its_men = mine.bit_count(), theirs.bit_count()
        room, its_room = (reach & empty).bit_count(), (its_reach & empty).bit_count()
        worth = MAN * (men - its_men + taking) + 4 * (closed.bit_count() - its_closed.bit_count())
        if held:
            its_hand, hand = divmod(held, _HAND)
            worth += MAN * (hand - its_hand)
            worth += 4 * ((mine & CROSSINGS).bit_count() - (theirs & CROSSINGS).bit_count())
            ready = gaps
            if hand + its_hand > 1:
                its_ready = its_gaps
        else:
            if self._flying and men == FEWEST:
                ready, room = gaps, 3
            elif not room:
                return -_AS_GOOD_AS_WON
            if self._flying and its_men == FEWEST:
                its_ready, its_room = its_gaps, 3
            if its_men == FEWEST and ready & empty and self._takeable(theirs):
                return _AS_GOOD_AS_WON
            if self._flying:
                if its_men <= FEWEST + 1 < men:
                    worth += _siege(mine, theirs)
                elif men <= FEWEST + 1 < its_men:
                    worth -= _siege(theirs, mine)
            worth += 60 * (bool(swings & empty) - bool(its_swings & empty))
        worth += _ROOM[room] - _ROOM[its_room] + 8 * (prospects - its_prospects)
        worth += 5 * ((gaps & empty).bit_count() - (its_gaps & empty).bit_count())
        threats, its_threats = (ready & empty).bit_count(), (its_ready & empty).bit_count()
        if threats:
            return worth + 50 + 20 * threats - 15 * its_threats
        return worth - (65 * its_threats - 50 if its_threats else 0)

    def greedy_worth(self, node: Node, seat: int) -> int:
        men = shape(node[node[3] != seat])
        return MAN * node[4] + 10 * (men.gaps & ~(node[0] | node[1])).bit_count()

    def action(self, move: int) -> str:
        if move < 0:
            return TAKE + NAMES[move.bit_length() - 1]
        start = move & self.root[0]
        end = (move ^ start).bit_length() - 1
        return written(start.bit_length() - 1, end) if start else NAMES[end]


def _siege(many: int, few: int) -> int:
    """The worth to a side that has more than four men against four or three.

    The fourth man should be taken only when more mills are ready than the three can fly to stop.
    And any mill of the few undoes it all.
    """
    theirs = shape(few)
    worth = _PROSPECTS[shape(many).prospects]
    if few.bit_count() == FEWEST:
        return worth - _FLYING
    return worth - 70 * bool(theirs.closed or theirs.ready & ~many) - 30 * bool(theirs.gaps & ~many)


class MillBot(TreeBot[Mill, State]):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 110, 0.7), medium=Skill(2, 30), hard=Skill(4, 6), master=Skill(DEEPEST)
        )

    def tree(self, state: State) -> MillTree:
        return MillTree(self.game, state)
