"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Tile
from truhla.games.board.common.entries import BOARD_GAMES, SHELF

FAMILY = Family("mill", BOARD_GAMES, SHELF)

ENTRIES = (
    Entry(
        3,
        Tile(
            "mill",
            "Nine Men’s Morris",
            age=6,
            aliases=("Mill", "Mlýnek", "Merels", "Mühle"),
            best_known=5,
        ),
        rules_at="truhla.games.board.mill.rules.mill:Mill",
        table_at="truhla.games.board.mill.scenes.mill:MillTable",
        bot_at="truhla.games.board.mill.bots.mill:MillBot",
        adviser_at="truhla.games.board.mill.coach.mill:MillAdviser",
        study_at="truhla.games.board.mill.scenes.study:MillStudy",
        puzzle_at="truhla.games.board.mill.puzzles:Wins",
    ),
)
