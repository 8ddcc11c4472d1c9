"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "five-in-a-row": (0, {2: 10}),
    "battleships": (20, {2: 20}),
}
