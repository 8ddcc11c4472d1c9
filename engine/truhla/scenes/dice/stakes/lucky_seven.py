"""Las Vegas No. 1: the paper layout, on which chips are put by tapping."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from truhla.core.events import Event
from truhla.rules.dice.stakes.against_the_bank import (
    FIELDS,
    LEFT,
    RIGHT,
    SEVEN,
    Bet,
    Decided,
    LuckySeven,
    stake_on,
)
from truhla.rules.dice.stakes.betting import StakeSet
from truhla.scenes.art import art
from truhla.scenes.dice.paying.show import Now, Show, last_faces
from truhla.scenes.dice.paying.stage import STAGE, Stage
from truhla.scenes.dice.paying.sums import added_up
from truhla.scenes.dice.stakes.against_the_bank import BetsTable, verdict
from truhla.scenes.dice.stakes.banking import BankingWords
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, FELT, GOLD, HIGHLIGHT, INK, SEATS, faded, mix
from truhla.scenes.props.chips import counter
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.prompt import verb
from truhla.scenes.shapes import Shape, rect, star, text
from truhla.scenes.taps import Does, Draft, Play, Say
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts("stakes")

_ROOM = (STAGE[0], 280)
"""Taller than other props, so that each of the six rows is a finger high."""
_PAPER = ORIGIN.box(*_ROOM).cut_top(4)[1]
_TOP, _BELOW = _PAPER.inset(4).cut_top(45)
_BOXES = {SEVEN: _TOP} | {
    field: box
    for fields, column in zip((LEFT, RIGHT), _BELOW.columns(2, 3), strict=True)
    for field, box in zip(fields, column.rows(len(fields)), strict=True)
}
_BLUE = SEATS[1].colour
_NUMBER_WIDTH = 40
_CHIP, _CHIP_PITCH = 0.82, 36
_BESIDE_THE_SEVEN, _SEVEN_PITCH = 56, 30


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

    def gist(self) -> str:
        return _("The 9 is on the left. The bank takes that column and doubles the other")


class LuckySevenTable(BetsTable[LuckySeven]):
    words = LuckySevenWords
    colour = FELT
    prop_size = _ROOM
    example = added_up((4, 5), 2)

    def spots(self, at: Now, field: int, bets: int) -> tuple[Sequence[Point], float]:
        box = _BOXES[field]
        if field == SEVEN:
            aside = (_BESIDE_THE_SEVEN + nth // 2 * _SEVEN_PITCH for nth in range(bets))
            return [box.centre.shifted(x * (-1) ** nth) for nth, x in enumerate(aside)], _CHIP
        room = box.cut_left(_NUMBER_WIDTH)[1].inset(22, 0)
        pitch = min(_CHIP_PITCH, room.width / max(1, bets - 1))
        return [room.at(0, 0.52).shifted(nth * pitch) for nth in range(bets)], _CHIP

    def act(self, show: Show) -> None:
        at, decided = show.at, verdict(show.at)
        show.stage.put("layout", _layout(), glow=bool(at.legal))
        drafted = Counter(map(int, at.draft))
        show.reckon(added_up(last_faces(at), 2), self._offer(show, drafted))
        marks = self._marks(decided.total) if decided else ()
        show.turns(show.stage.draw("verdict", marks, _PAPER))
        self.settle(show, [Bet(at.turn, chips, field) for field, chips in drafted.items()])

    def _marks(self, total: int) -> Iterator[Shape]:
        for field, box in _BOXES.items():
            if odds := self.game.odds(field, total):
                yield rect(box.inset(1), faded(HIGHLIGHT, 0.4), 6)
                spot = box.at(1, 0.5).shifted(-20)
                yield text(f"×{odds + 1}", spot, 17, FELT, font="display")
            else:
                yield rect(box.inset(1), faded(INK, 0.16), 6)
        yield rect(_BOXES[total].inset(1), radius=6, stroke=INK, width=3)

    def _offer(self, show: Show, drafted: Mapping[int, int]) -> Box:
        """The fields and the verbs, while a person bets. Returns the room left for the dice."""
        at, scene, layout = show.at, show.scene, show.layout
        if not at.legal:
            return layout.tray
        room = self.game.room(at.state)
        for field in FIELDS:
            more = (*at.draft, str(field))
            does: Does = Draft(more) if len(more) < room else _bets(Counter(map(int, more)), room)
            label = _("Put a chip on {n}", n=field)
            scene.target(f"field-{field}", show.stage.box(_BOXES[field]), label, does)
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

    def still(self, stage: Stage) -> None:
        stage.put("layout", _layout())
        for look, field, across in (
            (0, 7, 0.8),
            (1, 4, 0.6),
            (2, 8, 0.5),
            (3, 10, 0.8),
            (0, 9, 0.8),
        ):
            chip = counter(SEATS[look].colour)
            stage.put(f"bet-{field}", chip, _BOXES[field].at(across, 0.5), 1.05)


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


@art(*_ROOM)
def _layout() -> Iterator[Shape]:
    yield rect(_PAPER, CARD, 9, shadow=3)
    for field, cell in _BOXES.items():
        box = cell.inset(1)
        ink = GOLD if field == SEVEN else ACCENT if field in LEFT else _BLUE
        yield rect(box, mix(CARD, ink, 0.3 if field == SEVEN else 0.1), 6, stroke=ink, width=1.2)
        if field != SEVEN:
            tab = box.cut_left(_NUMBER_WIDTH)[0]
            yield rect(tab, ink, 6)
            yield text(str(field), tab.centre, 23, CARD, font="display")
    yield text("7", _TOP.centre, 40, ACCENT, font="display")
    for side in (-1, 1):
        yield star(_TOP.centre.shifted(27 * side), 9, ACCENT)
        yield flower(_TOP.centre.shifted(144 * side), 13)
