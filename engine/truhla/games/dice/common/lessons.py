"""Lessons for the dice games: first a game's own, and then those of its shelf."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.games.dice.common import lessons_choices as dice_choices
from truhla.games.dice.common import lessons_luck as dice_luck
from truhla.lessons.lesson import Lesson, after
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    yield from dice_choices.lessons(entry, game)
    yield from dice_luck.lessons(entry.id)
    yield after("ThrowOff", _("A tie! Those who tied throw again."))
    yield after("WentSafe", _("Whoever has nothing to get rid of is safe, and only watches."))
    yield after("WentOut", _("A player is out, and the others play on."))
    yield after(
        "MatTaken", _("A beer mat is a penalty. Once the pile is gone, whoever has none is safe.")
    )
    yield after("RoundWon", _("The round is decided. Whoever takes the most rounds wins the game."))
    if game.low_wins:
        yield after("Scored", _("Each turn’s points go on the pad. Here, fewer is better."))
    else:
        yield after("Scored", _("Each turn’s points go on the pad and add up."))
