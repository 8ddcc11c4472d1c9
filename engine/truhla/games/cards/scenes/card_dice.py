"""The table of Card Dice: the card to throw for, the cup, and what everyone has won."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Literal

from truhla.core.events import Event, Rolled
from truhla.games.cards.rules.card_dice import DOUBLE_SIX, CardDice, Spread, Took
from truhla.games.cards.rules.events import TurnedUp
from truhla.games.cards.rules.pack import value_of
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.names import card_name, count_of_cards
from truhla.games.cards.scenes.hands import shown
from truhla.games.cards.scenes.seating import roster
from truhla.games.common.scenes.calls import tag
from truhla.games.common.scenes.card import HEIGHT, WIDTH
from truhla.games.common.scenes.dealing import FLY_MS, deal, riffle
from truhla.games.common.scenes.fans import Spot, laid_open, stock
from truhla.games.common.scenes.tablecloth import cloth
from truhla.games.dice.common.scenes.cup import Cup, beside_the_cup, lay_felt
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, FELT, GOLD, HIGHLIGHT, INK, PAPER, SHADE, darker
from truhla.scenes.props.dice import die
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.props.seats import badge, plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, rect, text
from truhla.scenes.table import Table
from truhla.scenes.words import Label, Words
from truhla.text import Texts, number

_ = Texts(__name__)

_SUM_HEIGHT = 36
_CHEER_MS = 650
_PLATE_HEIGHT = 42


class CardDiceWords(Words[CardDice, Spread]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"cards": Label(_("Cards"), _("With fewer, the game is shorter."))}

    def tell(self, event: Event, at: Moment[Spread]) -> str | None:
        name = at.name(event.seat)
        match event:
            case TurnedUp(card=card):
                return _("Turned up: {card}", card=card_name(card, at.german_suits))
            case Rolled(faces=faces) if faces == DOUBLE_SIX:
                return _("{name} throws two sixes, and goes again", name=name)
            case Rolled(faces=faces):
                return _("{name} throws {sum}", name=name, sum=_addition(faces))
            case Took():
                return _("{name} takes the card", name=name)
        return super().tell(event, at)

    def outcome(self, at: Moment[Spread]) -> str:
        return _("The pack is gone: whoever has the most cards wins")

    def standing(self, at: Moment[Spread], seat: int) -> str:
        return count_of_cards(len(at.state.won[seat]))

    def best(self, merit: int) -> str:
        return count_of_cards(merit)

    def advice(self, at: Moment[Spread]) -> tuple[str, str]:
        if not at.state.card:
            return _("Shuffling"), ""
        needed, last = value_of(at.state.card), at.latest(Rolled)
        if last and last.faces == DOUBLE_SIX:
            return whose_turn(at), _("Two sixes throw again! The card needs {n}", n=needed)
        return whose_turn(at), _("Throw exactly {n}, and the card is yours", n=needed)


class CardDiceTable(Table[CardDice, Spread]):
    words = CardDiceWords
    has_choices = False

    def secrecy(self, state: Spread) -> Literal["none"]:
        return "none"

    def draw(self, scene: Scene, at: Moment[Spread]) -> None:
        words, players, room = self.words(self.game), self.game.players, scene.box.inset(6)
        if scene.upright:
            seats, tray = room.cut_top(max(112, min(190, 66 * ceil(players / 2))), 6)
        else:
            seats, tray = room.cut_left(224, 8)
        cells = roster(seats, players, 2 if scene.upright else 1, tallest=216)
        for seat, player in enumerate(at.players):
            _winnings(scene, at, seat, cells[player.place], words.standing(at, seat))
        felt = lay_felt(scene, tray)
        cards, dice = felt.cut_top(felt.height * 0.53)
        scale = min(1.25, cards.height / (HEIGHT + 18), cards.width / (3.05 * WIDTH))
        pack, open_card = (
            Spot(cards.centre.shifted(x * WIDTH * scale), scale) for x in (-0.92, 0.3)
        )
        self._throw(scene, at, dice)
        _take(scene, at, open_card)
        self._turn_up(scene, at, pack, open_card)
        prompt(scene, at, *words.advice(at))

    def picture(self, scene: Scene) -> None:
        cloth(scene, "#c9772a")
        Spot(Point(62, 66), 0.72, -9).lay(scene, "card", face("9s", False), 0)
        scene.put("four", die(4), Point(130, 42), 0.72, 14)
        scene.put("five", die(5), Point(160, 90), 0.72, -12)

    def diagram(self, scene: Scene) -> None:
        cloth(scene, FELT, radius=14)
        throws = {"Jc": (1, 1), "Qh": (1, 2), "Ks": (1, 3), "8d": (3, 5), "Ah": (5, 6)}
        cells = scene.box.inset(8, 0).columns(len(throws))
        for (card, faces), cell in zip(throws.items(), cells, strict=True):
            x = cell.centre.x
            Spot(Point(x, 72), 0.7).lay(scene, card, face(card, False), 0)
            scene.put(f"{card}-needs", _medal(value_of(card)), Point(x, 138), 0.66, layer=1)
            for side, pips in zip((-1, 1), faces, strict=True):
                scene.put(f"{card}{side}", die(pips), Point(x + 18 * side, 196), 0.52, 6 * side)

    def _throw(self, scene: Scene, at: Moment[Spread], box: Box) -> None:
        field, beside = beside_the_cup(box)
        line, field = field.cut_bottom(_SUM_HEIGHT)
        cup, last = Cup(scene, at, beside, 2), at.latest(Rolled)
        if not last:
            return
        cup.spill(last.faces, field)
        took = at.latest(Took)
        hit = bool(took) and any(event is took for event in at.log[-2:])
        pill = line.centre.box(min(line.width, 176), _SUM_HEIGHT - 4)
        shapes = [
            rect(pill, HIGHLIGHT if hit else SHADE, pill.height),
            badge(at.players[last.seat].look, pill.at(0, 0.5).shifted(17), 11),
            text(
                _addition(last.faces),
                pill.centre.shifted(12),
                20,
                INK if hit else PAPER,
                font="display",
            ),
        ]
        sprite = scene.draw(f"sum-{at.throws}", pill, shapes, layer=3)
        if at.happened(Rolled):
            sprite.starts(scene.clock, alpha=0).lands(140)
            if last.faces == DOUBLE_SIX:
                scene.sound("chirp")

    def _turn_up(self, scene: Scene, at: Moment[Spread], pack: Spot, open_card: Spot) -> None:
        state, left = at.state, self.game.left(at.state)
        pack.lay(scene, "stock", stock(left), 0)
        if left:
            scene.put("left", tag(number(left), 14, CARD, INK), pack.box.at(0.5, 0.97), layer=4)
        scene.describe(_("Still to come: {cards}", cards=count_of_cards(left)))
        if not state.card:
            return
        card = open_card.lay(scene, shown(state.card), face(state.card, at.german_suits), 1)
        if at.happened(TurnedUp):
            if not at.happened(Took):
                riffle(scene, pack)
            scene.clock = deal(scene, card, pack, scene.clock)
        medal = open_card.box.at(1, 0.5).shifted(24 * pack.scale)
        scene.put("needs", _medal(value_of(state.card)), medal, pack.scale, layer=2)
        scene.describe(_("Turned up: {card}", card=card_name(state.card, at.german_suits)))


def _addition(faces: tuple[int, ...]) -> str:
    return f"{faces[0]} + {faces[1]} = {sum(faces)}"


def _winnings(scene: Scene, at: Moment[Spread], seat: int, cell: Box, count: str) -> None:
    """A name, with its cards under it if there is room, or else beside it."""
    scene.draw(f"shelf-{seat}", cell, [rect(cell, "#00000024", 12)], layer=-1)
    if cell.height > 2.2 * _PLATE_HEIGHT:
        name, shelf = cell.cut_top(_PLATE_HEIGHT + 2)
    else:
        name, shelf = cell.cut_left(cell.width * 0.62)
    plate(scene, at, seat, name.centre.box(name.width, min(name.height, 52)), count)
    won = at.state.won[seat]
    for index, spot in enumerate(laid_open(shelf.inset(5, 2), len(won))):
        spot.lay(scene, shown(won[index]), face(won[index], at.german_suits), 1 + index / 100)


def _take(scene: Scene, at: Moment[Spread], lay_at: Spot) -> None:
    if took := at.happened(Took):
        scene.sound("good")
        track = scene.sprites[shown(took.card)].starts(
            scene.clock, at=lay_at.at, scale=lay_at.scale, turn=0
        )
        track.to(200, scale=lay_at.scale * 1.12, turn=-4).wait(_CHEER_MS - 200)
        scene.clock = track.lands(FLY_MS, arc=24).time
        scene.sound("card")


@art(64, 67, centre=(0, 1.5))
def _medal(value: int) -> Iterator[Shape]:
    yield circle((0, 3), 31, darker(GOLD, 0.3), shadow=3)
    yield circle(ORIGIN, 31, HIGHLIGHT)
    yield circle(ORIGIN, 26.5, stroke=darker(GOLD, 0.2), width=2, dash=(0.1, 5.2))
    yield text(number(value), ORIGIN, 32, INK, font="display")
