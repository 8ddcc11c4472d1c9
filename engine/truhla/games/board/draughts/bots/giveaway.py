"""The Giveaway bot: it wants few pieces, and a choice of moves with those that it has."""

from truhla.bots.bot import Effort
from truhla.bots.search import DEEPEST, Skill
from truhla.bots.tree import WON
from truhla.games.board.draughts.bots.draughts import DraughtsBot, DraughtsTree
from truhla.games.board.draughts.rules.draughts import State
from truhla.games.board.draughts.rules.moves import Position

_AMPLE_CHOICE = 10
_AS_GOOD_AS_WON = 2000


class GiveawayTree(DraughtsTree):
    reduces_late_moves = False  # the move that wins here is often the unlikely one

    def verdict(self, node: Position, ply: int) -> int | None:
        verdict = super().verdict(node, ply)
        return verdict and -verdict

    def stuck(self, node: Position) -> int:
        return WON

    def evaluate(self, node: Position) -> int:
        mine, theirs, kings, turn, _ = node
        choice = min(len(self._moves.steps(node)), _AMPLE_CHOICE)
        if not choice:
            return _AS_GOOD_AS_WON
        choice -= min(len(self._moves.steps((theirs, mine, kings, 1 - turn, 0))), _AMPLE_CHOICE)
        return 30 * (theirs.bit_count() - mine.bit_count()) + 6 * choice


class GiveawayBot(DraughtsBot):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 70), medium=Skill(3, 30), hard=Skill(6, 4), master=Skill(DEEPEST)
        )

    def tree(self, state: State) -> GiveawayTree:
        return GiveawayTree(self.game, state)
