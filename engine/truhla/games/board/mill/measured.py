"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "mill": (0, {2: 15}),
}
