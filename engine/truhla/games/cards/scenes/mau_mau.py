"""The table of Mau-Mau and Prší: a stock, a pile, and a hand to play from."""

from dataclasses import replace
from typing import ClassVar

from truhla.games.cards.rules.mau_mau import MauMau
from truhla.games.cards.rules.pack import SUITS, Card
from truhla.games.cards.rules.shedding import Deal, Phase
from truhla.games.cards.scenes import mau_mau_pictures
from truhla.games.cards.scenes.cloth import wreath
from truhla.games.cards.scenes.deck.names import card_name, count_of_cards, suit_name
from truhla.games.cards.scenes.deck.tokens import TOKEN, suit_token
from truhla.games.cards.scenes.hands import lay_hand, shown
from truhla.games.cards.scenes.mau_mau_animation import Animation
from truhla.games.cards.scenes.mau_mau_layout import PILE_SHOWN, Layout
from truhla.games.cards.scenes.mau_mau_words import MauMauWords, payments
from truhla.games.cards.scenes.seating import seating
from truhla.games.cards.scenes.tablecloths import BAIZE, RAIN, centrepiece, puddle
from truhla.games.common.scenes.calls import tag
from truhla.games.common.scenes.fans import Spot, stock, tossed
from truhla.games.common.scenes.tablecloth import Tablecloth, spread_cloth
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, PAPER, darker, faded
from truhla.scenes.props.chips import stack
from truhla.scenes.props.prompt import prompt, verb
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Play, Say
from truhla.text import Texts, number

_ = Texts(__name__)

_PILE, _TAGS, _CHOICE = 1, 4, 5
"""The layers of these sprites."""
_READ_THE_HANDS_MS = 3500
_SUIT_ROW = (340, 108)


class MauMauTable(Table[MauMau, Deal]):
    words: ClassVar[type[MauMauWords]] = MauMauWords

    @property
    def _cloth(self) -> Tablecloth:
        return RAIN if self.game.preset == "prsi" else BAIZE

    def draw(self, scene: Scene, at: Moment[Deal]) -> None:
        words, deal = self.words(self.game), at.state
        layout = Layout(seating(scene, at, chips=self.game.variant.for_chips), words.german(at))
        spread_cloth(scene, self._cloth)
        if self._cloth is RAIN:
            centrepiece(scene, "puddle", puddle(), layout.seats.middle)
        else:
            wreath(scene, layout.seats.middle)
        if deal.pile:
            self._pile(scene, at, layout)
        for seat in range(self.game.players):
            self._seat(scene, at, layout, seat)
            self._hand(scene, at, layout, seat)
        self._stock(scene, at, layout)
        if deal.phase is Phase.NAME and at.legal:
            self._suits(scene, layout)
        self._corner(scene, at, layout)
        Animation(scene, at, layout, words.last_card_call()).play()
        if deal.ended and deal.number:
            self._payments(scene, at, layout)
            scene.linger = _READ_THE_HANDS_MS
        prompt(scene, at, *words.advice(at))

    def picture(self, scene: Scene) -> None:
        (mau_mau_pictures.prsi if self.game.preset == "prsi" else mau_mau_pictures.mau_mau)(scene)

    def diagram(self, scene: Scene) -> None:
        mau_mau_pictures.what_goes(scene, self.game.variant.wild, german=self.game.preset == "prsi")

    def _stock(self, scene: Scene, at: Moment[Deal], layout: Layout) -> None:
        deal, spot = at.state, layout.stock
        may_draw = "draw" in at.legal
        spot.lay(scene, "stock", stock(len(deal.stock)), 0, glow=may_draw)
        scene.describe(_("Stock: {cards}", cards=count_of_cards(len(deal.stock))))
        if may_draw and not deal.stock:
            words = text(
                _("Shuffle and draw"), spot.at, 13, PAPER, fit=spot.box.width - 12, lines=3
            )
            scene.draw("empty-stock", spot.box, [words], layer=_PILE)
        if may_draw:
            label = _.plural("Draw {n} card", "Draw {n} cards", deal.penalty or 1)
            scene.target("stock", spot.box, label, Play("draw"))
        elif at.legal and deal.phase is not Phase.NAME:
            scene.zone(spot.box, Play("draw"))

    def _pile(self, scene: Scene, at: Moment[Deal], layout: Layout) -> None:
        deal, box, german = at.state, layout.pile.box, layout.german
        for index, card in list(enumerate(deal.pile))[-PILE_SHOWN:]:
            tossed(layout.pile, card).lay(scene, shown(card), layout.art(card), _PILE + index / 100)
        scene.describe(_("On the pile: {card}", card=card_name(deal.top, german)))
        if deal.ended:
            return
        if deal.named:
            token = suit_token(deal.named, german)
            scale = 0.8 * layout.pile.scale
            scene.put(f"suit-{deal.named}", token, box.at(0.98, 0.24), scale, layer=_CHOICE + 0.1)
            scene.describe(_("Suit to follow: {suit}", suit=suit_name(deal.named, german)))
        if deal.penalty or deal.stop:
            threat = _("Stop!") if deal.stop else f"+{deal.penalty}"
            size = 19 if deal.stop else 27
            scene.put("threat", tag(threat, size), box.at(0.92, 0.14), turn=10, layer=_TAGS)
            scene.describe(threat)
        if at.legal and deal.phase is not Phase.NAME:
            scene.zone(box, Say(self.words(self.game).what_to_do(at)))

    def _seat(self, scene: Scene, at: Moment[Deal], layout: Layout, seat: int) -> None:
        deal, place = at.state, layout.seats.places[seat]
        # Between deals the winner is lit, not the seat that is to lead.
        lit = replace(at, turn=deal.out[0]) if deal.ended and deal.out else at
        plate(scene, lit, seat, place.plate, self.words(self.game).standing(at, seat))
        if not self.game.variant.for_chips:
            return
        scene.put(f"chips-{seat}", stack(deal.chips[seat]), place.chips, layer=_TAGS)
        count = len(deal.hands[seat])
        scene.describe(count_of_cards(count))
        if count and not deal.ended and seat != layout.seats.near:
            counter = tag(number(count), 13, HIGHLIGHT if count == 1 else CARD, INK)
            scene.put(f"count-{seat}", counter, place.cards.at(0.5, 0.8), layer=_TAGS)

    def _hand(self, scene: Scene, at: Moment[Deal], layout: Layout, seat: int) -> None:
        cards, spots = at.state.hands[seat], layout.spots(at.state, seat)
        lay_hand(scene, at, seat, cards, spots, layout.german, lambda it: self._why_not(at, it))

    def _why_not(self, at: Moment[Deal], card: Card) -> Play | Say:
        """What a tap on an unplayable card does. A mismatch is told in the pack's own names."""
        mismatch = self.words(self.game).mismatch(at, card)
        return Say(mismatch) if mismatch else Play(f"play {card}")

    def _suits(self, scene: Scene, layout: Layout) -> None:
        middle = layout.seats.middle.centre
        row = middle.box(*_SUIT_ROW)
        panel = middle.box(row.width + 12, layout.pile.box.height + 28)
        shapes = [rect(panel, darker(self._cloth.colour, 0.45), 20, shadow=4)]
        for suit, cell in zip(SUITS, row.columns(len(SUITS)), strict=True):
            name, token = suit_name(suit, layout.german), suit_token(suit, layout.german)
            spot = Spot(cell.at(0.5, 0).shifted(dy=TOKEN / 2 + 4), 1)
            spot.lay(scene, f"suit-{suit}", token, _CHOICE + 0.1, glow=True)
            shapes.append(text(name, cell.at(0.5, 0.92), 14, PAPER, font="bold", fit=cell.width))
            scene.target(f"suit-{suit}", cell, name, Play(f"suit {suit}"))
        scene.draw("suits", panel, shapes, layer=_CHOICE)

    def _corner(self, scene: Scene, at: Moment[Deal], layout: Layout) -> None:
        """The button for passing or, when there is none, how far the game has got."""
        deal, box, rounds = at.state, layout.seats.verb, self.game.variant.rounds
        if "pass" in at.legal:
            label = _("Keep it") if deal.phase is Phase.DRAWN else _("Miss a turn")
            verb(scene, "pass", box, label, Play("pass"), quiet=True)
        elif deal.number:
            words = _("Stock: {cards}", cards=count_of_cards(len(deal.stock)))
            if rounds > 1:
                words = _("Deal {n} of {all}", n=deal.number, all=rounds)
                scene.describe(words)
            spot = box.at(0.96, 0.5)
            scene.draw("deal", box, [text(words, spot, 13, faded(PAPER, 0.8), align="right")])

    def _payments(self, scene: Scene, at: Moment[Deal], layout: Layout) -> None:
        changes: dict[int, int] = {}
        for paid in payments(at):
            changes[paid.seat] = -paid.chips
            changes[paid.to] = changes.get(paid.to, 0) + paid.chips
        for seat, change in changes.items():
            place = layout.seats.places[seat]
            if change > 0:
                label, spot = tag(f"+{change}", 20, HIGHLIGHT, INK), place.cards.centre
            else:
                label, spot = tag(number(change), 14), place.cards.at(0.5, 0.84)
            scene.put(f"paid-{seat}", label, spot, layer=_CHOICE)
