"""The table of Seventeen and Four: the bank's mat, the challenger's, and the stake between them."""

from collections.abc import Iterator
from math import ceil
from typing import Literal, NamedTuple

from truhla.games.cards.rules.events import TurnedUp
from truhla.games.cards.rules.pack import PACK, Cards, value_of
from truhla.games.cards.rules.seventeen_and_four import (
    BEST,
    Decided,
    Duel,
    Phase,
    Served,
    SeventeenAndFour,
    Staked,
    Stood,
    total,
)
from truhla.games.cards.scenes.cloth import mat, spread
from truhla.games.cards.scenes.deck.faces import card_art, face
from truhla.games.cards.scenes.deck.names import card_name, count_of_cards, count_of_chips
from truhla.games.cards.scenes.seating import roster
from truhla.games.cards.scenes.seventeen_and_four_words import (
    SeventeenAndFourWords,
    addition,
    verdict,
)
from truhla.games.common.rules.hands import HIDDEN, Drew
from truhla.games.common.scenes.calls import CALL_MS, banner, call, tag
from truhla.games.common.scenes.card import HEIGHT, WIDTH
from truhla.games.common.scenes.dealing import deal, riffle, turn_over
from truhla.games.common.scenes.fans import Spot, stock
from truhla.games.common.scenes.tablecloth import cloth
from truhla.games.dice.common.scenes.keys import key_boxes
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, FELT, GOLD, HIGHLIGHT, INK, PAPER, PENCIL, darker
from truhla.scenes.props.chips import STACK, slide, stack
from truhla.scenes.props.prompt import VERB_HEIGHT, prompt, verb
from truhla.scenes.props.seats import badge, plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Play
from truhla.text import Texts, number

_ = Texts(__name__)

_PLATE_HEIGHT = 42
_SEATS_WIDTH = 172
_HEADING = 30
_CHIP = 60
_READ_MS = 2200


class Layout(NamedTuple):
    plates: list[Box]
    """By seat."""
    bank: Box
    seat: Box
    controls: Box
    """The box that holds the next three boxes, or else the stakes to choose from."""
    pack: Spot
    stake: Point
    verb: Box


class Side(NamedTuple):
    """One of the two hands on the table."""

    key: str
    seat: int
    cards: Cards
    before: Cards
    mat: Box

    def spots(self) -> list[Spot]:
        room, count = self.mat.cut_top(_HEADING)[1].inset(10, 4).shifted(dy=-4), len(self.cards)
        scale = min(1.1, room.height / HEIGHT)
        step = min(WIDTH * scale + 5, (room.width - WIDTH * scale) / max(1, count - 1))
        return [
            Spot(room.centre.shifted((nth - (count - 1) / 2) * step), scale) for nth in range(count)
        ]


class SeventeenAndFourTable(Table[SeventeenAndFour, Duel]):
    words = SeventeenAndFourWords
    surface = "felt"

    def secrecy(self, state: Duel) -> Literal["cover", "none"]:
        """Only the challenger looks at hidden cards. The bank plays with open ones."""
        return "cover" if state.phase is Phase.SEAT else "none"

    def draw(self, scene: Scene, at: Moment[Duel]) -> None:
        words, layout, duel = self.words(self.game), _layout(scene, at), at.state
        decided = at.latest(Decided) if duel.phase in (Phase.STAKE, Phase.OVER) else None
        for seat, box in enumerate(layout.plates):
            _player(scene, at, seat, box, words.standing(at, seat))
        _controls(scene, at, layout)
        on_show = decided or duel
        sides = (
            Side("seat", on_show.seat, on_show.hand, at.before.hand, layout.seat),
            Side("bank", on_show.banker, on_show.bank_hand, at.before.bank_hand, layout.bank),
        )
        cards = [_lay(scene, at, side) for side in sides]
        _act(scene, at, layout, sides, cards)
        sums = [_heading(scene, at, side) for side in sides]
        if decided:
            _settle(scene, at, layout, decided, sums)
        prompt(scene, at, *words.advice(at))

    def picture(self, scene: Scene) -> None:
        cloth(scene, "#2b2f45")
        spread(scene, ("10c", "7h", "Kd"), Point(76, 74), german=True, scale=0.68)
        scene.put("best", _chip(BEST), Point(168, 66), 0.86, 8)
        scene.put("chips", stack(20), Point(172, 106), 1.05)

    def diagram(self, scene: Scene) -> None:
        cloth(scene, FELT, radius=14)
        hands = {
            ("10c", "7h", "Kd"): _("wins at once"),
            ("As", "Ah"): _("wins at once"),
            ("9s", "Qh", "Ad"): _("too much"),
        }
        marks = []
        for (hand, caption), cell in zip(hands.items(), scene.box.inset(6).columns(3), strict=True):
            x, ink = cell.centre.x, HIGHLIGHT if total(hand) == BEST else PAPER
            for nth, card in enumerate(hand):
                side = nth - (len(hand) - 1) / 2
                spot = Spot(Point(x + 22 * side, 92), 0.72, 6 * side)
                spot.lay(scene, card, face(card, False), 1)
            marks.append(text(addition(hand), (x, 182), 16, PAPER, font="display", fit=130))
            marks.append(text(caption, (x, 208), 14, ink, font="bold", fit=130))
        scene.draw("marks", scene.box, marks)


def _layout(scene: Scene, at: Moment[Duel]) -> Layout:
    room, players = scene.box.inset(8, 6), len(at.players)
    if scene.upright:
        columns = players if players < 4 else min(3, ceil(players / 2))
        seats, room = room.cut_top(ceil(players / columns) * (_PLATE_HEIGHT + 2), 6)
        own, room = room.cut_bottom(max(172, room.height * 0.36), 6)
        controls, bank = room.cut_bottom(min(124, room.height * 0.38), 4)
        pack, stake, button = controls.columns(3)
    else:
        columns = 1
        seats, room = room.cut_left(_SEATS_WIDTH, 6)
        controls, room = room.cut_right(130, 8)
        bank, own = room.rows(2, 8)
        pack, rest = controls.cut_top(bank.height)
        stake, button = rest.rows(2)
    scene.private = own
    cells = roster(seats, players, columns, tallest=56)
    scale = min(1.05, pack.height / (HEIGHT + 16))
    return Layout(
        [cells[player.place] for player in at.players],
        bank,
        own,
        controls,
        Spot(pack.centre.shifted(-2, -3), scale),
        stake.centre,
        button.centre.box(button.width - 4, VERB_HEIGHT + 6),
    )


def _player(scene: Scene, at: Moment[Duel], seat: int, box: Box, chips: str) -> None:
    held = at.state.chips[seat]
    if box.width >= _SEATS_WIDTH:
        beside, box = box.cut_right(STACK[0] + 4)
        scene.put(f"chips-{seat}", stack(held), beside.centre)
    banks = seat == at.state.banker and not at.over
    plate(scene, at, seat, box, _("Bank: {n}", n=held) if banks else chips)


def _controls(scene: Scene, at: Moment[Duel], layout: Layout) -> None:
    duel = at.state
    if duel.phase is Phase.STAKE and at.legal:
        for chips, cell in enumerate(_stake_cells(scene, layout.controls, len(at.legal)), 1):
            scale = cell.width * 0.88 / _CHIP
            scene.put(f"offer-{chips}", _chip(chips), cell.centre, scale, layer=2, glow=True)
            label = _("Stake {chips}", chips=count_of_chips(chips))
            scene.target(f"offer-{chips}", cell, label, Play(f"stake {chips}"))
        if not at.happened(Decided):
            return
    pack = layout.pack.lay(scene, "pack", stock(len(PACK)), 0, glow="draw" in at.legal)
    if "draw" in at.legal:
        scene.put("draw", tag(_("Card"), 13, CARD, INK), layout.pack.box.at(0.5, 0.9), layer=4)
        scene.target("pack", pack.box.inset(-6, 0), _("Take a card"), Play("draw"))
        verb(scene, "stop", layout.verb, _("Stand"), Play("stop"))
    if duel.stake:
        chip = scene.put("stake", _chip(duel.stake), layout.stake, layer=2)
        scene.describe(_("Stake: {n}", n=duel.stake))
        if at.happened(Staked):
            start = layout.plates[duel.seat].centre
            scene.clock = chip.starts(at=start, scale=0.4).lands(420, arc=20).time
            scene.sound("chips")


def _stake_cells(scene: Scene, box: Box, count: int) -> list[Box]:
    return (
        box.centre.box(66, 70 * count).rows(count)
        if not scene.upright and count <= 6
        else key_boxes(box, count)
    )


def _lay(scene: Scene, at: Moment[Duel], side: Side) -> list[Sprite]:
    """Draw a hand. A sprite's id names only the card's place, and so leaks nothing."""
    mat(scene, f"mat-{side.key}", side.mat)
    return [
        spot.lay(scene, f"{side.key}-{nth}", card_art(card, at.german_suits), 1 + nth / 100)
        for nth, (card, spot) in enumerate(zip(side.cards, side.spots(), strict=True))
    ]


def _act(
    scene: Scene,
    at: Moment[Duel],
    layout: Layout,
    sides: tuple[Side, ...],
    cards: list[list[Sprite]],
) -> None:
    """New cards come from the pack, and then those that were hidden are turned over."""
    if at.happened(Served):
        riffle(scene, layout.pack)
    if (stood := at.happened(Stood)) and at.players[stood.seat].bot:
        speaker = next(side for side in sides if side.seat == stood.seat)
        call(scene, "stands", tag(_("I stand"), 20), speaker.mat.centre)
        scene.clock += CALL_MS * 0.6
    if not any(isinstance(it, Served | Drew | TurnedUp | Decided) for it in at.events):
        return
    for side, sprites in zip(sides, cards, strict=True):
        for sprite in sprites[len(side.before) :]:
            scene.clock = deal(scene, sprite, layout.pack, scene.clock)
    for side, sprites in zip(sides, cards, strict=True):
        start = scene.clock
        for nth, (old, new, spot) in enumerate(
            zip(side.before, side.cards, side.spots(), strict=False)
        ):
            if old == HIDDEN != new:
                scene.clock = turn_over(sprites[nth], spot, start + 160 * nth)
                scene.sound("card")


def _heading(scene: Scene, at: Moment[Duel], side: Side) -> Sprite:
    """Whose hand it is, and its sum if the viewer may know it."""
    line, name = side.mat.inset(10, 0).cut_top(_HEADING)[0].shifted(dy=3), at.name(side.seat)
    title = _("Bank: {name}", name=name) if side.key == "bank" else name
    who, rest = line.cut_left(line.width * 0.44)
    shapes = [
        badge(at.players[side.seat].look, who.at(0, 0.5).shifted(10), 9),
        text(
            title,
            who.at(0, 0.5).shifted(24),
            14,
            PAPER,
            font="display",
            align="left",
            fit=who.width - 26,
        ),
    ]
    scene.draw(f"owner-{side.key}", who, shapes)
    if HIDDEN in side.cards or not side.cards:
        words = count_of_cards(len(side.cards)) if side.cards else ""
        scene.describe(f"{title}: {count_of_cards(len(side.cards))}")
    else:
        words = addition(side.cards)
        names = ", ".join(card_name(card, at.german_suits) for card in side.cards)
        scene.describe(f"{title}: {names}; {words}")
        for nth, (card, spot) in enumerate(zip(side.cards, side.spots(), strict=True)):
            value = tag(number(value_of(card)), 13, HIGHLIGHT, INK)
            corner = spot.box.at(0, 1).shifted(13, -10)
            scene.put(f"value-{side.key}-{nth}", value, corner, layer=2)
    sum_ = text(
        words, rest.at(1, 0.5), 18, HIGHLIGHT, font="display", align="right", fit=rest.width
    )
    return scene.draw(f"sum-{side.key}", rest, [sum_])


def _settle(
    scene: Scene, at: Moment[Duel], layout: Layout, duel: Decided, sums: list[Sprite]
) -> None:
    """Show who won the duel, which stays on the mats until the next stake is made."""
    won, loser = (layout.seat, duel.banker) if duel.seat_wins else (layout.bank, duel.seat)
    words = verdict(duel)
    ribbon = _ribbon(_("{name} wins", name=at.name(duel.winner)), words, duel.stake)
    label = scene.put("verdict", ribbon, won.at(0.5, 0.6), layer=4)
    scene.describe(words)
    if not at.happened(Decided):
        return
    scene.linger = _READ_MS
    for sprite in sums:
        sprite.starts(scene.clock).lands(1)
    if total(duel.hand) == BEST or total(duel.bank_hand) == BEST:
        call(scene, "best", banner(_("Twenty-one!")), won.centre)
        scene.sound("chirp")
        scene.clock += CALL_MS
    scene.sound("good" if duel.seat_wins else "bad")
    scene.clock = label.starts(scene.clock, alpha=0, scale=0.5).lands(220, ease="out").time + 300
    chip, winner = (
        scene.put("stake", _chip(duel.stake), layout.stake, layer=2),
        layout.plates[duel.winner],
    )
    chip.moves(scene.clock, 520, 20, at=winner.centre, scale=0.4, alpha=0)
    slide(scene, "paid", duel.stake, layout.plates[loser].centre, winner.centre)
    if at.legal:  # the stakes to choose from take its place
        scene.sprites["pack"].moves(scene.clock - 140, 140, alpha=0)


@art(280, 54)
def _ribbon(winner: str, why: str, chips: int) -> Iterator[Shape]:
    yield rect(ORIGIN.box(276, 50), PAPER, 16, stroke=HIGHLIGHT, width=2, shadow=3)
    yield text(winner, (-22, -10), 17, INK, font="display", fit=210)
    yield text(why, (-22, 11), 13, PENCIL, font="bold", fit=210)
    yield tag(f"+{chips}", 16, FELT).placed((110, 0))


@art(_CHIP, _CHIP + 4, centre=(0, 2))
def _chip(worth: int) -> Iterator[Shape]:
    yield circle((0, 3.5), 29, darker(ACCENT, 0.4), shadow=2)
    yield circle(ORIGIN, 29, ACCENT)
    yield circle(ORIGIN, 25, stroke=CARD, width=4, dash=(5, 14.63))
    yield circle(ORIGIN, 19.5, CARD, stroke=GOLD, width=1.5)
    yield text(number(worth), ORIGIN, 23, INK, font="display", fit=34)
