"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "louse": (100, {2: 7, 3: 9, 4: 10, 5: 15, 6: 15, 7: 20, 8: 25}),
    "house-building": (100, {2: 7, 3: 9, 4: 10, 5: 15, 6: 15, 7: 20, 8: 25}),
    "lucky-house": (100, {2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2}),
    "betty": (100, {2: 6, 3: 8, 4: 10, 5: 10, 6: 15, 7: 20, 8: 20}),
    "silent-betty": (100, {2: 6, 3: 8, 4: 10, 5: 10, 6: 15, 7: 20, 8: 20}),
    "up-down": (100, {2: 4, 3: 2, 4: 4, 5: 4, 6: 3, 7: 4, 8: 4}),
    "august-and-augusta": (100, {2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1}),
    "twenty-one-ones": (100, {2: 10, 3: 15, 4: 20, 5: 25, 6: 30, 7: 30, 8: 40}),
}
