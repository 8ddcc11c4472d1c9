"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "liar": (10, {2: 9, 3: 10, 4: 10, 5: 15, 6: 15, 7: 15, 8: 15}),
    "mia": (40, {2: 5, 3: 6, 4: 9, 5: 10, 6: 10, 7: 15, 8: 15}),
}
