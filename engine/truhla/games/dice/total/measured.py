"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "damned-66": (100, {2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2}),
    "splash": (90, {3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 3}),
    "sixty-six": (100, {2: 3, 3: 3, 4: 5, 5: 5, 6: 4, 7: 6, 8: 8}),
}
