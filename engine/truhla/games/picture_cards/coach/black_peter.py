"""Black Peter has no choices. Its review follows the tomcat from hand to hand."""

from collections.abc import Sequence

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import Adviser
from truhla.games.picture_cards.rules.black_peter import DRAW, PETER, BlackPeter, Fans
from truhla.text import Texts

_ = Texts(__name__)


class BlackPeterAdviser(Adviser[BlackPeter, Fans]):
    def unlogged(self, state: Fans, action: str, name: str) -> str | None:
        if action == f"take {PETER}":
            return _("{name} draws Peter", name=name)
        return _("{name} reaches for a card", name=name) if action == DRAW else None

    def outlook(self, state: Fans, effort: Effort) -> Thinking[Sequence[float]]:
        """The fewer pairs are left, the likelier it is that Peter stays where he is."""
        stays = 1 + 5 / max(1, sum(map(len, state.hands)) // 2)
        risks = [stays if PETER in hand else float(bool(hand)) for hand in state.hands]
        risks = risks if any(risks) else [1] * len(risks)
        return at_once([(1 - it / sum(risks)) / (len(risks) - 1) for it in risks])
