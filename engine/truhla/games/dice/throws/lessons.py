"""Lessons for the games of just throwing. Most have one rule, which is a line of their gist."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common.lessons import round_lessons
from truhla.lessons.lesson import TWIST, Lesson, after, double, thrown
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    match entry.id:
        case "silly-one" | "naked-sparrow":
            yield thrown(1, TWIST)
        case "evil-three":
            yield thrown(3, TWIST)
        case "hope-for-five":
            yield thrown(5, TWIST)
        case "twins":
            yield double(TWIST)
        case "trump" | "forbidden-numbers":
            yield after("Named", TWIST)
        case "julie-jumps":
            yield after("Covered", TWIST)
        case (
            "heaven-and-hell"
            | "small-is-beautiful"
            | "three-thousand"
            | "multiply"
            | "road-to-america"
            | "sevens"
            | "criss-cross"
            | "up-and-down"
        ):
            yield after("Rolled", TWIST)
        case "game-of-five":
            yield after("PlayedAgain", _("Nobody hit the 5, so the round is played again."))
    yield from round_lessons(game)
