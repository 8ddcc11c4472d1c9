"""Seventeen and Four: weigh standing against drawing, given how the other hand is likely to end."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.core.game import View
from truhla.games.cards.rules.pack import PACK, VALUES, Cards, value_of, without
from truhla.games.cards.rules.seventeen_and_four import BEST, Duel, Phase, SeventeenAndFour, total

_ACE = VALUES["A"]
_SEAT_STANDS, _BANK_STANDS = 15, 17
"""From what total the other side is expected to stand."""


class SeventeenAndFourBot(Bot[SeventeenAndFour, Duel]):
    def think(self, view: View[Duel], legal: list[str], effort: Effort) -> Thinking[str]:
        duel = view.state
        if duel.phase is Phase.STAKE:
            return at_once(f"stake {self._stake(duel, effort)}")
        return at_once("draw" if _draws(duel, effort) else "stop")

    def _stake(self, duel: Duel, effort: Effort) -> int:
        most = self.game.highest_stake(duel)
        if effort.level in ("easy", "medium"):
            return effort.random.randint(1, most)
        # A duel is near enough even, so risk little when ahead, and enough to lead when behind.
        rivals = (held for seat, held in enumerate(duel.chips) if seat != duel.seat)
        return max(1, min(most, max(rivals) - duel.chips[duel.seat] + 1))


def _draws(duel: Duel, effort: Effort) -> bool:
    banks = duel.phase is Phase.BANK
    hand = duel.bank_hand if banks else duel.hand
    if effort.level == "easy":
        return total(hand) < effort.random.randint(12, 20)
    if effort.level == "medium":
        return total(hand) < _BANK_STANDS
    drawing, standing = chances(duel, counts=effort.level == "master")
    return drawing > standing


def chances(duel: Duel, *, counts: bool = True) -> tuple[float, float]:
    """The acting seat's chances by drawing and by standing. With `counts` it counts the cards."""
    banks = duel.phase is Phase.BANK
    hand = duel.bank_hand if banks else duel.hand
    wins = _bank_wins(len(duel.hand) if counts else 0) if banks else _seat_wins()
    return _by_drawing(hand, without(PACK, hand) if counts else PACK, wins), wins[total(hand)]


def _by_drawing(hand: Cards, unseen: Cards, wins: Mapping[int, float]) -> float:
    """The chance of winning with one more card, and the best play after it."""
    worth = {BEST: 1.0}
    for held in reversed(range(BEST)):
        drawing = sum(worth.get(held + value_of(card), 0) for card in unseen) / len(unseen)
        worth[held] = max(wins[held], drawing)
    return sum(worth.get(total((*hand, card)), 0) for card in unseen) / len(unseen)


@cache
def _endings(stands: int) -> dict[tuple[int, int], float]:
    """How likely a hand that stands from that total is to end with so many cards and points."""
    endings: dict[tuple[int, int], float] = {}
    drawing, cards = {0: 1.0}, 0
    while drawing:
        cards += 1
        reached: dict[int, float] = {}
        for held, chance in drawing.items():
            for value in VALUES.values():
                after = BEST if cards == 2 and held == value == _ACE else held + value
                reached[after] = reached.get(after, 0) + chance / len(VALUES)
        drawing = {held: chance for held, chance in reached.items() if held < stands}
        endings |= {(cards, held): chance for held, chance in reached.items() if held >= stands}
    return endings


@cache
def _seat_wins() -> dict[int, float]:
    """The chance of winning by standing on each total."""
    endings = _endings(_BANK_STANDS).items()
    return {
        held: sum(chance for (_cards, bank), chance in endings if not held <= bank <= BEST)
        for held in range(BEST)
    }


@cache
def _bank_wins(cards: int) -> dict[int, float]:
    """The bank's chance by standing on each total, against so many cards (0 for any number)."""
    totals: dict[int, float] = dict(Counter(VALUES.values())) if cards == 1 else {}
    for stands in (_SEAT_STANDS - 2, _SEAT_STANDS, _SEAT_STANDS + 2, BEST - 1):
        weight = 0.01 if stands == BEST - 1 else 1  # the boldest play only explains long hands
        for (count, held), chance in _endings(stands).items():
            if held < BEST and cards in (0, count):
                totals[held] = totals.get(held, 0) + weight * chance
    whole = sum(totals.values())
    return {
        bank: sum(chance for held, chance in totals.items() if held <= bank) / whole
        for bank in range(BEST)
    }
