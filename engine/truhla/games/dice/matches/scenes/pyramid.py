"""Pyramid: the thrower's matches stand large in the desert, and everyone's small at their place."""

from collections.abc import Iterator, Sequence

from truhla.core.events import Event, Rolled
from truhla.games.dice.common.rules.paying import POT, Paid
from truhla.games.dice.common.scenes.matchsticks import heap, matchstick
from truhla.games.dice.common.scenes.paying.board import Move, Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.purses import MATCHES
from truhla.games.dice.common.scenes.paying.sums import Sum
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import MatchWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.matches.rules.pyramid import ROWS, Pyramid
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD, WOOD
from truhla.scenes.props.dice import die
from truhla.scenes.props.seats import badge
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, outline, path, rect
from truhla.text import Texts, one_of

_ = Texts(__name__)

_DESERT = ORIGIN.box(*PROP_SIZE).inset(2)
_ROW_HEIGHT, _MATCH_PITCH, _MATCH_SCALE = 31, 30, 0.6
_HEAP = Point(136, 20)
_LOOK_MS = 450


class PyramidWords(MatchWords[Pyramid]):
    def progress(self, at: Now) -> str:
        return _("Clear all six rows")

    def hint(self, at: Now) -> str:
        rows = sorted(at.state.shared.rows[at.turn])
        if len(rows) == len(ROWS):
            return _("Any throw clears the row with that many matches")
        return _("Needs {faces}", faces=one_of([*map(str, rows)]))

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, Paid):
            return _("{name} clears row {n}", name=at.name(event.seat), n=event.field)
        return super().tell(event, at)

    def news(self, at: Now, last_throw: Sequence[Event]) -> str:
        match last_throw:
            case [Rolled(seat, (face,))]:
                return _("{name} throws {n}, but that row is gone.", name=at.name(seat), n=face)
        return super().news(at, last_throw)

    def outcome(self, at: Now) -> str:
        return _("The first pyramid to be cleared.")

    def summary(self) -> str:
        return _("A four clears the row of four matches")


class PyramidTable(PayingTable[Pyramid]):
    words = PyramidWords
    colour = "#47357a"
    example = Sum("#", (4,))
    token = MATCHES

    def holding(self, at: Now, seat: int, room: Box, held: int) -> Art:
        state = at.state if held == at.state.scores[seat] else at.before
        return _small(state.shared.rows[seat])

    def perform(self, board: PayingBoard) -> None:
        at, stage, scene = board.at, board.stage, board.scene
        stage.put("desert", _desert())
        rows = at.state.shared.rows
        large = stage.put("pyramid", _large(rows[at.turn], at.players[at.turn].look))
        board.lay_throw(Sum("#", last_faces(at)))
        if cleared := at.happened(Paid):
            thrower, row, start = cleared.seat, cleared.field, scene.clock
            large.starts(start).to(1, art=_large(rows[thrower], at.players[thrower].look))
            for nth in range(row):
                match = stage.put(f"cleared-{nth}", matchstick(), _HEAP, _MATCH_SCALE, 450, alpha=0)
                track = match.starts(start, at=stage.at(_spot(row, nth)), turn=0, alpha=0)
                track.to(1, alpha=1).wait(70 * nth).to(480, arc=30, at=match.at, turn=450)
                scene.sound("place", track.time)
                scene.clock = track.lands(40).time
            board.moves.append(Move(cleared, start, scene.clock))
            scene.clock += _LOOK_MS
            large.then(scene.clock).to(1, art=large.art)
        board.follow(stage.put("heap", heap(at.state.shared.pot), _HEAP, 0.6), POT, heap)

    def illustrate(self, stage: Stage) -> None:
        stage.put("desert", _desert())
        stage.put("pyramid", _large(ROWS - {4}, 0))
        stage.put("heap", heap(4), _HEAP, 0.6)


def _spot(row: int, nth: int) -> Point:
    return Point((nth - (row - 1) / 2) * _MATCH_PITCH, -92 + row * _ROW_HEIGHT)


@art(*PROP_SIZE)
def _desert() -> Iterator[Shape]:
    yield rect(_DESERT, linear((0, -118), (0, 20), "#f3a95c", "#fde3a7"), 14, shadow=2)
    frond = path("M0 0Q16-16 36 0 18-6 0 0Z", "#3f7d45", stroke="#3f7d45", width=2)
    fronds = [group([frond], turn=turn) for turn in (-45, 0, 40)]
    palm = [group(fronds, mirror=it) for it in (False, True)]
    land = [
        circle((112, -74), 24, "#fff6d0"),
        path("M96 6 134-36 176 6Z", "#d99a55"),
        ellipse((110, 70), 170, 72, "#ecc77f"),
        ellipse((-110, 96), 190, 84, "#e0b266"),
        path("M-138 24Q-140-20-128-56", stroke=WOOD, width=6),
        group(palm, (-128, -56)),
    ]
    yield group(land, clip=outline(_DESERT, 14))
    yield path("M0-112 128 112H-128Z", linear((-60, 0), (90, 40), "#8a552b", "#5a3418"), shadow=4)
    for row in ROWS:
        y = _spot(row, 0).y - _ROW_HEIGHT / 2
        half = (y + 112) * 128 / 224
        yield path(f"M{-half:.0f} {y}H{half:.0f}", stroke="#e0b26666", width=1.2)


@art(*PROP_SIZE)
def _large(rows: frozenset[int], look: int) -> Iterator[Shape]:
    yield circle((0, -97), 14, CARD, shadow=1.5)
    yield badge(look, (0, -97), 12)
    for row in ROWS:
        spots = [_spot(row, nth) for nth in range(row)]
        if row in rows:
            yield from (group(_stout(), it) for it in spots)
            yield die(row, flat=True).placed(spots[0].shifted(-34), 0.4)
        else:
            yield from (circle(it, 2, "#e0b26666") for it in spots)


def _stout() -> Iterator[Shape]:
    """A match that is thick for its length, to be seen from across the table."""
    yield rect(Box(-2.5, -8, 5, 21), "#f6dfa8", 1, shadow=1)
    yield ellipse((0, -8.5), 4.3, 5.2, "#e8503c")


@art(83, 78)
def _small(rows: frozenset[int]) -> Iterator[Shape]:
    for row in ROWS:
        for nth in range(row):
            x, y = (nth - (row - 1) / 2) * 13.6, row * 13 - 45.5
            if row in rows:
                yield path(f"M{x} {y - 2}v6.5", stroke="#f6dfa8", width=3.4)
                yield circle((x, y - 3), 2.9, "#f0604a")
            else:
                yield circle((x, y), 1, "#ffffff44")
