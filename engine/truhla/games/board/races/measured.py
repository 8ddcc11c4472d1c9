"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "pyramid-draughts": (0, {2: 15}),
    "robber-draughts": (0, {2: 20}),
    "corner-draughts": (0, {2: 20}),
}
