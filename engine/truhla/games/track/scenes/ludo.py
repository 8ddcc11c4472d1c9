"""The Ludo table: pawns that hop, and a die that goes round."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.events import Rolled
from truhla.games.track.rules.ludo import (
    YARD,
    Ludo,
    Move,
    Moved,
    Pawn,
    Position,
    SentHome,
    WallBuilt,
    action_from,
)
from truhla.games.track.scenes.cross import SIDE, Cross, PlacedBoard, board
from truhla.games.track.scenes.ludo_words import LudoWords
from truhla.games.track.scenes.marks import halo, ring, route, wall, warning
from truhla.games.track.scenes.seating import seating
from truhla.games.track.scenes.throwing import lay_die
from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import BOARD, SEATS, WOOD
from truhla.scenes.props.dice import die
from truhla.scenes.props.pawn import hop, pawn
from truhla.scenes.props.prompt import prompt
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect
from truhla.scenes.table import Table
from truhla.scenes.taps import Draft, Play, Say
from truhla.text import Texts

_ = Texts(__name__)


class LudoTable(Table[Ludo, Position]):
    robots_show = "every move"
    words: ClassVar[type[LudoWords]] = LudoWords
    starter_option = "first_place"

    def looks(self) -> Sequence[int]:
        return self.game.places

    def sits_opposite(self, place: int) -> bool:
        return self.game.places[place] < self.game.arms / 2

    def draw(self, scene: Scene, at: Moment[Position]) -> None:
        game, words = self.game, self.words(self.game)
        # The last arm's yard is at the bottom left.
        turn = 0 if at.facing is None else game.arms - 1 - game.corners[at.facing]
        places = seating(scene, game.arms, (game.corners[at.turn] + turn) % game.arms)
        # Tilted, the six yards face the plates on the two sides.
        tilt = -30 if game.arms == 6 and not scene.upright else 0
        cross = Cross(game.arms, tilt + 360 * turn / game.arms)
        laid = PlacedBoard(cross, places.board.centre, places.board.width / SIDE)
        scene.put("board", self.board(cross), laid.centre, laid.scale)
        pawns = self._pawns(scene, laid, at.state)
        self._act_out(scene, at, laid, pawns)
        self._walls(scene, laid, at.state)
        lay_die(scene, at, places.die)
        if at.happened(Rolled) and not game.moves(at.state):
            scene.linger = 450
        if last := at.latest(Moved):
            self._mark(scene, laid, last.move)
        if at.legal and at.legal != ("pass",):
            self._offer(scene, at, laid, pawns)
        for seat, arm in enumerate(game.corners):
            self.name_plate(scene, at, seat, places.plates[(arm + turn) % game.arms])
            scene.describe(words.whereabouts(at.state.pawns[seat]))
        prompt(scene, at, *words.advice(at))

    def board(self, cross: Cross) -> Art:
        return board(cross, stars=self.game.stars)

    def piece(self, arm: int) -> Art:
        return pawn(arm)

    def name_plate(self, scene: Scene, at: Moment[Position], seat: int, box: Box) -> None:
        plate(scene, at, seat, box, self.words(self.game).standing(at, seat))

    def _pawns(self, scene: Scene, laid: PlacedBoard, state: Position) -> dict[Pawn, Sprite]:
        game, sprites = self.game, {}
        for seat, (arm, own) in enumerate(zip(game.corners, state.pawns, strict=True)):
            for number, steps in enumerate(own):
                spot = laid.spot(arm, steps, number)
                if 0 <= steps < game.track and game.crowd(state, game.field(seat, steps)) > 1:
                    right = own.index(steps) == number if own.count(steps) > 1 else arm < 2
                    spot = spot.shifted(laid.pitch * (0.24 if right else -0.24))
                nearer_in_front = 2 + spot.y / 1e4
                sprites[Pawn(seat, number)] = scene.put(
                    f"pawn-{seat}-{number}",
                    self.piece(arm),
                    spot,
                    laid.piece_scale,
                    layer=nearer_in_front,
                )
        return sprites

    def _walls(self, scene: Scene, laid: PlacedBoard, state: Position) -> None:
        for seat, arm in enumerate(self.game.corners):
            for steps in self.game.walls_of(state, seat):
                spot, bricks = laid.spot(arm, steps), wall(SEATS[arm].colour)
                layer = 2 + (spot.y + 1) / 1e4
                scene.put(f"wall-{seat}-{steps}", bricks, spot, laid.piece_scale, layer=layer)

    def _way(self, laid: PlacedBoard, move: Move) -> list[Point]:
        arm = self.game.corners[move.pawn.seat]
        return [
            laid.spot(arm, steps, move.pawn.number) for steps in range(move.start, move.end + 1)
        ]

    def _act_out(
        self, scene: Scene, at: Moment[Position], laid: PlacedBoard, pawns: dict[Pawn, Sprite]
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
                case WallBuilt():
                    scene.sound("place")
                case SentHome(pawn=sent, steps=steps, forfeit=forfeit):
                    scene.sound("bad" if forfeit else "capture")
                    stood = laid.spot(self.game.corners[sent.seat], steps)
                    track = pawns[sent].starts(scene.clock, at=stood, turn=-720)
                    scene.clock = track.lands(750, arc=2.5 * laid.pitch).time

    def _mark(self, scene: Scene, laid: PlacedBoard, move: Move) -> None:
        """Footprints of the last move."""
        print_art = ring(SEATS[self.game.corners[move.pawn.seat]].colour, lit=False)
        for index, spot in enumerate(self._way(laid, move)[:-1]):
            key = f"print-{move.pawn.seat}-{move.start}-{index}"
            scene.put(key, print_art, spot, laid.piece_scale, layer=1)

    def _offer(
        self, scene: Scene, at: Moment[Position], laid: PlacedBoard, pawns: dict[Pawn, Sprite]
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
            missed, warned = game.forfeit(at.state, move), at.draft == (action,)
            does = Draft((action,)) if missed and not warned else Play(action)
            if missed and warned:
                over_it = pawns[missed.pawn].at.shifted(laid.pitch * 0.4, -laid.pitch * 0.8)
                scene.put("warning", warning(), over_it, laid.pitch / 44, layer=4)
            label = words.offer(move, at)
            if missed and warned:  # Another label also makes the page drop a double tap.
                label = _("{move}; you lose a pawn", move=label)
            scene.target(action, laid.reach(arm, move.start), label, does, drags=sprite)
            scene.target(f"{action} end", laid.reach(arm, move.end), label, does)
        for seat, arm in enumerate(game.corners):
            for steps in set(at.state.pawns[seat]):
                own = seat == game.owner(at.state)
                why = Play(action_from(steps)) if own else Say(_("That pawn is not yours"))
                scene.zone(laid.reach(arm, steps), why)

    def trophies(self, at: Moment[Position], seat: int) -> list[Art]:
        return [pawn(at.players[seat].look)]

    def picture(self, scene: Scene) -> None:
        scene.draw("ground", scene.box, [rect(scene.box, BOARD)])
        scene.put("board", board(Cross(4), stars=True), Point(196, 112), 0.56)
        scene.put("die", die(6), Point(42, 88), 0.66, -14)
        scene.put("blue", pawn(1), Point(146, 76), 1.15, 28)
        scene.put("red", pawn(0), Point(98, 102), 1.4)

    def diagram(self, scene: Scene) -> None:
        """Red has thrown a 4 and is about to send Blue home."""
        scene.draw("ground", scene.box, [rect(scene.box, WOOD)])
        laid = PlacedBoard(Cross(4), Point(278, 205), 0.56)
        scene.put("board", board(laid.cross, stars=False), laid.centre, laid.scale)
        way = [laid.spot(0, steps) for steps in range(2, 7)]
        route(scene, "route", way, SEATS[0].colour, laid.pitch)
        scene.put("ring", ring(SEATS[0].colour, lit=True), way[-1], laid.piece_scale)
        standing = [(0, YARD, 0), (0, YARD, 1), (1, 36, 0), (0, 2, 0), (0, 43, 0), (1, 41, 0)]
        for index, (arm, steps, number) in enumerate(standing):
            spot = laid.spot(arm, steps, number)
            scene.put(f"pawn-{index}", pawn(arm), spot, laid.piece_scale, layer=2, glow=steps == 2)
        scene.put("die", die(4), Point(42, 120), 0.85, -10)
