"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "twenty-one": (80, {2: 1, 3: 2, 4: 3, 5: 3, 6: 4, 7: 5, 8: 5}),
    "bad-three": (80, {1: 1, 2: 2, 3: 4, 4: 5, 5: 7, 6: 8, 7: 10, 8: 10}),
    "blind-eye": (80, {2: 1, 3: 2, 4: 2, 5: 3, 6: 4, 7: 4, 8: 5}),
    "quinze": (70, {2: 2, 3: 3, 4: 5, 5: 6, 6: 7, 7: 8, 8: 10}),
    "macao": (90, {2: 1, 3: 2, 4: 2, 5: 3, 6: 4, 7: 4, 8: 5}),
    "ones-and-fives": (70, {1: 6, 2: 10, 3: 15, 4: 15, 5: 20, 6: 25, 7: 30, 8: 30}),
    "thousand": (90, {2: 10, 3: 15, 4: 20, 5: 25, 6: 25, 7: 30, 8: 35}),
}
