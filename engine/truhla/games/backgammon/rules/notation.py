"""The backgammon family's states as data and as a board in text, and Backgammon's positions."""

from typing import TypeVar

from truhla.core.chance import faces_of, roll
from truhla.core.events import Event, ignore
from truhla.core.notation import Data, Notation, plain
from truhla.core.options import Values
from truhla.core.refusal import Refusals, Refused
from truhla.games.backgammon.rules.backgammon import (
    AGAIN,
    DOUBLE,
    DROP,
    HIGHEST_CLUB_CUBE,
    TAKE,
    Backgammon,
)
from truhla.games.backgammon.rules.board import BAR, FIRST, MARKER, MEN, OFF, STOCK, pips, side
from truhla.games.backgammon.rules.events import Moved, Struck
from truhla.games.backgammon.rules.ids import Diagram, gnubg_id, parse_id, xgid
from truhla.games.backgammon.rules.moves import FACES
from truhla.games.backgammon.rules.puff import PASS, Cube, Phase, Puff, State

refuse = Refusals(__name__)

G = TypeVar("G", bound=Puff)

_POINTS = range(1, FIRST + 1)
_PLACES = {"bar": BAR, "off": OFF, "to_enter": STOCK, "hits": MARKER}
_MARKS = "XO"
_HEIGHT = 5


class PuffNotation(Notation[G, State]):
    def table(self, state: State) -> Data:
        thrown = state.thrown if state.phase is Phase.MOVE else None
        return {
            "turn": state.turn,
            "phase": plain(state.phase),
            "men": [{str(at): men[at] for at in _POINTS if men[at]} for men in state.sides],
            **{name: [men[at] for men in state.sides] for name, at in _PLACES.items()},
            "pips": list(map(pips, state.sides)),
            "dice": list(thrown.faces) if thrown else [],
            "dice_left": list(self.game.moves.left(thrown.faces, thrown.played)) if thrown else [],
            "cube": plain(state.cube),
            "points": list(state.points),
        }

    def picture(self, state: State) -> str:
        table = self.table(state)
        top, bottom = range(13, FIRST + 1), range(12, 0, -1)
        lines = [
            _row([str(point) for point in top], " "),
            *(_row([self._man(state, it, n) for it in top]) for n in range(_HEIGHT)),
            _row([""] * len(top)),
            *(_row([self._man(state, it, n) for it in bottom]) for n in reversed(range(_HEIGHT))),
            _row([str(point) for point in bottom], " "),
        ]
        for seat, mark in enumerate(_MARKS):
            counts = (
                f"{name.replace('_', ' ')} {table[name][seat]}"
                for name in ("pips", *_PLACES)
                if table[name][seat]
            )
            lines.append(f"Seat {seat} is {mark}: {', '.join(counts)}.")
        if state.cube.owner is not None:
            lines.append(f"Seat {state.cube.owner} holds the cube at {state.cube.value}.")
        if table["dice_left"]:
            lines.append(f"To play: {' '.join(map(str, table['dice_left']))}.")
        return "\n".join(lines)

    def _man(self, state: State, point: int, height: int) -> str:
        """What is shown at that height of seat 0's point. A tall pile ends in its number."""
        counts = state.sides[0][point], state.sides[1][self.game.moves.across(point)]
        count = max(counts)
        if height == _HEIGHT - 1 and count > _HEIGHT:
            return str(count)
        return _MARKS[counts.index(count)] if count > height else "" if height else "."

    def action(self, before: State, action: str) -> str:
        if action.startswith("roll "):
            return "{1}{0}:".format(*faces_of(action))
        if "/" in action:
            events: list[Event] = []
            self.game.play(before, action, events.append)
            hits = any(
                isinstance(it, Struck) or (isinstance(it, Moved) and it.hit) for it in events
            )
            return action + "*" * hits
        if action in (AGAIN, PASS) or action.startswith("opens "):
            return ""
        words = {DOUBLE: f"Doubles => {2 * before.cube.value}", TAKE: "Takes", DROP: "Drops"}
        return words.get(action, action)


def _row(cells: list[str], edge: str = "|") -> str:
    halves = ("".join(cell.rjust(3) for cell in half) for half in (cells[:6], cells[6:]))
    return f"{edge}{f' {edge}'.join(halves)} {edge}".rstrip()


class BackgammonNotation(PuffNotation[Backgammon]):
    @classmethod
    def options_in(cls, position: str) -> Values:
        diagram, longest = parse_id(position), Backgammon.match_to.range[-1]
        if diagram.length > longest:
            raise Refused(refuse("A match is played to at most {n} points", n=longest))
        return {"match_to": diagram.length or 1, "cube": diagram.has_cube and diagram.length != 1}

    def position(self, state: State) -> str:
        return self.compose(self._at_the_throw(state))

    def gnubg_id(self, state: State) -> str:
        """The position as GNU Backgammon's `position:match` id."""
        return gnubg_id(self._diagram(self._at_the_throw(state)))

    def compose(self, table: Data) -> str:
        return xgid(self._diagram(table))

    def _at_the_throw(self, state: State) -> Data:
        """No id can say that a throw is half played, so its men go back to where they stood."""
        if state.phase is Phase.MOVE and state.thrown:
            mine, theirs = state.thrown.position
            state = state._replace(sides=(theirs, mine) if state.turn else (mine, theirs))
        return self.table(state)

    def _diagram(self, table: Data) -> Diagram:
        game, doubled = self.game, table.get("phase") == "answer"
        first, second = (
            {BAR: bar, **{int(at): count for at, count in men.items()}}
            for men, bar in zip(table["men"], table.get("bar", (0, 0)), strict=True)
        )
        return Diagram(
            (first, second),
            table["turn"] ^ doubled,
            tuple(table.get("dice", ())),
            doubled,
            Cube(**table.get("cube", {})),
            tuple(table.get("points", (0, 0))),
            0 if game.match_to == 1 and game.cube else game.match_to,
            game.cube or game.match_to == 1,
        )

    def read(self, position: str) -> State:
        game, diagram = self.game, parse_id(position)
        _check_men(diagram)
        self._check_match(diagram)
        first, second = (side({**men, OFF: MEN - sum(men.values())}) for men in diagram.men)
        # What earlier games for money have won is no part of this one.
        points = diagram.points if diagram.length else (0, 0)
        cube = diagram.cube if diagram.length > 1 else diagram.cube._replace(crawford=False)
        state = State((first, second), diagram.turn, points=points, cube=cube)
        if not (game.moves.can_move(state.sides) or game.moves.can_move(state.sides[::-1])):
            raise Refused(refuse("Neither side could ever move"))
        if diagram.dice:
            if not all(face in FACES for face in diagram.dice):
                raise Refused(refuse("A die shows 1 to 6"))
            return game.play(state, roll(diagram.dice), ignore)
        objection = game.no_double(state)
        if diagram.doubled:
            if objection:
                raise Refused(objection)
            return game.play(state, DOUBLE, ignore)
        return state if objection or game.unbegun(state) else state._replace(phase=Phase.OFFER)

    def _check_match(self, diagram: Diagram) -> None:
        length, (value, _owner, crawford) = diagram.length, diagram.cube
        if length and length != self.game.match_to:
            raise Refused(refuse("The position is from a match to {n}", n=length))
        if length and max(diagram.points) >= length:
            raise Refused(refuse("With that score the match is over"))
        if crawford and (length - 1 not in diagram.points or value > 1):
            raise Refused(refuse("This cannot be the Crawford game"))
        if value > 1 and not self.game.cube:
            raise Refused(refuse("This game is played without the doubling cube"))
        if value > HIGHEST_CLUB_CUBE:
            raise Refused(refuse("The cube goes no higher than {n}", n=HIGHEST_CLUB_CUBE))


def _check_men(diagram: Diagram) -> None:
    first, second = diagram.men
    for men in diagram.men:
        if sum(men.values()) > MEN:
            raise Refused(refuse("A side has more than {n} men", n=MEN))
        if not any(men.values()):
            raise Refused(refuse("A side has no men left, so the game is over"))
    if any(first.get(point) and second.get(BAR - point) for point in _POINTS):
        raise Refused(refuse("Men of both sides stand on one point"))
