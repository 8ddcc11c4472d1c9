"""True Justice: scales that weigh the throws being made against the highest so far."""

from collections.abc import Iterator
from typing import NamedTuple

from truhla.core.events import Event, Rolled
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_turn, round_so_far
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.true_justice import THROWS, TrueJustice
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, SEATS, darker
from truhla.scenes.props.chips import pile
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import Shape, circle, ellipse, linear, path, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_PIVOT = Point(0, -74)
_ARM = 116
_MOST_TILT = 15
_POT = Point(0, 84)
_BRASS = ("#a9742a", "#ffe9a3", GOLD, "#8a5c1e")
_SWING_MS = 480


class Weight(NamedTuple):
    look: int = 0
    total: int = 0


class TrueJusticeWords(PayingWords[TrueJustice]):
    def progress(self, at: Now) -> str:
        return _("Round {n}", n=at.state.round)

    def hint(self, at: Now) -> str:
        faces = at.state.turn
        gap = max(map(sum, at.state.done), default=0) - sum(faces)
        if not at.state.done:
            return _("The highest sum of three throws gets rid of a chip")
        if gap > 6 * (THROWS - len(faces)):
            return _("The highest sum is out of reach")
        return _("Needs at least {n} more", n=gap) if gap > 0 else _("Nobody has thrown more")

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, TurnEnded):
            return _("{name} has {n} in all", name=at.name(event.seat), n=sum(event.turn))
        return super().tell(event, at)

    def outcome(self, at: Now) -> str:
        return _("The first to be left with nothing gets the whole pot.")

    def summary(self) -> str:
        return _("The highest sum pays a chip. Be the first to have none")


class TrueJusticeTable(PayingTable[TrueJustice]):
    words = TrueJusticeWords
    colour = "#39465c"
    example = added_up((4, 6, 5), THROWS)
    more_at_places = True

    def perform(self, board: PayingBoard) -> None:
        at, scene, faces = board.at, board.scene, last_turn(board.at)
        results, highest = round_so_far(at, sum, max)
        thrower = (at.latest(Rolled) or Rolled(at.turn, ())).seat
        others = [Weight(at.players[it].look, n) for it, n in results.items() if it != thrower]
        to_beat = max(others, key=lambda it: it.total, default=Weight())
        parts = _scales(board.stage, to_beat, Weight(at.players[thrower].look, sum(faces)))
        board.lay_throw(added_up(faces, THROWS))
        if board.thrown:
            for part in parts:
                part.starts(scene.clock).to(1, art=part.art).lands(_SWING_MS)
            scene.sound("place")
            scene.clock += _SWING_MS
        board.results(results, highest)
        board.pay(_POT)
        board.pot(_POT, 0.95, _POT.shifted(62, 18))
        if at.state.over and at.events:
            for seat in at.winners:
                purse, pot = board.purses[seat].things.centre, board.stage.at(_POT)
                self.token.travel(scene, f"prize-{seat}", at.state.shared.pot, pot, purse, 1)

    def illustrate(self, stage: Stage) -> None:
        _scales(stage, Weight(1, 9), Weight(0, 15))
        stage.put("pot", pile(9), _POT, 0.95)


def _scales(stage: Stage, left: Weight, right: Weight) -> list[Sprite]:
    """Returns the parts that swing."""
    lead = right.total - left.total
    tilt = max(-_MOST_TILT, min(_MOST_TILT, lead + 4 * ((lead > 0) - (lead < 0))))
    stage.put("stand", _stand())
    pans = [
        stage.put(f"pan{side}", _pan(weight), Point(side * _ARM, 0).turned(tilt).shifted(*_PIVOT))
        for side, weight in ((-1, left), (1, right))
    ]
    return [*pans, stage.put("beam", _beam(), _PIVOT, turn=tilt)]


@art(*PROP_SIZE)
def _stand() -> Iterator[Shape]:
    brass = linear((-14, 0), (14, 0), *_BRASS)
    yield ellipse((0, 100), 84, 17, "#1c2330", stroke=GOLD, width=2, shadow=2)
    yield path("M-40 62Q-10 56-8 36H8Q10 56 40 62V69H-40Z", linear((-40, 0), (40, 0), *_BRASS))
    yield path("M-4-80V-30Q-15 0-6 38H6Q15 0 4-30V-80Z", brass, shadow=3)
    yield from (ellipse((0, y), 12, 4.5, brass, shadow=1) for y in (-32, 36))
    yield path("M0-118 8-100 0-84-8-100Z", brass, shadow=2)


@art(250, 40)
def _beam() -> Iterator[Shape]:
    beam = f"M-{_ARM} -2Q-60-2-30-8H30Q60-2 {_ARM}-2V3H-{_ARM}Z"
    yield path(beam, linear((0, -8), (0, 4), "#ffe9a3", GOLD), shadow=2)
    yield from (circle((x, 0), 5.5, HIGHLIGHT, shadow=1) for x in (-_ARM, _ARM))
    yield circle(ORIGIN, 15, GOLD, stroke="#ffe9a3", width=1.5, shadow=2)
    yield flower(ORIGIN, 12, CARD)


@art(100, 128, centre=(0, 62))
def _pan(weight: Weight) -> Iterator[Shape]:
    yield path("M-45 104 0 0 45 104", stroke=GOLD, width=2, dash=(2, 3.5))
    if weight.total:
        colour = SEATS[weight.look].colour
        iron = linear((-28, 0), (28, 0), colour, darker(colour, 0.35))
        yield circle((0, 50), 11, darker(colour, 0.15))
        yield mark(weight.look, (0, 49), 6, CARD)
        yield path("M-20 60H20L28 104H-28Z", iron, stroke=darker(colour, 0.2), width=3)
        yield text(str(weight.total), (0, 82), 29, CARD, font="display")
    yield path("M-47 104Q0 142 47 104Z", linear((-47, 0), (47, 0), *_BRASS), shadow=2)
    yield rect(Box(-49, 102, 98, 4), "#ffe9a3", 2)
