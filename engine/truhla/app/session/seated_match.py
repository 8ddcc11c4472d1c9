"""A match with people and bots round it: who must act, who may look, and what can be undone."""

from dataclasses import replace
from typing import Any

from truhla.app.session import results
from truhla.app.session.gate import Gate
from truhla.app.session.seating import names, tile_of
from truhla.app.storage.players import looks_at
from truhla.app.storage.records import Participant, SavedGame
from truhla.app.storage.roster import Profile
from truhla.bots.bot import Effort, Thinking
from truhla.core.game import CHANCE, TABLE
from truhla.core.refusal import IllegalAction
from truhla.core.save import Save
from truhla.match import Match, think
from truhla.scenes.moment import Moment, Player
from truhla.scenes.table import Timer
from truhla.scenes.taps import THROW


class SeatedMatch:
    def __init__(self, saved: SavedGame) -> None:
        """Raises a ValueError if the game cannot be replayed."""
        self.saved = saved
        self.match = Match.loads(saved.save, partial=True)
        self.refused = len(Save.loads(saved.save).actions) - self.match.length
        """How many of the stored actions are left out, from the first that the rules refuse."""
        if self.match.players != len(saved.participants):
            raise ValueError("The save is for another number of players")
        if saved.tile != tile_of(self.match):
            raise ValueError("The save is of another game")
        self._opened = self.match.length
        self.table = self.match.entry.table(self.match.game)
        self.words = self.table.words(self.match.game)
        self.profiles: list[Profile | None] = [None] * len(saved.participants)
        """By place: the known players among the sitters."""
        self.holder: int | None = None
        """Which of several people has taken the tablet. After a reload, nobody has."""
        self.unconfirmed: int | None = None
        """The person who has moved and may still think again. A reload confirms it."""
        self.gate = Gate(self)
        if self.refused:
            self.gate.renew_dice()  # those of the actions left out have been seen

    def record(self, now: int) -> SavedGame:
        match = self.match
        self.saved = replace(
            self.saved,
            save=match.dumps(),
            turn=self.place(match.turn),
            over=match.actor is None,
            time=now,
            played=self.saved.played
            or any(map(self._by_a_person, range(self._opened, match.length))),
        )
        return self.saved

    def _by_a_person(self, index: int) -> bool:
        """Whether the action was a person's move or throw. Without people, any is."""
        match, step = self.match, self.match.step(index)
        if step.actor != CHANCE:
            return step.actor == TABLE or step.actor in self.people or not self.people
        thrower = match.game.turn(match.state_after(index))
        return step.action.startswith("roll") and (thrower in self.people or not self.people)

    def place(self, seat: int) -> int:
        return (self.saved.starter + self.table.direction * seat) % self.match.players

    @property
    def handicap(self) -> list[int]:
        """By place."""
        seats = sorted(range(self.match.players), key=self.place)
        return [self.match.game.handicap[seat] for seat in seats]

    @property
    def ranks(self) -> list[int]:
        return results.ranks(self.match)

    def participant(self, seat: int) -> Participant:
        return self.saved.participants[self.place(seat)]

    def reseat(self, seat: int, participant: Participant) -> bool:
        """Says whether the gate has let it happen."""
        if not self.gate.admit(seat, participant):
            return False
        participants = list(self.saved.participants)
        participants[self.place(seat)] = participant
        self.saved = replace(self.saved, participants=tuple(participants))
        self.holder = self.unconfirmed = None
        return True

    def plays_openly(self, seat: int) -> bool:
        """An open hand comes along from game to game, but holds only where it can be switched."""
        return self.participant(seat).open_hand and self.table.has_hands

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.match.players) if not self.participant(seat).level]

    @property
    def players(self) -> tuple[Player, ...]:
        stored, looks = names(self.saved.participants), looks_at(self.table, self.profiles)
        called = [it.name if it else name for it, name in zip(self.profiles, stored, strict=True)]
        pictures = [it.picture if it else "" for it in self.profiles]
        bots = [bool(it.level) for it in self.saved.participants]
        small = [bool(it and it.cannot_read) for it in self.profiles]
        places = map(self.place, range(self.match.players))
        return tuple(
            Player(called[it], it, looks[it], bots[it], pictures[it], small[it] and not bots[it])
            for it in places
        )

    @property
    def acting(self) -> int:
        """The seat that acts, or on whose turn chance or the table does."""
        if self.unconfirmed is not None:
            return self.unconfirmed
        actor = self.match.actor
        if actor == TABLE and self.people and self.table.left_to_people(self._public()):
            return self.people[0]
        return actor if actor is not None and actor >= 0 else self.match.turn

    @property
    def awaited(self) -> int | None:
        """The person that the game waits for, if it waits for one."""
        match = self.match
        if self.unconfirmed is not None:
            return self.unconfirmed
        if self.buzzing:
            return next(iter(self.people), None)
        if match.actor is None or self.participant(self.acting).level:
            return None
        if match.actor != CHANCE or self.own_throw:
            return self.acting
        if not match.dice_due or self._hurries("throws") or self.table.throws_itself(self._seen()):
            return None
        return self.acting

    @property
    def own_throw(self) -> bool:
        """Whether a person is to throw real dice."""
        match = self.match
        in_the_open = self.saved.real_dice and match.dice_due > 0 and not match.secret
        return in_the_open and not self.participant(match.turn).level

    @property
    def timer(self) -> Timer | None:
        return None if self.match.actor is None else self.table.timer(self._public())

    @property
    def buzzing(self) -> bool:
        """Whether any seat may call out."""
        return self.match.actor == TABLE and (timer := self.timer) is not None and timer.buzzers

    def _hurries(self, what: str) -> bool:
        return self.saved.hurried and self.table.hurry == what

    @property
    def _passed_round(self) -> bool:
        return self.match.game.has_secrets and len(self.people) > 1

    @property
    def viewer(self) -> int | None:
        """Whose secrets the table shows."""
        if self.match.actor is None and self.match.game.has_secrets:
            return None
        if self._passed_round:
            return self.holder
        people = self.people
        return people[0] if len(people) == 1 else None

    @property
    def taker(self) -> int | None:
        """The person who must have the tablet before the game goes on."""
        awaited = self.awaited
        if not self._passed_round or awaited == self.holder:
            return None
        # With nothing to hide now, the last holder's secrets must still be put away first.
        open_to_all = self.holder is None and self.table.secrecy(self._public()) == "none"
        return None if open_to_all else awaited

    @property
    def covered(self) -> bool:
        return self.taker is not None and self.holder is None

    def put_down(self) -> None:
        """Hide the holder's secrets. Someone with an open hand takes over without a cover."""
        self.holder = None
        if (taker := self.taker) is not None and (
            self.plays_openly(taker) or self.table.secrecy(self._public()) == "hold"
        ):
            self.holder = taker

    def automatic(self) -> str | None:
        """What the app plays for the awaited person, who has nothing to choose."""
        if self.awaited is None or self.unconfirmed is not None or self.match.actor == CHANCE:
            return None
        return self._forced(self._seen(), self.match.legal())

    def _forced(self, seen: Any, legal: list[str]) -> str | None:
        if len(legal) == 1 and self._hurries("moves"):
            return legal[0]
        return self.table.automatic(seen, legal)

    @property
    def waits_for_tap(self) -> bool:
        return self.awaited is not None and self.taker is None and self.automatic() is None

    def play(self, actions: tuple[str, ...]) -> None:
        """Play all of the actions, or raise IllegalAction and play none."""
        match, length = self.match, self.match.length
        mover, before = self.awaited, self._public()
        try:
            for action in actions:
                if action == THROW:
                    match.throw()
                else:
                    match.play(action)
        except IllegalAction:
            self._drop(length)
            raise
        self.gate.played(length)
        confirms = mover is not None and self.table.confirms(before, self._public())
        self.unconfirmed = mover if confirms and self.undo_point() is not None else None
        if self.table.secrecy(self._public()) == "hold":
            self.put_down()  # nothing is in sight, so the tablet changes hands at once

    def think(self, seconds: float) -> Thinking[str]:
        """Seeded by the position, so that a reload does not make a bot change its mind."""
        seed = self.match.seed + self.match.length
        return think(self.match, Effort(self.participant(self.acting).level, seconds, seed=seed))

    def undo_point(self) -> int | None:
        """The length of the history before a person's last choice, if nothing was learnt since."""
        if self.match.actor is None:
            return None
        choice = self._choice_point()
        return self.typed_point() if choice is None else choice

    def typed_point(self) -> int | None:
        """The same before a throw of real dice, if since then the app has thrown only for bots."""
        match, game = self.match, self.match.game
        if not self.saved.real_dice or match.early_end:
            return None
        for index in reversed(range(match.length)):
            step = match.step(index)
            if step.typed:
                return index
            if (
                step.actor == CHANCE
                and not self.participant(game.turn(match.state_after(index))).level
            ):
                return None
        return None

    def _choice_point(self) -> int | None:
        match, game = self.match, self.match.game
        for index in reversed(range(match.length)):
            step, before = match.step(index), match.state_after(index)
            if step.actor == CHANCE or game.reveals(before, step.action):
                return None
            if not self.gate.may_undo(index):
                return None
            if self.table.timer(game.view(before, None)):
                return None  # time cannot be taken back
            if step.actor == TABLE:
                if game.actor(before) != TABLE or not self.participant(game.turn(before)).level:
                    return index
            elif not self.participant(step.actor).level:
                seen = game.view(before, step.actor)
                if self._forced(seen, sorted(game.legal(seen))) is None:
                    return index
            elif game.has_secrets:
                return None
        return None

    def rewind(self, length: int) -> None:
        self.gate.going_back(length)
        self._drop(length)

    def _drop(self, length: int) -> None:
        while self.match.length > length:
            self.match.undo()
            self.unconfirmed = None

    def last_acted(self, seat: int) -> int:
        """The length of the history after the seat's last action."""
        indices = reversed(range(self.match.length))
        return next((it + 1 for it in indices if self.match.step(it).actor == seat), 0)

    def moment(self, since: int | None = None) -> Moment[Any]:
        """The present as the viewer sees it, with what happened after so many actions."""
        match, viewer = self.match, self.viewer
        since = match.length if since is None else since
        view, waits = match.view(viewer), self.waits_for_tap and self.unconfirmed is None
        return Moment(
            state=view.state,
            before=match.game.view(match.state_after(since), viewer),
            events=match.events_since(since, viewer),
            log=view.events,
            players=self.players,
            viewer=viewer,
            actor=match.actor,
            turn=match.turn,
            winners=results.winners(match),
            legal=tuple(match.legal()) if waits and match.actor != CHANCE else (),
            may_throw=waits and match.actor == CHANCE,
            throws=match.step(match.length - 1).chances,
            hurried=self.saved.hurried,
            unconfirmed=self.unconfirmed,
            own_dice=waits and self.own_throw,
        )

    def _public(self) -> Any:
        return self.match.game.view(self.match.state, None)

    def _seen(self) -> Any:
        return self.match.game.view(self.match.state, self.acting)
