"""“I count myself”. What asks the sums is loaded only for a game with a learner in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from truhla.app.play.aids.aid import Aid

if TYPE_CHECKING:
    from truhla.app.play.aids.aid import Display


def counting(display: Display) -> Aid:
    if questions := display.session.questions:
        from truhla.app.play.counting.asking import Counting

        return Counting(display, questions)
    return Aid(display)
