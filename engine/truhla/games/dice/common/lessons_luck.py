"""Lessons for the dice games of pure luck. Most are one rule, which their gist has in a line."""

from collections.abc import Iterator

from truhla.lessons.lesson import AIM, HOW, TWIST, Lesson, after, double, opening, thrown
from truhla.text import Texts

_ = Texts(__name__)

_TWIST_ON_FACE = {
    "silly-one": 1,
    "naked-sparrow": 1,
    "evil-three": 3,
    "hope-for-five": 5,
    "twenty-one-ones": 6,
}
_TWIST_AFTER = {
    "Marked": ("louse", "house-building", "august-and-augusta"),
    "Named": ("trump", "forbidden-numbers"),
    "Paid": ("logs-home", "plus-minus", "division"),
    "Covered": ("julie-jumps",),
    "Burnt": ("sixty-six",),
    "Compared": ("true-justice",),
    "Rolled": (
        "heaven-and-hell",
        "small-is-beautiful",
        "three-thousand",
        "multiply",
        "las-vegas",
        "pyramid",
        "road-to-america",
        "sevens",
        "criss-cross",
        "up-and-down",
    ),
}


def lessons(name: str) -> Iterator[Lesson]:
    if name in _TWIST_ON_FACE:
        yield thrown(_TWIST_ON_FACE[name], TWIST)
    yield from (after(kind, TWIST) for kind, games in _TWIST_AFTER.items() if name in games)
    match name:
        case "twins" | "doubles":
            yield double(TWIST)
        case "game-of-five":
            yield after("PlayedAgain", _("Nobody hit the 5, so the round is played again."))
        case "greedy-hans":
            yield after("Rolled", TWIST, lambda it: sum(it.faces) == 7)
        case "damned-66":
            yield after(
                "Counted", _("Past 60, only one die is thrown."), lambda it: it.now > 60, "one"
            )
            yield after("Counted", AIM, lambda it: it.now > 66)
            yield opening(HOW, TWIST)
        case "all-nines":
            yield opening(
                HOW, _("You must win a match first, and then be the first to get rid of all yours.")
            )
            yield after("AllTaken", AIM)
        case "eleven":
            yield after(
                "Rolled",
                _("A 12 pays in as much as the pot holds."),
                lambda it: sum(it.faces) == 12,
                "12",
            )
            yield after(
                "Rolled",
                _("The further short of 11, the more you pay."),
                lambda it: sum(it.faces) < 11,
            )
        case "cleaning":
            yield after(
                "Chalked",
                _("Only those who have chalked a dot may wipe later, so a low throw is lucky now."),
            )
            yield after("Wiped", TWIST)
        case "mercenaries":
            yield after("Paid", _("Chips are a burden here: you will have to get rid of each one."))
        case "betty" | "silent-betty":
            yield after("Spoke", _("Whoever speaks has the whole sheet rubbed out."))
            yield after(
                "Marked",
                _(
                    "Only one number is any use at a time. "
                    "The die in the corner of the sheet shows which."
                ),
            )
        case "lucky-house":
            yield after("Marked", TWIST, lambda it: it.owner != it.seat)
        case "up-down":
            yield after(
                "Marked",
                _("Every throw changes your sheet, so even the last player can still win."),
            )
