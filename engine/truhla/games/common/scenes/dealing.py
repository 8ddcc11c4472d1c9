"""How cards move: they fly, flip and are shuffled."""

from truhla.games.common.scenes.card import WIDTH, back
from truhla.games.common.scenes.fans import Spot
from truhla.scenes.art import Art
from truhla.scenes.motion import Sprite, Track
from truhla.scenes.scene import Scene

FLY_MS = 420
FLIP_MS = 300

_RIFFLED = 6


def fly(scene: Scene, card: Sprite, start: Spot, shows: Art, time: float) -> float:
    """Carry a card from where it lay, turning it over if need be. Returns when it lands."""
    return _carry(scene, _lying(card, start, shows, time), start, shows)


def deal(scene: Scene, card: Sprite, stock: Spot, time: float) -> float:
    """Carry a card from the top of the stock, in which it is unseen until then."""
    track = _lying(card, stock, back(), time, alpha=0).to(1, alpha=1)
    return _carry(scene, track, stock, back())


def turn_over(card: Sprite, start: Spot, time: float) -> float:
    """Show the face of a card that lay face down."""
    track = _lying(card, start, back(), time).to(FLIP_MS / 2, ease="in", squash=0, art=card.art)
    return track.lands(FLIP_MS / 2, ease="out").time


def gather(scene: Scene, cards: list[tuple[Spot, Art]], stock: Spot) -> None:
    """Turn the cards of a pile down onto the stock, and move the clock past it."""
    start = scene.clock
    for index, (spot, shows) in enumerate(cards):
        card = scene.put(f"gathered-{index}", back(), stock.at, stock.scale, layer=0.5)
        scene.clock = fly(scene, card, spot, shows, start + 60 * index)
        Track(card).to(1, alpha=0)
        card.alpha = 0


def riffle(scene: Scene, stock: Spot) -> None:
    """Cut the stock in two and let the halves fall together, and move the clock past it."""
    start = scene.clock
    scene.sound("shuffle")
    for index in range(_RIFFLED):
        side = 1 if index % 2 else -1
        card = scene.put(f"riffled-{index}", back(), stock.at, stock.scale, alpha=0, layer=2)
        aside = stock.at.shifted(side * WIDTH * 0.42 * stock.scale, -2 * index)
        track = card.starts(start).to(1, alpha=1).to(170, at=aside, turn=side * 12)
        scene.clock = track.wait(45 * index).to(130, at=stock.at, turn=0).to(1, alpha=0).time


def _lying(card: Sprite, spot: Spot, shows: Art, time: float, alpha: float = 1) -> Track:
    return card.starts(time, at=spot.at, scale=spot.scale, turn=spot.turn, art=shows, alpha=alpha)


def _carry(scene: Scene, track: Track, start: Spot, shows: Art) -> float:
    card = track.sprite
    if shows.key == card.art.key:
        track.lands(FLY_MS, arc=14)
    else:
        track.to(
            FLY_MS / 2,
            ease="in",
            at=start.at.towards(card.at, 0.5).shifted(dy=-14),
            scale=(start.scale + card.scale) * 0.55,
            turn=(start.turn + card.turn) / 2,
            squash=0,
            art=card.art,
        ).lands(FLY_MS / 2, ease="out")
    scene.sound("card", track.time - FLY_MS / 4)
    return track.time
