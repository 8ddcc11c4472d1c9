"""The table of Black Peter: the neighbour holds a fan out in the middle, and any card will do."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil

from truhla.games.common.rules.hands import HIDDEN, Dealt
from truhla.games.common.scenes.card import HEIGHT, OUTLINE, RADIUS, WIDTH, back, blank
from truhla.games.common.scenes.dealing import FLIP_MS, FLY_MS
from truhla.games.common.scenes.fans import Spot, fan, hand
from truhla.games.common.scenes.tablecloth import Tablecloth, cloth, spread_cloth
from truhla.games.picture_cards.rules.black_peter import (
    DRAW,
    PETER,
    BlackPeter,
    Fans,
    Paired,
    Smudged,
    Took,
)
from truhla.games.picture_cards.scenes.black_peter_words import BlackPeterWords
from truhla.games.picture_cards.scenes.circle import (
    HAND_LAYER,
    PILE_LAYER,
    Circle,
    circle_of,
    deal_all,
    in_hand,
    lay_backs,
)
from truhla.games.picture_cards.scenes.faces import figure, framed
from truhla.games.picture_cards.scenes.names import picture_name
from truhla.games.picture_cards.scenes.piles import burst
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite, Track
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, INK, PAPER
from truhla.scenes.props.prompt import prompt
from truhla.scenes.props.seats import medallion, plate, smudged
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import THROW, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

_PAWS = Tablecloth(
    "#45335f",
    "m0 6c5 0 7 7 0 7s-5-7 0-7m-6-2a2 2 0 1 0 .1 0m4-4a2 2 0 1 0 .1 0m5 0a2 2 0 1 0 .1 0"
    "m3 4a2 2 0 1 0 .1 0",
)
_HAND = 0.3
_NARROWEST = 52
"""Of a card in the fan that is held out, so that a finger can pick it."""
_LOOK_MS, _LINGER_MS = 650, 600


class BlackPeterTable(Table[BlackPeter, Fans]):
    words = BlackPeterWords
    has_choices = False

    @property
    def hurry(self) -> None:
        """Picking a card is the whole fun."""

    def draw(self, scene: Scene, at: Moment[Fans]) -> None:
        state, words, ring = at.state, BlackPeterWords(self.game), circle_of(scene, at, _HAND)
        spread_cloth(scene, _PAWS)
        hands = []
        for seat, place in ring.places.items():
            plate(scene, at, seat, place.plate, words.standing(at, seat))
            for nth, animal in enumerate(state.pairs[seat]):
                for twin in range(2):
                    spot = place.laid(nth)
                    spot = spot._replace(turn=spot.turn + 9 * (1 - twin))
                    spot.lay(scene, f"laid-{animal}-{twin}", _face(animal), PILE_LAYER + nth / 100)
            hands.append(_lay_hand(scene, at, ring, seat))
        if at.legal:
            _offer(scene, at, ring)
        deal_all(scene, at, hands, ring.shown(largest=0.8))
        _act_out(scene, at, ring)
        if state.loser is not None:
            _show_loser(scene, at, state.loser)
        if at.happened(Took):
            scene.linger = _LINGER_MS
        prompt(scene, at, *words.advice(at))

    def smudged(self, state: Fans) -> Collection[int]:
        return () if state.loser is None else (state.loser,)

    def podium(self, scene: Scene) -> Box:
        return _halves(scene)[0]

    def trophies(self, at: Moment[Fans], seat: int) -> Sequence[Art]:
        return [_face(animal) for animal in at.state.pairs[seat]]

    def picture(self, scene: Scene) -> None:
        cloth(scene, "#6a4c93")
        cards = (("duck", 30, 80, -24), ("fox", 170, 80, 24), ("duck", 58, 70, -13))
        for nth, (card, x, y, turn) in enumerate((*cards, ("fox", 142, 70, 13))):
            Spot(Point(x, y), 0.56, turn).lay(scene, f"card-{nth}", _face(card), 0)
        Spot(Point(100, 65), 0.78).lay(scene, PETER, _face(PETER), 0)

    def diagram(self, scene: Scene) -> None:
        cloth(scene, _PAWS.colour, radius=14)
        cards = (("frog", 62, -7), ("frog", 134, 7), (PETER, 272, -4))
        for nth, (card, x, turn) in enumerate(cards):
            Spot(Point(x, 102), 0.86, turn).lay(scene, f"card-{nth}", _face(card), 1)
        scene.put("loser", _portrait(0, smudged("pig")), Point(364, 110), 1.7, layer=2)
        captions = [
            text(_("Pairs are laid down"), (100, 202), 17, PAPER, font="display", fit=180, lines=2),
            text(_("Peter has no pair"), (312, 202), 17, HIGHLIGHT, font="display", fit=190),
        ]
        scene.draw("captions", scene.box, captions)


def _face(card: str) -> Art:
    return back() if card == HIDDEN else _named_face(card, picture_name(card))


@art(WIDTH, HEIGHT)
def _named_face(card: str, name: str) -> Iterator[Shape]:
    yield blank()
    if card == PETER:
        yield rect(OUTLINE.inset(2), INK, RADIUS - 1, stroke=GOLD, width=1)
    yield framed(card, Box(-45, -70, 90, 118), 5)
    ink = HIGHLIGHT if card == PETER else INK
    yield text(name[0].upper() + name[1:], (0, 61), 14, ink, font="display", fit=86)
    if card != PETER:  # In a full hand only the corner shows.
        yield from (circle((-32, -57), 12, CARD), figure(card, (-32, -57), 0.2))


@art(52, 52)
def _portrait(look: int, picture: str) -> Iterator[Shape]:
    yield circle(ORIGIN, 25, CARD, shadow=2)
    yield medallion(look, picture)


def _held_out(middle: Box, count: int) -> list[tuple[Spot, Box]]:
    """The cards of the fan in the middle, each with the room in which it takes a tap."""
    rows = min(2, ceil(count * _NARROWEST / middle.width))
    scale = round(min(0.95, middle.height / (HEIGHT * (0.55 + 0.55 * rows))), 2)
    width, height = WIDTH * scale, HEIGHT * scale
    cards = []
    for row, length in enumerate((ceil(count / rows), count // rows)[:rows]):
        step = min(width * 0.8, (middle.width - width * 1.15) / max(1, length - 1))
        step = max(step, min(_NARROWEST, (middle.width - width) / max(1, length - 1)))
        y = middle.centre.y + (row - (rows - 1) / 2) * height * 0.55
        for nth in range(length):
            side = (2 * nth - length + 1) / max(4, length - 1)
            x = middle.centre.x + step * (nth - (length - 1) / 2)
            spot = Spot(Point(x, y + 9 * scale * (side * side - 0.5)), scale, 9 * side)
            seen = spot.box._replace(width=width if nth == length - 1 else min(width, step))
            cards.append((spot, seen._replace(height=height * (0.5 if row < rows - 1 else 1))))
    return cards


def _spots(state: Fans, ring: Circle, seat: int) -> list[Spot]:
    """The neighbour's hand lies in the middle while it is the near seat's turn."""
    place, count = ring.places[seat], len(state.hands[seat])
    if seat == ring.near:
        return hand(place.cards, count)
    if count and state.loser is None and (seat, ring.near) == (state.giver, state.turn):
        return [spot for spot, _box in _held_out(ring.middle, count)]
    return fan(place.cards, count)


def _lay_hand(scene: Scene, at: Moment[Fans], ring: Circle, seat: int) -> list[Sprite]:
    cards, spots = at.state.hands[seat], _spots(at.state, ring, seat)
    if not cards or HIDDEN in cards:
        return lay_backs(scene, seat, spots)
    scene.describe(", ".join(map(picture_name, cards)))
    return [
        spot.lay(scene, f"card-{card}", _face(card), HAND_LAYER + nth / 100)
        for nth, (card, spot) in enumerate(zip(cards, spots, strict=True))
    ]


def _offer(scene: Scene, at: Moment[Fans], ring: Circle) -> None:
    """Every card plays the same. The draft says which was tapped, so that it is the one to move."""
    giver = at.state.giver
    for nth, (_spot, box) in enumerate(_held_out(ring.middle, len(at.state.hands[giver]))):
        key, does = f"back-{giver}-{nth}", Play(DRAW, THROW, draft=(str(nth),))
        scene.sprites[key].glow = True
        scene.target(key, box, _("Card {n}", n=nth + 1), does)
    scene.zone(scene.private, Say(_("These are your own cards. Draw one from the middle")))


def _act_out(scene: Scene, at: Moment[Fans], ring: Circle) -> None:
    if at.happened(Dealt):
        _lay_first_pairs(scene, at, ring)
    elif took := at.happened(Took):
        _draw_card(scene, at, ring, took, at.happened(Paired))
        # Whichever hand is next held out waits until the drawn card has gone to its place.
        for key, sprite in scene.sprites.items():
            if key.startswith("back-") and not sprite.keys:
                sprite.starts(scene.clock).lands(300)
        scene.clock += 300


def _lay_first_pairs(scene: Scene, at: Moment[Fans], ring: Circle) -> None:
    start = scene.clock
    for seat, animals in enumerate(at.state.pairs):
        source = in_hand(ring.places[seat])
        for nth, animal in enumerate(animals):
            for twin in range(2):
                card = scene.sprites[f"laid-{animal}-{twin}"]
                track = card.starts(start + 220 * nth, at=source.at, scale=source.scale, alpha=0)
                scene.clock = max(scene.clock, track.to(1, alpha=1).lands(FLY_MS, arc=18).time)
            scene.sound("card", start + 220 * nth + FLY_MS)


def _draw_card(
    scene: Scene, at: Moment[Fans], ring: Circle, took: Took, paired: Paired | None
) -> None:
    """The card is held up in the middle, and goes into the hand or, with its twin, on the pile."""
    picture = paired.animals[0] if paired else took.card
    spots, held = _spots(at.before, ring, took.giver), at.before.hands[took.giver]
    tapped = int(at.draft[0]) if at.draft else len(spots) - 1
    source = spots[held.index(took.card) if HIDDEN not in held else min(tapped, len(spots) - 1)]
    key = f"laid-{picture}-1" if paired else f"card-{picture}"
    if key not in scene.sprites:
        key = f"back-{took.seat}-{len(at.state.hands[took.seat]) - 1}"
    card, up = scene.sprites[key], ring.shown(0.53 if paired else 0)
    shows = _face(held[0] if HIDDEN in held else took.card)
    track = card.starts(0, at=source.at, scale=source.scale, turn=source.turn, art=shows, alpha=1)
    scene.sound("card")
    if not paired and took.seat != at.viewer:
        scene.clock = track.lands(FLY_MS * 1.4, arc=20).time
        return
    _hold_up(track, up, card.art)
    scene.clock = track.time
    if paired:
        twin, own = scene.sprites[f"laid-{picture}-0"], in_hand(ring.places[took.seat])
        rising = twin.starts(0, at=own.at, scale=own.scale, alpha=0).to(1, alpha=1)
        rising.to(track.time - 1, at=ring.shown(-0.53).at, scale=up.scale, turn=0)
        rising.to(_LOOK_MS, turn=-4).lands(FLY_MS, arc=14)
        burst(scene, "pair", ring.middle.centre, 110)
        scene.sound("good")  # Peter has no sound, or the others would hear who has him.
    scene.clock = track.to(_LOOK_MS, turn=4).lands(FLY_MS, arc=14).time


def _hold_up(track: Track, up: Spot, face: Art) -> None:
    track.to(FLY_MS / 1.5, at=up.at, scale=up.scale, turn=0)
    track.to(FLIP_MS / 2, ease="in", squash=0, art=face).to(FLIP_MS / 2, ease="out", squash=1)


def _halves(scene: Scene) -> tuple[Box, Box]:
    """Room for the winners and for the loser, between the names."""
    room = scene.box.cut_top(96)[1]
    if scene.upright:
        return room.cut_top(room.height * 0.56)
    room = room.cut_left(150)[1]
    return room.cut_left(room.width / 2)


def _show_loser(scene: Scene, at: Moment[Fans], loser: int) -> None:
    """Peter jumps out beside the loser's picture, whose nose he has blackened."""
    room, player = _halves(scene)[1], at.players[loser]
    room = scene.private if scene.upright else room
    scale = round(min(1.15, room.height / (HEIGHT + 16), room.width / 300), 2)
    peter, start = scene.sprites[f"card-{PETER}"], scene.clock
    art, spot = _portrait(player.look, player.picture), room.centre.shifted(62 * scale)
    face = scene.put("loser", art, spot, 2.7 * scale, layer=HAND_LAYER)
    rest = Spot(room.centre.shifted(-72 * scale), scale, -7)
    if not at.happened(Smudged):
        peter.at, peter.scale, peter.turn = rest
        return
    landed = peter.moves(start, 520, 30, at=rest.at, scale=rest.scale, turn=rest.turn)
    track = face.starts(landed, scale=0.5, alpha=0).lands(260, ease="out")
    scene.sound("splash", landed)
    scene.clock = track.to(130, turn=-9).to(160, turn=9).lands(130).wait(500).time
