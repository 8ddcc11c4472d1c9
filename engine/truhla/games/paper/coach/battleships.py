"""Why a shot in Battleships is good, and who is nearer to sinking the other fleet."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking
from truhla.coach.adviser import Adviser, shares
from truhla.core.game import View
from truhla.games.paper.bots.battleships import likelihoods, open_water
from truhla.games.paper.rules.battleships import FIRE, PLACE, Battleships, Sea, State
from truhla.text import Texts

_ = Texts(__name__)

_CLEARED = 0.11
"""How much of the search each further ship saves, by the water that is marked round it."""
_SPREAD = 0.55
_UNLIKELY = 0.15
"""What the least likely square costs beside the likeliest, in shots. One with no ship costs 1."""


class BattleshipsAdviser(Adviser[Battleships, State]):
    """It goes by the two sheets of shots alone, so it knows no more than an onlooker."""

    def reason(self, view: View[State], action: str) -> str:
        if action.startswith(PLACE):
            return _("One hiding place is as good as another")
        game, sea = self.game, view.state.target
        grid, shot = game.grid, game.grid.named(action.removeprefix(FIRE))
        if not shot & open_water(game, sea):
            return _("No ship can lie there")
        if touched := grid.beside(shot) & sea.wounds:
            if grid.beside(touched) & sea.wounds:
                return _("Ships are straight, so go on along the line of hits")
            return _("The ship that you hit goes on to one side")
        if game.afloat(sea)[0] == 1:
            return _("Only the smallest ships are left, and one could be here")
        return _("There is plenty of room here for the ships that are left")

    def unlogged(self, state: State, action: str, name: str) -> str | None:
        return _("{name} hides a ship", name=name) if action.startswith(PLACE) else None

    def outlook(self, state: State, effort: Effort) -> Thinking[Sequence[float]]:
        left = yield from self._turns_left(state)
        return _chances(left)

    def weigh(
        self, view: View[State], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        game, seat = self.game, view.state.turn
        left = yield from self._turns_left(view.state)
        if game.placing(view.state):
            return [_chances(left)[seat]] * len(actions)
        sea = view.state.target
        counts, possible = likelihoods(game, sea), open_water(game, sea)
        most, worths = max(counts.values()), []
        yield
        for action in actions:
            square = game.grid.squares[action.removeprefix(FIRE)]
            cost = _UNLIKELY * (1 - counts[square] / most) if possible >> square & 1 else 1
            worths.append(_chances([it + cost * (n == seat) for n, it in enumerate(left)])[seat])
        return worths

    def _turns_left(self, state: State) -> Thinking[list[float]]:
        """About how many turns each seat needs."""
        if self.game.placing(state):
            return [40, 40]
        left = []
        for seat in (0, 1):
            left.append(self._turns_for(state.seas[1 - seat]) + 0.5 * (seat != state.turn))
            yield
        return left

    def _turns_for(self, sea: Sea) -> float:
        game = self.game
        afloat = game.afloat(sea)
        ships, hits = len(afloat), sum(afloat) - sea.wounds.bit_count()
        water = open_water(game, sea).bit_count() - hits
        misses = water * ships / (ships + 1) / (1 + _CLEARED * (ships - 1))
        return misses if game.again_after_hit else misses + hits


def _chances(left: Sequence[float]) -> list[float]:
    return shares([-it for it in left], _SPREAD * sqrt(1 + sum(left)))
