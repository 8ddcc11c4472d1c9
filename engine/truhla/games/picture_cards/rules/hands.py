"""What Quartets and Black Peter do alike with the hands."""

from collections.abc import Sequence

from truhla.games.common.rules.hands import Cards


def deal_round(cards: Sequence[str], players: int) -> tuple[Cards, ...]:
    """All the cards, one at a time from seat 0. The first seats may get one more."""
    return tuple(tuple(cards[seat::players]) for seat in range(players))


def with_cards(hands: Sequence[Cards], start: int, step: int = 1) -> int:
    """The first seat that has cards, from `start` on in that direction. With none, `start`."""
    seats = [(start + step * nth) % len(hands) for nth in range(len(hands))]
    return next((seat for seat in seats if hands[seat]), seats[0])
