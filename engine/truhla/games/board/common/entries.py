"""The headings under which the catalogue lists the games on a board."""

from truhla.entry import Heading

BOARD_GAMES = Heading("board", "Board games", __name__, place=10, aliases=("Deskovky", "Stolní"))
SHELF = Heading("board", "On the draughts board", __name__, place=20)
