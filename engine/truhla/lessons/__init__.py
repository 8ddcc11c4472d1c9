"""What a game explains as it is played.

A family may have a module `lessons`, whose `lessons(entry, game)` yields its own.
"""

from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.lessons.lesson import AIM, HOW, OPENING, TWIST, Lesson


def lessons_of(entry: Entry, game: Game[Any]) -> list[Lesson]:
    """The most urgent first. They include each of the three lines that open the rules page."""
    module = entry.family_module("lessons")
    own: list[Lesson] = list(module.lessons(entry, game)) if module else []
    if all(lesson.key != OPENING for lesson in own):
        own.append(Lesson(OPENING, (HOW, AIM)))
    said = {words for lesson in own for words in lesson.words}
    rest = [Lesson(f"gist {line}", (line,)) for line in (HOW, TWIST, AIM) if line not in said]
    return sorted(own + rest, key=lambda lesson: lesson.key != OPENING)
