"""A bot that bluffs when it must and doubts when the story is too good.

`easy` always bluffs by the smallest step and doubts by how grand a claim sounds. `medium` varies
its bluffs. `hard` weighs the chance that the claim is true against the risk of having to beat it,
and `master` also remembers who has been caught lying.
"""

from collections import Counter
from functools import cached_property
from math import exp

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.bots.throws import falls
from truhla.core.game import View
from truhla.games.dice.bluffing.rules.cup import Bluffing, Lifted, State

_IDLE_LIES = 0.05
"""How often a seat is taken to lie although it need not."""
_EARLY_LIES = 0.15
"""How often a seat with too little is taken to lie although it has a throw left."""
_NEAR_BLUFF = 0.72
"""A bluff is taken to be this much less likely for each step that it goes further."""


class BluffingBot(Bot[Bluffing, State]):
    @cached_property
    def chances(self) -> dict[int, float]:
        """The chance of throwing exactly each claim."""
        chances = dict.fromkeys(self.game.ladder, 0.0)
        for fall in falls(self.game.dice):
            chances[self.game.value(fall.faces)] += fall.chance
        return chances

    def beating(self, claim: int | None, throws: int | None = None) -> float:
        """The chance of throwing more than the claim, in a whole turn or in so many throws."""
        once = sum(self.chances[it] for it in self.game.above(claim))
        return 1 - (1 - once) ** (throws or self.game.throws)

    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        effort.nodes += 1
        if view.state.phase == "judge":
            doubts = effort.random.random() < self._doubting(view, effort)
            return at_once("doubt" if doubts else "believe")
        # A claim of 21 is as safe as showing it, and costs the next seat a chip.
        if "show" in legal and effort.level in ("easy", "medium") and self.game.players > 2:
            return at_once("show")
        if "again" in legal and self._throws_again(view.state, effort):
            return at_once("again")
        return at_once(f"claim {self._claim(view.state, effort)}")

    def _throws_again(self, state: State, effort: Effort) -> bool:
        """It does when its dice are too low, but for the odd bluff that looks like early luck."""
        early = effort.by_level(easy=0.0, medium=0.0, hard=_EARLY_LIES, master=_EARLY_LIES)
        too_low = self.game.value(state.cup) not in self.game.above(state.claim)
        return too_low and effort.random.random() >= early

    def _claim(self, state: State, effort: Effort) -> int:
        higher, truth = self.game.above(state.claim), self.game.value(state.cup)
        if truth in higher:
            return truth
        fading = effort.by_level(easy=0.0, medium=0.5, hard=_NEAR_BLUFF, master=0.85)
        return effort.random.choices(higher, self._bluffs(higher, fading))[0]

    def _bluffs(self, higher: tuple[int, ...], fading: float) -> list[float]:
        """A weight for each possible bluff.

        A good one is near, and names what the dice often show.
        """
        return [self.chances[claim] * fading**step for step, claim in enumerate(higher)]

    def _doubting(self, view: View[State], effort: Effort) -> float:
        """The chance that the bot doubts."""
        claims = view.state.claims
        escape = self.beating(claims[-1][1])
        if effort.level == "easy":
            return 0.05 + 0.7 * (1 - escape) ** 2
        if effort.level == "medium":
            return _leaning(0.25 - escape if len(claims) > 1 else 0.05 - escape, 0.1)
        return self.suspicion(view, sharp=effort.level == "master")

    def suspicion(self, view: View[State], *, sharp: bool = False) -> float:
        """The chance that a good player doubts. A `sharp` one remembers lies, and wavers less."""
        advantage = self.risk(view.state.claims[-1][1]) - self.truth(view, remembers=sharp)
        return _leaning(advantage, 0.04 if sharp else 0.08)

    def risk(self, claim: int, throws: int | None = None) -> float:
        """The chance of losing by believing the claim, and then having to beat it."""
        return (1 - self.beating(claim, throws)) * (1 - 0.8 * self.beating(claim))

    def truth(self, view: View[State], *, remembers: bool = True) -> float:
        """The chance that the standing claim is true."""
        claims = view.state.claims
        claimant, claim = claims[-1]
        before = claims[-2][1] if len(claims) > 1 else None
        higher = self.game.above(before)
        bluffs = self._bluffs(higher, _NEAR_BLUFF)
        forced = (1 - self.beating(before, 1)) * bluffs[higher.index(claim)] / sum(bluffs)
        if self.game.throws_left(view.state):
            forced *= _EARLY_LIES
        lying = forced + _IDLE_LIES / len(higher)
        if remembers:
            lifts = (it for it in view.events if isinstance(it, Lifted) and it.claimant == claimant)
            record = Counter(it.lie for it in lifts)
            lying *= (record[True] + 3) / (record[False] + 3)
        return self.chances[claim] / (self.chances[claim] + lying)


def _leaning(advantage: float, wavering: float) -> float:
    """Turns an advantage into a chance to act on it: nearly 1 for a clear one, a half for none."""
    return 1 / (1 + exp(-advantage / wavering))
