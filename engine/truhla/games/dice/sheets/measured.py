"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "yatzy": (50, {1: 6, 2: 15, 3: 20, 4: 25, 5: 30, 6: 40, 7: 45, 8: 50}),
    "vabank": (50, {2: 2, 3: 4, 4: 7, 5: 10, 6: 15, 7: 20, 8: 25}),
    "high-house-number": (80, {1: 1, 2: 3, 3: 4, 4: 6, 5: 7, 6: 9, 7: 10, 8: 10}),
    "low-house-number": (70, {1: 1, 2: 3, 3: 4, 4: 6, 5: 7, 6: 9, 7: 10, 8: 10}),
    "ramba-zamba": (80, {1: 1, 2: 3, 3: 4, 4: 6, 5: 7, 6: 9, 7: 10, 8: 10}),
    "good-ten": (80, {1: 1, 2: 3, 3: 4, 4: 5, 5: 6, 6: 8, 7: 9, 8: 10}),
    "hidden-house-number": (80, {1: 1, 2: 3, 3: 4, 4: 6, 5: 7, 6: 9, 7: 10, 8: 10}),
    "marathon": (20, {1: 8, 2: 15, 3: 25, 4: 30, 5: 40, 6: 45, 7: 55, 8: 60}),
}
