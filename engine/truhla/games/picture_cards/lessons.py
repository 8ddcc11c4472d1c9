"""Lessons for the games with picture cards."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.lessons.lesson import Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "pairs":
            yield after("Missed", _("Not the same. Remember where these two lie!"))
            yield after("Found", _("A pair goes on the finder’s pile, and earns another go."))
        case "quartets":
            yield after("LaidDown", _("All four! A full set lies safe, and nobody can take it."))
            yield after(
                "Asked",
                _("Listen to the questions: whoever asks for a set holds a card of it."),
                lambda it: not it.given,
                "refused",
            )
            yield after(
                "Asked",
                _("Remember who got that card. It can be asked for again."),
                lambda it: it.given,
                "given",
            )
            if game.players == 2:
                yield after("Drew", _("Whoever asks in vain draws a card."))
            yield after("WentOut", _("With no cards left, you wait for the end. Your sets count."))
        case _:
            yield after("GotSafe", _("No cards left, so no smudge! The others play on."))
            yield after("Took", _("If Peter ever comes to you, keep a straight face."))
