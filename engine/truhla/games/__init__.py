"""A folder for each family of games, with all that its games need."""

FAMILIES = (
    *("track", "backgammon", "cards", "picture_cards", "charades", "paper"),
    *("board.draughts", "board.mill", "board.races", "board.duels"),
    *("dice.sheets", "dice.daring", "dice.holding", "dice.bluffing", "dice.stakes"),
    *("dice.matches", "dice.total", "dice.drawing", "dice.calling", "dice.throws"),
)
"""The packages in this one that have an `entries` module."""
