"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "card-dice": (100, {2: 25, 3: 25, 4: 25, 5: 25, 6: 25, 7: 25, 8: 25}),
    "colour-or-rank": (10, {2: 10}),
    "mau-mau": (90, {2: 7, 3: 8, 4: 10, 5: 10}),
    "prsi": (90, {2: 1, 3: 2, 4: 2, 5: 3, 6: 3}),
    "last-trick": (10, {3: 40, 4: 45}),
    "ace-ten-of-hearts": (70, {4: 15}),
    "seventeen-and-four": (70, {2: 1, 3: 2, 4: 5, 5: 8, 6: 10, 7: 15, 8: 25}),
    "sedma": (30, {2: 15, 3: 15, 4: 15}),
}
