"""The Knife Fight bot. It counts men and the throws that hit, and advances rather than hides."""

from truhla.bots.bot import Effort, Thinking
from truhla.bots.expectimax import Expectimax
from truhla.core.game import View
from truhla.games.track.rules.knife_fight import SIX, KnifeFight
from truhla.games.track.rules.war import CASTLE, GATES, War

# All in men.
FIRST_SHOT = 0.7
"""The worth of being sure to hit next. It is less than a man, since the enemy shoots back."""
FIELD_OUT_OF_RANGE = 0.012
FIELD_OF_STRAGGLING = 0.003
IMPATIENCE = 0.02
"""The cost of each quiet turn out of range, which grows until it outweighs stepping in."""
WINNING = 5

NOTICES_A_SHOT = 0.6


class KnifeFightBot(Expectimax[KnifeFight, War]):
    def horizon(self, effort: Effort) -> int:
        return effort.by_level(easy=0, medium=0, hard=0, master=2)

    def think(self, view: View[War], legal: list[str], effort: Effort) -> Thinking[str]:
        state = view.state
        if state.mustering:
            return "again" if len(state.reserves[state.turn]) > SIX else "stop"
        if effort.level != "easy":
            return (yield from super().think(view, legal, effort))
        # A beginner overlooks some shots, and marches any man towards the enemy.
        orders, enemies = self.game.orders(state), targets(state, state.turn)
        shots = [it for it in legal if orders[it].victim]
        if shots and effort.random.random() < NOTICES_A_SHOT:
            return effort.random.choice(shots)
        onward = [
            action
            for action, order in orders.items()
            if not order.victim
            and (action == "enter" or gap(order.end, enemies) < gap(order.soldier.field, enemies))
        ]
        return effort.random.choice(onward or legal)

    def evaluate(self, state: War, effort: Effort) -> list[float]:
        own, other = self.game.scores(state)
        lead = float(own - other + WINNING * (bool(own) - bool(other)))
        if state.mustering:
            return [lead, -lead]
        if effort.level != "medium":
            lead += first_shot(state)
        return [lead - _hanging_back(state, 0), -lead - _hanging_back(state, 1)]


def _fields(state: War, side: int) -> list[int]:
    return [it.field for it in state.forces if it.side == side and it.field != CASTLE]


def targets(state: War, side: int) -> list[int]:
    """What the side marches on: the enemy's men or, if none is out, its gate."""
    return _fields(state, 1 - side) or [GATES[1 - side]]


def gap(field: int, enemies: list[int]) -> int:
    return min(abs(field - it) for it in enemies)


def hitting_throws(state: War) -> int:
    """How many faces would hit.

    It is the same for both sides, so it favours whoever throws next.
    """
    enemies = _fields(state, 1)
    distances = {abs(own - enemy) for own in _fields(state, 0) for enemy in enemies}
    return sum(it <= SIX for it in distances)


def first_shot(state: War) -> float:
    """What the coming throw is worth to seat 0."""
    return FIRST_SHOT * hitting_throws(state) / SIX * (-1 if state.turn else 1)


def _hanging_back(state: War, side: int) -> float:
    enemies = targets(state, side)
    in_castle = max(gap(GATES[side], enemies), SIX) + SIX
    gaps = [in_castle if it.field == CASTLE else gap(it.field, enemies) for it in state.force(side)]
    cost = FIELD_OF_STRAGGLING * sum(max(it, SIX) for it in gaps) / len(gaps)
    if min(gaps) > SIX:
        cost += FIELD_OUT_OF_RANGE * (min(gaps) - SIX) + IMPATIENCE * state.quiet
    return cost
