"""A lesson is a line or two of explanation, and a cue that says when to show it."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from truhla.core.events import Event

HOW, TWIST, AIM = range(3)
"""The three lines that open a game's rules page, which together are called its gist."""
OPENING = "opening"

Words = str | int
"""A text, or in the opening lesson one of those three lines."""


class Now(NamedTuple):
    """All that a cue may know. It is public, so that a lesson can be read aloud."""

    state: Any
    events: tuple[Event, ...]
    choosing: bool
    """Whether the learner is to choose something."""
    legal: Collection[str]
    """The actions that the learner may choose. Empty in a game with secrets."""


class Lesson(NamedTuple):
    key: str
    """Is stored once the lesson has been given."""
    words: tuple[Words, ...]
    cue: Callable[[Now], object] = lambda _now: True
    near: str = ""
    """What its note points at: `moved`, `dice`, `choices` or nothing."""


def after(kind: str, words: str, test: Callable[[Any], object] = bool, key: str = "") -> Lesson:
    """Given after an event that passes the test. `kind` is the name of the event's class."""

    def cue(now: Now) -> bool:
        return any(type(event).__name__ == kind and test(event) for event in now.events)

    return Lesson(f"{kind} {key}".strip(), (words,), cue, "dice" if kind == "Rolled" else "moved")


def thrown(face: int, words: str) -> Lesson:
    return after("Rolled", words, lambda it: face in it.faces, str(face))


def double(words: str) -> Lesson:
    return after("Rolled", words, lambda it: it.faces == it.faces[:1] * 2, "double")


def before(key: str, words: str, test: Callable[[Now], object] = bool) -> Lesson:
    """Given when the learner is to choose, and the test passes."""
    return Lesson(key, (words,), lambda now: now.choosing and test(now), "choices")


def offered(part: str, words: str) -> Lesson:
    """Given when the learner may choose an action with `part` in its text."""
    lesson = before(part, words, lambda now: any(part in action for action in now.legal))
    return lesson._replace(near=f"choices {part}")
