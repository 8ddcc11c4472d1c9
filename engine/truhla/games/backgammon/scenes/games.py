"""The table of each of the seven games."""

from collections.abc import Sequence

from truhla.games.backgammon.rules.backgammon import Backgammon
from truhla.games.backgammon.rules.board import BAR, MARKER, STOCK, side
from truhla.games.backgammon.rules.puff import State
from truhla.games.backgammon.scenes import accessories, bearing_off, looks, words
from truhla.games.backgammon.scenes.board import Board
from truhla.games.backgammon.scenes.pictures import TilePicture
from truhla.games.backgammon.scenes.table import BackgammonFamilyTable
from truhla.scenes.geometry import Point
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene


class PuffTable(BackgammonFamilyTable):
    look = looks.PUFF
    tile = TilePicture("w . w . bb bb", (6, 6), Point(122, 42), Point(56, 46))
    example = (side({STOCK: 11, 24: 2, 19: 2}), side({STOCK: 13, 23: 1, 20: 1}))


class RussianPuffTable(BackgammonFamilyTable):
    words = words.RussianPuffWords
    look = looks.RUSSIAN
    tile = TilePicture("w w . . bb b", (2, 5), Point(26, 50), Point(108, 50))
    example = (side({STOCK: 12, 22: 1, 14: 2}), side({STOCK: 11, 21: 2, 16: 1, 9: 1}))


class LongPuffTable(BackgammonFamilyTable):
    words = words.LongPuffWords
    look = looks.LONG
    tile = TilePicture("w b w b w b", (3, 4), Point(38, 96), Point(152, 86), hanging=True)
    example = (side({STOCK: 10, 24: 2, 21: 2, 20: 1}), side({STOCK: 10, BAR: 1, 22: 2, 19: 2}))


class ToccadilleTable(BackgammonFamilyTable):
    words = words.ToccadilleWords
    look = looks.TOCCADILLE
    tile = TilePicture("w . b . w bb", (1, 3), Point(34, 34), Point(122, 48))
    example = (
        side({STOCK: 9, 22: 1, 19: 1, 16: 1, 13: 2, 8: 1, MARKER: 8}),
        side({STOCK: 11, 24: 1, 21: 1, 20: 1, 15: 1, MARKER: 3}),
    )
    pegs = backs = True

    def draw_extras(self, scene: Scene, at: Moment[State], board: Board) -> None:
        accessories.put_markers(scene, at, board)


class ZigzagTable(BackgammonFamilyTable):
    words = words.ZigzagWords
    look = looks.ZIGZAG
    tile = TilePicture("b . w bb w bb", (3, 5), Point(124, 100), Point(52, 84), hanging=True)
    example = (side({STOCK: 13, BAR: 1, 20: 1}), side({STOCK: 13, 22: 1, 19: 1}))


class ReversePuffTable(BackgammonFamilyTable):
    words = words.ReversePuffWords
    look = looks.REVERSE
    tile = TilePicture("w . w w . bbbbbbbbb", (1, 2), Point(26, 40), Point(122, 50))
    example = (side({24: 10, 22: 1, 19: 1, 17: 1, 13: 2}), side({24: 12, 21: 1, 20: 1, 15: 1}))
    backs = True


class BackgammonTable(BackgammonFamilyTable):
    words = words.BackgammonWords
    look = looks.BACKGAMMON
    tile = TilePicture("wwww . b b . bbb", (6, 5), Point(122, 34), Point(74, 44))
    example = (Backgammon.opening, Backgammon.opening)
    game: Backgammon

    def throws_itself(self, state: State) -> bool:
        """The opening throw needs no tap, as it belongs to both players."""
        untapped = self.game.throws_to_open(state) or self.game.bears_off_itself(state)
        return untapped or super().throws_itself(state)

    def automatic(self, state: State, legal: Sequence[str]) -> str | None:
        game = self.game
        step = bearing_off.next_step(game.moves, state) if game.bears_off_itself(state) else None
        return step or super().automatic(state, legal)

    def confirms(self, before: State, after: State) -> bool:
        return not self.game.bears_off_itself(before) and super().confirms(before, after)

    def opener_unknown(self, at: Moment[State]) -> bool:
        return not (at.over or at.own_dice) and self.game.throws_to_open(at.state)

    def draw_extras(self, scene: Scene, at: Moment[State], board: Board) -> None:
        if self.game.cube:
            accessories.put_cube(scene, at, board)
