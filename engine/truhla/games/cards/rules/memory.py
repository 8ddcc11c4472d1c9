"""Where the unseen cards can be, for a seat that forgets nothing."""

from collections.abc import Iterable, Sequence
from random import Random

from truhla.core.events import Event
from truhla.games.cards.rules.events import Lacked, Played, Refilled
from truhla.games.cards.rules.pack import PACK, Card, Cards
from truhla.games.common.rules.hands import HIDDEN, Dealt, Drew

Maybe = frozenset[Card]
"""All the cards that one face-down card might be."""

_ANY: Maybe = frozenset(PACK)


class Memory:
    """Follows each face-down card through the present deal."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._held: dict[int, list[Maybe]] = {}  # oldest first
        self._stock = _ANY
        latest = (i for i in reversed(range(len(events))) if isinstance(events[i], Dealt))
        for event in events[next(latest, len(events)) :]:
            self._note(event)

    def guess(
        self, hands: Sequence[Cards], stock: int, seen: Iterable[Card], random: Random
    ) -> tuple[list[Cards], Cards]:
        """Random hands and a stock that fit what is known.

        A hidden hand ends with its newest card.
        """
        unseen = _ANY.difference(seen, *hands)
        places: list[Maybe] = []
        for seat, hand in enumerate(hands):
            if HIDDEN in hand:
                places += self._held.get(seat) or [_ANY] * len(hand)
        places += [self._stock] * stock
        cards = iter(_fill([place & unseen for place in places], random))
        filled = [tuple(next(cards) if it == HIDDEN else it for it in hand) for hand in hands]
        return filled, tuple(cards)

    def _note(self, event: Event) -> None:
        held = self._held
        match event:
            case Dealt(hands=hands):
                held.update((seat, [_ANY] * len(hand)) for seat, hand in enumerate(hands))
            case Drew(seat, cards):
                held[seat] += [self._stock] * len(cards)
            case Played(seat, just_drawn=True):
                held[seat].pop()
            case Played(seat, card):
                # Most is known of the oldest card that fits, so dropping it rules nothing out.
                held[seat].remove(next(maybe for maybe in held[seat] if card in maybe))
            case Lacked(seat, cards):
                held[seat] = [maybe.difference(cards) for maybe in held[seat]]
            case Refilled(cards=cards):
                self._stock = frozenset(cards)
                for seat, hand in held.items():
                    held[seat] = [maybe - self._stock for maybe in hand]


def _fill(places: Sequence[Maybe], random: Random) -> list[Card]:
    """A different card for each place, at random."""
    shuffled = random.sample(PACK, len(PACK))
    holder: dict[Card, int] = {}

    def settle(place: int, tried: set[Card]) -> bool:
        maybe = places[place]
        for card in shuffled:
            if card in maybe and card not in holder:
                holder[card] = place
                return True
        for card in shuffled:
            if card in maybe and card not in tried:
                tried.add(card)
                if settle(holder[card], tried):
                    holder[card] = place
                    return True
        return False

    # Narrow places choose first. The rest are shuffled anew, or they would get the leavings first.
    width = 0
    for place in sorted(range(len(places)), key=lambda place: len(places[place])):
        if width and len(places[place]) != width:
            random.shuffle(shuffled)
        width = len(places[place])
        settle(place, set())
    return sorted(holder, key=holder.__getitem__)
