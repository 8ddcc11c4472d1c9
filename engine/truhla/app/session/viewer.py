"""One device's part in a game: which seats it plays, and whose secrets it shows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from zlib import crc32

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.storage.exposure import PERSON, ROBOT
from truhla.core.game import CHANCE
from truhla.scenes.moment import Moment


class Viewer:
    """The page, or a guest with its own places.

    The page has every place that no guest has, and everybody can see it. So among several people
    it shows a seat's secrets only to the holder, who has lifted the cover. A guest needs the cover
    only if it has several people of its own.
    """

    def __init__(self, seated: SeatedMatch, places: Iterable[int] | None = None) -> None:
        self.seated = seated
        self.is_page = places is None
        self.places = set(range(seated.match.players) if places is None else places)
        """Places, unlike seats, stay the same in a rematch."""
        self.holder: int | None = None
        """Which of several people has taken the device. After a reload, nobody has."""
        self.owner: int | None = None
        """The place of the one person who looks at the page, while the others have phones."""
        self.can_tap = False
        """Whether its screen has a target that moves the game on."""

    def has(self, seat: int) -> bool:
        return self.seated.place(seat) in self.places

    @property
    def has_every_place(self) -> bool:
        return len(self.places) == self.seated.match.players

    @property
    def seats(self) -> list[int]:
        """Those of the people who play here."""
        people = self.seated.people
        return people if self.has_every_place else [it for it in people if self.has(it)]

    @property
    def is_shared(self) -> bool:
        """Whether several of the players can see its screen."""
        if not self.is_page:
            return len(self.seats) > 1
        if self.owner is not None and [*map(self.seated.place, self.seats)] == [self.owner]:
            return False
        # Whoever has left their seat to a robot, and taken no other, may still hold the device.
        changes = {it.to for it in self.seated.gate.recent}
        return len(self.seated.people) + (ROBOT in changes and PERSON not in changes) > 1

    @property
    def awaited(self) -> int | None:
        """The person here that the game waits for."""
        awaited = self.seated.awaited
        if awaited is None or self.has(awaited):
            return awaited
        return next(iter(self.seats), None) if self.seated.buzzing else None

    @property
    def waits_for_tap(self) -> bool:
        return self.awaited is not None and self.taker is None and self.seated.automatic() is None

    @property
    def own_throw(self) -> bool:
        """Whether a person here is to throw real dice."""
        return self.seated.own_throw and self.has(self.seated.match.turn)

    @property
    def is_asked(self) -> bool:
        """Whether someone here may type what is asked, which the side in turn must not see."""
        match = self.seated.match
        if self.seated.asked is None:
            return False
        others = set(self.seated.people) - set(match.game.side(match.turn))
        return bool(others.intersection(self.seats)) if others else self.is_page

    def may_play(self, actions: Iterable[str]) -> bool:
        """Whether a tap here may bring these actions before the rules."""
        if self.has_every_place or self.awaited is not None:
            return True
        match = self.seated.match
        out_of_turn = set(actions) <= set(match.game.anytime(match.state))
        return out_of_turn and (self.is_page or bool(self.seats))

    @property
    def _passed_round(self) -> bool:
        return self.seated.match.game.has_secrets and self.is_shared

    @property
    def shown(self) -> int | None:
        """The seat whose secrets the table shows."""
        match = self.seated.match
        if match.actor is None and match.game.has_secrets:
            return None
        if self._passed_round:
            return self.holder
        seats = self.seats
        return seats[0] if len(seats) == 1 else None

    @property
    def taker(self) -> int | None:
        """The person who must take the device before the game goes on."""
        if not self._passed_round or (awaited := self.awaited) == self.holder:
            return None
        # With nothing to hide now, the last holder's secrets must still be put away first.
        open_to_all = self.holder is None and self.seated.secrecy == "none"
        return None if open_to_all else awaited

    @property
    def covered(self) -> bool:
        return self.holder is None and self.taker is not None

    @property
    def holder_is_done(self) -> bool:
        """Whether the holder's secrets are still on show although another person is to play."""
        return self.holder is not None and self.seated.awaited not in (None, self.holder)

    def put_down(self) -> None:
        """Hide the holder's secrets. Someone with an open hand takes over without a cover."""
        self.holder = None
        taker = self.taker
        if taker is not None and (self.seated.plays_openly(taker) or self.seated.secrecy == "hold"):
            self.holder = taker

    def moment(self, since: int | None = None) -> Moment[Any]:
        """The present as it is shown here, with what has happened after so many actions."""
        seated, match = self.seated, self.seated.match
        waits = self.waits_for_tap and seated.unconfirmed is None and not seated.counting
        return replace(
            seated.moment(seat=self.shown, since=since),
            legal=tuple(match.legal()) if waits and match.actor != CHANCE else (),
            may_throw=waits and match.actor == CHANCE,
            hurried=seated.saved.hurried,
            unconfirmed=None if seated.unconfirmed is None else self.awaited,
            withholds=match.actor is not None and seated.learns_to_count(match.turn),
            own_dice=waits and seated.own_throw,
            lot=crc32(f"{match.seed} {self.shown}".encode()),
        )
