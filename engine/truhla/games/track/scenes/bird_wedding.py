"""The Birds' Wedding table: pawns on the forest path, the nest, and the forfeit cards."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from truhla.games.track.rules.bird_wedding import BirdWedding, Forfeit, Paid, TookPot, Wedding
from truhla.games.track.rules.running import Ran, Sent, Stopped
from truhla.games.track.scenes.bird_wedding_words import BirdWeddingWords, glades
from truhla.games.track.scenes.birds import GUESTS, guest
from truhla.games.track.scenes.forest import MOSS, Trail, clearing, forest, nest, plant, trail
from truhla.games.track.scenes.marks import ring, route, signpost
from truhla.games.track.scenes.running import NEWS_MS, RaceTable
from truhla.games.track.scenes.throwing import lay_die
from truhla.scenes.art import Art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, PAPER, PENCIL
from truhla.scenes.props.chips import slide, stack
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.pawn import hop, pawn
from truhla.scenes.props.prompt import VERB_HEIGHT, prompt, verb
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, line, path, radial, rect, text
from truhla.scenes.taps import Play, Say
from truhla.scenes.words import count_of_chips
from truhla.text import Texts

_ = Texts(__name__)

_PLATE, _GAP, _COLUMN = 42, 5, 176
_CARD = (290, 372)
_ROBOT_MS = 2600
"""How long a bot's forfeit stays on show."""


class Places(NamedTuple):
    forest: Box
    plates: list[Box]
    die: Box
    nest: Point


def places(scene: Scene, players: int) -> Places:
    room = scene.box.inset(8, 6)
    if scene.upright:
        rows = (players + 1) // 2
        height = rows * (_PLATE + _GAP) - _GAP
        strip, wood = room.cut_bottom(max(72, height), _GAP)
        thrown, rest = strip.centre.box(strip.width, 72).cut_left(64, 2)
        pot, rest = rest.cut_right(62, 2)
        plates = rest.centre.box(rest.width, height)
        return Places(wood, plates.grid(2, rows, _GAP)[:players], thrown, pot.centre)
    column, wood = room.cut_left(_COLUMN, 8)
    plates, rest = column.cut_top(players * (_PLATE + _GAP) - _GAP, _GAP)
    thrown, pot = rest.centre.box(_COLUMN, 94).cut_left(100)
    return Places(wood, plates.rows(players, _GAP), thrown, pot.centre)


class BirdWeddingTable(RaceTable[BirdWedding, Wedding]):
    words: ClassVar[type[BirdWeddingWords]] = BirdWeddingWords

    def draw(self, scene: Scene, at: Moment[Wedding]) -> None:
        words, where = self.words(self.game), places(scene, self.game.players)
        laid = trail(where.forest)
        scene.put("forest", forest(where.forest), ORIGIN)
        self._act_out(scene, at, where, self._pawns(scene, at, laid))
        lay_die(scene, at, where.die)
        self._pot(scene, at.state.pot, where.nest)
        if last := at.latest(Ran):
            print_art = ring(at.players[last.seat].colour, lit=False)
            for field in range(last.start, last.end):
                spot = laid.fields[field].shifted(dy=laid.radius(field))
                if field not in GUESTS:
                    scene.put(f"print-{last.seat}-{field}", print_art, spot, 0.7, layer=1)
        for seat, box in enumerate(where.plates):
            plate(scene, at, seat, box, words.standing(at, seat))
        prompt(scene, at, *words.advice(at))
        if at.state.owes_forfeit and not at.over:
            self._card(scene, at, where.forest.centre.box(*_CARD))
        elif at.may_throw:
            for field in GUESTS:
                scene.zone(laid.fields[field].box(2 * laid.radius(field)), Say(words.about(field)))

    def _pawns(self, scene: Scene, at: Moment[Wedding], laid: Trail) -> list[Sprite]:
        sprites = []
        for seat, field, *_rest in at.state.pawns:
            company = [it.seat for it in at.state.pawns if it.field == field]
            aside = company.index(seat) - (len(company) - 1) / 2
            spot = laid.stand(field).shifted(aside * laid.pitch * 0.42)
            art, nearer_in_front = pawn(at.players[seat].look), 2 + spot.y / 1e4
            sprite = scene.put(f"pawn-{seat}", art, spot, laid.pitch / 48, layer=nearer_in_front)
            sprite.glow = at.may_throw and seat == at.turn
            sprites.append(sprite)
        return sprites

    def _act_out(
        self, scene: Scene, at: Moment[Wedding], where: Places, pawns: list[Sprite]
    ) -> None:
        laid = trail(where.forest)
        for event in at.events:
            sprite, purse = pawns[event.seat], where.plates[event.seat].at(0.85, 0.5)
            match event:
                case Ran(start=start, end=end):
                    hop(scene, sprite, [laid.stand(it) for it in range(start, end + 1)])
                    if end in GUESTS:
                        scene.sound("chirp")
                case Sent(start=start, end=end):
                    scene.sound("good" if end > start else "whoosh", scene.clock + 450)
                    scene.clock = sprite.then(scene.clock + 450).lands(800, 2 * laid.pitch).time
                    scene.linger = NEWS_MS
                case Paid():
                    slide(scene, "fee", 1, purse, where.nest)
                    scene.linger = NEWS_MS
                case TookPot(chips=chips):
                    slide(scene, "prize", chips, where.nest, purse)
                case Forfeit(done=done):
                    scene.sound("good" if done else "bad")
                case Stopped():
                    scene.linger = NEWS_MS

    def _pot(self, scene: Scene, pot: int, at: Point) -> None:
        scene.put("nest", nest(), at.shifted(dy=-4), 0.88)
        if pot:
            scene.put("pot", stack(pot), at.shifted(dy=-20), layer=1)
        said, label = count_of_chips(pot), at.shifted(dy=24)
        scene.draw("pot-count", label.box(66, 18), [text(said, label, 12, PAPER, font="bold")])
        scene.describe(_("In the nest: {chips}", chips=said))

    def _card(self, scene: Scene, at: Moment[Wedding], box: Box) -> None:
        words, field = self.words(self.game), at.state.field
        choices = len(self.game.legal(at.state)) if at.legal else 1
        height = choices * (VERB_HEIGHT + _GAP) - _GAP
        foot, face = box.inset(22, 20).cut_bottom(height, _GAP)
        shapes = list(_card_face(box, face, field))
        if at.legal:
            keys = foot.rows(choices, _GAP)
            # "Done!" is at the foot of every card, so a refusal never takes its place.
            verb(scene, "done", keys[-1], _("Done!"), Play("done"))
            if "refuse" in at.legal:
                verb(scene, "refuse", keys[0], words.way_out(at.state), Play("refuse"), quiet=True)
        else:
            said = words.robots_turn(field)
            shapes.append(text(said, foot.centre, 16, ACCENT, font="bold", fit=foot.width, lines=2))
            scene.linger = _ROBOT_MS
        scene.draw(f"card-{field}", box, shapes, layer=4)
        scene.describe(glades()[field].story)

    def trophies(self, at: Moment[Wedding], seat: int) -> list[Art]:
        return [guest(field) for field in reversed(GUESTS)]

    def picture(self, scene: Scene) -> None:
        garland = [
            flower((x, 9 + 14 * (1 - (x / 100 - 1) ** 2)), 6, CARD, ACCENT)
            for x in range(10, 200, 20)
        ]
        shapes = [
            rect(scene.box, radial((100, 60), 130, "#fff0ee", "#f2b3bd")),
            path("M0 6Q100 40 200 6", stroke=MOSS, width=2.5),
            *garland,
            guest(10).placed((56, 86), 1.4),
            group(guest(40).shapes(), (146, 86), 1.4, mirror=True),
            path("M101 56C86 45 94 34 101 43C108 34 116 45 101 56Z", ACCENT),
        ]
        scene.draw("ground", scene.box, shapes)

    def diagram(self, scene: Scene) -> None:
        """A 4 leads from 23 to the woodpecker."""
        xs = {22: 52, 23: 118, 24: 184, 25: 246, 26: 288, 27: 358}
        fields = {it: Point(x, 150 + 14 * (-1) ** (it // 2)) for it, x in xs.items()}
        shapes = [
            rect(scene.box, MOSS),
            *(plant(it % 3).placed((120 + 46 * it, 40 + it % 2 * 12), 1.7) for it in range(7)),
            *(plant(3 + it % 3).placed((24 + 62 * it, 220), 1.5) for it in range(7)),
            line([(0, 150), *fields.values(), (420, 150)], stroke="#dcbf85", width=24),
            *(clearing(it, spot, 42 if it in GUESTS else 18) for it, spot in fields.items()),
            *(signpost(it, {}, fields[it].shifted(dy=42)) for it in fields if it in GUESTS),
        ]
        scene.draw("ground", scene.box, shapes)
        route(scene, "route", [fields[it].shifted(dy=-30) for it in range(23, 28)], CARD, 50)
        scene.put("pawn", pawn(0), fields[23], 0.9, layer=2, glow=True)
        scene.put("die", die(4), Point(48, 46), 0.85, -10)


def _card_face(card: Box, face: Box, field: int) -> Iterator[Shape]:
    story, task = glades()[field]
    words, picture = face.cut_bottom(92)
    radius = min(picture.height / 2 - 4, 92)
    yield rect(card, CARD, 18, shadow=6)
    yield rect(card.inset(8), radius=12, stroke=ACCENT, width=2)
    yield from (flower(card.inset(28).at(across, 0), 12) for across in (0, 1))
    sky = radial(picture.at(0.5, 0.3), radius * 1.4, "#fffdf2", "#cfe9f2")
    yield circle(picture.centre, radius, sky, stroke=GOLD, width=3)
    yield guest(field).placed(picture.centre, radius / 38)
    yield text(story, words.at(0.5, 0.16), 14, PENCIL, fit=words.width)
    yield text(task, words.at(0.5, 0.62), 22, INK, font="display", fit=words.width, lines=2)
