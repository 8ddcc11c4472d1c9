"""The sets of Quartets, and what the questions have told everyone about where the cards are."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from truhla.core.events import Event
from truhla.games.common.rules.hands import HIDDEN, Cards, Drew

SETS = tuple("12345678")


def fellows(quartet: str) -> Cards:
    """The four cards of a set, such as `3a` to `3d`."""
    return tuple(quartet + letter for letter in "abcd")


@dataclass(frozen=True, slots=True)
class Asked(Event):
    other: int
    card: str
    given: bool


@dataclass(frozen=True, slots=True)
class LaidDown(Event):
    quartet: str


class Clues:
    """What follows from some events. If the older ones are left out, it is less, but still true."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.holder: dict[str, int] = {}
        """Who was seen to get each card."""
        self.lacks: dict[int, set[str]] = defaultdict(set)
        self.doubts: dict[int, set[str]] = defaultdict(set)
        """What a seat lacked before its last draws from the stock."""
        self.collects: dict[int, set[str]] = defaultdict(set)
        """The sets of which a seat has a card that nobody has seen."""
        for event in events:
            if isinstance(event, Asked):
                self._note(event)
            elif isinstance(event, Drew):
                self.doubts[event.seat] |= self.lacks.pop(event.seat, set())

    def _note(self, asked: Asked) -> None:
        seat, other, card = asked.seat, asked.other, asked.card
        if seat not in map(self.holder.get, fellows(card[0])):
            self.collects[seat].add(card[0])
        if not asked.given:
            self.lacks[seat].add(card)
            self.lacks[other].add(card)
            return
        if card not in self.holder:
            self.collects[other].discard(card[0])
        self.holder[card] = seat

    def allows(self, seat: int, card: str) -> bool:
        return self.holder[card] == seat if card in self.holder else card not in self.lacks[seat]

    def guess(
        self, piles: Sequence[Cards], cards: Iterable[str], random: Random
    ) -> list[list[str]]:
        """Fill the hidden places of the hands, and of the stock after them, with those cards."""
        places = [seat for seat, pile in enumerate(piles) for it in pile if it == HIDDEN]
        unseen = sorted(set(cards).difference(*piles))
        random.shuffle(unseen)
        placed: dict[int, str] = {}

        def settle(card: str, tried: set[int]) -> bool:
            for place in sorted(range(len(places)), key=placed.__contains__):
                if place not in tried and self.allows(places[place], card):
                    tried.add(place)
                    if place not in placed or settle(placed[place], tried):
                        placed[place] = card
                        return True
            return False

        for card in unseen:
            settle(card, set())
        filling = (placed[place] for place in range(len(places)))
        return [[next(filling) if it == HIDDEN else it for it in pile] for pile in piles]
