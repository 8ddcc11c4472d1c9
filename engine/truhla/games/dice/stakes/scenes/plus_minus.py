"""Plus-Minus: a tug of war between two neighbours, won by as many steps as their dice differ."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from truhla.core.events import Event
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import Sum
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.round_words import signed
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.plus_minus import PlusMinus, Pulled
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, faded
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.pawn import pawn
from truhla.scenes.shapes import Shape, circle, ellipse, linear, path, rect, text
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts(__name__)

_STEP = 15
_ROPE_Y = 6
_PAWN = Point(122, 30)
_PULL_MS = 520


class PlusMinusWords(PayingWords[PlusMinus]):
    def house_rules(self) -> Mapping[str, Label]:
        rules = dict(super().house_rules())
        return {**rules, "rounds": replace(rules["rounds"], values={0: _("Until one is left")})}

    def progress(self, at: Now) -> str:
        return super().progress(at) if self.game.rounds else _("Round {n}", n=at.state.round)

    def hint(self, at: Now) -> str:
        if at.state.turn:
            return _("The other die shows {n}. The lower pays the difference", n=at.state.turn[0])
        rival = at.name(self.game.rival(at.state))
        return _("{name} will be pulling the other way", name=rival)

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, Pulled) and len(set(event.faces)) == 1:
            return _("The dice are level, so nobody pays")
        return super().tell(event, at)

    def summary(self) -> str:
        return _("Five against two: the lower pays the higher three chips")


class PlusMinusTable(PayingTable[PlusMinus]):
    words = PlusMinusWords
    colour = "#4d6b25"
    example = Sum("#−#=?", (5, 2), 3)

    def perform(self, board: PayingBoard) -> None:
        at, stage, state = board.at, board.stage, board.at.state
        pull = None if state.turn else at.latest(Pulled)
        pull = pull or Pulled(state.seat, self.game.rival(state), state.turn)
        lead = pull.faces[0] - pull.faces[1] if len(pull.faces) == 2 else 0
        stage.put("green", _green())
        board.lay_throw(Sum("# : #", pull.faces))
        start = board.scene.clock
        for side, seat in ((-1, pull.seat), (1, pull.rival)):
            player, gain = at.players[seat], -side * lead
            name = stage.put(f"name{side}", _name(player.name), (side * 104, 100))
            puller = stage.put(f"pawn{side}", pawn(player.look), *_stance(side, gain))
            if board.thrown:
                name.starts(art=name.art)
                puller.starts(start * bool(lead), art=puller.art).lands(_PULL_MS)
            if gain:
                stage.put(f"gain{side}-{at.throws}", _gain(gain), (side * 118, -84))
        rope = stage.put("rope", _rope(), (0, _ROPE_Y))
        ribbon = stage.put("ribbon", _ribbon(), (-lead * _STEP, _ROPE_Y))
        if board.thrown:
            rope.starts(start).to(_PULL_MS / 2, at=stage.at((-lead * 2, _ROPE_Y))).lands(200)
            ribbon.starts(start * bool(lead)).lands(_PULL_MS)
            board.scene.clock += _PULL_MS * bool(lead)
        board.pay()

    def illustrate(self, stage: Stage) -> None:
        stage.put("green", _green())
        for look, side in enumerate((-1, 1)):
            stage.put(f"pawn{side}", pawn(look), *_stance(side, -3 * side))
            stage.put(f"gain{side}", _gain(-3 * side), (side * 70, -56), 1.2)
        stage.put("rope", _rope(), (0, _ROPE_Y))
        stage.put("ribbon", _ribbon(), (-3 * _STEP, _ROPE_Y))


def _stance(side: int, gain: int) -> tuple[Point, float, float]:
    """The winner leans back, and the loser is dragged forward."""
    lean = 8 if not gain else 15 if gain > 0 else -14
    return Point(side * (_PAWN.x + gain), _PAWN.y), 1.65, side * lean


@art(*PROP_SIZE)
def _green() -> Iterator[Shape]:
    yield ellipse((0, 54), 168, 34, linear((0, 20), (0, 88), "#86ad4c", "#6a9439"), shadow=2)
    yield ellipse((0, 56), 90, 22, "#d9bd82")
    for step in range(-5, 6):
        x = step * _STEP
        yield path(f"M{x} {40 if step else 34}V50", stroke=CARD if step else ACCENT, width=2.2)
        yield text(str(abs(step)), (x, 61), 13, INK, font="bold")
    yield path("M0-104V34", stroke="#d9bd82", width=4, shadow=1.5)
    yield path("M-27-98H27V-40L0-26-27-40Z", ACCENT, stroke=CARD, width=2, shadow=2)
    yield path("M-33-99H33", stroke="#d9bd82", width=4)
    yield path("M-11-75h22M0-86v22M-11-52h22", stroke=CARD, width=5)
    yield circle((0, -106), 5, HIGHLIGHT)
    yield from (flower((x, y), 6, CARD, HIGHLIGHT) for x, y in ((-98, 72), (96, 74), (-156, 56)))


@art(336, 50, centre=(0, 16))
def _rope() -> Iterator[Shape]:
    rope = "M-160 36Q-158 2-134 0H134Q158 2 160 36"
    yield path(rope, stroke="#8a6232", width=8, shadow=2)
    yield path(rope, stroke="#e6c78c", width=5.5, dash=(1.5, 6))


@art(28, 40, centre=(0, 12))
def _ribbon() -> Iterator[Shape]:
    yield path("M0 0-11 16 0 30 11 16Z", ACCENT, stroke=CARD, width=1.2, shadow=2)
    yield rect(ORIGIN.box(10, 13), ACCENT, 4, stroke=CARD, width=1.2)


@art(120, 24)
def _name(name: str) -> Iterator[Shape]:
    yield text(name, ORIGIN, 18, PAPER, font="display", fit=118)


@art(54, 40)
def _gain(chips: int) -> Iterator[Shape]:
    yield rect(Box(-26, -18, 52, 36), HIGHLIGHT if chips > 0 else faded(INK, 0.7), 18, shadow=2)
    yield text(signed(chips), ORIGIN, 26, INK if chips > 0 else PAPER, font="display")
