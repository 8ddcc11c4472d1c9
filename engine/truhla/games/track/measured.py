"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "ludo": (50, {2: 10, 3: 25, 4: 45, 5: 85, 6: 130}),
    "ludo-teams": (50, {4: 40}),
    "horse-race": (100, {2: 3, 3: 4, 4: 5}),
    "bird-wedding": (100, {2: 2, 3: 3, 4: 4}),
    "knife-fight": (10, {2: 40}),
}
