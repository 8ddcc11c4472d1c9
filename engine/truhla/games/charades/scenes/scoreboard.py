"""Each side's seconds, with its members under them."""

from collections.abc import Iterator

from truhla.games.charades.rules.charades import State
from truhla.games.charades.scenes.words import CharadesWords, seconds
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, PAPER, PENCIL, SHADE, faded
from truhla.scenes.props.seats import badge, likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text

_HEAD = 40


def scoreboard(scene: Scene, at: Moment[State], words: CharadesWords, box: Box) -> list[Box]:
    """Returns, by seat, the board that it is on."""
    game = words.game
    sides = list(dict.fromkeys(map(game.side, range(game.players))))
    boards = (box.columns if scene.upright else box.rows)(len(sides), 6)
    for side, board in zip(sides, boards, strict=True):
        scene.draw(f"side-{side[0]}", board, _board(at, words, side, board))
        scene.describe(f"{words.side_name(at, side[0])}: {words.standing(at, side[0])}")
    return [boards[sides.index(game.side(seat))] for seat in range(game.players)]


def _board(
    at: Moment[State], words: CharadesWords, side: tuple[int, ...], box: Box
) -> Iterator[Shape]:
    first = side[0]
    lit = first in at.winners if at.over else at.turn in side
    ink, soft = (INK, PENCIL) if lit else (PAPER, faded(PAPER, 0.85))
    yield rect(box.inset(1), CARD, 12, stroke=HIGHLIGHT, width=2.5) if lit else rect(box, SHADE, 12)
    inner = box.inset(9, 2)
    head, below = inner.cut_top(min(_HEAD, inner.height / 2 + 2))
    name, time = words.side_name(at, first), seconds(at.state.times[first])
    start, alone = Point(head.x + 28, head.centre.y), len(side) == 1
    player, spot = at.players[first], (head.x + 11, head.centre.y)
    yield likeness(player, spot, 11, grow=3) if alone else badge(player.look, spot, 11)
    room = head.right - start.x - (0 if alone else 12.5 * len(time))
    yield text(name, start, 16, ink, font="display", align="left", fit=room)
    if alone:
        yield text(time, below.at(0.5, 0.42), min(32, below.height * 0.7), ink, font="display")
        return
    yield text(time, head.at(1, 0.5), 22, ink, font="display", align="right")
    members = ", ".join(map(at.name, side))
    corner, lines = below.at(0, 0).shifted(dy=7), max(1, int(below.height // 17))
    yield text(members, corner, 13, soft, align="left", fit=below.width, lines=lines, hangs=True)
