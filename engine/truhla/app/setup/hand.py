"""Tapping faces onto seats: what has been picked up, and where the next tap puts it."""

from typing import Any

from truhla.app.setup.state import SetUpState
from truhla.app.storage.players import unnamed_player
from truhla.app.storage.records import Participant
from truhla.bots.bot import LEVELS


class Hand:
    def __init__(self) -> None:
        self.place: int | None = None
        """A seat that has been tapped, and waits for a face or another seat."""
        self.face: Participant | None = None
        """A face that has been tapped at a full table, and waits for a seat."""

    def command(self, state: SetUpState, command: list[Any]) -> None:
        seats, held, face = state.seats, self.place, self.face
        count, before = len(seats.places), list(seats.places)
        self.place = self.face = None
        match command:
            case ["player", str(key)] if player := state.store.roster.get(key):
                self._tap_face(state, player.participant(), held, face)
            case ["add", str(level)] if not level or (level in LEVELS and seats.bots):
                if not level and held != state.you:
                    _stay_yourself(state)
                self._tap_face(state, Participant(level=level), held, face)
            case ["seat", int(place)] if 0 <= place < count + seats.has_room:
                if face:
                    seats.put(place, face)
                elif held is not None and held != place and max(held, place) < count:
                    seats.swap(held, place)
                elif held != place:
                    self.place = place
            case ["remove", int(place)] if 0 <= place < count and seats.can_free(place):
                seats.free(place)
            case ["open", int(place), bool(shown)] if 0 <= place < count:
                seats.show_hand(place, shown=shown)
                self.place = held
        if seats.places != before:
            state.save_seats()

    def _tap_face(
        self, state: SetUpState, who: Participant, held: int | None, face: Participant | None
    ) -> None:
        seats = state.seats
        place = seats.place_of(who)
        if place is not None and held in (None, place):
            seats.free(place)
        elif held is not None:
            seats.put(held, who)
        elif who != face and not seats.sit(who):
            self.face = who

    def welcome(self, state: SetUpState, who: Participant) -> None:
        """Seat someone who has just given their name. At a full table they wait."""
        seats, held = state.seats, self.place
        self.place = self.face = None
        if seats.alone is not None and held in (None, seats.alone):
            state.pass_on(seats.alone, who.player)
        if seats.place_of(who) is None:
            if held is not None:
                seats.put(held, who)
            elif not seats.sit(who):
                seats.wait(who)
        state.save_seats()


def _stay_yourself(state: SetUpState) -> None:
    """Someone who has records without a name does not become a guest when a guest joins them."""
    if state.you is not None and (player := unnamed_player(state.store)):
        state.pass_on(state.you, player.id)
        state.seats.put(state.you, player.participant())
