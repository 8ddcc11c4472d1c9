"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "las-vegas": (100, {2: 1, 3: 2, 4: 2, 5: 2, 6: 3, 7: 4, 8: 4}),
    "sultan": (100, {2: 2, 3: 3, 4: 4, 5: 6, 6: 7, 7: 9, 8: 10}),
    "under-ten": (70, {3: 3, 4: 6, 5: 9, 6: 10, 7: 15, 8: 20}),
    "lucky-seven": (60, {3: 8, 4: 15, 5: 25, 6: 35, 7: 50, 8: 60}),
    "plus-minus": (100, {2: 4, 3: 5, 4: 7, 5: 9, 6: 10, 7: 15, 8: 15}),
    "division": (100, {2: 4, 3: 6, 4: 7, 5: 9, 6: 10, 7: 10, 8: 15}),
    "doubles": (100, {2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2}),
    "craps": (40, {2: 3, 3: 5, 4: 6, 5: 6, 6: 6, 7: 6, 8: 6}),
    "eleven": (100, {2: 1, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2}),
    "true-justice": (100, {2: 2, 3: 4, 4: 6, 5: 10, 6: 10, 7: 15, 8: 20}),
    "under-or-over-nine": (60, {2: 2, 3: 3, 4: 3, 5: 4, 6: 4, 7: 5, 8: 5}),
}
