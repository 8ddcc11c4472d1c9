"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "ten-thousand": (40, {1: 7, 2: 10, 3: 15, 4: 20, 5: 25, 6: 30, 7: 35, 8: 40}),
    "chicago-1": (80, {2: 2, 3: 3, 4: 4, 5: 5, 6: 5, 7: 6, 8: 7}),
    "chicago-2": (60, {2: 5, 3: 10, 4: 10, 5: 15, 6: 10, 7: 15, 8: 15}),
    "max-and-moritz": (50, {2: 5, 3: 6, 4: 8, 5: 9, 6: 10, 7: 10, 8: 15}),
    "max": (80, {2: 2, 3: 3, 4: 4, 5: 5, 6: 4, 7: 6, 8: 7}),
    "emperor-nero": (90, {2: 2}),
    "three-pairs": (60, {2: 2, 3: 4, 4: 5, 5: 6, 6: 8, 7: 9, 8: 10}),
}
