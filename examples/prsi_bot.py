"""A Prší bot. It plays its longest suit, and keeps a svršek (Q) for when nothing else fits."""

from collections import Counter
from typing import Any


def choose(view: dict[str, Any], legal: list[str]) -> str:
    hand = view["table"]["hands"][view["seat"]]  # such as ["7h", "10s", "Qc"]
    suits = Counter(card[-1] for card in hand if not card.startswith("Q"))

    def merit(action: str) -> int:
        verb, _, what = action.partition(" ")
        if verb == "suit":
            return suits[what]
        if verb == "play":
            return 0 if what.startswith("Q") else suits[what[-1]]
        return -1  # draw or pass

    return max(legal, key=merit)
