"""Each tile's per cent of luck, and its minutes by the number of players.

Written by `python dev.py make measures`.
"""

MEASURES: dict[str, tuple[int, dict[int, int]]] = {
    "charades": (
        0,
        {
            2: 6,
            3: 10,
            4: 15,
            5: 20,
            6: 20,
            7: 25,
            8: 25,
            9: 30,
            10: 30,
            11: 40,
            12: 40,
            13: 45,
            14: 45,
            15: 50,
            16: 50,
        },
    ),
    "compound-charades": (
        0,
        {
            2: 6,
            3: 10,
            4: 15,
            5: 20,
            6: 20,
            7: 25,
            8: 25,
            9: 30,
            10: 30,
            11: 40,
            12: 40,
            13: 45,
            14: 45,
            15: 50,
            16: 50,
        },
    ),
    "proverb-charades": (
        0,
        {
            2: 10,
            3: 15,
            4: 25,
            5: 35,
            6: 35,
            7: 45,
            8: 45,
            9: 55,
            10: 55,
            11: 70,
            12: 70,
            13: 80,
            14: 80,
            15: 90,
            16: 90,
        },
    ),
}
