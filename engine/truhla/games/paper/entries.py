"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Tile
from truhla.games.board.common.entries import BOARD_GAMES

_SHELF = Heading("paper", "On squared paper", __name__, place=25, aliases=("Tužka", "Pencil"))
FAMILY = Family("paper", BOARD_GAMES, _SHELF, score_sheet_at="")

ENTRIES = (
    Entry(
        112,
        Tile(
            "five-in-a-row",
            "Five in a Row",
            age=5,
            aliases=("Gomoku", "Tic-Tac-Toe", "Noughts and Crosses", "Křížky a kolečka"),
        ),
        rules_at="truhla.games.paper.rules.five_in_a_row:FiveInARow",
        table_at="truhla.games.paper.scenes.five_in_a_row:FiveInARowTable",
        bot_at="truhla.games.paper.bots.five_in_a_row:FiveInARowBot",
        adviser_at="truhla.games.paper.coach.five_in_a_row:FiveInARowAdviser",
        in_book=False,
    ),
    Entry(
        113,
        Tile("battleships", "Battleships", age=5, aliases=("Námořní bitva", "Sea Battle")),
        rules_at="truhla.games.paper.rules.battleships:Battleships",
        table_at="truhla.games.paper.scenes.battleships:BattleshipsTable",
        bot_at="truhla.games.paper.bots.battleships:BattleshipsBot",
        adviser_at="truhla.games.paper.coach.battleships:BattleshipsAdviser",
        in_book=False,
    ),
)
