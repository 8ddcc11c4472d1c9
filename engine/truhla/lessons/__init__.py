"""What a game explains as it is played. A family's lessons are loaded on first use."""

from importlib import import_module
from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.lessons.lesson import AIM, HOW, OPENING, TWIST, Lesson


def lessons_of(entry: Entry, game: Game[Any]) -> list[Lesson]:
    """The most urgent first. Each line of the gist comes up, with a cue of its own or without."""
    shelf, _dot, _family = entry.package.rpartition(".")
    package = entry.package if shelf == "truhla.games" else f"{shelf}.common"
    own: list[Lesson] = list(import_module(f"{package}.lessons").lessons(entry, game))
    if all(lesson.key != OPENING for lesson in own):
        own.append(Lesson(OPENING, (HOW, AIM)))
    said = {words for lesson in own for words in lesson.words}
    rest = [Lesson(f"gist {line}", (line,)) for line in (HOW, TWIST, AIM) if line not in said]
    return sorted(own + rest, key=lambda lesson: lesson.key != OPENING)
