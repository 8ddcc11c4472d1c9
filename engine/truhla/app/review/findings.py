"""What a review has found, in words that a child understands."""

from collections.abc import Iterator

from truhla.app.review.headings import heading
from truhla.app.review.replay import has_buzzers, has_luck
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.ui.elements import Node, do, el, icon
from truhla.app.ui.portraits import likeness
from truhla.coach.figures import percent
from truhla.coach.review import Account, Review, TurningPoint
from truhla.text import Texts, unbroken

_ = Texts(__name__)

SOME_LUCK, MUCH_LUCK = 0.12, 0.45


def of(
    seated: SeatedMatch, review: Review | None, open_: TurningPoint | None, *, done: bool
) -> Iterator[Node]:
    if review is None:
        return
    if not done:
        bar = el("progress", value=round(review.progress, 2))
        yield el("label", _("The coach is looking through the game…"), bar, data_testid="progress")
        return
    judged = seated.table.has_choices
    if review.moments:
        cards = (
            _moment(seated, review, it, nth, shown=it == open_)
            for nth, it in enumerate(review.moments)
        )
        yield el("h2", _("What mattered most") if judged else _("The biggest swings"))
        yield el("ol.moments", *cards)
    if not judged:
        yield el("p", _("Luck alone decides this game, so nobody can play it badly."))
        return
    if has_buzzers(seated):
        return  # who calls first and rightly decides it, which is neither luck nor a weighed choice
    lucky = has_luck(seated)
    rows = (
        el("li", likeness(it), el("b", it.name), *_account(review.account(seat), lucky=lucky))
        for seat, it in enumerate(seated.players)
    )
    yield el("h2", _("Luck or skill?") if lucky else _("How well did you choose?"))
    yield el("ul.accounts", *rows, data_testid="accounts")


def _moment(
    seated: SeatedMatch, review: Review, moment: TurningPoint, nth: int, *, shown: bool
) -> Node:
    player = seated.players[moment.seat]
    head = el(
        "button",
        el("i.pin", str(nth + 1)),
        el(
            "span.words",
            el("b", heading(seated, review, moment.start)),
            el("small", _change(moment, player.name, len(seated.players))),
        ),
        aria_pressed=shown,
        onClick=do("moment", nth),
        data_testid="moment",
    )
    if not shown:
        return el("li", head)
    better = moment.better and el(
        "p", el("b", _("The marked move is better.")), " ", unbroken(moment.better.reason)
    )
    again = el(
        "button.chip",
        icon("again"),
        _("Try from here"),
        onClick=do("try", moment.start),
        data_testid="try",
    )
    return el("li.open", head, better, again)


def _change(moment: TurningPoint, name: str, players: int) -> str:
    first, second = map(percent, moment.chances)
    what = _("{name}: chance to win", name=name) if players > 1 else _("Hope of a good result")
    if moment.better:
        return _("{what} {made} instead of {best}", what=what, made=second, best=first)
    return f"{what} {first}\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}{second}"


def _account(account: Account, *, lucky: bool) -> Iterator[Node]:
    luck, good, choices = account
    if lucky:
        yield _gauge(_luck(luck), 0.5 + min(luck, 0) / 2, abs(luck) / 2, "luck", bad=luck < 0)
    if choices:
        words = _("Good choices: {good} of {all}", good=good, all=choices)
        yield _gauge(words, 0, good / choices, "skill")
    else:
        yield el("small", _("No choice made a difference"))


def _luck(luck: float) -> str:
    if abs(luck) < SOME_LUCK:
        return _("Neither lucky nor unlucky")
    if abs(luck) < MUCH_LUCK:
        return _("A little lucky") if luck > 0 else _("A little unlucky")
    return _("Very lucky") if luck > 0 else _("Very unlucky")


def _gauge(words: str, start: float, width: float, kind: str, *, bad: bool = False) -> Node:
    fill = el("i.bad" if bad else "i", style={"left": f"{start:.0%}", "width": f"{width:.0%}"})
    return el("small", words, el(f"span.gauge.{kind}", fill))
