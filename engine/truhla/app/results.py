"""Who has won a finished game, and in what order the rest came: on screen and in the records."""

from truhla.match import Match


def winners(match: Match) -> tuple[int, ...]:
    return match.winners


def ranks(match: Match) -> list[int]:
    """By seat, from 1. The winners share the first, as all do a draw."""
    won = winners(match)
    merits = [
        (seat in won, it if won and seat not in won else 0)
        for seat, it in enumerate(match.game.standings(match.state))
    ]
    return [1 + sum(other > it for other in merits) for it in merits]
