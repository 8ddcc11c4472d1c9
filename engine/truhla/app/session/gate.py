"""Keeps secrets from getting out through undo, a change of seats, real dice or a link.

There are two kinds: what one seat may see and the others may not, and the dice still to come.
What has got out of either is kept in the game's `Exposure`, so a reload forgets nothing.
"""

from dataclasses import replace
from hashlib import sha256
from typing import Any, Protocol

from truhla.app.storage.exposure import (
    CLOSED,
    NOBODY,
    OPENED,
    OPPOSITE,
    PERSON,
    ROBOT,
    SEEN,
    SETTLED,
    UNSEEN,
    SeatChange,
)
from truhla.app.storage.records import Participant, SavedGame
from truhla.core.game import CHANCE, TABLE
from truhla.core.referee import Step
from truhla.match import Match
from truhla.scenes.taps import THROW

_SEED_BITS = 53
"""A whole number of so many bits is exact in any JSON reader."""


class Seated(Protocol):
    """What the gate needs of a `SeatedMatch`."""

    saved: SavedGame
    match: Match
    people: list[int]

    def participant(self, seat: int) -> Participant: ...

    def plays_openly(self, seat: int) -> bool: ...


class Gate:
    """Where a method takes `shown`, that is the seat whose secrets are on the screen."""

    def __init__(self, seated: Seated) -> None:
        self._seated, self._match, self._game = seated, seated.match, seated.match.game

    def may_share(self) -> bool:
        """Whether the game may leave in a link, which would hold every hand."""
        return not self._game.has_secrets or self._match.actor is None

    # Going back

    def may_undo(self, index: int, shown: int | None) -> bool:
        """Whether to take back that choice would show nobody the secret of someone else."""
        if not self._game.has_secrets:
            post = self._seated.saved.post
            return post is None or index >= post.fixed  # what has been sent stays
        if any(index < it.at for it in self.changes):
            return False  # whoever sits there now did not make it
        seated, before = self._seated, self._match.state_after(index)
        actor = self._match.step(index).actor
        seat = self._game.turn(before) if actor == TABLE else actor
        # Whoever taps Undo can also tap a cover or hold a cup, so neither protects anything.
        return seat == shown or seated.plays_openly(seat) or not self._hides(before, seat)

    @property
    def erased(self) -> tuple[str, ...]:
        """What would put the game back as it was before throws of real dice were taken back."""
        return self._seated.saved.exposure.erased

    @property
    def knows_dice(self) -> bool:
        """Whether people have seen what the app will throw."""
        return THROW in self.erased

    def going_back(self, length: int) -> None:
        """Hear that all but so many actions are about to be taken back."""
        steps = [self._match.step(it) for it in range(length, self._match.length)]
        if self.erased or any(step.actor == CHANCE for step in steps):
            self._note(erased=(*map(_to_repeat, steps), *self.erased))

    def played(self, since: int) -> None:
        """Hear of the actions after the first so many."""
        for index in range(since, self._match.length):
            if self.erased:
                self._follow(self._match.step(index))
            if self.recent and self._ends_deal(index):
                self._note(changes=tuple(replace(it, stage=SETTLED) for it in self.changes))

    def _follow(self, step: Step) -> None:
        """Repeating what was erased is fair. Anything else renews the dice or makes it practice."""
        seated = self._seated
        if _to_repeat(step) == self.erased[0]:
            self._note(erased=self.erased[1:])
            return
        if self.knows_dice:
            if step.typed or (step.actor >= 0 and step.actor not in seated.people):
                self.renew_dice()
            else:
                seated.saved = replace(seated.saved, practice=True)
        self._note(erased=())

    def renew_dice(self) -> None:
        """Make the coming dice unknown again. A save lists the past ones, so those stay."""
        match = self._match
        digest = sha256(f"{match.seed} renewed at {match.length}".encode()).digest()
        match.seed = int.from_bytes(digest) % 2**_SEED_BITS

    # Changing seats

    @property
    def changes(self) -> tuple[SeatChange, ...]:
        return tuple(
            it for it in self._seated.saved.exposure.changes if it.seat < self._match.players
        )

    @property
    def recent(self) -> list[SeatChange]:
        """The changes that still bear on this deal."""
        return [it for it in self.changes if it.stage != SETTLED]

    def forbids(self, seat: int, to: str) -> bool:
        """Whether that would reverse a change that has shown a secret of this deal."""
        return any((it.seat, it.to, it.stage) == (seat, OPPOSITE[to], SEEN) for it in self.recent)

    def admit(self, seat: int, participant: Participant, shown: int | None) -> bool:
        """Say whether the seat may change so, and if it may, put that on record."""
        if not self._game.has_secrets:
            return True
        kinds = _differences(self._seated.participant(seat), participant)
        if any(self.forbids(seat, to) for to in kinds):
            return False
        changes = list(self.changes)
        for to in kinds:
            new = SeatChange(seat, to, self._match.length, NOBODY if shown is None else shown)
            for index, old in enumerate(changes):
                if (old.seat, old.to, old.stage) == (seat, OPPOSITE[to], UNSEEN):
                    changes[index], new = replace(old, stage=SETTLED), replace(new, stage=SETTLED)
            changes.append(new)
        self._note(changes=tuple(changes))
        return True

    def showing(self, shown: int | None) -> bool:
        """Hear that the table is about to be shown. Says whether there is more to store."""
        before = self.changes
        if shown is None or not self._hides(self._match.state, shown):
            return False
        after = tuple(replace(it, stage=SEEN) if self._shows(it, shown) else it for it in before)
        self._note(changes=after)
        return after != before

    def _shows(self, change: SeatChange, shown: int) -> bool:
        """Whether it is through this change that the seat's secrets come to be in sight."""
        if change.stage != UNSEEN or change.viewer == shown:
            return False
        if change.to == ROBOT:
            return len(self._seated.people) == 1  # the last person's hand has no cover
        return change.to != CLOSED and change.seat == shown

    def _ends_deal(self, index: int) -> bool:
        """A deal, or a throw under the cup, lasts until no seat has a secret."""
        before, after = (
            any(self._hides(self._match.state_after(it), s) for s in range(self._match.players))
            for it in (index, index + 1)
        )
        return before and not after

    def _hides(self, state: Any, seat: int) -> bool:
        """Whether the seat knows more of the state than an onlooker does."""
        return bool(self._game.view(state, seat) != self._game.view(state, None))

    def _note(self, **fields: Any) -> None:
        saved = self._seated.saved
        self._seated.saved = replace(saved, exposure=replace(saved.exposure, **fields))


def _to_repeat(step: Step) -> str:
    return THROW if step.actor == CHANCE and not step.typed else step.action


def _differences(old: Participant, new: Participant) -> list[str]:
    """Another level of robot is no change that bears on secrets."""
    kinds = []
    if bool(old.level) != bool(new.level):
        kinds.append(ROBOT if new.level else PERSON)
    if old.open_hand != new.open_hand:
        kinds.append(OPENED if new.open_hand else CLOSED)
    return kinds
