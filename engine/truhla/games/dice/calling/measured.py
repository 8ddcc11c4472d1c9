"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "slow-henry": (100, {2: 4, 3: 6, 4: 8, 5: 10, 6: 10, 7: 15, 8: 15}),
    "killroy": (20, {2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2}),
    "odd-or-even": (100, {2: 1, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 2}),
    "magic-cap": (30, {3: 15, 4: 15, 5: 15, 6: 20, 7: 20, 8: 20}),
    "dice-tower": (10, {2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2}),
    "magic-number": (100, {2: 15, 3: 20, 4: 25, 5: 25, 6: 35, 7: 40, 8: 45}),
}
