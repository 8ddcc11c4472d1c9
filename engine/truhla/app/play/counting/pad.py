"""The sum as it is written, and the keys on which a learner answers it."""

from collections.abc import Iterator
from typing import NamedTuple

from truhla.app.play.counting.drawing import drawn
from truhla.app.storage.pending import ASKED, EXPLAINED, SHOWN
from truhla.app.ui.dice import die_face
from truhla.app.ui.elements import Child, Node, do, el, icon
from truhla.sums.pictures import picture
from truhla.sums.sum import Die, Sum
from truhla.sums.words import division_sign, places, remainder_word
from truhla.text import Texts, number

_ = Texts(__name__)

_SIGNS = {"add": "+", "subtract": "−", "multiply": "×"}
_DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
_LONG = 3
"""A sum of more terms than these is written smaller."""


class Asking(NamedTuple):
    """A question as one screen shows it."""

    sum: Sum
    name: str
    """Its keys send this, so that a late tap does not answer the next question."""
    helped: int
    typed: str
    words: str
    """What the prompt says, for a screen on which the sum takes the prompt's place."""
    looking: bool
    """Whether the picture has the keys' place, on a screen with no room for both."""
    wait: float
    """The milliseconds until the dice have landed."""


def equation(asked: Sum, typed: str = "", *, solved: bool = False) -> Node:
    """The answer has a box for each digit."""
    digits = len(str(asked.answer))
    boxes = (el("i", it.strip() or None) for it in typed.ljust(digits))
    answer = el("b", number(asked.answer)) if solved else el("span.boxes", *boxes)
    long = len(asked.terms) > _LONG or asked.size >= 1000 or asked.kind in ("place", "remainder")
    tag = "p.equation.long" if long else "p.equation"
    return el(tag, *_written(asked, answer), aria_hidden="true")


def _written(asked: Sum, answer: Node) -> Iterator[Child]:
    terms = [die_face(it) if isinstance(it, Die) else el("span", number(it)) for it in asked.terms]
    if asked.kind == "complete":
        yield from (terms[0], "+", answer, "=", terms[1])
        return
    if asked.kind == "remainder":
        yield from (terms[0], division_sign(), terms[2], "=", terms[1])
        yield from (el("small", remainder_word()), answer)
        return
    if asked.kind == "place":
        for term, name in zip(terms, places(asked), strict=True):
            yield el("span.place", term, el("small", name))
    else:
        yield terms[0]
        for term in terms[1:]:
            yield from (_SIGNS.get(asked.kind) or division_sign(), term)
    yield el("span.equals", "=", answer)
    if asked.kind == "divide" and asked.terms[0] % asked.terms[1]:
        yield el("small", f"{remainder_word()} …")


def pad(asking: Asking | None, solved: Sum | None) -> Node:
    """It keeps its room for the whole game. Between questions it has the last answer."""
    if not asking:
        last = equation(solved, solved=True) if solved else None
        keys = el("div.keys", *(el("span", str(it)) for it in _DIGITS), aria_hidden="true")
        return el("div.sums.idle", el("div.slate", last), keys, key="sums")
    asked, helped = asking.sum, asking.helped
    words = el("p.wording", asking.words, aria_hidden="true")
    state = "told" if helped == SHOWN else "looking" if helped and asking.looking else ""
    again = el(
        "button.retry",
        icon("again"),
        aria_label=_("Try again"),
        title=_("Try again"),
        onClick=do("sum", asking.name, "again"),
    )
    return el(
        f"section.sums.{state}",
        el("div.slate", equation(asked, asking.typed, solved=helped == SHOWN), words),
        el("p.unseen", asking.typed, aria_live="polite"),
        el("div.counters", drawn(picture(asked))) if helped != ASKED else None,
        el("div.keys", *_keys(asking)),
        el("div.after", again if helped == EXPLAINED else None, _help(asking)),
        style={"--wait": f"{asking.wait:.0f}ms"},
        aria_label=_("Your answer"),
        data_testid="sum",
        key="sums",
    )


def _keys(asking: Asking) -> Iterator[Node]:
    for digit in _DIGITS:
        command = do("sum", asking.name, digit)
        yield el("key", str(digit), shortcut=str(digit), onClick=command, data_digit=digit)
    yield el(
        "key.erase",
        icon("erase"),
        shortcut="Backspace",
        aria_label=_("Rub out the last digit"),
        aria_disabled=not asking.typed,
        onClick=do("sum", asking.name, "erase"),
    )


def _help(asking: Asking) -> Node:
    """Three taps on it get anyone past the question."""
    name, label = (
        ("hint", _("Show me a picture")),
        ("eye", _("Show me the answer")),
        ("next", _("Play on")),
    )[asking.helped]
    return el(
        "button.target",
        icon(name),
        aria_label=label,
        title=label,
        onClick=do("sum", asking.name, "help", asking.helped),
        data_testid="sum-help",
        key="help",
    )
