"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "puff": (40, {2: 25}),
    "russian-puff": (20, {2: 25}),
    "long-puff": (40, {2: 35}),
    "toccadille": (50, {2: 4}),
    "zigzag": (30, {2: 45}),
    "reverse-puff": (20, {2: 20}),
    "backgammon": (40, {2: 10}),
}
