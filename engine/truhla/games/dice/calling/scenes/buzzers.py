"""A buzzer at each seat, the queue of those who have pressed theirs, and the running time."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from truhla.core.game import TABLE
from truhla.games.dice.calling.rules.buzzers import Called, call
from truhla.games.dice.common.scenes.ring import Ring
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, INK, PAPER, SEATS, SHADE, darker, lighter
from truhla.scenes.props.seats import mark
from truhla.scenes.recent_events import Kinds, since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, radial, rect, text
from truhla.scenes.taps import Draft, Play
from truhla.text import Texts

_ = Texts(__name__)

S = TypeVar("S")

BUZZER = 64
CLOCK_HEIGHT = 20
_LARGEST_BUZZER = 104
_LAST_SECONDS = 3
_ALARM = "#ff8a73"


@art(BUZZER, BUZZER)
def buzzer(look: int, *, down: bool = False) -> Iterator[Shape]:
    colour, top = SEATS[look].colour, (0, 0 if down else -3)
    yield circle((0, 1), 30, darker(GOLD, 0.45), shadow=2)
    yield circle(ORIGIN, 29, HIGHLIGHT if down else GOLD)
    yield circle((0, 1), 24, darker(colour, 0.5))
    yield circle(top, 23, radial((-7, -12), 36, lighter(colour, 0.4), colour, darker(colour, 0.25)))
    yield mark(look, top, 10, CARD)
    yield path(f"M-17 {top[1] - 7}a19 19 0 0 1 11-11", stroke="#ffffff90", width=2.6)


class Buzzers:
    """Draws the buzzers. Those who press are queued in the draft, and call in that order."""

    def __init__(self, at: Moment[Any], callers: Collection[int]) -> None:
        self._at = at
        live = at.actor == TABLE and at.legal
        self.people = [seat for seat in callers if live and not at.players[seat].bot]
        """Who may still call."""
        # A press is "buzz <seat> <second>". The second keeps it from sounding at every redraw.
        presses = {int(it.split()[1]): it for it in at.draft if it.startswith("buzz ")}
        self._presses = {seat: it for seat, it in presses.items() if seat in self.people}
        self.first = next(iter(self._presses), None)

    def call(self, number: int) -> Play:
        """The tap by which the first in the queue calls the number, and the others move up."""
        seat, *_others = self._presses
        return Play(call(seat, number), draft=self.withdrawal.parts)

    @property
    def withdrawal(self) -> Draft:
        return Draft(tuple(self._presses.values())[1:])

    def lighting(self, at: Moment[S], seat: int | None = None) -> Moment[S]:
        """A copy of the moment that lights the first in the queue, else the seat or nobody."""
        lit = seat if self.first is None else self.first
        return replace(at, turn=-1 if lit is None else lit)

    def draw(self, scene: Scene, seats: Ring, occasion: str, calls_since: Kinds) -> None:
        """Draw the buzzers.

        `occasion` goes into their ids, so that a late press counts for no other.
        """
        at = self._at
        calls = {it.seat: it.number for it in since(at, calls_since) if isinstance(it, Called)}
        if at.happened(Called) or any(
            it.endswith(f" {at.seconds}") for it in self._presses.values()
        ):
            scene.sound("buzz", 0)
        for seat, place in enumerate(seats.places):
            box = place.things
            size = min(box.height, box.width * 0.62, _LARGEST_BUZZER)
            stand, beside = box.centre.box(min(box.width, size + 60), size).cut_left(size)
            ready, down = seat in self.people and seat not in self._presses, seat in self._presses
            drawn = buzzer(at.players[seat].look, down=down)
            scene.put(f"buzzer-{seat}", drawn, stand.centre, size / BUZZER, glow=ready)
            if seat in calls and not ready and not down:
                scene.put(f"call-{seat}", _cry(calls[seat]), stand.centre, size / BUZZER, layer=1)
            score = str(at.state.scores[seat])
            points = text(
                score, beside.centre, min(32, size * 0.46), PAPER, font="display", fit=beside.width
            )
            scene.draw(f"score-{seat}", beside, [points])
            if ready:
                press = Draft((*self._presses.values(), f"buzz {seat} {at.seconds}"))
                label = _("{name}: buzzer", name=at.name(seat))
                scene.target(f"buzzer-{occasion}-{seat}", place.box, label, press, buzzer=True)


@art(BUZZER, BUZZER)
def _cry(number: int) -> Iterator[Shape]:
    yield circle((0, -3), 18, CARD)
    yield text(str(number), (0, -3), 23, INK, font="display")


def draw_clock(scene: Scene, at: Moment[Any], box: Box, seconds: int) -> None:
    """A bar that runs down over so many seconds."""
    left = seconds - at.seconds
    figure, bar = box.cut_right(30, 4)
    bar, colour = bar.inset(0, 5), _ALARM if left <= _LAST_SECONDS else HIGHLIGHT
    shapes = [
        rect(bar, SHADE, 5),
        rect(bar._replace(width=max(bar.height, bar.width * left / seconds)), colour, 5),
        text(str(left), figure.at(1, 0.5), 18, colour, font="display", align="right"),
    ]
    scene.draw("clock", box, shapes)
    if left <= _LAST_SECONDS and not at.events:
        scene.sound("tick", 0)
