"""Why a move in Mill is good: the mills that it closes, opens, threatens or stops."""

from collections.abc import Iterator

from truhla.coach.lookahead import LookaheadAdviser
from truhla.games.board.common.rules.squares import named
from truhla.games.board.mill.bots.rings import shape
from truhla.games.board.mill.rules.mill import Mill, State
from truhla.text import Texts

_ = Texts(__name__)

_CROSSINGS = named("d2 f4 d6 b4")


class MillAdviser(LookaheadAdviser[Mill, State]):
    hint_nodes = 120_000
    spread = 150

    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        return self._of_taking(before, after) if before.taking else self._of_moving(before, after)

    def _of_taking(self, before: State, after: State) -> Iterator[str]:
        seat, other = before.turn, 1 - before.turn
        taken = before.sides[other] ^ after.sides[other]
        if self._threats(before, other) & ~self._threats(after, other):
            yield _("Spoils a mill that your opponent was about to close")
        if taken & self._threats(after, seat):
            yield _("Takes the man that blocks your next mill")
        if taken & shape(before.sides[other]).closed:
            yield _("Breaks up a mill")
        if shape(before.sides[other]).gaps & ~shape(after.sides[other]).gaps & before.empty:
            yield _("Breaks up two men on one line")
        if taken & _CROSSINGS:
            yield _("Frees a crossing of four ways")
        left = after.men(other)
        yield _.plural("Leaves your opponent {n} man", "Leaves your opponent {n} men", left)

    def _of_moving(self, before: State, after: State) -> Iterator[str]:
        seat, other = before.turn, 1 - before.turn
        was, now = before.sides[seat], after.sides[seat]
        start, end = was & ~now, now & ~was
        threats = self._threats(after, seat)
        fresh = threats & ~self._threats(before, seat)
        if end & shape(now).closed:
            double = start & shape(was).closed
            yield (
                _("A double mill: closes one and opens the other") if double else _("Closes a mill")
            )
        if end & self._threats(before, other):
            yield (
                _("Blocks a mill and threatens one") if fresh else _("Blocks your opponent’s mill")
            )
        if fresh & shape(now).swings and not after.hands[seat]:
            yield _("Sets up a double mill")
        if fresh and threats.bit_count() > 1:
            yield _("Threatens to close a mill in two places")
        if start & shape(was).closed & threats:
            yield _("Opens your mill, to close it again")
        if fresh:
            yield _("Threatens to close a mill")
        if end & shape(before.sides[other]).gaps:
            yield _("Stands in the way of two men on one line")
        if end & _CROSSINGS and not start & _CROSSINGS:
            yield _("Takes a crossing of four ways")
        if _room(after, other) < _room(before, other) and not self.game.flies(after, other):
            yield _("Leaves your opponent less room to move")
        if shape(now).gaps & ~shape(was).gaps & after.empty:
            yield _("Puts two men on one line")
        if _room(after, seat) > _room(before, seat) and not self.game.flies(after, seat):
            yield _("Gives your men more room to move")

    def _threats(self, state: State, seat: int) -> int:
        """The points on which the seat could close a mill, were it to move."""
        men = shape(state.sides[seat])
        anywhere = state.hands[seat] or self.game.flies(state, seat)
        return state.empty & (men.gaps if anywhere else men.ready)


def _room(state: State, seat: int) -> int:
    return (shape(state.sides[seat]).reach & state.empty).bit_count()
