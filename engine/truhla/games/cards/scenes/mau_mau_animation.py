"""Acts out what has just happened in Mau-Mau, with the cards that already lie in the scene."""

from truhla.core.events import Event
from truhla.games.cards.rules.events import Paid, Played, Refilled, TurnedUp
from truhla.games.cards.rules.pack import Card, Cards
from truhla.games.cards.rules.shedding import Deal, Emptied, Named, Returned, Stopped
from truhla.games.cards.scenes.hands import deal_hands, held, put_down, shown, was_in_sight
from truhla.games.cards.scenes.mau_mau_layout import PILE_SHOWN, Layout
from truhla.games.common.rules.hands import Dealt, Drew
from truhla.games.common.scenes.calls import CALL_MS, banner, call, tag
from truhla.games.common.scenes.dealing import deal, gather, riffle, turn_over
from truhla.games.common.scenes.fans import tossed
from truhla.scenes.moment import Moment
from truhla.scenes.props.chips import slide
from truhla.scenes.scene import Scene
from truhla.text import Texts

_ = Texts(__name__)

_DRAWING_GAP_MS = 170


class Animation:
    def __init__(self, scene: Scene, at: Moment[Deal], layout: Layout, last_card_call: str) -> None:
        self.scene, self.at, self.layout = scene, at, layout
        self._last_card_call = last_card_call
        self._counts = [len(hand) for hand in at.before.hands]
        self._opened = False

    def play(self) -> None:
        for index, event in enumerate(self.at.events):
            self._act(event, f"event-{index}")
        self._open_hands()

    def _act(self, event: Event, key: str) -> None:
        scene, places = self.scene, self.layout.seats.places
        match event:
            case Dealt(seat, hands):
                self._deal(seat, hands)
            case TurnedUp(card=card):
                self._from_stock(shown(card), scene.clock)
            case Played(seat, card):
                self._put_down(seat, card)
            case Drew(seat, cards):
                self._draw(seat, cards)
            case Refilled():
                self._refill()
            case Named():
                scene.sound("place")
            case Stopped(seat) | Returned(seat):
                words = _("Stopped!") if isinstance(event, Stopped) else _("Back in!")
                call(scene, key, tag(words, 17), places[seat].plate.at(0.5, 0))
                scene.sound("bad")
                scene.clock += CALL_MS / 2
            case Emptied():
                call(scene, key, banner(self._last_card_call), self.layout.seats.middle.centre)
                scene.sound("good")
                scene.clock += CALL_MS
            case Paid(seat, to, chips=chips):
                self._open_hands()
                slide(scene, key, chips, places[seat].chips, places[to].chips)

    def _deal(self, leader: int, hands: tuple[Cards, ...]) -> None:
        self._shuffle()
        deal_hands(self.scene, leader, hands, self.layout.stock)
        self._counts = [len(hand) for hand in hands]

    def _draw(self, seat: int, cards: Cards) -> None:
        start = self.scene.clock
        if len(cards) > 1:
            self.scene.sound("bad")
        for count, card in enumerate(cards):
            key = held(card, seat, self._counts[seat] + count)
            self._from_stock(key, start + _DRAWING_GAP_MS * count)
        self._counts[seat] += len(cards)

    def _from_stock(self, key: str, time: float) -> None:
        scene = self.scene
        if card := scene.sprites.get(key):
            scene.clock = max(scene.clock, deal(scene, card, self.layout.stock, time))

    def _put_down(self, seat: int, card: Card) -> None:
        scene, layout, hand = self.scene, self.layout, self.at.before.hands[seat]
        self._counts[seat] -= 1
        if hand and (sprite := scene.sprites.get(shown(card))):
            start = layout.spots(self.at.before, seat)[-1]
            put_down(scene, sprite, None if self._was_in_sight(seat) else start)

    def _was_in_sight(self, seat: int) -> bool:
        return was_in_sight(self.at, seat, self.layout.seats.near)

    def _refill(self) -> None:
        layout, under = self.layout, self.at.before.pile[-PILE_SHOWN:-1]
        if "gathered-0" not in self.scene.sprites:
            cards = [(tossed(layout.pile, card), layout.art(card)) for card in under]
            gather(self.scene, cards, layout.stock)
        self._shuffle()

    def _shuffle(self) -> None:
        if "riffled-0" not in self.scene.sprites:
            self.scene.sprites["stock"].starts(self.scene.clock)  # it fills now, not at the end
            riffle(self.scene, self.layout.stock)

    def _open_hands(self) -> None:
        """At the end of a deal, turn over the cards that were hidden until now."""
        scene, before, state = self.scene, self.at.before, self.at.state
        if self._opened or not state.ended or not self.at.events:
            return
        self._opened, start = True, scene.clock
        for seat, hand in enumerate(state.hands):
            if before.hands[seat] and not self._was_in_sight(seat):
                spots = self.layout.spots(before, seat)
                for index, card in enumerate(hand):
                    spot = spots[min(index, len(spots) - 1)]
                    done = turn_over(scene.sprites[shown(card)], spot, start + 30 * index)
                    scene.clock = max(scene.clock, done)
