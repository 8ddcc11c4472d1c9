"""What each hold is worth on average, given what the final hands are worth."""

from collections.abc import Callable

from truhla.bots.bot import Thinking
from truhla.bots.throws import FACE_CODES, code_of, falls
from truhla.core.events import Faces
from truhla.games.dice.common.rules.holds import Hand, Holds

HANDS_PER_SLICE = 16
_WORTHS_PER_SLICE = 4
"""It is small because, at a full table, one worth may weigh every seat's chances for each box."""


class HoldValues:
    """Exact expectations for the rest of a turn, played as well as it can be.

    `worth` is asked once for each final hand, in rising order. Where stopping with throws to spare
    changes a hand's worth, `early` is asked instead, with that number of throws. What is worked out
    is kept, also if the thinking is dropped.
    """

    def __init__(
        self,
        holds: Holds,
        worth: Callable[[Faces], float],
        early: Callable[[Faces, int], float] | None = None,
    ) -> None:
        self.holds, self._worth, self._early = holds, worth, early
        self._means: dict[int, dict[int, float]] = {}
        """By the throws that are left: the worth of holding these dice, or of stopping on all."""

    def keeps(self, hand: Hand, left: int) -> Thinking[dict[str, float]]:
        """The worth of each `keep` action, with one or more throws left."""
        worths = {}
        for action, held in self.holds.keeps(hand).items():
            worths[action] = yield from self.throwing(held, left)
        return worths

    def throwing(self, held: Faces, left: int) -> Thinking[float]:
        """The worth of throwing all but these dice. Holding none gives that of a whole turn."""
        whole = left if self.holds.free or left == 1 else left - 1
        for spare in range(len(self._means), whole + 1):
            self._means[spare] = (yield from self._holding(spare)) | (yield from self._ask(spare))
        if left in self._means:
            return self._means[left][code_of(held)]
        yield
        return self._locked(code_of(held), self.holds.dice - len(held), left)

    def _ask(self, spare: int) -> Thinking[dict[int, float]]:
        if spare and not self._early:
            return self._means[0]
        worths = {}
        for index, (faces, _chance, code, _fewer, _ways) in enumerate(falls(self.holds.dice)):
            worths[code] = (
                self._early(faces, spare) if spare and self._early else self._worth(faces)
            )
            if index % _WORTHS_PER_SLICE == 0:
                yield
        return worths

    def _holding(self, left: int) -> Thinking[dict[int, float]]:
        """The worth of every hold with so many throws left."""
        dice = self.holds.dice
        if left <= 1:
            means = dict(self._means.get(0, {}))
        else:
            means = self._best(0, dice, left - 1) if self.holds.free else {}
        for count in reversed(range(dice if left else 0)):
            for _faces, _chance, code, _fewer, _ways in falls(count):
                if self.holds.free or left == 1:
                    means[code] = sum([means[code + weight] for weight in FACE_CODES]) / 6
                else:
                    means[code] = self._locked(code, dice - count, left)
                    yield
            yield
        return means

    def _locked(self, held: int, thrown: int, left: int) -> float:
        best = self._best(held, thrown, left - 1)
        return sum([fall.chance * best[fall.code] for fall in falls(thrown)])

    def _best(self, held: int, thrown: int, left: int) -> dict[int, float]:
        """For any dice beside the held ones, the worth of the best choice among them."""
        means, best = self._means[left], {0: self._means[left][held]}
        for count in range(1, thrown + 1):
            for _faces, _chance, code, fewer, _ways in falls(count):
                best[code] = max(means[held + code], *[best[it] for it in fewer])
        return best
