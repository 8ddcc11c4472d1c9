"""The Ludo table: pawns that hop, and a die that goes round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from truhla.core.events import Rolled
from truhla.rules.track.ludo import YARD, Ludo, Move, Moved, Pawn, Position, SentHome, action_from
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import BOARD, HIGHLIGHT, SEATS, WOOD, darker, faded
from truhla.scenes.props.dice import DIE, die, tumble
from truhla.scenes.props.pawn import hop, pawn
from truhla.scenes.props.prompt import prompt
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, rect
from truhla.scenes.table import Table
from truhla.scenes.taps import THROW, Draft, Play, Say
from truhla.scenes.track.cross import FIELD, SIDE, Cross, board
from truhla.scenes.track.ludo_words import LudoWords
from truhla.scenes.track.seating import seating
from truhla.text import Texts

_ = Texts("ludo")

PAWN_FIELD = 25.5
"""The radius of the field that a pawn at scale 1 suits."""


@dataclass(frozen=True, slots=True)
class Laid:
    """The board as it lies in a scene."""

    cross: Cross
    centre: Point
    scale: float

    def point(self, on_board: Point) -> Point:
        return self.centre.shifted(on_board.x * self.scale, on_board.y * self.scale)

    def spot(self, arm: int, steps: int, number: int = 0) -> Point:
        cross = self.cross
        return self.point(
            cross.yard_spot(arm, number) if steps == YARD else cross.field(arm, steps)
        )

    def reach(self, arm: int, steps: int) -> Box:
        """Where a tap means that field, or that yard."""
        if steps == YARD:
            yard = self.cross.yard(arm)
            return self.point(yard.centre).box(yard.width * self.scale)
        return self.spot(arm, steps).box(self.pitch)

    @property
    def pitch(self) -> float:
        return self.cross.pitch * self.scale

    @property
    def piece_scale(self) -> float:
        return self.pitch * FIELD / PAWN_FIELD * 1.05


@art(60, 60)
def ring(colour: str, *, lit: bool) -> Iterator[Shape]:
    if lit:
        yield circle(ORIGIN, 24, faded(HIGHLIGHT, 0.55), stroke=HIGHLIGHT, width=10)
        yield circle(ORIGIN, 24, stroke=darker(colour, 0.1), width=4, dash=(5, 7.57))
    else:
        yield circle(ORIGIN, 7, faded(colour, 0.45))


@art(50, 50)
def halo() -> Iterator[Shape]:
    """Lights the field under a pawn that may move."""
    yield circle(ORIGIN, 24, HIGHLIGHT)


def route(scene: Scene, key: str, fields: Sequence[Point], colour: str, pitch: float) -> None:
    """A dotted arc for each hop."""
    d = f"M{fields[0].x:.1f} {fields[0].y:.1f}"
    for a, b in pairwise(fields):
        top = a.towards(b, 0.5).shifted((b.y - a.y) * 0.55, (a.x - b.x) * 0.55)
        d += f"Q{top.x:.1f} {top.y:.1f} {b.x:.1f} {b.y:.1f}"
    xs, ys = [it.x for it in fields], [it.y for it in fields]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-pitch / 2)
    dots = path(d, stroke=darker(colour, 0.15), width=pitch * 0.075, dash=(0.1, pitch * 0.15))
    scene.draw(key, box, [dots], layer=1)


class LudoTable(Table[Ludo, Position]):
    words: ClassVar[type[LudoWords]] = LudoWords
    starter_option = "first_place"

    def looks(self) -> Sequence[int]:
        return self.game.places

    def sits_opposite(self, place: int) -> bool:
        return self.game.places[place] < self.game.arms / 2

    def draw(self, scene: Scene, at: Moment[Position]) -> None:
        game, words = self.game, self.words(self.game)
        places = seating(scene, game.arms, game.corners[at.turn])
        # Tilted, the six yards face the plates on the two sides.
        cross = Cross(game.arms, -30 if game.arms == 6 and not scene.upright else 0)
        laid = Laid(cross, places.board.centre, places.board.width / SIDE)
        scene.put("board", board(cross, stars=game.stars), laid.centre, laid.scale)
        pawns = self._pawns(scene, laid, at.state)
        self._act_out(scene, at, laid, pawns)
        self._die(scene, at, places.die)
        if last := at.latest(Moved):
            self._mark(scene, laid, last.move)
        if at.legal and at.legal != ("pass",):
            self._offer(scene, at, laid, pawns)
        for seat, arm in enumerate(game.corners):
            plate(scene, at, seat, places.plates[arm], words.standing(at, seat))
            scene.describe(words.whereabouts(at.state.pawns[seat]))
        prompt(scene, at, places.prompt, *words.advice(at))

    def _pawns(self, scene: Scene, laid: Laid, state: Position) -> dict[Pawn, Sprite]:
        sprites = {}
        for seat, (arm, own) in enumerate(zip(self.game.corners, state.pawns, strict=True)):
            for number, steps in enumerate(own):
                spot = laid.spot(arm, steps, number)
                nearer_in_front = 2 + spot.y / 1e4
                sprites[Pawn(seat, number)] = scene.put(
                    f"pawn-{seat}-{number}",
                    pawn(arm),
                    spot,
                    laid.piece_scale,
                    layer=nearer_in_front,
                )
        return sprites

    def _way(self, laid: Laid, move: Move) -> list[Point]:
        arm = self.game.corners[move.pawn.seat]
        return [
            laid.spot(arm, steps, move.pawn.number) for steps in range(move.start, move.end + 1)
        ]

    def _act_out(
        self, scene: Scene, at: Moment[Position], laid: Laid, pawns: dict[Pawn, Sprite]
    ) -> None:
        for event in at.events:
            match event:
                case Moved(move=move) if move.start == YARD:
                    track = pawns[move.pawn].starts(scene.clock, at=self._way(laid, move)[0])
                    scene.clock = track.lands(380, arc=laid.pitch).time
                    scene.sound("place")
                case Moved(move=move):
                    hop(scene, pawns[move.pawn], self._way(laid, move))
                    if move.start < self.game.track <= move.end:
                        scene.sound("good")
                case SentHome(pawn=sent, steps=steps, forfeit=forfeit):
                    scene.sound("bad" if forfeit else "capture")
                    stood = laid.spot(self.game.corners[sent.seat], steps)
                    track = pawns[sent].starts(scene.clock, at=stood, turn=-720)
                    scene.clock = track.lands(750, arc=2.5 * laid.pitch).time

    def _die(self, scene: Scene, at: Moment[Position], box: Box) -> None:
        last = at.latest(Rolled)
        tilt = (at.throws * 37) % 25 - 12
        scale = box.height * 0.7 / DIE
        face = last.faces[0] if last else 6
        sprite = scene.put("die", die(face), box.centre, scale, tilt, layer=3, glow=at.may_throw)
        if at.happened(Rolled):
            tumble(scene, [sprite], box.at(0.1, 1.1), at.throws)
            scene.linger = 0 if self.game.moves(at.state) else 450
        elif at.events:
            sprite.starts(scene.clock).lands(300)
        if at.may_throw:
            scene.target("throw", box, _("Throw the die"), Play(THROW))
            scene.zone(scene.box, Say(_("Tap the die first")))

    def _mark(self, scene: Scene, laid: Laid, move: Move) -> None:
        """Footprints of the last move."""
        print_art = ring(SEATS[self.game.corners[move.pawn.seat]].colour, lit=False)
        for index, spot in enumerate(self._way(laid, move)[:-1]):
            key = f"print-{move.pawn.seat}-{move.start}-{index}"
            scene.put(key, print_art, spot, laid.piece_scale, layer=1)

    def _offer(
        self, scene: Scene, at: Moment[Position], laid: Laid, pawns: dict[Pawn, Sprite]
    ) -> None:
        game, words = self.game, self.words(self.game)
        for action, move in game.moves(at.state).items():
            arm, sprite = game.corners[move.pawn.seat], pawns[move.pawn]
            sprite.glow = True
            way = self._way(laid, move)
            route(scene, f"route-{action}", way, SEATS[arm].colour, laid.pitch)
            lit = ring(SEATS[arm].colour, lit=True)
            scene.put(f"ring-{action}", lit, way[-1], laid.piece_scale, layer=1)
            scene.put(f"halo-{action}", halo(), sprite.at, laid.piece_scale, layer=1, glow=True)
            unwarned = game.forfeit(at.state, move) and at.draft != (action,)
            does = Draft((action,)) if unwarned else Play(action)
            label = words.offer(move, at)
            scene.target(action, laid.reach(arm, move.start), label, does, drags=sprite)
            scene.target(f"{action} end", laid.reach(arm, move.end), label, does)
        for seat, arm in enumerate(game.corners):
            for steps in set(at.state.pawns[seat]):
                own = seat == at.turn
                why = Play(action_from(steps)) if own else Say(_("That pawn is not yours"))
                scene.zone(laid.reach(arm, steps), why)

    def picture(self, scene: Scene) -> None:
        scene.draw("ground", scene.box, [rect(scene.box, BOARD)])
        scene.put("board", board(Cross(4), stars=True), Point(196, 112), 0.56)
        scene.put("die", die(6), Point(42, 88), 0.66, -14)
        scene.put("blue", pawn(1), Point(146, 76), 1.15, 28)
        scene.put("red", pawn(0), Point(98, 102), 1.4)

    def diagram(self, scene: Scene) -> None:
        """Red has thrown a 4 and is about to send Blue home."""
        scene.draw("ground", scene.box, [rect(scene.box, WOOD)])
        laid = Laid(Cross(4), Point(278, 205), 0.56)
        scene.put("board", board(laid.cross, stars=False), laid.centre, laid.scale)
        way = [laid.spot(0, steps) for steps in range(2, 7)]
        route(scene, "route", way, SEATS[0].colour, laid.pitch)
        scene.put("ring", ring(SEATS[0].colour, lit=True), way[-1], laid.piece_scale)
        standing = [(0, YARD, 0), (0, YARD, 1), (1, 36, 0), (0, 2, 0), (0, 43, 0), (1, 41, 0)]
        for index, (arm, steps, number) in enumerate(standing):
            spot = laid.spot(arm, steps, number)
            scene.put(f"pawn-{index}", pawn(arm), spot, laid.piece_scale, layer=2, glow=steps == 2)
        scene.put("die", die(4), Point(42, 120), 0.85, -10)
