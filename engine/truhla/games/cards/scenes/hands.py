"""Hands that are held and played from: how they lie, how they are dealt, and how a card leaves."""

from collections.abc import Callable
from typing import Any

from truhla.games.cards.rules.pack import Card, Cards
from truhla.games.cards.scenes.deck.faces import card_art
from truhla.games.cards.scenes.deck.names import card_name
from truhla.games.common.rules.hands import HIDDEN
from truhla.games.common.scenes.card import back
from truhla.games.common.scenes.dealing import FLY_MS, deal, fly
from truhla.games.common.scenes.fans import Spot, in_sight
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.scene import Scene
from truhla.scenes.taps import Does, Play

_LAYER = 3
_DEALING_GAP_MS = 70
_LONGEST_DEALING_MS = 1300


def shown(card: Card) -> str:
    return f"card-{card}"


def held(card: Card, seat: int, index: int) -> str:
    """The sprite id of a card in a hand.

    A hidden card's names only its place, and so leaks nothing.
    """
    return f"back-{seat}-{index}" if card == HIDDEN else shown(card)


def lay_hand(
    scene: Scene,
    at: Moment[Any],
    seat: int,
    cards: Cards,
    spots: list[Spot],
    german: bool,
    why_not: Callable[[Card], Does],
) -> None:
    """Draw a hand. The cards that can be played are raised, and take a tap or a drag."""
    acts = bool(at.legal) and seat == at.turn
    for index, (card, spot, box) in enumerate(zip(cards, spots, in_sight(spots), strict=True)):
        action = f"play {card}"
        playable = action in at.legal
        sprite = (spot.raised() if playable else spot).lay(
            scene,
            held(card, seat, index),
            card_art(card, german),
            _LAYER + index / 100,
            glow=playable,
        )
        if playable:
            scene.target(sprite.id, box, card_name(card, german), Play(action), drags=sprite)
        elif acts:
            scene.zone(box, why_not(card))
    if cards and HIDDEN not in cards:
        scene.describe(", ".join(card_name(card, german) for card in cards))


def deal_hands(scene: Scene, leader: int, hands: tuple[Cards, ...], stock: Spot) -> None:
    """Act out dealing, one card at a time round the table, and move the clock past it."""
    start, players = scene.clock, len(hands)
    cards = players * len(hands[0])
    gap = min(_DEALING_GAP_MS, _LONGEST_DEALING_MS / cards)
    for count in range(cards):
        seat, index = (leader + count) % players, count // players
        if card := scene.sprites.get(held(hands[seat][index], seat, index)):
            scene.clock = deal(scene, card, stock, start + gap * count)


def was_in_sight(at: Moment[Any], seat: int, near: int) -> bool:
    """Whether the seat's hand was face up. A finished game has no viewer, but the near seat was."""
    return seat == at.viewer or (at.over and seat == near and not at.players[seat].bot)


def put_down(scene: Scene, card: Sprite, hidden_at: Spot | None) -> None:
    """Carry a card from a hidden hand, or else from wherever the finger let go of it."""
    if hidden_at:
        scene.clock = fly(scene, card, hidden_at, back(), scene.clock)
    else:
        scene.clock = card.starts(scene.clock).lands(FLY_MS, ease="out").time
        scene.sound("card", scene.clock - FLY_MS / 4)
