"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "encirclement": (0, {2: 20}),
    "hasami-shogi": (0, {2: 10}),
    "wolf-and-sheep": (0, {2: 6}),
    "toads-and-frogs": (0, {2: 4}),
}
