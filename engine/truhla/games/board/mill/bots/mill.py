"""The Mill bot."""

from truhla.bots.alphabeta import SearchBot
from truhla.bots.bot import Effort
from truhla.bots.packed import Kernel, Packed
from truhla.bots.packed_search import PackedSearch
from truhla.bots.search import DEEPEST, Skill
from truhla.games.board.mill.bots.endings import entry
from truhla.games.board.mill.bots.evaluation import settling
from truhla.games.board.mill.bots.layout import MAN
from truhla.games.board.mill.bots.positions import HANDS, TURN, moving, packed, sides
from truhla.games.board.mill.bots.rings import BOARD, SIZE
from truhla.games.board.mill.rules.mill import FEWEST, MEN, QUIET_LIMIT, Mill, State

_VARIETY = 12


class PackedMill(Packed[State]):
    game: Mill
    likely, unlikely = 3, 8

    def __init__(self, game: Mill, state: State) -> None:
        super().__init__(game, state)
        self.mid_turn = state.taking
        self._men = state.men(0) + state.men(1)
        if not any(state.hands):
            # What was worth repeating once will be so again, so the first return is the draw.
            self.seen = [packed(men, (0, 0), turn) for men, turn in state.seen]
        self.turns_left = QUIET_LIMIT - state.quiet

    def pack(self, state: State) -> int:
        return packed(state.sides, state.hands, state.turn)

    def kernel(self, effort: Effort, *, endings: bool) -> Kernel:
        return Kernel(moving(self.game, endings=endings), settling(self.game, endings=endings))

    def takes(self, move: int) -> bool:
        return bool(move & BOARD and move >> SIZE & BOARD)

    def stalled(self, position: int) -> bool:
        return bool(position >> HANDS) or (position & TURN - 1).bit_count() == self._men

    def greedy_worth(self, position: int) -> int:
        return -MAN * sides(position)[0].bit_count()

    def ending(self, position: int) -> int | None:
        mine, theirs = sides(position)
        solved = mine.bit_count() == theirs.bit_count() == FEWEST and not position >> HANDS
        return entry(self.game, mine, theirs) if solved else None

    def varies(self) -> int:
        return _VARIETY if self.state.hands[self.state.turn] == MEN else 0


class MillBot(SearchBot[Mill, State]):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 140, 0.94),
            medium=Skill(2, 100, 0.16),
            hard=Skill(3, 32),
            master=Skill(DEEPEST),
        )

    def search(self, state: State, effort: Effort, skill: Skill) -> PackedSearch:
        return PackedSearch(PackedMill(self.game, state), effort, skill)
