"""Lessons for the races with a die."""

from collections.abc import Iterator
from typing import Any

from truhla.entry import Entry
from truhla.lessons.lesson import Lesson, after, before, thrown
from truhla.text import Texts

_ = Texts(__name__)


def lessons(entry: Entry, game: Any) -> Iterator[Lesson]:
    if entry.id.startswith("ludo"):
        yield from _ludo(game)
    elif entry.id == "knife-fight":
        yield after(
            "BattleEnded",
            _("The battle is over, but not the war. Throw for the men of the next one."),
        )
        yield after("KnivesDrawn", _("Two lone enemies stand side by side, so it comes to knives."))
        yield after(
            "Captured",
            _("A man with enemies right next to him on both sides is taken, and joins them."),
        )
        if game.heroes:
            yield after("HeldOut", _("Anyone else would be taken here. A hero can only be shot."))
            yield before(
                "heroes",
                _("Heroes wear gold helmets. Name yours in the menu, under “Heroes’ diary”."),
            )
        yield after("Mustered", _("After a 6 you may throw once more, and send that many men too."))
        yield after(
            "Obeyed",
            _("The shooter stays put, and gets a tally mark for the hit."),
            lambda it: it.order.victim,
        )
        yield before("order", _("A man from the castle counts its gate as the first space."))
    else:
        yield after("Stopped", _("Whoever stops here must wait and let the others by."))
        yield after(
            "Sent",
            _("This space sends you on. It counts only if you stop right on it."),
            lambda it: it.end > it.start,
            "on",
        )
        yield after(
            "Sent",
            _("This space sends you back. Passing over it does no harm."),
            lambda it: it.end < it.start,
            "back",
        )
        yield after("Paid", _("A chip goes into the nest, which the winner takes."))
        yield after("PaidOut", _("The larger your stake on the winner, the larger your share."))
        if entry.id == "horse-race" and game.start_throw:
            yield after(
                "Passed", _("Any other number does nothing, so the horse waits for its next throw.")
            )
        elif entry.id == "bird-wedding" and game.forfeits:
            yield before("forfeit", _("Really do what the bird asks, and then tap to go on."))
        yield after("Ran", _("Several may stand on one space, and nobody is sent home."))


def _ludo(game: Any) -> Iterator[Lesson]:
    yield after(
        "SentHome",
        _("This pawn could have captured and did not, so it goes back itself."),
        lambda it: it.forfeit,
        "forfeit",
    )
    yield after(
        "SentHome",
        _("Captured! The pawn goes back to its yard, and needs a 6 again."),
        lambda it: not it.forfeit,
    )
    yield thrown(6, _("A 6 brings a pawn out onto the start, and earns another throw."))
    if game.three_tries:
        yield after(
            "Rolled",
            _("With no pawn in play, you have three tries for a 6."),
            lambda it: it.faces != (6,),
            "tries",
        )
    move = _(
        "Tap the pawn that is to move. It hops over others, but never lands on one of your own."
    )
    if game.walls:
        yield after("WallBuilt", _("A wall holds until one of its pawns moves on, or has to."))
        move = _(
            "Tap the pawn that is to move. It hops over others, unless they are a rival’s wall."
        )
    yield before("move", move, lambda now: len(now.legal) > 1)
    yield before(
        "start",
        _("A pawn that has just come out must leave the start, if it can."),
        lambda now: now.state.just_entered and now.state.die != 6,
    )
    yield after(
        "Moved",
        _("After one lap a pawn turns into its goal. It takes an exact throw to land there."),
        lambda it: it.move.end >= game.track - 6,
        "goal",
    )
    if game.stars:
        yield after(
            "Moved",
            _("A pawn on a star is safe: no opponent may land there."),
            lambda it: game.is_star(it.move.end),
            "star",
        )
