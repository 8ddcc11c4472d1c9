"""Ramba Zamba: three dice go into the columns of one sheet that everyone shares, under bunting."""

from collections.abc import Iterator, Sequence
from itertools import islice

from truhla.rules.dice.sheets.house_numbers import PLACES, Placed, Plate, State
from truhla.scenes.dice.bench import Bench, lay_stage
from truhla.scenes.dice.cup import Cup, die_id
from truhla.scenes.dice.sheets.house_numbers import HouseNumberTable, Made, finished, place_names
from truhla.scenes.dice.sheets.paper import BALLPOINT, RULED
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PENCIL, SEATS, faded, mix
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.seats import badge
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, line, path, radial, rect, text

_COLUMN = 66
_COLOURS = ("#d2402f", "#2a6fbd", "#2f9160")
_HEADING = 26
_LINE = 27
_OPEN_LINE = 70
_PLACING_MS = 420


def _page(stage: Box) -> Box:
    return stage.inset(14, 10).cut_top(30)[1]


def _columns(row: Box) -> list[Box]:
    return row.cut_right(3 * _COLUMN + 6)[0].cut_right(6)[1].columns(3)


def _lines(stage: Box) -> tuple[Box, list[Box], Box]:
    """The heading, the lines for finished numbers, and the tall one for the dice."""
    heading, body = _page(stage).cut_top(_HEADING)
    open_line, body = body.cut_bottom(_OPEN_LINE + 4)
    return heading, body.rows(int(body.height // _LINE)), open_line.inset(0, 2)


class RambaZambaTable(HouseNumberTable):
    def stage(
        self, scene: Scene, at: Moment[State], bench: Bench, cup: Cup, shown: Made
    ) -> Sequence[Box]:
        plate = shown.plate
        lay_stage(scene, bench.stage, _sheet, place_names())
        _heading, lines, open_line = _lines(bench.stage)
        spare, field = bench.field.cut_left(40) if scene.upright else bench.field.cut_top(40)
        cup.spill((plate.waiting,) if plate.waiting else (), field, size=54)
        unthrown = len(plate.free) - bool(plate.waiting) if plate.free else len(PLACES)
        for nth in range(0 if at.over else unthrown):
            step = 28 * (nth - 1)
            spot = (
                spare.centre.shifted(dy=step * 0.9) if scene.upright else spare.centre.shifted(step)
            )
            scene.put(f"spare-{nth}", die(nth + 4), spot, 0.36, 9 * nth - 9, alpha=0.6)

        places = _columns(open_line)
        placings = (event for event in reversed(at.log) if isinstance(event, Placed))
        for ago, placed in enumerate(islice(placings, len(PLACES) - len(plate.free))):
            key = die_id(at.throws - bool(plate.waiting) - ago, 0)
            lying = scene.put(
                key,
                die(placed.digit),
                places[placed.place].centre.shifted(dy=-1),
                52 / DIE,
                layer=2,
            )
            if not ago and at.happened(Placed):
                scene.clock = lying.starts(scene.clock).lands(_PLACING_MS, arc=40).time
                scene.sound("place")
        _offer(scene, places, plate)
        earlier = finished(at, len(lines) + 1)[: None if plate.free else -1][-len(lines) :]
        entries = [
            it
            for made, row in zip(earlier, lines, strict=False)
            for it in _entry(row, at.players[made.seat], made.plate)
        ]
        scene.draw("entries", bench.stage, entries)
        scene.draw("thrower", open_line, _entry(open_line, at.players[shown.seat], Plate()))
        return places

    def picture(self, scene: Scene) -> None:
        box, page = scene.box, Box(-78, -36, 156, 96)
        sheet = [rect(page, CARD, 4, shadow=3)]
        for colour, column, face, weight in zip(
            _COLOURS, page.inset(6, 6).columns(3, 3), (6, 4, 1), ("100", "10", "1"), strict=True
        ):
            sheet += [
                rect(column, mix(CARD, colour, 0.14), 4),
                rect(column.cut_top(20)[0], colour, 4),
                text(weight, column.at(0.5, 0).shifted(dy=10), 14, CARD, font="display"),
                die(face).placed(column.at(0.5, 0.54), 0.66, face * 3 - 10),
            ]
        scene.draw("fair", box, [*_fair(box), group(sheet, (100, 76), turn=-4)])

    def diagram(self, scene: Scene) -> None:
        lay_stage(scene, scene.box, _sheet, place_names())
        _heading, lines, open_line = _lines(scene.box)
        players = [
            Player(name, seat, seat) for seat, name in enumerate(("Eva", "Kuba", "Anna", "Ivo"))
        ]
        numbers = ((5, 4, 2), (6, 1, 3), (4, 6, 1))
        for player, digits, row in zip(players, numbers, lines, strict=False):
            scene.draw(player.name, row, _entry(row, player, Plate(digits)))
        scene.draw("thrower", open_line, _entry(open_line, players[-1], Plate()))
        scene.put("die", die(6), _columns(open_line)[0].centre, 52 / DIE)
        _offer(scene, _columns(open_line), Plate((6, 0, 0), 3))


def _offer(scene: Scene, places: Sequence[Box], plate: Plate) -> None:
    for place in plate.free if plate.waiting else ():
        box = places[place].centre.box(54)
        ghost = text(str(plate.waiting), box.centre, 32, faded(INK, 0.55), font="display")
        scene.draw(
            f"offer-{place}",
            box,
            [rect(box, HIGHLIGHT, 10, stroke=GOLD, width=1), ghost],
            glow=True,
        )


def _entry(row: Box, player: Player, plate: Plate) -> Iterator[Shape]:
    columns, start = _columns(row), row.at(0, 0.5).shifted(17)
    yield badge(player.look, start, 8)
    room, lines = columns[0].x - start.x - 18, 1 + (row.height > 2 * _LINE)
    yield text(
        player.name, start.shifted(13), 14, INK, font="display", align="left", fit=room, lines=lines
    )
    for digit, column in zip(plate.digits, columns, strict=True):
        if digit:
            yield text(str(digit), column.centre, 20, BALLPOINT, font="display")


def _fair(box: Box) -> Iterator[Shape]:
    yield rect(box, radial(box.centre, box.width * 0.7, "#d9578f", "#96285f"))
    for nth in range(60):
        scrap = rect(Box(-3, -1.5, 6, 3), (HIGHLIGHT, CARD, "#7fd0c8")[nth % 3], alpha=0.8)
        yield group([scrap], box.at(nth * 0.618 % 1, nth * nth * 0.113 % 1), turn=nth * 47)
    flags = int(box.width // 26)
    hooks = [
        Point(box.at((nth + 0.5) / flags, 0).x, box.y + 11 - 7 * (2 * (nth + 0.5) / flags - 1) ** 2)
        for nth in range(flags)
    ]
    yield line([box.at(0, 0), *hooks, box.at(1, 0)], stroke=CARD, width=1.2)
    for nth, hook in enumerate(hooks):
        colour = (HIGHLIGHT, SEATS[6].colour, CARD, SEATS[5].colour)[nth % 4]
        yield group([path("M-10 0H10L0 21Z", colour, shadow=1)], hook, turn=6 - 12 * nth / flags)


def _sheet(box: Box, names: tuple[str, ...]) -> Iterator[Shape]:
    page, (heading, lines, open_line) = _page(box), _lines(box)
    yield from _fair(box)
    yield rect(page, CARD, 5, shadow=3)
    for colour, name, column, top in zip(
        _COLOURS, names, _columns(page), _columns(heading), strict=True
    ):
        yield rect(column.inset(1.5, 3), mix(CARD, colour, 0.1), 4)
        yield rect(top.inset(1.5, 0).shifted(dy=3).cut_top(22)[0], colour, 4)
        yield text(name, top.centre.shifted(dy=1), 12.5, CARD, font="bold", fit=top.width - 6)
    yield text(
        "Ramba Zamba",
        heading.at(0, 0.56).shifted(9),
        15,
        ACCENT,
        font="display",
        align="left",
        fit=page.width - 3 * _COLUMN - 20,
    )
    yield from (line([row.at(0.02, 1), row.at(0.98, 1)], stroke=RULED, width=1) for row in lines)
    for place in _columns(open_line):
        yield rect(
            place.centre.box(52), radius=10, stroke=faded(PENCIL, 0.6), width=1.2, dash=(3, 4)
        )
