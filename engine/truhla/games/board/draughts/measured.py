"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "draughts": (0, {2: 9}),
    "giveaway": (0, {2: 9}),
    "italian-draughts": (0, {2: 10}),
    "english-draughts": (0, {2: 10}),
    "french-draughts": (0, {2: 10}),
}
