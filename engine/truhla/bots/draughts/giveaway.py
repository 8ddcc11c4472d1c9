"""The Giveaway bot. Whoever has the choice of moves feeds the other, so it keeps its options."""

from truhla.bots.alphabeta import DEEPEST, WON, Skill
from truhla.bots.bot import Effort
from truhla.bots.draughts.draughts import DraughtsBot, DraughtsTree
from truhla.rules.draughts.draughts import State
from truhla.rules.draughts.moves import Position


class GiveawayTree(DraughtsTree):
    def verdict(self, node: Position, ply: int) -> int | None:
        verdict = super().verdict(node, ply)
        return verdict and -verdict

    def stuck(self, node: Position) -> int:
        return WON

    def evaluate(self, node: Position) -> int:
        """Shedding men early only loses the choice: a last lone piece is fed all the rest."""
        mine, theirs, kings, turn, _ = node
        choice = len(self._moves.steps(node))
        if not choice:
            return 2000
        choice -= len(self._moves.steps((theirs, mine, kings, 1 - turn, 0)))
        return 30 * (mine.bit_count() - theirs.bit_count()) + 6 * choice


class GiveawayBot(DraughtsBot):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 160), medium=Skill(3, 50), hard=Skill(6, 8), master=Skill(DEEPEST, 0)
        )

    def tree(self, state: State) -> GiveawayTree:
        return GiveawayTree(self.game, state)
