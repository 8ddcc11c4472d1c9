"""Moving a man: a tap plays the die that is due, and a drag one die or several."""

from collections.abc import Iterator
from functools import partial

from truhla.games.backgammon.rules.board import BAR, FIRST, OFF, Position, Step, Way, source
from truhla.games.backgammon.rules.moves import STEPS, Moves
from truhla.games.backgammon.rules.puff import State, Thrown
from truhla.games.backgammon.scenes.board import Board
from truhla.games.backgammon.scenes.men import Men
from truhla.games.backgammon.scenes.throw import due_die
from truhla.games.backgammon.scenes.words import journey
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import HIGHLIGHT, INK, faded
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, text
from truhla.scenes.taps import Does, Play, Say
from truhla.text import Texts

_ = Texts(__name__)


@art(STONE, STONE)
def _landing(dice: str) -> Iterator[Shape]:
    yield circle(ORIGIN, STONE / 2 - 2, faded(HIGHLIGHT, 0.9), stroke="#fffaef", width=3)
    yield text(dice, ORIGIN, 26, INK, font="display", fit=STONE - 10)


@art(STONE + 12, STONE + 12)
def _prey() -> Iterator[Shape]:
    yield circle(ORIGIN, STONE / 2 + 2, stroke="#fffaef", width=7)
    yield circle(ORIGIN, STONE / 2 + 2, stroke="#e0301c", width=4.5)


@art(STONE + 12, STONE + 12)
def _halo() -> Iterator[Shape]:
    """A ring round a man that can move. The glow alone would be lost among pale men."""
    yield circle(ORIGIN, STONE / 2 + 1.5, stroke="#7a4a08", width=7.5)
    yield circle(ORIGIN, STONE / 2 + 1.5, stroke=HIGHLIGHT, width=5)


class MoveInput:
    """The targets and zones of a person who is to move."""

    def __init__(
        self, scene: Scene, at: Moment[State], moves: Moves, board: Board, thrown: Thrown
    ) -> None:
        self._scene, self._state, self._moves, self._board = scene, at.state, moves, board
        self._thrown, self._due = thrown, due_die(at) or 0
        self._starts = {f"from-{step.start}": step.start for step in at.state.steps}
        self._forks: set[tuple[int, int]] = set()
        """From where to where there are two ways with different effects."""

    def offer(self, men: Men) -> None:
        scene, seat = self._scene, self._state.turn
        mine, theirs = self._state.position
        for key, start in self._starts.items():
            steps = [step for step in self._state.steps if step.start == start]
            step = next((it for it in steps if it.die == self._due), steps[0])
            top = men.top(seat, source(mine, start))
            top.glow = True
            halo = f"halo-{top.id}-{start}"
            scene.put(halo, _halo(), top.at, self._board.scale, layer=2.6).unless = key
            label = journey(start, step.end)
            scene.target(key, self._grip(start), label, Play(str(step)), drags=top)
            self._offer_landings(key, start, steps)
        for end in {step.end for step in self._state.steps} - {OFF}:
            if theirs[blot := self._moves.across(end)]:
                spot = men.top(1 - seat, blot).at
                scene.put(f"prey-{end}", _prey(), spot, self._board.scale, layer=2.5)
        scene.zone(scene.box, Say(_("Tap one of your men that glow")))
        for place in range(FIRST + 1):
            scene.zone(self._board.room(seat, place), partial(self._wrong_tap, place))
        if mine[source(mine, BAR)]:
            scene.zone(self._grip(BAR), partial(self._wrong_tap, BAR))

    def _grip(self, start: int) -> Box:
        return self._board.room(self._state.turn, source(self._state.position[0], start))

    def _offer_landings(self, key: str, start: int, steps: list[Step]) -> None:
        board, seat = self._board, self._state.turn
        landings: dict[int, tuple[Way, Position]] = {}
        for way, after in sorted(self._ways(self._state.position, (), steps), key=_length):
            shortest, result = landings.setdefault(way[-1].end, (way, after))
            if len(way) == len(shortest) > 1 and after != result:
                self._forks.add((start, way[-1].end))
        for end, (way, _after) in landings.items():
            if (start, end) not in self._forks:
                name, dice = f"{key}-to-{end}", [step.die for step in way]
                spot = board.pile(seat, end, self._state.sides, 1)[-1]
                sign = _landing("+".join(map(str, dice)) if len(dice) < 3 else str(sum(dice)))
                self._scene.put(name, sign, spot, board.scale, layer=4, when=key)
                room, play = board.room(seat, end), Play(*map(str, way))
                self._scene.target(name, room, journey(start, end), play, when=key)

    def _ways(
        self, position: Position, way: Way, steps: list[Step]
    ) -> Iterator[tuple[Way, Position]]:
        """Everywhere that one man can go by these steps, and on from there."""
        for step in steps:
            longer, after = (*way, step), self._moves.after(position, step)
            yield longer, after
            onward = self._moves.legal(after, self._thrown.faces, self._thrown.played + longer)
            yield from self._ways(after, longer, [it for it in onward if it.start == step.end])

    def _wrong_tap(self, place: int, picked: str | None) -> Does:
        """What a tap on a wrong place does.

        Mostly it plays the move, so that the rules refuse it.
        """
        mine = self._state.position[0]
        if picked in self._starts and place != BAR:
            start = self._starts[picked]
            if (start, place) in self._forks:
                return Say(_("Two ways lead there. Move by one die at a time"))
            return Play(str(Step(start, place, 0)))
        if place != OFF and mine[source(mine, place)]:
            return Play(str(STEPS[self._due][place]))
        return Say(_("Tap one of your men that glow"))


def _length(landing: tuple[Way, Position]) -> int:
    return len(landing[0])
