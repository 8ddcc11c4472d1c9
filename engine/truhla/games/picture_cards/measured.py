"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "pairs": (10, {1: 10, 2: 10, 3: 10, 4: 10, 5: 10, 6: 10}),
    "quartets": (70, {2: 4, 3: 3, 4: 6, 5: 8, 6: 9}),
    "black-peter": (100, {2: 2, 3: 5, 4: 6, 5: 10, 6: 10}),
}
