"""Las Vegas No. 1: the layout, on which chips are put by tapping."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from truhla.core.events import Event
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.against_the_bank import (
    FIELDS,
    LEFT,
    RIGHT,
    SEVEN,
    Bet,
    Decided,
    LuckySeven,
    stake_on,
)
from truhla.games.dice.stakes.rules.betting import StakeSet
from truhla.games.dice.stakes.scenes.against_the_bank import BetsTable, verdict
from truhla.games.dice.stakes.scenes.banking import BankingWords
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, FELT, GOLD, HIGHLIGHT, INK, SEATS, darker, faded
from truhla.scenes.props.chips import counter
from truhla.scenes.props.prompt import verb
from truhla.scenes.shapes import Shape, circle, group, path, radial, rect, text
from truhla.scenes.taps import Does, Draft, Play, Say
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts(__name__)

_PAPER = ORIGIN.box(*PROP_SIZE).cut_top(6)[1]
_CELLS = _PAPER.inset(7).grid(4, 3)
_BOXES = {
    SEVEN: _CELLS[1]._replace(width=2 * _CELLS[1].width),
    **{field: _CELLS[nth] for field, nth in zip(LEFT, (0, 4, 5, 8, 9), strict=True)},
    **{field: _CELLS[nth] for field, nth in zip(RIGHT, (3, 6, 7, 10, 11), strict=True)},
}
"""The two columns reach up round the seven, so that every field is a finger wide and high."""
_BLUE = SEATS[1].colour
_CHIP, _CHIP_PITCH = 0.76, 30
_CROWDED_CHIP = 0.52
_CROWD = (*((x, 0.82) for x in (0.14, 0.38, 0.62, 0.86)), (0.86, 0.52), (0.14, 0.52), (0.86, 0.22))


class LuckySevenWords(BankingWords[LuckySeven]):
    def house_rules(self) -> Mapping[str, Label]:
        throws = Label(_("Throws"), _("How many each player has as banker"))
        return {"throws": throws, **super().house_rules()}

    def hint(self, at: Now) -> str:
        rule = _("The column that is thrown loses, and the other wins")
        if not at.legal:
            return rule
        room = self.game.room(at.state) - len(at.draft)
        tap = _.plural(
            "Tap a number to put a chip on it: {n} left",
            "Tap numbers to put chips on them: up to {n}",
            room,
        )
        return f"{tap}. {rule}"

    def tell(self, event: Event, at: Now) -> str | None:
        match event:
            case StakeSet(seat, chips, field):
                return _("{name} puts {n} on {field}", name=at.name(seat), n=chips, field=field)
            case Decided(total=total) if total == SEVEN:
                return _("Seven! It pays treble, and the bank takes the rest")
            case Decided(total=total) if total in LEFT:
                return _("{n}: the left column loses, and the right one wins", n=total)
            case Decided(total=total):
                return _("{n}: the right column loses, and the left one wins", n=total)
        return super().tell(event, at)

    def summary(self) -> str:
        return _("The 9 is on the left. The bank takes that column and doubles the other")


class LuckySevenTable(BetsTable[LuckySeven]):
    words = LuckySevenWords
    colour = FELT
    example = added_up((4, 5), 2)

    def spots(self, at: Now, field: int, bets: int) -> tuple[Sequence[Point], float]:
        box = _BOXES[field]
        if bets > 3:
            return [box.at(*it) for it in _CROWD[:bets]], _CROWDED_CHIP
        pitch = min(_CHIP_PITCH, (box.width - 36) / max(1, bets - 1))
        middle = box.at(0.5, 0.73).shifted(1)
        return [middle.shifted(pitch * (nth - (bets - 1) / 2)) for nth in range(bets)], _CHIP

    def perform(self, board: PayingBoard) -> None:
        at, decided = board.at, verdict(board.at)
        board.stage.put("layout", _layout(), glow=bool(at.legal))
        drafted = Counter(map(int, at.draft))
        board.lay_throw(added_up(last_faces(at), 2), self._offer(board, drafted))
        marks = self._marks(decided.total) if decided else ()
        board.reveal(board.stage.draw("verdict", marks, _PAPER))
        self.settle(board, [Bet(at.turn, chips, field) for field, chips in drafted.items()])

    def _marks(self, total: int) -> Iterator[Shape]:
        for field, box in _BOXES.items():
            if odds := self.game.odds(field, total):
                yield rect(box.inset(2.5), radius=8, stroke=HIGHLIGHT, width=2.5)
                yield text(
                    f"×{odds + 1}", box.at(1, 0).shifted(-16, 15), 13, HIGHLIGHT, font="bold"
                )
            else:
                yield rect(box.inset(1.5), faded(INK, 0.4), 8)
        yield rect(_BOXES[total].inset(2), radius=8, stroke=CARD, width=4)

    def _offer(self, board: PayingBoard, drafted: Mapping[int, int]) -> Box:
        """The fields and the verbs, while a person bets. Returns the room left for the dice."""
        at, scene, layout = board.at, board.scene, board.layout
        if not at.legal:
            return layout.tray
        room = self.game.room(at.state)
        for field in FIELDS:
            more = (*at.draft, str(field))
            does: Does = Draft(more) if len(more) < room else _bets(Counter(map(int, more)), room)
            label = _("Put a chip on {n}", n=field)
            scene.target(f"field-{field}", board.stage.box(_BOXES[field]), label, does)
        scene.zone(scene.box, Say(_("Tap a number on the layout")))
        row, last = layout.keys.inset(2), _last_stakes(at)
        if "stop" in at.legal or drafted:
            back, done = row.columns(2, 6) if drafted else (None, row.inset(40, 0))
            verb(scene, "done", done, _("Done"), _bets(drafted, room))
            if back:
                verb(scene, "back", back, _("Take back"), Draft(()), quiet=True)
                scene.targets["back"] = replace(scene.targets["back"], aside=True)
        elif 0 < sum(last.values()) <= room:
            verb(scene, "repeat", row.inset(14, 0), _("The same again"), _bets(last, room))
        else:
            return layout.tray
        return layout.tray.cut_bottom(layout.keys.height)[1]

    def illustrate(self, stage: Stage) -> None:
        stage.put("layout", _layout())
        for look, field in ((1, 4), (2, 8), (3, 10), (0, 9)):
            chip = counter(SEATS[look].colour)
            stage.put(f"bet-{field}", chip, _BOXES[field].at(0.5, 0.73), 0.85)


def _bets(chips: Mapping[int, int], room: int) -> Play:
    actions = [stake_on(count, field) for field, count in chips.items()]
    return Play(*actions) if sum(chips.values()) == room else Play(*actions, "stop")


def _last_stakes(at: Now) -> Mapping[int, int]:
    """What the seat in turn had on the last throw that it bet on."""
    chips: Counter[int] = Counter()
    for event in reversed(at.log):
        for bet in event.bets if isinstance(event, Decided) else ():
            chips[bet.field] += bet.chips * (bet.seat == at.turn)
        if +chips:
            break
    return +chips


@art(*PROP_SIZE)
def _layout() -> Iterator[Shape]:
    yield rect(_PAPER, "#3a1c0c", 14, shadow=3)
    yield rect(_PAPER.inset(4), radius=11, stroke=HIGHLIGHT, width=3.5, dash=(0.1, 12))
    for field, cell in _BOXES.items():
        box = cell.inset(1.5)
        ink = "#1d2a4a" if field == SEVEN else ACCENT if field in LEFT else _BLUE
        yield rect(box, radial(box.centre, 70, ink, darker(ink, 0.3)), 8, stroke=GOLD, width=1)
        if field != SEVEN:
            yield circle(box.at(0.5, 0.73), 14, stroke=faded(CARD, 0.4), width=1.2, dash=(3, 4))
            yield text(str(field), box.at(0.46, 0.28), 28, CARD, font="display")
    seven = _BOXES[SEVEN].centre
    shoe = "M-17-28C-42 0-26 29 0 29S42 0 17-28"
    nails = path(shoe, stroke=INK, width=2.2, dash=(0.1, 12))
    yield group([path(shoe, stroke=GOLD, width=9), nails], seven)
    yield text("7", seven.shifted(dy=-5), 44, HIGHLIGHT, font="display")
    leaf = path("M0 0C-15-9-7-20 0-13 7-20 15-9 0 0Z", "#4fae62", stroke="#17502c", width=1.4)
    clover = [group([leaf], turn=20 + 90 * nth) for nth in range(4)]
    yield from (group(clover, seven.shifted(57 * side, 6)) for side in (-1, 1))
