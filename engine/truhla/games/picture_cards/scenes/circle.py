"""The players round a table of picture cards: one hand at the bottom, and the others above."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from truhla.games.common.rules.hands import Dealt
from truhla.games.common.scenes.card import HEIGHT, WIDTH, back
from truhla.games.common.scenes.dealing import FLY_MS, deal, riffle
from truhla.games.common.scenes.fans import Spot, fan
from truhla.games.common.scenes.near_seat import near_seat
from truhla.games.picture_cards.scenes.piles import pile_spot
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.scene import Scene

HAND_LAYER, PILE_LAYER, SHOW_LAYER = 3, 2, 5
_PLATE = (150, 42)
_CHAIR, _LOW_CHAIR = 104, 88
_WIDEST_CHAIR = 260
_DEALING_MS = 1100


class Place(NamedTuple):
    whole: Box
    plate: Box
    cards: Box
    pile: Box

    def laid(self, nth: int) -> Spot:
        return pile_spot(self.pile, nth, HEIGHT / WIDTH)


class Circle(NamedTuple):
    near: int
    places: dict[int, Place]
    middle: Box

    def shown(self, across: float = 0, largest: float = 1.15) -> Spot:
        """Where a card is held up in the middle, so many cards' widths from the centre."""
        scale = round(min(largest, self.middle.height / (HEIGHT + 10)), 2)
        return Spot(self.middle.centre.shifted(across * WIDTH * scale), scale)


def circle_of(scene: Scene, at: Moment[Any], hand: float) -> Circle:
    """`hand` is the share of the height that the near seat's cards take."""
    near, count = near_seat(at), len(at.players) - 1
    scene.private, table = scene.box.cut_bottom(scene.box.height * hand)
    row, table = table.inset(10, 0).cut_bottom(_PLATE[1] + 8)
    name, pile = row.cut_left(_PLATE[0], 10)
    own = Place(row, name.centre.box(*_PLATE), scene.private.inset(10, 5), pile)
    rows = 2 if scene.upright and count > 3 else 1
    height = _LOW_CHAIR if rows == 2 or not scene.upright else _CHAIR
    top, middle = table.cut_top(rows * height + 6)
    strips = top.inset(0, 3).shifted(dy=2).rows(rows)
    upper = strips[0].columns(count if rows == 1 else ceil(count / 2), 6)
    lower = strips[1].columns(2, 6 + (count - 4) * top.width / 3) if rows == 2 else []
    cells = [*lower[:1], *upper, *lower[1:]]
    places = [own, *(_chair(it.centre.box(min(it.width, _WIDEST_CHAIR), height)) for it in cells)]
    seats = {(near + step) % (count + 1): place for step, place in enumerate(places)}
    return Circle(near, seats, middle.inset(0, 3))


def _chair(cell: Box) -> Place:
    plate, above = cell.inset(0, 1).cut_bottom(_PLATE[1] - 2, 1)
    cards, pile = above.cut_left(above.width * 0.56, 3)
    return Place(cell, plate.centre.box(min(plate.width, 200), plate.height), cards, pile)


def lay_backs(scene: Scene, seat: int, spots: Sequence[Spot]) -> list[Sprite]:
    """A hidden hand. Its sprites are named by their places, and so tell nothing."""
    return [
        spot.lay(scene, f"back-{seat}-{nth}", back(), HAND_LAYER + nth / 100)
        for nth, spot in enumerate(spots)
    ]


def in_hand(place: Place) -> Spot:
    """The middle of a hidden hand."""
    return fan(place.cards, 1)[0]


def deal_all(scene: Scene, at: Moment[Any], hands: Sequence[Sequence[Sprite]], pack: Spot) -> None:
    """If the cards have just been dealt, shuffle them and send them round."""
    if not at.happened(Dealt):
        return
    pile = pack.lay(scene, "pack", back(), 1)
    pile.starts(alpha=1)
    riffle(scene, pack)
    cards = sorted(
        ((nth, it) for hand in hands for nth, it in enumerate(hand)), key=lambda it: it[0]
    )
    start, gap = scene.clock, min(70, _DEALING_MS / max(1, len(cards)))
    for count, (_nth, card) in enumerate(cards):
        scene.clock = deal(scene, card, pack, start + gap * count)
    pile.moves(max(start, scene.clock - FLY_MS), 1, alpha=0)
