"""The table that the seven games share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import ClassVar, Literal

from truhla.core.game import CHANCE
from truhla.games.backgammon.rules.backgammon import DROP
from truhla.games.backgammon.rules.board import BAR, OFF, Side
from truhla.games.backgammon.rules.events import Cause, Lost, Moved, Struck
from truhla.games.backgammon.rules.puff import Phase, Puff, State
from truhla.games.backgammon.scenes import accessories, pictures
from truhla.games.backgammon.scenes.board import Board, lay_out
from truhla.games.backgammon.scenes.board_art import painted, rim_spot, route
from truhla.games.backgammon.scenes.looks import MEN_COLOURS, Look
from truhla.games.backgammon.scenes.men import Men, burst
from truhla.games.backgammon.scenes.move_input import MoveInput
from truhla.games.backgammon.scenes.prompt_hint import prompt_hint
from truhla.games.backgammon.scenes.throw import Dice, barred, of_this_throw
from truhla.games.backgammon.scenes.words import PuffWords, whereabouts
from truhla.games.board.common.scenes.layout import nameplate, nearest_seat
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN
from truhla.scenes.moment import Moment
from truhla.scenes.palette import HIGHLIGHT, faded
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.props.stones import STONE, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle
from truhla.scenes.table import Table
from truhla.scenes.taps import Say
from truhla.text import Texts

_ = Texts(__name__)


@art(STONE, STONE)
def _ghost(seat: int) -> Iterator[Shape]:
    """A faint ring on the spot that a man has just left."""
    colour = MEN_COLOURS[seat]
    yield circle(ORIGIN, STONE * 0.42, faded(colour, 0.22), stroke=colour, width=2.5, dash=(5, 7))


@art(20, 20)
def _moved() -> Iterator[Shape]:
    yield circle(ORIGIN, 8, HIGHLIGHT, stroke="#8a5a12", width=1.5)


class BackgammonFamilyTable(Table[Puff, State]):
    robots_show = "every move"
    words: ClassVar[type[PuffWords]] = PuffWords
    look: ClassVar[Look]
    tile: ClassVar[pictures.TilePicture]
    example: ClassVar[tuple[Side, Side]]
    """The position in the diagram."""
    pegs: ClassVar[bool] = False
    backs: ClassVar[bool] = False

    @property
    def hurry(self) -> Literal["moves"]:
        return "moves"

    def throws_itself(self, state: State) -> bool:
        """A throw that cannot allow any move needs no tap."""
        return not self.game.moves.can_move(state.position)

    def confirms(self, before: State, after: State) -> bool:
        """A move needs confirming only if the throw left a choice and the other seat is next."""
        thrown = after.thrown
        if not (before.steps and thrown and after.turn != before.turn):
            return False
        return any(islice(self.game.moves.endings(thrown.position, thrown.faces), 1, None))

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        if at.unconfirmed is not None:
            at = replace(at, turn=at.unconfirmed)
            scene.zone(scene.box, Say(_("Tap the dice to end your turn")))
        undecided = self.opener_unknown(at)
        words, layout, near = self.words(self.game), lay_out(scene), nearest_seat(at)
        board = Board(layout.board, near, self.game.moves.same_way)
        self._lay(scene, board)
        if not undecided:
            scene.put(f"route-{at.turn}", route(board, at.turn), ORIGIN)
        self._play(scene, at, board)
        self.draw_extras(scene, at, board)
        accessories.put_switch(scene, at, board)
        if DROP in at.legal:
            layout = accessories.put_drop(scene, layout)
        plates = replace(at, turn=CHANCE) if undecided else at
        for seat, men in enumerate(at.state.sides):
            plate = layout.near if seat == near else layout.far
            nameplate(scene, plates, seat, plate, words.plate(at, seat))
            scene.describe(whereabouts(at.name(seat), men))
        if layout.card:
            reminders = accessories.card(layout.card, self.look, words.reminders())
            scene.draw("card", layout.card, reminders)
        headline = _("The opening throw") if undecided else whose_turn(at)
        prompt(scene, at, headline, prompt_hint(at, words))

    def opener_unknown(self, at: Moment[State]) -> bool:
        """Whether the dice have yet to show who opens."""
        return False

    def draw_extras(self, scene: Scene, at: Moment[State], board: Board) -> None:
        """Add what only this game has."""

    def _lay(self, scene: Scene, board: Board) -> None:
        case = painted(board, self.look, pegs=self.pegs, backs=self.backs)
        scene.put("board", case, ORIGIN, layer=-1)

    def _play(self, scene: Scene, at: Moment[State], board: Board) -> None:
        moves, thrown = self.game.moves, at.state.thrown
        men = Men(scene, at, self.game, board)
        if at.state.phase is Phase.ANSWER:
            return
        cup = accessories.put_cup(scene, at, board)
        if not thrown:
            men.act_out()
            return
        dice = Dice(scene, at, moves, board, thrown)
        dice.fall(cup)
        dice.mark_throwers()
        men.act_out()
        dice.settle()
        self._mark_moves(scene, at, board, men, thrown.seat)
        self._mark_closed_entries(scene, at, board)
        if at.state.steps:
            left = ", ".join(map(str, moves.left(thrown.faces, thrown.played)))
            scene.describe(_("Dice to play: {dice}", dice=left))
            if at.legal:
                MoveInput(scene, at, moves, board, thrown).offer(men)

    def _mark_moves(
        self, scene: Scene, at: Moment[State], board: Board, men: Men, seat: int
    ) -> None:
        """Where the men of the latest throw came from, and which they are."""
        moved, sides = of_this_throw(at, Moved), at.state.sides
        change = Counter(it.end for it in moved)
        change.subtract(it.start for it in moved)
        for place, gain in change.items():
            if not OFF < place < BAR:
                continue
            if gain < 0:
                spot = board.pile(seat, place, sides, 1)[-1]
                scene.put(f"left-{seat}-{place}", _ghost(seat), spot, board.scale, layer=1)
            for depth in range(1, gain + 1):
                man = men.top(seat, place, depth)
                spot, layer = man.at.shifted(dy=-3.5 * board.scale), man.layer + 0.001
                key = f"moved-{man.id}-{place}"
                scene.put(key, _moved(), spot, board.scale, layer=layer)
        for struck in of_this_throw(at, Struck):
            spot = men.top(1 - seat, self.game.moves.across(struck.end)).at
            scene.put(f"struck-{struck.end}", burst(), spot, board.scale * 0.6, layer=2.5)

    def _mark_closed_entries(self, scene: Scene, at: Moment[State], board: Board) -> None:
        """Mark the points that a lost die could not enter on."""
        for lost in of_this_throw(at, Lost):
            if lost.cause is Cause.NO_ENTRY:
                for face in set(lost.dice if self.game.moves.either_order else lost.dice[:1]):
                    spot = rim_spot(board, lost.seat, face)
                    scene.put(f"closed-{face}", barred(), spot, 0.68, layer=4)

    def trophies(self, at: Moment[State], seat: int) -> list[Art]:
        return [man(seat)]

    def picture(self, scene: Scene) -> None:
        pictures.vignette(scene, self.look, self.tile)

    def diagram(self, scene: Scene) -> None:
        board = pictures.diagram_board(scene, same_way=self.game.moves.same_way)
        self._lay(scene, board)
        pictures.diagram(scene, board, self.example, pegs=self.pegs)
