"""The table of Colour or Rank: two pairs of rows, and between them the card last shown.

That card stays open until the next one is pointed at. Nothing else here shows a face.
"""

from typing import Literal, NamedTuple

from truhla.games.cards.rules.colour_or_rank import (
    COLOURS,
    PLACES,
    ColourOrRank,
    Guessed,
    LaidOut,
    Rows,
    guess,
    prize,
)
from truhla.games.cards.rules.events import Paid
from truhla.games.cards.rules.pack import RANKS
from truhla.games.cards.scenes.cloth import wreath
from truhla.games.cards.scenes.colour_or_rank_words import ColourOrRankWords, call_name
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.names import card_name, corner_letters, count_of_cards
from truhla.games.cards.scenes.deck.signs import sign
from truhla.games.common.scenes.calls import tag
from truhla.games.common.scenes.card import HEIGHT, WIDTH, back
from truhla.games.common.scenes.dealing import FLY_MS, deal, riffle
from truhla.games.common.scenes.fans import Spot, stock
from truhla.games.common.scenes.tablecloth import cloth
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, FELT, HIGHLIGHT, INK, PAPER, darker, faded
from truhla.scenes.props.chips import slide, stack
from truhla.scenes.props.prompt import prompt
from truhla.scenes.props.seats import badge, plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, path, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Draft, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

_ACROSS = PLACES // 2
_PLATE = (170, 42)
_SIDE_WIDTH = 246
_LIFTED = 1.12
_LEAST_MIDDLE = 188
_KEYS = (374, 230)
_SUSPENSE_MS = 600
_MEMORISE_MS = 1700


class Layout(NamedTuple):
    rows: dict[int, Box]
    plates: dict[int, Box]
    middle: Box

    def cell(self, seat: int, place: int) -> Box:
        return self.rows[seat].grid(_ACROSS, 2)[place]

    def spot(self, seat: int, place: int) -> Spot:
        cell = self.cell(seat, place)
        return Spot(cell.centre, cell.inset(1.5).fit(WIDTH / HEIGHT).width / WIDTH)

    def chips(self, seat: int) -> Point:
        return self.plates[seat].at(1, 0.5).shifted(20)

    @property
    def on_show(self) -> Spot:
        middle = self.middle
        scale = min(1.3, middle.height / (HEIGHT + 16), middle.width * 0.41 / WIDTH)
        return Spot(middle.centre.shifted(-(WIDTH / 2 + 12) * scale), scale, -3)


class ColourOrRankTable(Table[ColourOrRank, Rows]):
    robots_show = "at leisure"
    words = ColourOrRankWords
    surface = "felt"

    def secrecy(self, state: Rows) -> Literal["none"]:
        return "none"

    def sits_opposite(self, place: int) -> bool:
        return place == 1

    def draw(self, scene: Scene, at: Moment[Rows]) -> None:
        words, layout = self.words(self.game), _layout(scene, at)
        picked = int(at.draft[0]) if at.draft and at.legal else None
        for seat, box in layout.plates.items():
            plate(scene, at, seat, box, words.standing(at, seat))
            scene.put(f"chips-{seat}", stack(at.state.chips[seat]), layout.chips(seat))
            _rows(scene, at, layout, seat, picked)
        if picked is not None:
            _keys(scene, layout.middle, picked, at.german_suits)
        elif last := at.state.last:
            _show(scene, at, layout, last)
        else:
            _lay_out(scene, at, layout)
        prompt(scene, at, *words.advice(at))

    def picture(self, scene: Scene) -> None:
        cloth(scene, "#17727c")
        for nth, cell in enumerate(scene.box.inset(-12, 4).grid(5, 2)):
            Spot(cell.centre, 0.38).lay(scene, f"back-{nth}", back(), 0)
        Spot(Point(100, 66), 0.74, 7).lay(scene, "shown", face("Kd", False), 1)
        scene.put("question", tag("?", 30, HIGHLIGHT, INK), Point(146, 98), turn=10, layer=2)

    def diagram(self, scene: Scene) -> None:
        cloth(scene, FELT, radius=14)
        Spot(Point(66, 120), 0.8, -8).lay(scene, "back", back(), 0)
        Spot(Point(120, 120), 0.95, 4).lay(scene, "shown", face("Kh", False), 1)
        marks = []
        for call, y in (("red", 58), ("K", 120), ("black", 182)):
            right = call != "black"
            marks += _bubble(Point(262, y).box(124, 42), call_name(call, False))
            verdict = tag(f"+{prize(call)}", 20, HIGHLIGHT, INK) if right else tag("0", 20)
            scene.put(call, verdict, Point(366, y))
        scene.draw("marks", scene.box, marks)


def _layout(scene: Scene, at: Moment[Rows]) -> Layout:
    """Divide up the scene. A person who plays a bot sits at the near edge."""
    near, far = sorted((0, 1), key=lambda seat: (at.players[seat].bot, at.players[seat].place))
    room = scene.box.inset(6, 4)
    if scene.upright:
        column = room
    else:
        column, room = room.cut_right(_SIDE_WIDTH, 8)
    top, column = column.cut_top(_PLATE[1], 4)
    bottom, column = column.cut_bottom(_PLATE[1], 4)
    tall = room.width / _ACROSS * HEIGHT / WIDTH * 2
    if scene.upright:
        tall = min(tall, (column.height - _LEAST_MIDDLE) / 2)
        far_rows, column = column.cut_top(tall, 4)
        near_rows, column = column.cut_bottom(tall)
    else:
        halves = room.rows(2, 18)
        far_rows, near_rows = (it.centre.box(it.width, min(it.height, tall)) for it in halves)
    plates = (strip.centre.shifted(-18).box(*_PLATE) for strip in (top, bottom))
    return Layout(
        {far: far_rows, near: near_rows}, dict(zip((far, near), plates, strict=True)), column
    )


def _card_id(seat: int, place: int) -> str:
    return f"place-{seat}-{place}"


def _rows(scene: Scene, at: Moment[Rows], layout: Layout, seat: int, picked: int | None) -> None:
    places, offered = at.state.places(seat), bool(at.legal) and seat != at.turn
    hollows = [
        rect(
            layout.spot(seat, place).box.inset(1),
            "#0000001f",
            4,
            stroke=faded(PAPER, 0.18),
            width=1,
        )
        for place in range(PLACES)
    ]
    scene.draw(f"hollows-{seat}", layout.rows[seat], hollows, layer=-1)
    scene.describe(count_of_cards(len(places)))
    for place in places:
        spot, key, chosen = layout.spot(seat, place), _card_id(seat, place), picked == place
        if offered and chosen:
            spot = spot._replace(scale=spot.scale * _LIFTED, turn=-5)
        glows = offered and (chosen or picked is None)
        sprite = spot.lay(scene, key, back(), 2 if offered and chosen else 1, glow=glows)
        if offered and picked is not None and not chosen:
            sprite.alpha = 0.6
        if offered:
            row, nth = divmod(place, _ACROSS)
            label = _("Row {row}, card {n}", row=row + 1, n=nth + 1)
            draft = Draft(() if chosen else (str(place),))
            scene.target(key, layout.cell(seat, place), label, draft, aside=picked is not None)
    if at.legal and not offered:
        scene.zone(layout.rows[seat], Say(_("These are yours. Tap one of your opponent’s cards")))


def _lay_out(scene: Scene, at: Moment[Rows], layout: Layout) -> None:
    wreath(scene, layout.middle)
    pack = layout.on_show._replace(at=layout.middle.centre, turn=0)
    if not at.state.cards[0]:
        pack.lay(scene, "stock", stock(2 * PLACES), 0)
    elif at.happened(LaidOut):
        riffle(scene, pack)
        start = scene.clock - 100
        for nth in range(2 * PLACES):
            card = scene.sprites[_card_id(nth % 2, nth // 2)]
            scene.clock = deal(scene, card, pack, start + 35 * nth)
        pack.lay(scene, "stock", stock(PLACES), 0).moves(scene.clock - FLY_MS, 1, alpha=0)


def _show(scene: Scene, at: Moment[Rows], layout: Layout, last: Guessed) -> None:
    """The card comes to the middle with what was said of it, and its place stays marked."""
    owner, big, german = 1 - last.seat, layout.on_show, at.german_suits
    home, key = layout.spot(owner, last.place), _card_id(owner, last.place)
    scene.sprites.pop(key, None)
    card = big.lay(scene, key, face(last.card, german), 3)
    ring = rect(home.box.inset(1), faded(HIGHLIGHT, 0.25), 5, stroke=HIGHLIGHT, width=2.5)
    marked = scene.draw(f"home-{at.state.guesses}", home.box, [ring])
    beside = big.box.at(1, 0.5).shifted(14 + 0.55 * big.box.width).box(1.1 * big.box.width, 132)
    said, call = beside.cut_top(54)[0], call_name(last.call, german)
    speech = [*_bubble(said, f"{call}?"), badge(at.players[last.seat].look, said.at(0.93, 0), 10)]
    spoken = scene.draw(f"call-{at.state.guesses}", said.inset(-12), speech, layer=2)
    paid = at.latest(Paid) if last.right else None
    verdict = tag(f"+{paid.chips}", 24, HIGHLIGHT, INK) if paid else tag(_("No"), 20)
    scene.put(f"verdict-{at.state.guesses}", verdict, beside.at(0.5, 0.62), turn=-5, layer=2)
    fate = _("Out it goes") if last.right else _("Remember it!")
    line = beside.cut_bottom(20)[0]
    scene.draw(
        f"fate-{at.state.guesses}", line, [text(fate, line.centre, 13, PAPER, fit=line.width)]
    )
    row, nth = divmod(last.place, _ACROSS)
    where = _("Row {row}, card {n}", row=row + 1, n=nth + 1)
    scene.describe(f"{at.name(owner)}. {where}: {card_name(last.card, german)}")
    scene.linger = _MEMORISE_MS / 2 if last.right else _MEMORISE_MS
    if not at.happened(Guessed):
        return
    _put_back(scene, at, last)
    for sprite in (marked, spoken):
        sprite.starts(scene.clock, alpha=0).lands(160)
    track = card.starts(scene.clock, at=home.at, scale=home.scale * _LIFTED, turn=-5, art=back())
    track.wait(_SUSPENSE_MS if at.players[last.seat].bot else 0)
    track.to(FLY_MS, 14, at=big.at, scale=big.scale).to(130, ease="in", squash=0, art=card.art)
    scene.clock = track.lands(130, ease="out").time
    scene.sound("good" if last.right else "bad")
    if paid:
        slide(scene, "paid", paid.chips, layout.chips(owner), layout.chips(last.seat))


def _put_back(scene: Scene, at: Moment[Rows], last: Guessed) -> None:
    """Turn the card shown before face down again, after a bot's guess.

    A person's pick has done so.
    """
    before = at.before.last
    if before and not before.right and at.players[last.seat].bot:
        card = scene.sprites[_card_id(1 - before.seat, before.place)]
        track = card.starts().to(110, ease="in", squash=0, art=back()).to(110, squash=1)
        scene.clock = track.lands(FLY_MS - 100).time
        scene.sound("card")


def _bubble(box: Box, words: str) -> list[Shape]:
    x, y = box.at(0, 0.5)
    return [
        rect(box, CARD, 14, shadow=2),
        path(f"M{x + 1:.1f} {y - 7:.1f}l-10 7l10 7Z", CARD),
        text(words, box.centre, 18, INK, font="display", fit=box.width - 12, lines=2),
    ]


def _keys(scene: Scene, middle: Box, place: int, german: bool) -> None:
    room = middle.centre.box(min(middle.width, _KEYS[0]), min(middle.height - 4, _KEYS[1]))
    colours, ranks = room.cut_top(room.height * 0.39)
    shapes: list[Shape] = []
    sections = (
        (colours, _("Colour: 1 chip"), tuple(COLOURS), 2, 1),
        (ranks, _("Rank: 4 chips"), RANKS, 4, 2),
    )
    for section, heading, calls, columns, rows in sections:
        line, keys = section.cut_top(20)
        shapes.append(text(heading, line.centre, 13, PAPER, font="bold"))
        for call, cell in zip(calls, keys.grid(columns, rows), strict=True):
            shapes += _key(cell.inset(3, 3.5).shifted(dy=-2), call, german)
            scene.target(f"call-{call}", cell, call_name(call, german), Play(guess(place, call)))
    scene.draw("keys", room, shapes, layer=4)


def _key(box: Box, call: str, german: bool) -> list[Shape]:
    shapes = [rect(box.shifted(dy=3), darker(CARD, 0.3), 10, shadow=2), rect(box, CARD, 10)]
    name = call_name(call, german)
    if call in COLOURS:
        if box.width > 2.5 * box.height:
            signs, words = box.inset(6, 0).cut_left(54)
        else:
            signs, words = box.inset(4).cut_top(box.height * 0.46)
            signs = signs.centre.box(54, signs.height)
        ink = ACCENT if call == "red" and not german else INK
        for suit, cell in zip(COLOURS[call], signs.columns(2), strict=True):
            shapes.append(sign(suit, german, cell.centre, 12))
        size = 13 if german else 17
        shapes.append(text(name, words.centre, size, ink, font="display", fit=words.width, lines=2))
    elif call.isdigit():
        shapes.append(text(call, box.centre, 23, INK, font="display"))
    else:
        letters = corner_letters(call, german)
        shapes.append(text(letters, box.at(0.5, 0.35), 19, INK, font="display"))
        shapes.append(text(name, box.at(0.5, 0.77), 11, INK, fit=box.width - 4))
    return shapes
