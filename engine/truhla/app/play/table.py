"""The page's own table, whose ticks move the game on and whose menu is everybody's."""

from dataclasses import replace
from typing import Any, ClassVar

from truhla.app.play import panels
from truhla.app.play.aids.aid import AidKind
from truhla.app.play.aids.coach import Coach
from truhla.app.play.aids.fair_play import FairPlay
from truhla.app.play.aids.heroes import heroes
from truhla.app.play.aids.lessons import Lessons
from truhla.app.play.aids.night import NightAid
from truhla.app.play.aids.occasion import Occasion
from truhla.app.play.aids.pace import Pace
from truhla.app.play.aids.phones import PhonesAid
from truhla.app.play.aids.pre_readers import PreReaders
from truhla.app.play.aids.real_dice import RealDice
from truhla.app.play.aids.sharing import Sharing
from truhla.app.play.aids.truncated_save import TruncatedSave
from truhla.app.play.counting.aid import counting
from truhla.app.play.guests import Guests
from truhla.app.play.viewer_screen import ViewerScreen
from truhla.app.session.seating import new_game, with_level
from truhla.app.session.session import Session
from truhla.app.session.viewer import Viewer
from truhla.app.storage.records import Participant, SavedGame
from truhla.app.ui.context import Context
from truhla.app.ui.elements import Node, round_link
from truhla.app.ui.messages import BoardMessage, Do
from truhla.scenes.moment import Moment
from truhla.text import Texts

_ = Texts(__name__)


class TableScreen(ViewerScreen):
    aid_kinds: ClassVar[tuple[AidKind, ...]] = (
        Pace,
        FairPlay,
        Coach,
        Occasion,
        RealDice,
        Lessons,
        counting,
        PreReaders,
        TruncatedSave,
        heroes,
        Sharing,
        NightAid,
        PhonesAid,
    )
    viewer_kind: ClassVar[type[Viewer]] = Viewer

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session, self.viewer_kind(session))
        self.guests = Guests(self)
        self.ending = ""
        """An early end that waits to be confirmed."""

    @property
    def takes_phones(self) -> bool:
        """A game that is only watched, and so is not stored, takes none."""
        return bool(self.session.saved.id)

    @property
    def address(self) -> str:
        return f"#/play/{self.tile}"

    def open(self, panel: str) -> None:
        super().open(panel)
        self.ending = ""
        self.session.thinking = None

    def close(self) -> None:
        self.session.clock.stop()

    def board(self, message: BoardMessage) -> None:
        if message["type"] == "size":
            self.session.thinking = None
        super().board(message)

    def _move_on(self) -> None:
        self.session.step()
        if self.session.thinking:
            self.context.think_on()

    def command(self, command: list[Any], message: Do) -> None:
        session = self.session
        match command:
            case ["hurry"] if session.match.actor is not None:
                session.switch_hurry()
            case ["again"] if session.match.actor is None:
                self._rematch(session.saved.participants)
            case ["again", str(level), str(other)] if session.match.actor is None:
                self._change_at_set_up(level, other)
                self._rematch(with_level(session.saved.participants, level, other))
            case ["ask", str(action)]:
                self.ending = action
            case ["end"] if self.ending in session.match.anytime():
                ending, self.ending = self.ending, ""
                session.play(ending)
                self.context.go(self.address, replace=True)
            case _:
                from truhla.app.settings.screen import change_setting

                super().command(command, message)
                change_setting(self.context, command, message)

    def _change_at_set_up(self, level: str, other: str) -> None:
        """So that the new opponent is there next time, too."""
        from truhla.app.setup.state import SetUpState

        state = SetUpState(self.context.store, self.tile)
        for place, it in enumerate(with_level(state.participants, level, other)):
            if it != state.participants[place]:
                state.seats.put(place, it)
        state.save_seats()

    def _rematch(self, participants: tuple[Participant, ...]) -> None:
        session = Session(self.context, self._next_game(participants))
        self.ending = ""
        self.attach(session, self.viewer_kind(session))
        self.guests.follow(session)

    def _next_game(self, participants: tuple[Participant, ...]) -> SavedGame:
        context, last = self.context, self.session.saved
        position = self.session.match.start_position
        # Whoever practises a position against a robot wants another try at the same side.
        stays = position is not None and (len(self.session.people) == 1 or last.studied)
        starter = (last.starter + (not stays)) % len(last.participants)
        game = new_game(
            self.tile,
            self.house.rules,
            participants,
            starter,
            context.seed,
            context.now,
            handicap=self.session.handicap,
            position=position,
        )
        context.store.clear_finished()
        return context.store.begin(replace(game, real_dice=last.real_dice, studied=last.studied))

    def _links(self) -> list[Node]:
        return [
            round_link("help", _("Rules"), f"{self.address}/rules"),
            round_link("menu", _("More"), f"{self.address}/menu"),
        ]

    def _dialogs(self, at: Moment[Any]) -> list[Node]:
        if self.panel == "rules":
            return [panels.rules(self.house, self.session, self.address)]
        if self.panel == "menu":
            return [panels.menu(self.context, self.session, at, self.ending, self.aids)]
        return []

    @property
    def _halted(self) -> bool:
        """Whether the game and its clock stand, because something lies over the table."""
        return (
            self.held or self.panel in ("rules", "menu", "share") or self.session.asked is not None
        )

    def _goes_on(self) -> bool:
        session = self.session
        if self._halted or session.buzzing:
            return False
        if session.match.actor is None or self.viewer.holder_is_done:
            return super()._goes_on()
        return not (session.waits_for_tap or session.changing_hands)

    def _alarm(self) -> float | None:
        session = self.session
        if self._halted or session.changing_hands:
            session.clock.stop()
            return None
        return session.clock.run(self.scene.clock, idle=session.nobody_can_tap)
