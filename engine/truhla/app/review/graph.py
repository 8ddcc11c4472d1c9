"""Who was ahead, as a graph that is also the replay's slider."""

from collections.abc import Iterator

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.ui.elements import Node, badge, do, el
from truhla.coach.review import Review
from truhla.text import Texts

_ = Texts(__name__)

MOST_POINTS = 160
_PIN_WIDTH = 0.05


def timeline(seated: SeatedMatch, review: Review | None, index: int) -> Node:
    """The slider lies over the whole graph, so a tap on the graph jumps there."""
    length = max(1, seated.match.length)
    slider = el(
        "input",
        type="range",
        min=0,
        max=seated.match.length,
        value=index,
        onInput=do("seek"),
        aria_label=_("Place in the game"),
        data_testid="slider",
    )
    if review is None:
        return el("div.timeline", slider)
    now = f"M{100 * index / length:.2f} 0v100"
    graph = el(
        "svg",
        el("path.even", d=f"M0 {100 - 100 / max(2, seated.match.players):.0f}h100"),
        *_curves(seated, review, length),
        el("path.now", d=now),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
        data_testid="graph",
    )
    legend = (el("span", badge(it.look), it.name) for it in seated.players)
    heading = _("Who was ahead") if seated.match.players > 1 else _("How well it was going")
    return el(
        "div",
        el("div.legend", el("h2", heading), *legend),
        el("div.timeline", el("div.plot", graph, *_pins(review, length)), slider),
    )


def _curves(seated: SeatedMatch, review: Review, length: int) -> Iterator[Node]:
    known = sorted(review.prospects)
    shown = known[:: 1 + len(known) // MOST_POINTS] + known[-1:]
    for seat, player in enumerate(seated.players):
        points = (
            f"{100 * it / length:.1f},{100 - 100 * review.prospects[it][seat]:.1f}" for it in shown
        )
        yield el("polyline", points=" ".join(points), stroke=player.colour)


def _pins(review: Review, length: int) -> Iterator[Node]:
    left = -_PIN_WIDTH
    for nth, moment in enumerate(review.moments, 1):
        left = max(moment.start / length, left + _PIN_WIDTH)
        yield el("i.pin", str(nth), style={"left": f"{min(left, 1):.1%}"}, aria_hidden="true")
