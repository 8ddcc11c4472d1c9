"""The table for games with a sheet for each seat. One is on top, and tabs lead to the rest."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar

from truhla.core.events import Event, Rolled
from truhla.games.dice.common.scenes.panels import send_points
from truhla.games.dice.common.scenes.pencil import WRITING_ANGLE, pencil
from truhla.games.dice.common.scenes.round_words import which_round
from truhla.games.dice.sheets.rules.sheet import (
    BonusEarned,
    ExtraEarned,
    Sheet,
    Sheets,
    State,
    Written,
)
from truhla.games.dice.sheets.scenes.paper import ENTRY, Paper, blank_page, entry, offer, slot, tab
from truhla.games.dice.sheets.scenes.sheet_words import SheetWords, box_name
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, faded
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Draft, Play, Say
from truhla.scenes.words import points
from truhla.text import Texts, explain, language

_ = Texts(__name__)

G = TypeVar("G", bound=Sheets)

_LOOKING_AT = "sheet-"
_SCRIBBLE = ((-4, -7), (5, 5), (9, -7), (17, 4))
_LINGER_MS = {Written: 1300, Rolled: 750}


class Thrown(NamedTuple):
    """What drawing the tray tells the rest of the table."""

    hint: str
    draft: tuple[str, ...] = ()
    """What must stay in the draft while another seat's sheet is looked at."""


class SheetTable(Table[G, State]):
    words = SheetWords
    colour: ClassVar[str]
    """The colour of the sheet's print."""
    rows: ClassVar[int]
    """The number of rows in each half of the sheet."""

    @abstractmethod
    def share(self, room: Box, *, upright: bool) -> tuple[Box, Box]:
        """The room for the tray, and that for the sheet."""

    @abstractmethod
    def tray(self, scene: Scene, at: Moment[State], box: Box) -> Thrown:
        """Draw the dice and act them out."""

    @classmethod
    @abstractmethod
    def printed(cls, paper: Paper) -> Iterator[Shape]:
        """What an empty sheet says."""

    @abstractmethod
    def margin_notes(self, paper: Paper, sheet: Sheet, look: int) -> Iterable[Shape]:
        """Whatever is written outside the boxes."""

    @classmethod
    def cell(cls, paper: Paper, box: int) -> Box:
        return paper.cells[box]

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        game, state = self.game, at.state
        tray, desk = self.share(scene.box.inset(8, 4).shifted(dy=-2), upright=scene.upright)
        paper = Paper.within(desk, game.players, self.rows)
        thrown = self.tray(scene, at, tray)

        news = since(at)
        last = next((event for event in news if isinstance(event, Written)), None)
        own = last.seat if last else state.seat
        asked = (int(it.removeprefix(_LOOKING_AT)) for it in at.draft if it.startswith(_LOOKING_AT))
        seat = next(asked, own)
        last = last if seat == own else None
        sheet = last.sheet if last else state.shared[seat]
        self.lay_sheet(scene, paper, sheet, at.players[seat].look, last)
        self._act_out(scene, at, paper)
        if seat == state.seat and state.turn.loose and not at.over:
            self._offers(scene, at, paper, sheet)
        elif at.legal:
            scene.target("back", paper.page, _("Back to your own sheet"), Draft(thrown.draft))
        self._tabs(scene, at, paper, seat, thrown.draft)
        self._heading(scene, at, paper, seat, sheet)

        hint = self._news(at, news) or thrown.hint
        if at.legal and seat != state.seat:
            hint = _("Tap the sheet to get back to your own")
        prompt(scene, at, whose_turn(at), hint)
        scene.linger = next((ms for kind, ms in _LINGER_MS.items() if at.happened(kind)), 0)

    def lay_sheet(
        self, scene: Scene, paper: Paper, sheet: Sheet, look: int, last: Written | None = None
    ) -> None:
        scene.put("page", _page(type(self), paper, language()), ORIGIN, layer=-1)
        scene.draw("jottings", paper.page, self.margin_notes(paper, sheet, look))
        for box, written in enumerate(sheet):
            if written is not None:
                place = slot(self.cell(paper, box))
                art = entry(written, ringed=last is not None and last.box == self.game.boxes[box])
                scene.put(f"entry-{box}", art, place.centre, _scale(place))

    def preview(self, scene: Scene, paper: Paper, box: int, worth: int, throw: int) -> None:
        place = slot(self.cell(paper, box))
        scene.put(f"offer-{throw}-{box}", offer(worth), place.centre, _scale(place), layer=1)

    def _act_out(self, scene: Scene, at: Moment[State], paper: Paper) -> None:
        if not (written := at.happened(Written)):
            return
        box, start = self.game.boxes.index(written.box), max(0, scene.clock - 300)
        spot = scene.sprites[f"entry-{box}"].at
        hand = pencil(at.players[written.seat].look)
        track = scene.put("pencil", hand, spot, 0.9, WRITING_ANGLE, alpha=0, layer=6).starts(
            start, at=spot.shifted(-12)
        )
        track.to(80, alpha=1)
        for dx, dy in _SCRIBBLE:
            track.to(90, at=spot.shifted(dx - 6, dy))
        scene.sprites[f"entry-{box}"].starts(start + 150, alpha=0).lands(280)
        scene.sound("pencil", start)
        scene.clock = track.to(140, alpha=0).time
        for nth, event in enumerate(at.events):
            if isinstance(event, BonusEarned | ExtraEarned):
                send_points(
                    scene, f"+{event.points}", spot, paper.tabs[event.seat].centre, f"bonus-{nth}"
                )

    def _offers(self, scene: Scene, at: Moment[State], paper: Paper, sheet: Sheet) -> None:
        game = self.game
        offers = game.offers(sheet, at.state.turn.faces)
        for box, name in enumerate(game.boxes):
            cell, action = self.cell(paper, box), f"box {name}"
            if withheld := box in offers and self._withholds(at, name, offers[box]):
                place = slot(cell)
                scene.put(f"offer-{at.throws}-{box}", offer(None), place.centre, _scale(place))
            elif box in offers:
                self.preview(scene, paper, box, offers[box], at.throws)
            if action in at.legal:
                label = _("Write {n} for {box}", n=offers[box], box=box_name(name))
                if withheld:
                    label = _("Write the dice for {box}", box=box_name(name))
                scene.target(f"box-{name}", cell, label, Play(action))
            elif at.legal and (why := game.refusal(at.state, action)):
                scene.zone(cell, Say(explain(why)))

    def _withholds(self, at: Moment[State], box: str, worth: int) -> bool:
        """Whether a learner will be asked what the dice make in the box."""
        if not at.withholds:
            return False
        from truhla.games.dice.sheets.sums import box_sum

        return box_sum(self.game, box, at.state.turn.faces, worth).worth_asking

    def _tabs(
        self, scene: Scene, at: Moment[State], paper: Paper, shown: int, draft: tuple[str, ...]
    ) -> None:
        for seat, (player, box) in enumerate(zip(at.players, paper.tabs, strict=True)):
            lit = seat in at.winners if at.over else seat == at.turn and len(at.players) > 1
            total = at.state.scores[seat]
            scene.draw(
                f"tab-{seat}",
                box,
                tab(box, player, total, self.colour, shown=seat == shown, lit=lit),
            )
            scene.describe(f"{player.name}: {points(total)}")
            if seat != shown:
                label = _("Show the sheet: {name}", name=player.name)
                scene.target(
                    f"tab-{seat}", box, label, Draft((*draft, f"{_LOOKING_AT}{seat}")), aside=True
                )

    def _heading(
        self, scene: Scene, at: Moment[State], paper: Paper, seat: int, sheet: Sheet
    ) -> None:
        inner, name = paper.heading.inset(10, 0), at.name(seat)
        progress = which_round(at.state.round, self.game.rounds)
        shapes = [
            text(
                name,
                inner.at(0, 0.5),
                14,
                CARD,
                font="display",
                align="left",
                fit=inner.width * 0.36,
            ),
            text(progress, inner.at(1, 0.5), 13, CARD, font="bold", align="right"),
        ]
        scene.draw("heading", paper.heading, shapes)
        entries = zip(self.game.boxes, sheet, strict=True)
        filled = ", ".join(f"{box_name(box)} {it}" for box, it in entries if it is not None)
        filled = filled or _("an empty sheet")
        scene.describe(f"{progress}. {name}: {filled}")

    def _news(self, at: Moment[State], news: list[Event]) -> str:
        """What has been done since the last throw."""
        words = self.words(self.game)
        told = [line for event in news if (line := words.tell(event, at))]
        if told and at.may_throw:
            return _("{news}. Tap the cup", news=told[-1])
        return told[-1] if told else ""


def _scale(place: Box) -> float:
    return min(place.width / ENTRY[0], place.height / ENTRY[1])


@lru_cache(maxsize=8)
def _page(table: type[SheetTable[Any]], paper: Paper, _language: str) -> Art:
    return sketch(paper.page, [*blank_page(paper, table.colour), *table.printed(paper)])


def empty_slot(cell: Box, colour: str) -> Shape:
    return rect(slot(cell), "#ffffffaa", 7, stroke=faded(colour, 0.35), width=1)
