"""The table of the trick-taking games: four hands, the trick between them, and the one before."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

from truhla.games.cards.rules.events import Played
from truhla.games.cards.rules.tricks import TookTrick, Trick, TrickGame, Tricks
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.names import card_name
from truhla.games.cards.scenes.deck.tokens import index_card
from truhla.games.cards.scenes.hands import deal_hands, lay_hand, put_down, shown, was_in_sight
from truhla.games.cards.scenes.seating import Seating, seating
from truhla.games.cards.scenes.tricks_words import TrickWords
from truhla.games.common.rules.hands import Dealt
from truhla.games.common.scenes.card import HEIGHT, WIDTH, back
from truhla.games.common.scenes.dealing import FLY_MS, riffle
from truhla.games.common.scenes.fans import Spot, fan, hand, stock
from truhla.games.common.scenes.tablecloth import Tablecloth, spread_cloth
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import INK, PAPER, SHADE, darker
from truhla.scenes.props.prompt import prompt
from truhla.scenes.props.seats import badge, plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Draft, Say
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=TrickGame)

TAGS = 4
_TRICK, _REVIEW = 1, 6
"""The layers of these sprites."""
_LOOK_MS = 650
_CORNER = (92, 64)
_REVIEWING = ("last trick",)

_DIAMOND = {
    3: ((0, 0.36), (-0.72, -0.36), (0.72, -0.36)),
    4: ((0.06, 0.46), (-1.06, -0.06), (-0.06, -0.46), (1.06, -0.06)),
}
_ROW = {
    3: ((0, 0.14), (-1.1, -0.14), (1.1, -0.14)),
    4: ((-0.53, 0.14), (-1.59, -0.04), (0.53, -0.14), (1.59, 0.04)),
}
"""Where each seat's card lies, from the near one leftwards, in a card's widths and heights."""


class Layout(NamedTuple):
    seats: Seating
    left: Box
    right: Box
    """Two free corners."""
    german: bool
    upright: bool

    @property
    def stock(self) -> Spot:
        middle = self.seats.middle
        return Spot(middle.centre, min(0.9, middle.height / (HEIGHT + 30)))

    @property
    def centre(self) -> Box:
        """Room for a centrepiece, under the trick."""
        return self.seats.middle.inset(0, 20 if self.upright else 3)

    def spots(self, state: Tricks, seat: int) -> list[Spot]:
        lie = hand if seat == self.seats.near else fan
        return lie(self.seats.places[seat].cards, len(state.hands[seat]))

    def in_trick(self, seat: int) -> Spot:
        middle, players = self.seats.middle, len(self.seats.places)
        offsets = (_DIAMOND if self.upright else _ROW)[players]
        across, down = (1 + 2 * max(abs(it[axis]) for it in offsets) for axis in (0, 1))
        scale = min(
            1, middle.width * 0.9 / (WIDTH * across), middle.height * 0.93 / (HEIGHT * down)
        )
        x, y = offsets[(seat - self.seats.near) % players]
        return Spot(middle.centre.shifted(x * WIDTH * scale, y * HEIGHT * scale), scale, 3 * x)


class TrickTable(Table[G, Tricks]):
    words: ClassVar[type[TrickWords[Any]]]
    tablecloth: ClassVar[Tablecloth]
    result_ms: ClassVar[int] = 1800
    """How long the end of a deal stays on show."""

    @abstractmethod
    def draw_extras(self, scene: Scene, at: Moment[Tricks], layout: Layout) -> None:
        """Draw what belongs to this game alone, and act out the scoring of a deal."""

    def draw(self, scene: Scene, at: Moment[Tricks]) -> None:
        state, words, layout = at.state, self.words(self.game), _layout(scene, at)
        spread_cloth(scene, self.tablecloth)
        # Between deals the taker of the last trick is lit, not the seat that is to lead.
        lit = replace(at, turn=state.taken[-1].taker) if state.ended and state.taken else at
        must_follow = Say(words.must_follow(at)) if state.trick.cards else Say("")
        for seat, cards in enumerate(state.hands):
            plate(scene, lit, seat, layout.seats.places[seat].plate, words.standing(at, seat))
            spots = layout.spots(state, seat)
            lay_hand(scene, at, seat, cards, spots, layout.german, lambda _card: must_follow)
        _deal(scene, at, layout)
        _trick(scene, at, layout)
        self.draw_extras(scene, at, layout)
        if state.ended and state.number:
            scene.linger = self.result_ms
        elif state.taken:
            _trick_before(scene, at, layout)
        prompt(scene, at, *words.advice(at))

    def automatic(self, state: Tricks, legal: Sequence[str]) -> str | None:
        return legal[0] if self.secrecy(state) == "none" else None

    def secrecy(self, state: Tricks) -> Literal["cover", "none"]:
        """A last card plays itself, so nobody needs the tablet for it."""
        return "none" if len(state.hands[state.turn]) == 1 else "cover"


def _layout(scene: Scene, at: Moment[Tricks]) -> Layout:
    seats = seating(scene, at, chips=True, tricks=True)
    if scene.upright:
        strip = seats.middle.cut_bottom(_CORNER[1])[0]
    else:
        strip = scene.box.inset(40, 2).cut_top(_CORNER[1])[0]
    left, right = strip.cut_left(_CORNER[0])[0], strip.cut_right(_CORNER[0])[0]
    return Layout(seats, left, right, at.german_suits, scene.upright)


def _deal(scene: Scene, at: Moment[Tricks], layout: Layout) -> None:
    if not at.state.number:
        layout.stock.lay(scene, "stock", stock(20), 0)
    if dealt := at.happened(Dealt):
        pack = layout.stock.lay(scene, "stock", stock(20), 0)
        pack.starts(alpha=1)
        riffle(scene, layout.stock)
        deal_hands(scene, dealt.seat, dealt.hands, layout.stock)
        pack.moves(scene.clock - FLY_MS, 1, alpha=0)


def _trick(scene: Scene, at: Moment[Tricks], layout: Layout) -> None:
    state, took = at.state, at.happened(TookTrick)
    trick = state.taken[-1] if state.taken and (took or state.ended) else state.trick
    plays, cards = trick.plays(len(at.players)), {}
    for nth, (seat, card) in enumerate(plays):
        art = face(card, layout.german)
        cards[seat] = layout.in_trick(seat).lay(scene, shown(card), art, _TRICK + nth / 10)
    if (played := at.happened(Played)) and played.seat in cards:
        seat, spots = played.seat, layout.spots(at.before, played.seat)
        seen = was_in_sight(at, seat, layout.seats.near) or not spots
        put_down(scene, cards[seat], None if seen else spots[-1])
    if took:
        _single_out(scene, cards[took.seat])
    if took and not state.ended:
        _gather(scene, list(cards.values()), layout.seats.places[took.seat].chips)
        return
    for seat, card in plays:
        corner = layout.in_trick(seat).box.at(0.94, 0.05)
        mark = badge(at.players[seat].look, corner, 10)
        scene.draw(f"played-{card}", corner.box(22), [mark], layer=_TRICK + 1)
        scene.describe(f"{at.name(seat)}: {card_name(card, layout.german)}")


def _single_out(scene: Scene, card: Sprite) -> None:
    track = card.then(scene.clock + 120).to(200, scale=card.scale * 1.16)
    scene.clock = track.wait(_LOOK_MS - 380).lands(180).time


def _gather(scene: Scene, cards: list[Sprite], pile: Point) -> None:
    start = scene.clock
    scene.sound("whoosh")
    for nth, card in enumerate(cards):
        card.moves(start + 40 * nth, FLY_MS, 10, at=pile, scale=0.24, turn=0, art=back())
        scene.clock = card.moves(start + 40 * nth + FLY_MS, 80, alpha=0)


def _trick_before(scene: Scene, at: Moment[Tricks], layout: Layout) -> None:
    """Draw the previous trick small in the corner. A tap spreads it out with who played what."""
    trick, box, title = at.state.taken[-1], layout.seats.verb, _("Previous trick")
    caption, row = box.inset(3, 0).cut_left(54)
    shapes = [rect(box, SHADE, 12), text(title, caption.centre, 11, PAPER, fit=50, lines=2)]
    for card, cell in zip(trick.cards, row.columns(len(trick.cards)), strict=True):
        shapes.append(index_card(card, layout.german).placed(cell.centre, 0.76))
    scene.draw("trick-before", box, shapes)
    names = ", ".join(card_name(card, layout.german) for card in trick.cards)
    draft = () if at.draft else _REVIEWING
    scene.target("trick-before", box, f"{title}: {names}", Draft(draft), aside=True)
    if at.draft:
        _review(scene, at, layout, trick)


def _review(scene: Scene, at: Moment[Tricks], layout: Layout, trick: Trick) -> None:
    middle, plays = layout.seats.middle, trick.plays(len(at.players))
    panel = middle.centre.box(min(middle.width, 380), min(middle.height, 190))
    heading, row = panel.inset(8, 5).cut_top(24)
    taker = _("{name} takes the trick", name=at.name(trick.taker))
    shapes = [
        rect(panel, darker(INK, 0.2), 16, shadow=4),
        text(taker, heading.centre, 15, PAPER, font="display", fit=heading.width),
    ]
    for (seat, card), cell in zip(plays, row.columns(len(plays), 6), strict=True):
        name, room = cell.cut_bottom(20)
        spot = Spot(room.centre, room.fit(WIDTH / HEIGHT).width / WIDTH)
        spot.lay(scene, f"review-{card}", face(card, layout.german), _REVIEW + 0.1)
        shapes.append(text(at.name(seat), name.centre, 12, PAPER, font="bold", fit=name.width))
    scene.draw("review", panel, shapes, layer=_REVIEW)
    scene.zone(panel, Draft(()))
