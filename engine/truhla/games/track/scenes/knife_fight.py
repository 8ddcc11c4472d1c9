"""The Knife Fight table: pick a man and a field, or tap the enemy in your sights."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from truhla.core.events import Rolled
from truhla.games.track.rules.knife_fight import KnifeFight
from truhla.games.track.rules.war import CASTLE, KnivesDrawn, Obeyed, Order, War, duels
from truhla.games.track.scenes.armies import Armies
from truhla.games.track.scenes.battlefield import (
    CROSS,
    MEADOW,
    ROLLS,
    arrow,
    battlefield,
    castle,
    hero_face,
    knives,
    sights,
    soldier,
)
from truhla.games.track.scenes.cross import SIDE, PlacedBoard
from truhla.games.track.scenes.knife_fight_words import KnifeFightWords, diary_entry, service_record
from truhla.games.track.scenes.marks import halo, ring, route, warning
from truhla.games.track.scenes.running import since_the_throw
from truhla.games.track.scenes.seating import seating
from truhla.games.track.scenes.throwing import lay_die
from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.heroes import Deed, HeroTable
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, PAPER, PENCIL, SHADE, darker, faded
from truhla.scenes.props.dice import die
from truhla.scenes.props.prompt import prompt, verb
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, line, linear, path, rect, star, text
from truhla.scenes.table import Table
from truhla.scenes.taps import PickUp, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

_LINE = 14.5
"""The height of a line in the list of names."""
_MOST_STROKES = 10


class KnifeFightTable(Table[KnifeFight, War], HeroTable):
    robots_show = "every move"
    words: ClassVar[type[KnifeFightWords]] = KnifeFightWords

    def sits_opposite(self, place: int) -> bool:
        return False

    def merit(self, state: War, seat: int) -> int | None:
        return None

    def draw(self, scene: Scene, at: Moment[War]) -> None:
        state, words = at.state, self.words(self.game)
        places = seating(scene, 4, at.players[at.turn].place)
        laid = PlacedBoard(CROSS, places.board.centre, places.board.width / SIDE)
        scene.put("board", battlefield(), laid.centre, laid.scale)
        armies = Armies(laid, at, words)
        # A throw tumbles before the men that it calls up appear, but stays until a move is over.
        if thrown := at.happened(Rolled):
            lay_die(scene, at, places.die)
        men = armies.lay(scene)
        if not thrown:
            lay_die(scene, at, places.die)
        self._marks(scene, armies)
        for seat, player in enumerate(at.players):
            plate(scene, at, seat, places.plates[player.place], words.standing(at, seat))
            if state.army(seat):
                self._roll(scene, armies, seat)
        right, left = places.plates[2:]
        if "again" in at.legal:
            verb(scene, "stop", left, _("Six will do"), Play("stop"), quiet=True)
            verb(scene, "again", right, _("Throw for more"), Play("again"))
        else:
            _notice(scene, "battle", left, *words.battle(at))
            _notice(scene, "lull", right, *words.lull(state))
            if at.legal:
                self._offer(scene, armies, men)
        prompt(scene, at, *words.advice(at))

    def _marks(self, scene: Scene, armies: Armies) -> None:
        """Mark the last order, and draw knives wherever they are out."""
        at, laid = armies.at, armies.laid
        if (last := at.latest(Obeyed)) and not at.state.mustering:
            order, print_art = last.order, ring(at.players[last.seat].colour, lit=False)
            for field in {order.soldier.field, *order.way} - {CASTLE}:
                key = f"print-{order.soldier.man}-{field}"
                scene.put(key, print_art, armies.spot(field), laid.piece_scale, layer=1)
        for field in duels(at.state.on_field()):
            one, other = armies.spot(field), armies.spot(field + 1)
            inward = 0.8 if one.x < laid.centre.x else -0.8
            aside = (0, -0.95) if abs(one.y - other.y) < 1 else (inward, -0.25)
            between = one.towards(other, 0.5).shifted(*(it * laid.pitch for it in aside))
            scene.put(f"knives-{field}", knives(), between, laid.piece_scale * 0.8, layer=3)
        if drawn := [it for it in since_the_throw(at) if isinstance(it, KnivesDrawn)]:
            in_the_upper_half = armies.spot(drawn[0].field).y < laid.centre.y
            box = laid.point(Point(0, 205 if in_the_upper_half else -205)).box(220, 50)
            scene.draw("cry", box.inset(-14), _banner(box), layer=4)

    def _roll(self, scene: Scene, armies: Armies, seat: int) -> None:
        """List the seat's men by name, each with his tally.

        Between battles, list its best shots.
        """
        at, laid, words = armies.at, armies.laid, self.words(self.game)
        state, player = at.state, at.players[seat]
        on_board = ROLLS[player.place]
        box = laid.point(on_board.centre).box(
            on_board.width * laid.scale, on_board.height * laid.scale
        )
        force = sorted(state.force(seat), key=lambda it: it.field == CASTLE)
        men = [it.man for it in force] or sorted(
            state.reserves[seat], key=lambda it: -state.victims[it]
        )
        out = {it.man for it in force if it.field != CASTLE}
        head, body = box.cut_top(20, 3)
        room = int((body.height - 3) // _LINE)
        shown = men if len(men) <= room else men[: room - 1]
        pitch = min(21, (body.height - 3) / min(len(men), room))
        box = box._replace(height=28 + pitch * min(len(men), room)) if len(men) < room else box
        title = _("In the battle") if force else _("In the castle")
        shapes = [
            rect(box, PAPER, 6, shadow=2),
            rect(head, player.colour, 6),
            text(title, head.centre, 12, CARD, font="bold", fit=head.width - 8),
        ]
        for index, man in enumerate(shown):
            start = Point(body.x + 7, body.y + pitch * (index + 0.5))
            ink, size = INK if man in out else PENCIL, min(14, pitch * 0.8)
            name, left = words.called(at, man), start
            if self.game.is_hero(man):
                shapes.append(star(start.shifted(4), 5.5, GOLD))
                left = start.shifted(12)
            font: Literal["bold", "body"] = "bold" if man in out else "body"
            width = body.right - left.x - 10 - 3.8 * min(state.victims[man], _MOST_STROKES)
            shapes.append(text(name, left, size, ink, font=font, align="left", fit=width))
            shapes += _tally(Point(body.right - 8, start.y), state.victims[man])
        if len(shown) < len(men):
            more = _("and {n} more", n=len(men) - len(shown))
            shapes.append(text(more, (body.centre.x, body.y + pitch * (room - 0.5)), 11, PENCIL))
        scene.draw(f"roll-{seat}", box, shapes)
        for it in force:
            hits = _.plural("{n} hit", "{n} hits", state.victims[it.man])
            scene.describe(f"{words.whereabouts(at, it.man, it.field)}, {hits}")

    def _offer(self, scene: Scene, armies: Armies, men: dict[int, Sprite]) -> None:
        at, state, words = armies.at, armies.at.state, self.words(self.game)
        orders = self.game.orders(state)
        able = {it.soldier for it in orders.values()}
        for action, order in sorted(orders.items(), key=lambda it: not it[1].victim):
            it, sprite = order.soldier, men[order.soldier.man]
            sprite.glow = True
            key = "castle" if it.field == CASTLE else f"pick-{it.field}"
            if it.field == CASTLE:
                does, label = PickUp() if len(able) > 1 else Play(action), words.offer(at, order)
                scene.target(key, armies.castle(it.side), label, does, drags=sprite)
            if len(able) == 1:
                self._destination(scene, armies, action, order, None)
                continue
            if key not in scene.targets:
                label = words.whereabouts(at, it.man, it.field)
                scene.target(key, armies.reach(it.field), label, PickUp(), drags=sprite)
                scene.put(f"halo-{key}", halo(), sprite.at, sprite.scale, layer=1, glow=True)
            self._destination(scene, armies, action, order, key)
            if order.victim and f"{order.end}-None" not in scene.targets:
                self._destination(scene, armies, action, order, None)
        for field, it in state.on_field().items():
            why = _("That man is the enemy’s, and he is not {n} away", n=state.die)
            if it.side == state.turn:
                why = _("Tap a space that glows") if it in able else _("That man has nowhere to go")
            elif any(order.victim == it for order in orders.values()):
                continue
            scene.zone(armies.reach(field), Say(why))

    def _destination(
        self, scene: Scene, armies: Armies, action: str, order: Order, when: str | None
    ) -> None:
        at, scale = armies.at, armies.laid.piece_scale
        key, spot, colour = (
            f"{order.end}-{when}",
            armies.spot(order.end),
            at.players[at.turn].colour,
        )
        if order.victim:
            scene.put(
                f"sights-{key}", sights(), spot.shifted(dy=-10 * scale), scale, layer=3, when=when
            )
        else:
            scene.put(f"ring-{key}", ring(colour, lit=True), spot, scale, layer=1.5, when=when)
            if self.words(self.game).walks_into_a_trap(at.state, order):
                scene.put(f"trap-{key}", warning(), spot, scale, layer=3, when=when)
        way = [armies.spot(it) for it in (order.soldier.field, *order.way) if it != CASTLE]
        route(scene, f"route-{key}", way, colour, armies.laid.pitch, when)
        label = self.words(self.game).offer(at, order)
        scene.target(key, armies.reach(order.end), label, Play(action), when=when)

    @property
    def has_heroes(self) -> bool:
        return self.game.heroes

    def hero_names(self, at: Moment[War], seat: int) -> list[str]:
        return [self.words(self.game).called(at, it) for it in self.game.heroes_of(seat)]

    def hero_face(self, at: Moment[War], seat: int) -> Shape:
        return hero_face(at.players[seat].colour)

    def deeds(self, at: Moment[War], seat: int) -> list[Deed]:
        state = at.state
        living = {*state.reserves[seat], *(it.man for it in state.force(seat))}
        return [Deed(state.victims[it], it not in living) for it in self.game.heroes_of(seat)]

    def record_of(self, deeds: Sequence[Deed]) -> str:
        return service_record(deeds)

    def entry(self, nth: int, won: bool | None, deeds: Sequence[tuple[str, Deed]]) -> str:
        return diary_entry(nth, won, deeds)

    def trophies(self, at: Moment[War], seat: int) -> list[Art]:
        return [soldier(at.players[seat].look, ""), castle(at.players[seat].look)]

    def picture(self, scene: Scene) -> None:
        shapes = [
            rect(scene.box, linear((0, 0), (0, 90), "#5b3f7a", "#d9786a", "#f7c873")),
            castle(0).placed((34, 56), 0.36),
            castle(1).placed((166, 56), 0.36),
            path(
                "M0 80Q50 72 92 82L84 100 96 112 88 130H0Z"
                "M200 80Q150 72 108 82L114 100 106 112 114 130H200Z",
                darker(MEADOW, 0.2),
            ),
            path("M92 82 84 100 96 112 88 130H114L106 112 114 100 108 82Z", "#24160b"),
            soldier(0, "B").placed((58, 106), 1.08, 6),
            soldier(1, "M").placed((142, 106), 1.08, -6),
            knives().placed((100, 40), 1.15),
        ]
        scene.draw("ground", scene.box, shapes)

    def diagram(self, scene: Scene) -> None:
        """With a 3, Red may shoot three fields ahead, or step three back."""
        fields = [Point(42 + 48 * it, 168) for it in range(8)]
        shapes = [
            rect(scene.box, MEADOW),
            castle(0).placed((62, 60), 0.48),
            castle(1).placed((358, 60), 0.48),
            line([(0, 168), (420, 168)], stroke="#dcbf85", width=24),
            *(circle(it, 20, "#f7edd3", stroke=PENCIL, width=2) for it in fields),
            ring(ACCENT, lit=True).placed(fields[0], 0.85),
            die(3).placed((210, 56), 0.85, -10),
            soldier(0, "B").placed(fields[3], 0.95),
            soldier(1, "M").placed(fields[6], 0.95),
            soldier(1, "K").placed(fields[7], 0.95),
            arrow().placed((258, 136), 1.2),
            sights().placed(fields[6].shifted(dy=-10), 0.95),
        ]
        scene.draw("ground", scene.box, shapes)
        route(scene, "route", fields[3::-1], ACCENT, 48)


def _notice(scene: Scene, key: str, box: Box, title: str, detail: str) -> None:
    room = box.width - 12
    shapes = [
        rect(box, SHADE, 12),
        text(title, box.at(0.5, 0.35 if detail else 0.5), 15, PAPER, font="display", fit=room),
        text(detail, box.at(0.5, 0.72), 12, faded(PAPER, 0.85), fit=room),
    ]
    scene.draw(key, box, shapes)
    scene.describe(f"{title}, {detail}")


def _banner(box: Box) -> Iterator[Shape]:
    yield rect(box, ACCENT, 8, stroke=CARD, width=2, shadow=4)
    yield knives().placed(box.at(0.12, 0.5), 0.75)
    yield text("Muž na nůž!", box.at(0.59, 0.5), 25, CARD, font="display", fit=box.width * 0.74)


def _tally(end: Point, count: int) -> Iterator[Shape]:
    """Strokes in fives, leftwards from the point."""
    if count > _MOST_STROKES:
        yield text(str(count), end, 12, ACCENT, font="bold", align="right")
        return
    for stroke in range(count):
        x = end.x - 3.8 * stroke
        ends = (
            [(x + 1, end.y + 3), (x + 18, end.y - 3)]
            if stroke % 5 == 4
            else [(x, end.y - 4.5), (x, end.y + 4.5)]
        )
        yield line(ends, stroke=ACCENT, width=1.5)
