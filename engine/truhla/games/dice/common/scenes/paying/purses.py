"""What lies at each place: its chips or matches, what it has just won, and its throw."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

from truhla.games.dice.common.scenes import matchsticks
from truhla.games.dice.common.scenes.round_words import signed
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, PAPER
from truhla.scenes.props import chips
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.text import number

CARD_SIZE = 30

_TALL = 104
_NARROW = 106
_FIGURE_ROW = 38
_GOOD, _BAD = "#b9f0a0", "#ffb3a3"


class Token(NamedTuple):
    """What a game is played for."""

    heap: Callable[[int], Art]
    travel: Callable[[Scene, str, int, Point, Point, float], None]


CHIPS = Token(chips.pile, chips.slide)
MATCHES = Token(matchsticks.heap, matchsticks.travel)


class Purse(NamedTuple):
    things: Box
    figure: Point
    change: Point
    beside: Point
    """For the seat's throw, or the mark of its role."""
    scale: float

    @classmethod
    def within(cls, box: Box, *, more: bool) -> Self:
        """With `more`, room is kept for something `beside` the chips."""
        if box.height >= _TALL:
            row, things = box.inset(6, 3).cut_bottom(_FIGURE_ROW)
            return cls(things, row.centre, row.at(0.84, 0.5), row.at(0.15, 0.46), 1.2)
        scale = min(1.2, box.width / 110, box.height / 56) if box.width > 110 else 0.92
        box = box.centre.box(min(box.width - 4, 160), box.height - 4)
        if more and box.width < _NARROW:
            left, right = box.columns(2)
            under, things = left.cut_bottom(15)
            beside, figure = right.cut_bottom(CARD_SIZE * scale)
            return cls(things, figure.centre, under.centre, beside.centre, scale)
        beside, rest = box.cut_right(CARD_SIZE * scale + 1 if more else 0)
        figures, things = rest.cut_right(max(27, rest.width * 0.42), 3)
        return cls(things, figures.at(0.5, 0.4), figures.at(0.5, 0.8), beside.centre, scale)


@art(44, 26)
def count(held: int) -> Iterator[Shape]:
    yield text(number(held), ORIGIN, 22, PAPER, font="display", fit=36)


@art(42, 16)
def change(gain: int, *, low_wins: bool) -> Iterator[Shape]:
    if gain:
        ink = _GOOD if (gain < 0) == low_wins else _BAD
        yield text(signed(gain), ORIGIN, 14, ink, font="bold", fit=40)


@art(CARD_SIZE, CARD_SIZE)
def result_card(result: int | None, *, marked: bool) -> Iterator[Shape]:
    """A seat's throw in this round."""
    card = ORIGIN.box(CARD_SIZE - 2)
    if result is None:
        yield rect(card, radius=7, stroke="#ffffff30", width=1.2, dash=(3, 4))
    else:
        yield rect(card, HIGHLIGHT if marked else CARD, 7, shadow=1.5)
        yield text(str(result), ORIGIN, 17, INK, font="display", fit=25)


@art(54, 26)
def pot_count(held: int) -> Iterator[Shape]:
    words = number(held)
    yield rect(ORIGIN.box(min(52, 20 + 10 * len(words)), 24), HIGHLIGHT, 12, shadow=1.5)
    yield text(words, ORIGIN, 17, INK, font="display", fit=46)
