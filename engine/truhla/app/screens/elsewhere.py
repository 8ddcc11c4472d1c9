"""Another tab has changed the records, or the browser has wiped them.

A game is played in one tab at a time.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from truhla.app.branches import branch, holds
from truhla.app.cupboard import FINISHED, PLAYING, REPLACED, Cupboard
from truhla.app.elements import Node, do
from truhla.app.fields import Unreadable
from truhla.app.players import merge, seated_with
from truhla.app.records import KeptGame
from truhla.app.roster import Profile
from truhla.app.screens.glance import Glance, offer
from truhla.app.screens.table import TableScreen, open_table
from truhla.app.sitting import Sitting
from truhla.app.visit import Message, Screen, Visit
from truhla.text import Texts

_ = Texts("keeping")


def caught_up(visit: Visit, screen: Screen, message: Message) -> Screen:
    """Takes in the other tab's records, and returns the screen to show now."""
    cupboard, records = visit.cupboard, message["records"]
    ours = {key: cupboard.find(key) for key in message["clashes"]}
    cupboard.adopt(records)
    _store_results_again(cupboard, message.get("wiped", {}))
    parted = set()
    for key, mine in ours.items():
        if isinstance(mine, KeptGame):
            if _set_aside(cupboard, mine):
                parted.add(mine.id)
        elif mine:
            cupboard.put(key, (cupboard.find(key) or mine).merged(mine))
    _join_namesakes(cupboard, message.get("late", []))
    if isinstance(screen, TableScreen):
        kept = screen.sitting.kept
        key = f"{PLAYING}/{kept.id}"
        if kept.id in parted or (key in records and not kept.over):
            return Elsewhere(visit, screen.sitting, parted=kept.id in parted)
        visit.effects["unchanged"] = True  # a new frame would make a bot begin its pause again
    return screen


def _store_results_again(cupboard: Cupboard, wiped: dict[str, str]) -> None:
    """The page puts back what it holds, but not the finished copy of a game that was on show."""
    for key, text in wiped.items():
        if key.startswith(f"{PLAYING}/"):
            with suppress(Unreadable):
                game = cupboard.get(key, KeptGame.loads(text))
                if game.over and not game.practice:
                    cupboard.put(f"{FINISHED}/{game.id}", game)


def _join_namesakes(cupboard: Cupboard, late: list[str]) -> None:
    """A player who was made while the stored ones could not be read may be one of them."""
    for key in late:
        made = cupboard.find(key)
        if isinstance(made, Profile) and cupboard.roster.get(made.id) is made:
            known = cupboard.roster.called(made.name, seated_with(cupboard, made.id))
            if known and not known.hidden:
                merge(cupboard, made, known)


def _set_aside(cupboard: Cupboard, mine: KeptGame) -> bool:
    """Keep this tab's copy of a game among the replaced, if it has moves that the other lacks."""
    theirs = cupboard.game(mine.id)
    if theirs and holds(theirs, mine):
        return False
    copy = branch(mine)
    cupboard.put(f"{REPLACED}/{copy.id}", copy)
    return True


class Elsewhere(Glance):
    """Follows the game as the other tab plays it, until someone takes it over."""

    def __init__(self, visit: Visit, sitting: Sitting, *, parted: bool) -> None:
        super().__init__(visit, sitting)
        self.parted = parted
        sitting.holder = None

    def _latest(self) -> KeptGame | None:
        return self.visit.cupboard.game(self.sitting.kept.id)

    def command(self, command: list[Any], message: Message) -> None:
        if command == ["here"]:
            # A game that was finished there goes on under a new id, so that its result stands.
            game = replace(self._latest() or branch(self.sitting.kept), time=self.visit.now)
            self.visit.cupboard.keep(game)
            self.heir = open_table(self.visit, game)

    def render(self) -> Node:
        latest = self._latest()
        if latest and latest != self.sitting.kept:
            with suppress(ValueError):
                self.sitting = Sitting(latest)
        if not latest or latest.over:
            words = [_("This game has been finished in another tab.")]
        elif self.visit.cupboard.has(f"{REPLACED}/{latest.id}"):
            words = [_("Another tab has started a new game in place of this one.")]
        else:
            words = [_("This game is being played in another tab.")]
        if self.parted:
            words.append(_("What was played here meanwhile is kept as a replaced game."))
        return self.table("", offer(words, _("Play here"), do("here")))
