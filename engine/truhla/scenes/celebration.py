"""The end of a game on its own table: the winners jump, and throw the game's things in the air."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Player
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, PAPER, SEATS, darker, lighter
from truhla.scenes.props.features import ball, patch, stroke
from truhla.scenes.props.seats import face, mark
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, mirrored, path, star

MOST_FIGURES = 4
LAYER = 50
_THINGS, _THING = 8, 35
_WHOLE, _REACH = 212, 78
"""The width of it all, and the radius of the arch of things, in the units of a figure."""
_SHOULDERS = 50
_APPEAR_MS, _JUMP_MS, _JUMPS = 260, 380, 3
_LEAST_READ_MS, _MOST_READ_MS = 400, 2000
_LEAST_ROOM, _LARGEST = 200, 1.55


@art(76, 124, centre=(0, -7))
def figure(look: int, picture: str, *, cheers: bool) -> Iterator[Shape]:
    """A player from head to foot, in their seat's colour and with its shape on the chest."""
    colour = SEATS[look].colour
    edge, hand = darker(colour, 0.5), (29, -12) if cheers else (22, 27)
    arm = f"M10 10Q{24 if cheers else 19} {6 if cheers else 13} {hand[0]} {hand[1]}"
    yield mirrored(
        stroke("M7 34 8 46", "#3f2410", 7),
        ball(10.5, 48.5, 7.5, 4, "#b8352b"),
        stroke(arm, edge, 9),
        stroke(arm, lighter(colour, 0.12), 7.4),
        ball(*hand, 4.8, 4.8, CARD),
    )
    yield patch("M-10 2H10Q17 18 18 37Q0 42-18 37Q-17 18-10 2Z", colour)
    yield path("M-17.4 32.5Q0 37.5 17.4 32.5", stroke=CARD, width=1.6, dash=(0.1, 3.6))
    yield mark(look, (0, 21), 7, CARD)
    yield group([face(picture)], (0, -16), 1.45)
    if cheers:
        crown = patch("M-10 0-12.5-13-5.5-7.5 0-16 5.5-7.5 12.5-13 10 0Q0 2-10 0Z", HIGHLIGHT)
        pearls = (ball(x, y, 1.9, 1.9, CARD) for x, y in ((-12.5, -13), (0, -16), (12.5, -13)))
        yield group([crown, *pearls, circle((0, -4), 2, "#d2402f")], (2, -39), turn=7)


@art(156, 156)
def _rosette(*, festive: bool) -> Iterator[Shape]:
    """A paper rosette, which sets the figures off from whatever lies on the table."""
    rim = GOLD if festive else "#d5c39d"
    yield circle(ORIGIN, 73, rim, shadow=4)
    yield from (circle(Point(0, -70).turned(15 * it), 7.5, rim) for it in range(24))
    yield circle(ORIGIN, 68, "#fff2c2" if festive else PAPER)
    if festive:
        ray = path("M0 0-8.9-67.4Q0-68.6 8.9-67.4Z", HIGHLIGHT)
        yield from (group([ray], turn=30 * it) for it in range(12))
    yield circle(ORIGIN, 72, stroke=CARD, width=2.4, dash=(0.1, 9.32))


@art(60, 16)
def _shadow() -> Iterator[Shape]:
    yield ellipse(ORIGIN, 27, 6, "#5a341833")


@art(30, 30)
def gold_star() -> Iterator[Shape]:
    yield star(ORIGIN, 14, HIGHLIGHT, stroke=darker(GOLD, 0.3), width=1)


def free_room(scene: Scene) -> Box:
    """The scene's cloth, or the room beside its board, by the usual ids of their sprites."""
    whole, sprites = scene.box, scene.sprites
    if cloth := sprites.get("cloth") or sprites.get("felt"):
        return cloth.box
    if "board" not in sprites:
        return whole
    board = sprites["board"].box
    beside = Box(board.right, board.y, whole.right - board.right, board.height)
    return beside if beside.width >= _LEAST_ROOM else board


def things_in(picture: Scene) -> list[Art]:
    """What could be picked up in a picture: nothing as large as scenery, or as thin as a label."""
    whole, sprites = picture.box, picture.sprites.values()
    small = (it for it in sprites if it.box.width < whole.width * 0.62 and it.alpha == 1)
    things = [
        it for it in small if it.box.height < whole.height and it.box.width < 2 * it.box.height
    ]
    things.sort(key=lambda it: -it.box.width * it.box.height)
    return list({it.art.key: it.art for it in things}.values())


def celebrate(
    scene: Scene, room: Box, players: Sequence[Player], things: Sequence[Art], *, acted: bool
) -> None:
    """Stand the players in the room. With `things` they cheer, and without they only stand.

    If it is `acted`, it begins once there has been time to read the last move.
    """
    players, cheers = players[:MOST_FIGURES], bool(things)
    room = room if min(room.width, room.height) >= _LEAST_ROOM else scene.box
    wide = _SHOULDERS * (len(players) - 1)
    spread = 1 + wide / 190
    side = min(room.width, room.height, 0.9 * min(scene.box.width, scene.box.height))
    scale = round(min(_LARGEST, side / _WHOLE / spread) * (1 if cheers else 0.85), 2)
    centre, start = room.centre, scene.clock + min(max(scene.linger, _LEAST_READ_MS), _MOST_READ_MS)
    if acted:
        # Not the clock, as the last move's scores would then wait for the jumps.
        scene.linger = start - scene.clock + _APPEAR_MS + (_JUMPS if cheers else 1) * _JUMP_MS
        if cheers:
            scene.sound("win", start)
    rosette = _rosette(festive=cheers)
    ground = [scene.put("end-rosette", rosette, centre, round(scale * spread, 2), layer=LAYER)]
    for nth, player in enumerate(players):
        spot = centre.shifted((_SHOULDERS * nth - wide / 2) * scale, 6 * scale)
        feet = spot.shifted(dy=51 * scale)
        ground.append(scene.put(f"end-shadow-{nth}", _shadow(), feet, scale, layer=LAYER))
        drawn = figure(player.look, player.picture, cheers=cheers)
        sprite = scene.put(f"end-figure-{nth}", drawn, spot, scale, layer=LAYER + 2)
        if acted:
            track = sprite.starts(start + 70 * nth, alpha=0, scale=scale * 0.4).lands(_APPEAR_MS)
            for jump in range(_JUMPS if cheers else 0):
                track.to(_JUMP_MS, arc=26 * scale, ease="even", turn=(-7, 7, 0)[jump])
    for nth, thing in enumerate(islice(cycle(things), _THINGS)):
        # The first things are the largest, and take the top of the arch.
        angle = (nth // 2 + 0.5) * 34 * (1 if nth % 2 else -1)
        spot = Point(0, -_REACH * spread * scale).turned(angle).shifted(*centre)
        size = _THING * scale / (thing.bounds.width * thing.bounds.height) ** 0.5
        size = round(min(size, 1.5 * _THING * scale / thing.bounds.height), 2)
        middle = thing.bounds.centre.turned(angle / 4)
        spot = spot.shifted(-middle.x * size, -middle.y * size)
        sprite = scene.put(f"end-thing-{nth}", thing, spot, size, angle / 4, layer=LAYER + 1)
        if acted:
            thrown = start + _APPEAR_MS + 70 * nth
            track = sprite.starts(thrown, at=centre, alpha=0, scale=size / 3, turn=-3 * angle)
            track.lands(560, arc=40 * scale, ease="out")
    for sprite in ground if acted else ():
        sprite.starts(start, alpha=0, scale=sprite.scale * 0.4).lands(_APPEAR_MS)
