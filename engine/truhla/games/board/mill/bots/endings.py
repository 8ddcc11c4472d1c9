"""The solved endings of three men each."""

from truhla.bots.tables import Memo, table
from truhla.games.board.mill.bots.layout import TRIPLES, endings_name, triple, upright
from truhla.games.board.mill.bots.rings import BOARD, SIZE
from truhla.games.board.mill.rules.mill import Mill

_UPRIGHT = Memo(upright)
_TURNED = Memo(lambda key: triple(key & BOARD, key >> SIZE))


def entry(game: Mill, mine: int, theirs: int) -> int:
    number, symmetry = _UPRIGHT[mine]
    stored = table(__package__, endings_name(game.flying, game.take_from_mills))
    return stored.byte(number * TRIPLES + _TURNED[theirs | symmetry << SIZE])
