"""At the table: changing who sits where, and telling everyone what the gate has on record."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from truhla.app.aide import Aide
from truhla.app.elements import el
from truhla.app.exposure import CLOSED, OPENED, PERSON, ROBOT
from truhla.app.seating import usual_name
from truhla.bots.bot import LEVELS
from truhla.text import Texts

if TYPE_CHECKING:
    from collections.abc import Iterable

    from truhla.app.elements import Node
    from truhla.app.exposure import SeatChange
    from truhla.app.records import KeptGame, Sitter
    from truhla.app.sitting import Sitting
    from truhla.app.visit import Message
    from truhla.scenes.moment import Moment

_ = Texts("fair-play")


class FairPlay(Aide):
    def changed(self) -> None:
        sitting = self.sitting
        if sitting.gate.showing():
            self.screen.store()
        at_stake = sitting.gate.knows_dice and not sitting.kept.practice
        if at_stake and sitting.waits_for_tap and not sitting.own_throw:
            self.screen.note = _("The next dice are known. Playing differently makes this practice")

    def command(self, command: list[Any], message: Message) -> bool:
        sitting, value = self.sitting, message.get("value", "")
        seats = range(0 if sitting.match.actor is None else sitting.match.players)
        match command:
            case ["level", int(seat)] if seat in seats and sitting.table.has_bots:
                if value in ("", *LEVELS):
                    self._reseat(seat, replace(sitting.sitter(seat), level=value))
            case ["open", int(seat)] if seat in seats and sitting.table.has_hands:
                self._reseat(seat, replace(sitting.sitter(seat), open_hand=bool(value)))
            case _:
                return False
        return True

    def _reseat(self, seat: int, sitter: Sitter) -> None:
        if sitter != self.sitting.sitter(seat) and self.sitting.reseat(seat, sitter):
            self.sitting.put_down()
            self.screen.store()
            self.screen.changed(cut=True)

    def line(self, at: Moment[Any]) -> Node | None:
        """It cannot be dismissed, or whoever made the change would do that."""
        news = [] if at.over else _told(self.sitting, _unheard(self.sitting))
        if not news:
            return None
        return el("p.notice.reseated", " ".join(news), role="status", data_testid="reseated")

    def result(self, at: Moment[Any]) -> Node | None:
        said = all_changes(self.sitting)
        if self.sitting.kept.practice:
            said.insert(0, _("This is a practice game, so it counts in no records."))
        return el("p.why", " ".join(said), data_testid="fair-play") if said else None


def subtitle(kept: KeptGame, rules_name: str) -> str:
    return " · ".join(filter(None, (_("Practice") if kept.practice else "", rules_name)))


def all_changes(sitting: Sitting) -> list[str]:
    return _told(sitting, sitting.gate.changes)


def changes_for_cover(sitting: Sitting) -> list[str]:
    """Those of this deal, and any other that someone may not have heard of."""
    news = {*sitting.gate.recent, *_unheard(sitting)}
    return _told(sitting, (it for it in sitting.gate.changes if it in news))


def why_fixed() -> Node:
    return el("small.fixed", _("Something secret has been shown, so this stays for the deal."))


def _unheard(sitting: Sitting) -> list[SeatChange]:
    """The changes since which some person has neither moved nor thrown."""
    match, waiting, heard = sitting.match, set(sitting.people), sitting.match.length
    changes = sitting.gate.changes
    while changes and waiting and heard > changes[0].at:
        heard -= 1
        step = match.step(heard)
        thrown = step.action.startswith("roll")
        waiting.discard(match.game.turn(match.state_after(heard)) if thrown else step.actor)
    return [it for it in changes if waiting or it.at > heard]


def _told(sitting: Sitting, changes: Iterable[SeatChange]) -> list[str]:
    """Each sentence once, where it last applies, so that switching to and fro buries nothing."""
    sentences = [_sentence(sitting, it) for it in changes]
    return list(reversed(dict.fromkeys(reversed(sentences))))


def _sentence(sitting: Sitting, change: SeatChange) -> str:
    """A seat is named as what it was before, whoever has it now."""
    before = replace(sitting.sitter(change.seat), level="medium" if change.to == PERSON else "")
    name = before.name.strip() or usual_name(before, sitting.place(change.seat))
    return {
        PERSON: _("{name}: a person has taken over this seat.", name=name),
        ROBOT: _("{name}: a robot has taken over this seat.", name=name),
        OPENED: _("{name}: the hand has been opened.", name=name),
        CLOSED: _("{name}: the hand has been hidden again.", name=name),
    }[change.to]
