"""Lessons for the dice games in which there is something to decide."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.lessons.lesson import AIM, HOW, TWIST, Lesson, after, before, offered, opening, thrown
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    name = entry.id
    if name in ("ones-and-fives", "thousand"):
        yield from _setting_aside(name)
    elif entry.shelf.id == "daring":
        yield after("Busted", _("One throw too many: this turn counts for nothing."))
        yield before("stop", TWIST)
        yield after("Stopped", _("Stopping keeps what was thrown, and passes the cup on."))
    elif entry.shelf.id == "holding" or name in ("yatzy", "marathon"):
        yield from _holding(name, game)
    elif entry.shelf.id == "sheets":
        yield from _sheets(name)
    elif entry.shelf.id == "bluffing":
        yield from _bluffing(name)
    else:
        yield from _calls(name)
        yield from _bets(name, game)


def _setting_aside(name: str) -> Iterator[Lesson]:
    yield after("WipedOut", _("The whole score is gone, not just this turn’s."))
    yield after(
        "LastRoundBegun", _("The target is reached. Everyone else has one last turn to beat it.")
    )
    yield after("SecondTry", _("A lone die that fails gets a second try."))
    yield after("BonusEarned", _("A lone die has scored again in one turn, which earns a bonus."))
    yield after("Lost", _("A bust: this turn’s points are gone. What was banked stays."))
    yield offered(
        "complete", _("One die short! You may throw the odd one again, for all or nothing.")
    )
    if name == "thousand":
        yield offered(
            "keep", _("Tap dice that score: a 1 is 10, a 5 is 5, and three alike are worth more.")
        )
    else:
        yield offered(
            "keep", _("Tap dice that score: a 1 is 100, a 5 is 50, and three alike are worth more.")
        )
    yield after(
        "Banked", _("Banked points are safe. The fewer dice are left, the riskier another throw.")
    )
    yield after("Kept", TWIST)


def _holding(name: str, game: Any) -> Iterator[Lesson]:
    yield after("Turned", _("Of two or more 6s in the first throw, one turns into a 1."))
    yield after("BonusEarned", _("63 or more in the boxes from ones to sixes earns the bonus."))
    yield after(
        "Drew",
        _("The plate is empty, so now the highest hand puts chips back."),
        lambda it: it.chips < 0,
        "back",
    )
    yield after(
        "Drew", _("The lowest hand takes as many chips as it is worth."), lambda it: it.chips > 0
    )
    yield after(
        "Collected", _("Two or three 1s rank highest, then three alike, a straight and a pair.")
    )
    yield after(
        "Written",
        _("Some box must be filled in every turn, even with a 0."),
        lambda it: not it.points,
        "nothing",
    )
    if name == "emperor-nero":
        yield thrown(6, TWIST)
        yield after(
            "Rolled",
            _("A throw without a 6 scores nothing."),
            lambda it: len(it.faces) == 3 and 6 not in it.faces,
        )
        return
    if getattr(game, "free_holds", True):
        yield before(
            "hold",
            _("Tap the dice that you like and throw the rest. You may change your mind next time."),
        )
    else:
        yield before(
            "hold", _("Tap the dice that you like and throw the rest. A die once held stays aside.")
        )
    yield before("worth", TWIST)
    if name in ("chicago-1", "chicago-2", "max"):
        yield after("TurnEnded", _("Nobody may throw more often than whoever opened the round."))


def _sheets(name: str) -> Iterator[Lesson]:
    yield before("write", TWIST)
    match name:
        case "vabank":
            yield after("PotWon", AIM)
            yield after(
                "Reckoned",
                _(
                    "The sum goes from left to right. "
                    "Divide by a low die, and multiply by a high one."
                ),
            )
        case "good-ten":
            yield after(
                "Written", _("Each multiplier is used once, so save the high ones for high throws.")
            )
        case "low-house-number":
            yield after("Placed", _("A digit cannot be moved. Low ones belong in the hundreds."))
        case _:
            yield after("Placed", _("A digit cannot be moved. High ones belong in the hundreds."))


def _bluffing(name: str) -> Iterator[Lesson]:
    yield after("Shown", _("Whoever shows a real 21 sits out safely until the next chip."))
    yield after(
        "Lifted",
        _(
            "If the dice are at least as high as the claim, the doubter loses. "
            "If not, the liar does."
        ),
    )
    yield after("Believed", _("Whoever believes throws afresh, and must claim still more."))
    yield after("Claimed", TWIST)
    yield before("peek", _("Hold the cup to peek. What you claim need not be true."))
    if name == "mia":
        yield after(
            "Shaken",
            _("The higher die is the tens. Doubles beat the rest, and 21 beats everything."),
        )


def _calls(name: str) -> Iterator[Lesson]:
    match name:
        case "killroy":
            yield after(
                "Built",
                _("The nearer to 15, the more chips. A call that cannot be shown costs as many."),
            )
            yield after("Called", _("Only a call nearer to 15 can beat this one."))
        case "dice-tower":
            yield after(
                "Stacked",
                _("Opposite faces make 7. So count 7 for each die, and take away the top face."),
            )
        case "magic-cap":
            yield after(
                "Uncovered",
                _("A 4 counts for nothing: throw and call again."),
                lambda it: it.face == 4,
            )
            yield before("call", TWIST)
        case "magic-number":
            yield after("Guessed", TWIST)
        case "slow-henry":
            yield after("Slowest", TWIST)
        case "odd-or-even":
            yield after("ParityCalled", TWIST)
        case "splash":
            yield after(
                "Splashed",
                _("Splash! Whoever is in the water throws no more, but names the next number."),
            )
            yield before(
                "name",
                _(
                    "A throw is three and a half on average. "
                    "Name a number that falls on someone else."
                ),
            )
        case "sultan":
            yield after(
                "Crowned",
                _("The sultan does not throw, but names a face before each of the others does."),
            )
            yield after("Judged", TWIST)


def _bets(name: str, game: Any) -> Iterator[Lesson]:
    richest = _("Whoever has the most chips at the end wins.")
    match name:
        case "under-ten":
            yield after(
                "Decided", _("The bank wins five throws out of eight, so a big stake is a risk.")
            )
            yield before("stake", TWIST)
        case "lucky-seven":
            yield opening(HOW, richest)
            yield after("Decided", AIM, lambda it: it.total == 7, "seven")
            yield after("Decided", TWIST, lambda it: it.total != 7)
        case "craps":
            yield opening(HOW, richest)
            if game.classic:
                point = _("This sum is the point. If it comes again before a 7, the banker wins.")
            else:
                point = _(
                    "This sum is the point. "
                    "If it comes again the banker wins, but the named number now loses."
                )
            yield after("PointSet", point)
            yield after("Named", TWIST)
            yield after("Settled", AIM)
        case "under-or-over-nine":
            yield opening(HOW, richest)
            yield after("Doubled", AIM)
            yield after("SideTaken", TWIST)
