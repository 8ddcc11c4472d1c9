"""The table of Ace and Ten of Hearts. It marks a seat only once that seat has played its card."""

from collections.abc import Iterator, Mapping

from truhla.core.events import Event
from truhla.games.cards.rules.ace_ten import (
    PAIR,
    TO_WIN,
    AceTen,
    Counted,
    declared,
    known_holders,
    points_of,
    points_taken,
)
from truhla.games.cards.rules.pack import PACK, suit_of
from truhla.games.cards.rules.tricks import TookTrick, Tricks
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.names import card_name
from truhla.games.cards.scenes.deck.signs import sign
from truhla.games.cards.scenes.deck.tokens import index_card, suit_token
from truhla.games.cards.scenes.hands import shown
from truhla.games.cards.scenes.tablecloths import HEARTS, centrepiece, gingerbread
from truhla.games.cards.scenes.tricks import TAGS, Layout, TrickTable
from truhla.games.cards.scenes.tricks_words import TrickWords
from truhla.games.common.scenes.calls import tag
from truhla.games.common.scenes.card import back
from truhla.games.common.scenes.fans import Spot
from truhla.games.common.scenes.tablecloth import cloth
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, FELT, HIGHLIGHT, INK, PAPER, PENCIL, faded
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.scenes.words import Label, points
from truhla.text import Texts, all_of, number

_ = Texts(__name__)

_ALL_POINTS = points_of(PACK)
_TALLY = (470, 150)


class AceTenWords(TrickWords[AceTen]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"rounds": Label(_("Deals"), _("How many deals a game lasts."))}

    def tell(self, event: Event, at: Moment[Tricks]) -> str | None:
        match event:
            case TookTrick(seat, cards):
                name, worth = at.name(seat), points_of(cards)
                return _("{name} takes a trick worth {n}", name=name, n=worth)
            case Counted(side=side, points=taken):
                names = all_of([at.name(seat) for seat in side])
                return _("Ace and ten ({names}): {n} of 120", names=names, n=taken)
        return super().tell(event, at)

    def deal_result(self, at: Moment[Tricks]) -> tuple[str, str]:
        counted = at.latest(Counted)
        if not counted:
            return "", ""
        names = [at.name(seat) for seat, gain in enumerate(counted.gains) if gain > 0]
        hint = _("The ace and the ten need {n} of 120", n=TO_WIN)
        if len(names) == 1:
            return _("{name} wins alone", name=names[0]), hint
        return _("{names} win", names=all_of(names)), hint

    def on_lead(self, at: Moment[Tricks]) -> str:
        return self._own_side(at)

    def on_following(self, at: Moment[Tricks]) -> str:
        return f"{self.must_follow(at)}. {self._own_side(at)}"

    def on_void(self, at: Moment[Tricks]) -> str:
        if any(suit_of(card) == self.game.trumps for card in at.state.hands[at.turn]):
            return _("You cannot follow suit: trump with a heart, or play any card")
        return super().on_void(at)

    def outcome(self, at: Moment[Tricks]) -> str:
        deals = self.game.rounds
        return _.plural("The most points after {n} deal", "The most points after {n} deals", deals)

    def standing(self, at: Moment[Tricks], seat: int) -> str:
        return points(at.state.scores[seat])

    def _own_side(self, at: Moment[Tricks]) -> str:
        """What the viewer can work out from its own hand and the played cards."""
        seat, holders = at.turn, known_holders(at.state)
        side = set(holders.values())
        if len(holders) == len(PAIR):
            mates = [
                at.name(other)
                for other in range(self.game.players)
                if other != seat and (other in side) == (seat in side)
            ]
            if mates:
                return _("On your side: {names}", names=all_of(mates))
            return _("You play alone against the other three")
        if seat not in side:
            return _("You play against the ace and the ten")
        missing = next(card for card in PAIR if card not in holders)
        return _("Your partner’s card is the {card}", card=card_name(missing, at.german_suits))


class AceTenTable(TrickTable[AceTen]):
    words = AceTenWords
    tablecloth = HEARTS
    result_ms = 4500

    def draw_extras(self, scene: Scene, at: Moment[Tricks], layout: Layout) -> None:
        state, places = at.state, layout.seats.places
        centrepiece(scene, "heart", gingerbread(), layout.centre)
        for seat in {trick.taker for trick in state.taken}:
            taken = points_taken(state, seat)
            scene.put(f"tricks-{seat}", _tricks(taken), places[seat].chips, layer=TAGS)
            scene.describe(_("In tricks, {name}: {n}", name=at.name(seat), n=taken))
        scene.put("trumps", suit_token("h", layout.german), layout.left.at(0.5, 0.36), 0.56)
        which = _("Deal {n} of {all}", n=max(1, state.number), all=self.game.rounds)
        captions = [
            text(words, corner.at(0.5, 0.88), 12.5, PAPER, font="bold", fit=corner.width)
            for corner, words in ((layout.left, _("Trumps")), (layout.right, which))
        ]
        scene.draw(
            "captions", Box(*layout.left[:2], layout.right.right - layout.left.x, 64), captions
        )
        scene.describe(which)
        _pair(scene, at, layout)
        if state.ended and (counted := at.latest(Counted)):
            room = _clear_the_middle(scene, at, layout) if at.over else scene.private.inset(12, 0)
            _tally(scene, at, counted, room)
            if at.happened(Counted):
                scene.sound("pencil")

    def picture(self, scene: Scene) -> None:
        cloth(scene, "#8f2238")
        hearts = [sign("h", True, (x, y), 7, x - 100) for x in (16, 184) for y in (20, 65, 110)]
        scene.draw("hearts", scene.box, hearts)
        for card, x, turn in (("Ah", 69, -10), ("10h", 131, 10)):
            Spot(Point(x, 66), 0.7, turn).lay(scene, card, face(card, True), 1)

    def diagram(self, scene: Scene) -> None:
        cloth(scene, FELT, radius=14)
        marks = [
            text(_("Secret partners"), (176, 48), 18, HIGHLIGHT, font="display", align="left"),
            text(_("Together they need 61 of 120"), (176, 76), 14, PAPER, align="left", fit=230),
        ]
        for card, x, turn in (("Ah", 66, -7), ("10h", 120, 7)):
            Spot(Point(x, 62), 0.6, turn).lay(scene, f"pair-{card}", face(card, False), 1)
        ranks = reversed(self.game.order)
        for rank, cell in zip(ranks, scene.box.inset(10, 0).columns(8), strict=True):
            card, spot = f"{rank}s", Spot(Point(cell.centre.x, 166), 0.46)
            spot.lay(scene, card, face(card, False), 1)
            marks.append(
                text(number(points_of((card,))), spot.at.shifted(dy=53), 17, PAPER, font="display")
            )
        scene.draw("marks", scene.box, marks)


def _pair(scene: Scene, at: Moment[Tricks], layout: Layout) -> None:
    """Draw the ace and the ten, which wait in the corner and go to whoever plays them."""
    holders = declared(at.state)
    for nth, card in enumerate(PAIR):
        spot = layout.right.at(0.32 + 0.36 * nth, 0.36)
        hollow = rect(spot.box(26, 38), radius=4, stroke=faded(PAPER, 0.4), width=1, dash=(3, 3))
        scene.draw(f"hollow-{card}", spot.box(28, 40), [hollow])
        sprite = scene.put(f"pair-{card}", index_card(card, layout.german), spot, layer=TAGS)
        if card not in holders:
            continue
        seat, alone = holders[card], len(holders) > len(set(holders.values()))
        corner = (
            layout.seats.places[seat].plate.at(1, 1).shifted(-13 - 19 * (alone and not nth), -6)
        )
        sprite.at, sprite.scale, sprite.turn = corner, 0.76, 8
        if at.events and card not in declared(at.before):
            scene.sound("chirp")
            scene.clock = sprite.starts(scene.clock).lands(520, arc=30).time
        scene.describe(f"{at.name(seat)}: {card_name(card, layout.german)}")


def _clear_the_middle(scene: Scene, at: Moment[Tricks], layout: Layout) -> Box:
    """Clear the last trick away to make room for the final tally, and return that room."""
    for card in at.state.taken[-1].cards:
        del scene.sprites[f"played-{card}"]
        sprite = scene.sprites[shown(card)]
        if at.events:
            sprite.then(scene.clock).to(140, alpha=0)
        sprite.alpha = 0
    middle = layout.seats.middle
    return middle.cut_bottom(layout.left.height)[1] if layout.upright else middle


def _tally(scene: Scene, at: Moment[Tricks], counted: Counted, room: Box) -> None:
    """Each side's sum, on a slip of paper."""
    slip = room.centre.box(min(room.width, _TALLY[0]), _TALLY[1])
    others = tuple(seat for seat in range(len(at.players)) if seat not in counted.side)
    shapes = [rect(slip, PAPER, 12, shadow=3)]
    sums = (counted.points, _ALL_POINTS - counted.points)
    for side, taken, row in zip(
        (counted.side, others), sums, slip.inset(8).rows(2, 4), strict=True
    ):
        gain, names = counted.gains[side[0]], all_of([at.name(seat) for seat in side])
        parts = " + ".join(number(points_taken(at.state, seat)) for seat in side)
        addition = f"{parts} = {taken}" if len(side) > 1 else parts
        left, room_for = row.x + 72, row.width - 136
        if gain > 0:
            shapes.append(rect(row, faded(HIGHLIGHT, 0.55), 9))
        shapes += [
            text(
                names, (left, row.at(0, 0.3).y), 15, PENCIL, font="bold", align="left", fit=room_for
            ),
            text(
                addition,
                (left, row.at(0, 0.68).y),
                21,
                INK,
                font="display",
                align="left",
                fit=room_for,
            ),
            tag(f"+{gain}" if gain > 0 else number(gain), 19, FELT if gain > 0 else ACCENT).placed(
                row.at(1, 0.5).shifted(-30)
            ),
        ]
        for nth, card in enumerate(PAIR):
            spot, turn = row.at(0, 0.5).shifted(22 + 26 * nth), 12 * nth - 6
            if side == counted.side:
                shapes.append(index_card(card, at.german_suits).placed(spot, 1, turn))
            else:
                shapes.append(back().placed(spot, 0.27, turn))
        scene.describe(f"{names}: {addition}")
    scene.draw("tally", slip, shapes, layer=TAGS + 0.5)


@art(34, 44)
def _tricks(taken: int) -> Iterator[Shape]:
    """A seat's tricks, face down, with what they are worth."""
    yield back().placed((-1, 0), 0.24, -8)
    yield back().placed((1, 0), 0.24, 6)
    yield tag(number(taken), 12, CARD, INK).placed(ORIGIN.shifted(dy=7))
