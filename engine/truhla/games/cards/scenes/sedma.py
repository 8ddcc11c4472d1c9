"""The table of Sedma: a trick that may run to four rounds, and a crown on the card that has it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from truhla.games.cards.rules.events import Played
from truhla.games.cards.rules.pack import Card
from truhla.games.cards.rules.sedma import STOP, Deal, Scored, Sedma, takes_over
from truhla.games.cards.rules.tricks import TookTrick, Trick
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.names import card_name, count_of_cards
from truhla.games.cards.scenes.hands import (
    deal_hands,
    held,
    lay_hand,
    put_down,
    shown,
    was_in_sight,
)
from truhla.games.cards.scenes.seating import Seating, seating
from truhla.games.cards.scenes.sedma_words import SedmaWords
from truhla.games.common.rules.hands import Dealt, Drew
from truhla.games.common.scenes.calls import tag
from truhla.games.common.scenes.card import HEIGHT, WIDTH, back
from truhla.games.common.scenes.dealing import FLY_MS, deal, riffle
from truhla.games.common.scenes.fans import Spot, fan, hand, stock
from truhla.games.common.scenes.tablecloth import Tablecloth, cloth, spread_cloth
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, DARK_WOOD, GOLD, HIGHLIGHT, INK, PAPER, SHADE, darker, faded
from truhla.scenes.props.prompt import prompt, verb
from truhla.scenes.props.seats import likeness, plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Play
from truhla.text import Texts

_ = Texts(__name__)

_SEVENS = Tablecloth("#24513a", "h10l-5 13h-3l4-10h-6Z")
_TRICK, _MARKS = 1, 4
"""The layers of these sprites."""
_STOCK_WIDTH = 72
_ROUND_DROP = 0.15
"""How much lower each round of a trick lies than the one before, in cards' heights."""
_RESULT_MS = 3000


class SedmaTable(Table[Sedma, Deal]):
    words = SedmaWords

    def draw(self, scene: Scene, at: Moment[Deal]) -> None:
        state, words = at.state, SedmaWords(self.game)
        seats = seating(scene, at, chips=True, tricks=True)
        spread_cloth(scene, _SEVENS)
        for seat, cards in enumerate(state.hands):
            partners = (f"+ {at.name(it)}" for it in self.game.side(seat) if it != seat)
            detail = " ".join((words.standing(at, seat), *partners))
            plate(scene, at, seat, seats.places[seat].plate, detail)
            lay_hand(scene, at, seat, cards, _spots(seats, state, seat), True, _try)
            self._lay_pile(scene, at, seats, seat)
        self._lay_stock(scene, at, seats)
        _crown_takers(scene, at)
        if dealt := at.happened(Dealt):
            riffle(scene, _stock_spot(seats))
            deal_hands(scene, dealt.seat, dealt.hands, _stock_spot(seats))
        _lay_trick(scene, at, seats)
        if STOP in at.legal:
            ours = state.trick.taker in self.game.side(at.turn)
            verb(scene, STOP, seats.verb, _("Take it") if ours else _("Let it go"), Play(STOP))
        if state.ended and state.number:
            self._show_count(scene, at, seats)
        prompt(scene, at, *words.advice(at))

    def automatic(self, state: Deal, legal: Sequence[str]) -> str | None:
        return legal[0] if self.secrecy(state) == "none" else None

    def secrecy(self, state: Deal) -> Literal["cover", "none"]:
        """A last card plays itself, and so does stopping with an empty hand."""
        forced = len(state.hands[state.turn]) == (0 if state.deciding else 1)
        return "none" if forced else "cover"

    def podium(self, scene: Scene) -> Box:
        """Where the hand was, so that the last count stays in sight."""
        return scene.box.cut_bottom(max(200, scene.private.height))[0]

    def picture(self, scene: Scene) -> None:
        cloth(scene, "#2f7350")
        for card, x, y, turn in (("10s", 48, 68, -20), ("Ac", 84, 62, -6), ("7h", 136, 68, 12)):
            Spot(Point(x, y), 0.72, turn).lay(scene, card, face(card, True), 0)
        scene.put("crown", _crown(), Point(168, 26), 1.25, 22)

    def diagram(self, scene: Scene) -> None:
        cloth(scene, _SEVENS.colour, radius=14)
        cards = {
            "10s": _("led"),
            "Kh": _("other rank"),
            "10c": _("takes over"),
            "7d": _("takes it"),
        }
        captions = []
        for nth, (card, caption) in enumerate(cards.items()):
            x, last = 63 + 98 * nth, card == "7d"
            Spot(Point(x, 108 if last else 116), 0.84).lay(scene, card, face(card, True), 1)
            ink = HIGHLIGHT if last else PAPER
            captions.append(text(caption, (x, 206), 15, ink, font="bold", fit=92, lines=2))
        scene.draw("captions", scene.box, captions)
        scene.put("crown", _crown(), Point(357, 34), 1.1, layer=2)

    def _lay_pile(self, scene: Scene, at: Moment[Deal], seats: Seating, seat: int) -> None:
        """The seat's tricks, and on them the card points of its side."""
        if any(trick.taker == seat for trick in at.state.taken):
            spot, taken = seats.places[seat].chips, self.game.points(at.state, seat)
            scene.put(f"pile-{seat}", back(), spot, 0.26, 8, layer=_MARKS)
            scene.put(f"taken-{seat}", tag(str(taken), 13, PAPER, INK), spot, layer=_MARKS)
            scene.describe(_("{name}: {n} of 90", name=at.name(seat), n=taken))

    def _lay_stock(self, scene: Scene, at: Moment[Deal], seats: Seating) -> None:
        state, spot = at.state, _stock_spot(seats)
        count = len(state.stock) if state.number else len(self.game.pack)
        spot.lay(scene, "stock", stock(count), 0)
        which = _("Deal {n} of {all}", n=max(1, state.number), all=self.game.rounds)
        line = spot.box.at(0.5, 1).shifted(dy=17).box(_STOCK_WIDTH, 16)
        scene.draw("deal", line, [text(which, line.centre, 12, PAPER, font="bold", fit=line.width)])
        scene.describe(which)
        scene.describe(_("Stock: {cards}", cards=count_of_cards(count)))

    def _show_count(self, scene: Scene, at: Moment[Deal], seats: Seating) -> None:
        """Each side's card points, and what the deal has earned it."""
        scored, scene.linger = at.latest(Scored), _RESULT_MS
        sides = list(dict.fromkeys(map(self.game.side, range(self.game.players))))
        room = _trick_room(seats)
        panel = room.centre.box(min(room.width, 260), min(room.height, 50 * len(sides) + 12))
        shapes = [rect(panel, darker(DARK_WOOD, 0.3), 16, stroke=GOLD, width=1.5, shadow=3)]
        for side, row in zip(sides, panel.inset(10, 6).rows(len(sides)), strict=True):
            for nth, seat in enumerate(side):
                shapes.append(likeness(at.players[seat], row.at(0.09 + 0.16 * nth, 0.5), 17))
            taken = str(self.game.points(at.state, side[0]))
            shapes.append(text(taken, row.at(0.54, 0.5), 26, PAPER, font="display"))
            if scored and (gain := scored.gains[side[0]]):
                shapes.append(tag(f"+{gain}", 18).placed(row.at(0.86, 0.5)))
        scene.draw("count", panel, shapes, layer=_MARKS)
        if at.happened(Scored):
            scene.sound("good")


def _try(card: Card) -> Play:
    """The rules say why a card cannot be played."""
    return Play(f"play {card}")


def _spots(seats: Seating, state: Deal, seat: int) -> list[Spot]:
    lie = hand if seat == seats.near else fan
    return lie(seats.places[seat].cards, len(state.hands[seat]))


def _stock_spot(seats: Seating) -> Spot:
    left = seats.middle.centre.box(min(seats.middle.width, 520), 0).cut_left(_STOCK_WIDTH)[0]
    return Spot(left.centre.shifted(dy=-10), 0.56)


def _trick_room(seats: Seating) -> Box:
    middle = seats.middle.centre.box(min(seats.middle.width, 520), min(seats.middle.height, 250))
    return middle.cut_left(_STOCK_WIDTH, 4)[1].inset(0, 4)


def _in_trick(room: Box, players: int, count: int, nth: int) -> Spot:
    """A column for each seat, the leader's first. Later rounds leave the corners in sight."""
    drop = _ROUND_DROP * ((count - 1) // players)
    scale = min(1, room.width / (WIDTH * 1.08 * players), (room.height - 24) / HEIGHT / (1 + drop))
    lap, column = divmod(nth, players)
    x, y = (column - (players - 1) / 2) * WIDTH * 1.05, (lap * _ROUND_DROP - drop / 2) * HEIGHT
    return Spot(room.centre.shifted(x * scale, y * scale), round(scale, 2), 2 * (nth % 3 - 1))


def _crown_takers(scene: Scene, at: Moment[Deal]) -> None:
    """A small crown on each card of the hand that would take the trick over."""
    for card in at.state.hands[at.turn] if at.legal and at.state.trick.cards else ():
        if takes_over(card, at.state.trick):
            sprite = scene.sprites[shown(card)]
            top = Point(0, -HEIGHT / 2 * sprite.scale).turned(sprite.turn).shifted(*sprite.at)
            scene.put(f"crown-{card}", _crown(), top, 0.62, sprite.turn, layer=_MARKS)


def _lay_trick(scene: Scene, at: Moment[Deal], seats: Seating) -> None:
    took, players, room = at.happened(TookTrick), len(at.players), _trick_room(seats)
    trick = at.state.taken[-1] if took else at.state.trick
    mat = rect(room.inset(3), radius=13, stroke=faded(GOLD, 0.4), width=1, dash=(4, 4))
    scene.draw("mat", room, [rect(room, SHADE, 16), mat], layer=-1)
    spots = [_in_trick(room, players, len(trick.cards), it) for it in range(len(trick.cards))]
    for nth, (card, spot) in enumerate(zip(trick.cards, spots, strict=True)):
        spot.lay(scene, shown(card), face(card, True), _TRICK + nth / 100)
    if (played := at.happened(Played)) and played.card in trick.cards:
        before = _spots(seats, at.before, played.seat)
        seen = was_in_sight(at, played.seat, seats.near) or not before
        put_down(scene, scene.sprites[shown(played.card)], None if seen else before[-1])
    if took:
        _gather(scene, trick, seats.places[took.seat].chips)
        _draw_up(scene, at, _stock_spot(seats))
    elif trick.cards:
        _mark_trick(scene, at, trick, spots)


def _mark_trick(scene: Scene, at: Moment[Deal], trick: Trick, spots: list[Spot]) -> None:
    """Who has played each column, and which card has the trick."""
    plays = trick.plays(len(at.players))
    for seat, spot in {seat: it for (seat, _card), it in zip(plays, spots, strict=True)}.items():
        foot = spot.box.at(0.5, 1)
        scene.draw(f"played-{seat}", foot.box(30), [likeness(at.players[seat], foot, 13)], layer=2)
    for seat, card in plays:
        scene.describe(f"{at.name(seat)}: {card_name(card, True)}")
    last = max(nth for nth, card in enumerate(trick.cards) if takes_over(card, trick))
    crown = scene.put("crown", _crown(), spots[last].box.at(0.68, 0), 0.8, 10, layer=_MARKS)
    if at.happened(Played) and 0 < last == len(spots) - 1:
        scene.clock = crown.starts(scene.clock).lands(300, arc=22).time
        scene.sound("hop")


def _gather(scene: Scene, trick: Trick, pile: Point) -> None:
    start = scene.clock
    scene.sound("whoosh")
    for nth, card in enumerate(scene.sprites[shown(it)] for it in trick.cards):
        card.moves(start + 30 * nth, FLY_MS, 10, at=pile, scale=0.26, turn=8, art=back())
        scene.clock = card.moves(start + 30 * nth + FLY_MS, 80, alpha=0)


def _draw_up(scene: Scene, at: Moment[Deal], source: Spot) -> None:
    time = scene.clock
    for drew in (it for it in at.events if isinstance(it, Drew)):
        size = len(at.state.hands[drew.seat])
        for nth, card in enumerate(drew.cards, size - len(drew.cards)):
            if sprite := scene.sprites.get(held(card, drew.seat, nth)):
                scene.clock, time = deal(scene, sprite, source, time), time + 70


@art(40, 32)
def _crown() -> Iterator[Shape]:
    d = "M-14 12-17-7-7 1 0-11 7 1 17-7 14 12Q0 15-14 12Z"
    yield path(d, HIGHLIGHT, stroke=darker(GOLD, 0.5), width=1.2, shadow=2)
    yield from (
        circle(it, 2.6, CARD, stroke=INK, width=0.7) for it in ((-17, -8), (0, -12), (17, -8))
    )
    yield circle(ORIGIN.shifted(dy=7), 2.8, "#d2402f")
