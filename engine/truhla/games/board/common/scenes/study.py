"""Setting up a position on a square board."""

from collections.abc import Mapping
from typing import Any, TypeVar

from truhla.games.board.common.rules.squares import SQUARES
from truhla.games.board.common.scenes.board_table import BoardTable
from truhla.games.board.common.scenes.checkerboard import Checkerboard
from truhla.scenes.geometry import Box
from truhla.scenes.scene import Scene
from truhla.scenes.study import TURN, Arrangement, Study

T = TypeVar("T", bound=BoardTable[Any, Any])
S = TypeVar("S")

MEN, KINGS = "ab", "AB"
"""The pieces' letters, by seat."""


class BoardStudy(Study[T, S]):
    def draw(self, scene: Scene, room: Box, arrangement: Arrangement) -> Mapping[str, Box]:
        board, pieces = self.table.lay(scene, room.fit()), self.pieces
        for spot, pile in arrangement.pieces.items():
            centre = board.centre(SQUARES[spot])
            scene.put(f"piece-{spot}", pieces[pile[0]].art, centre, board.stone_scale, layer=2)
        self.number(scene, board)
        return {spot: board.square(SQUARES[spot]) for spot in self.spots}

    def number(self, scene: Scene, board: Checkerboard) -> None:
        """Number the squares, if the letters round the board are not what players write."""

    def arrangement(self, state: S) -> Arrangement:
        data = self.table.game.notation.table(state)
        pieces = {
            spot: (KINGS if spot in data.get("kings", ()) else MEN)[seat]
            for seat, spots in enumerate(data["pieces"])
            for spot in spots
        }
        return Arrangement(pieces, {TURN: str(data["turn"])})

    def data(self, arrangement: Arrangement) -> dict[str, Any]:
        """In the shape that the notation composes a position from."""
        standing = sorted(arrangement.pieces.items(), key=lambda it: SQUARES[it[0]])
        return {
            "turn": int(arrangement.settings[TURN]),
            "pieces": [[at for at, pile in standing if pile[0].lower() == it] for it in MEN],
            "kings": [at for at, pile in standing if pile[0] in KINGS],
        }
