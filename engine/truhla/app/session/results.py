"""The winners and the ranks of a finished game, for both the screen and the records."""

from truhla.core.chance import Throw
from truhla.core.events import Resigned, StandingsTaken
from truhla.core.game import CHANCE
from truhla.match import Match


def winners(match: Match) -> tuple[int, ...]:
    """`Match.winners`, unless they have beaten nobody, which is a draw."""
    return () if all_level(match) or stopped_unplayed(match) else match.winners


def ranks(match: Match) -> list[int]:
    """By seat, from 1. Winners share the first, as all do a draw. A side that resigns is last."""
    won, end = winners(match), match.early_end
    resigned = match.game.side(end.seat) if isinstance(end, Resigned) else ()
    merits = [
        (seat in won, seat not in resigned, it if won and seat not in (*won, *resigned) else 0)
        for seat, it in enumerate(match.game.standings(match.state))
    ]
    return [1 + sum(other > it for other in merits) for it in merits]


def all_level(match: Match) -> bool:
    """Whether rivals all share the win. One player, or one team, has no rival to be level with."""
    return len(match.winners) == match.players > len(match.game.side(0))


def stopped_unplayed(match: Match) -> bool:
    """Whether the standings were taken before any move or throw. Dealing is not playing."""
    if not isinstance(match.early_end, StandingsTaken):
        return False
    return not any(
        match.step(index).actor != CHANCE
        or isinstance(match.game.chance(match.state_after(index)), Throw)
        for index in range(match.length - 1)
    )
