"""What is said about beer mats."""

from typing import Any

from truhla.core.events import Event
from truhla.games.dice.common.rules.mats import MatTaken, WentSafe
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts(__name__)


def mats_label() -> Label:
    return Label(_("Beer mats"), _("Fewer make a shorter game"))


def mats(count: int) -> str:
    return _.plural("{n} beer mat", "{n} beer mats", count)


def safe() -> str:
    return _("safe")


def left_with_all(name: str) -> str:
    return _("{name} is left with all the beer mats.", name=name)


def told_of_mats(event: Event, at: Moment[Any]) -> str | None:
    name = at.name(event.seat)
    match event:
        case MatTaken(giver=int(giver)):
            return _("{giver} hands on a mat, and {name} takes it", giver=at.name(giver), name=name)
        case MatTaken():
            return _("{name} takes a beer mat", name=name)
        case WentSafe():
            return _("{name} is safe", name=name)
    return None
