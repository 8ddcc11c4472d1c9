"""What a game explains as it is played.

A family may have a module `lessons`, whose `lessons(entry, game)` yields its own.
"""

from typing import Any

from truhla.core.game import Game
from truhla.entry import Entry
from truhla.lessons.lesson import AIM, HOW, OPENING, TWIST, Lesson


def lessons_of(entry: Entry, game: Game[Any]) -> list[Lesson]:
    """The three lines that open the rules page, and then the game's own, the most urgent first."""
    module = entry.family_module("lessons")
    return [Lesson(OPENING, (HOW, TWIST, AIM)), *(module.lessons(entry, game) if module else ())]
