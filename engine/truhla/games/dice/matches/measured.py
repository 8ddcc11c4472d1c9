"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "greedy-hans": (100, {2: 1, 3: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 6}),
    "logs-home": (100, {3: 2, 4: 3, 5: 2, 6: 2, 7: 3, 8: 2}),
    "all-nines": (100, {2: 3, 3: 2, 4: 2, 5: 2, 6: 3, 7: 2, 8: 2}),
    "cleaning": (100, {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8}),
    "mercenaries": (100, {2: 2, 3: 3, 4: 4, 5: 5}),
    "pyramid": (100, {2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 7: 3, 8: 3}),
}
