"""Sultan: the turban under its arch, the treasury, and the decree that names a face."""

from collections.abc import Iterator, Mapping

from truhla.core.events import Event
from truhla.games.dice.common.rules.paying import Named
from truhla.games.dice.common.scenes.keys import face_keys
from truhla.games.dice.common.scenes.matchsticks import heap
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.purses import MATCHES
from truhla.games.dice.common.scenes.paying.sums import Sum
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import MatchWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.sultan import ORDERS, Crowned, Judged, Sultan
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, BOARD, CARD, GOLD, HIGHLIGHT, INK, PENCIL, SEATS, darker
from truhla.scenes.props.dice import die
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, rect, star, text
from truhla.scenes.taps import Play, Say
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts(__name__)

_TREASURY = Point(-122, 46)
_DECREE = Point(126, 36)
_HEAD, _CUSHION = Point(0, -24), Point(0, 64)
_TURQUOISE = "#1b9aa8"


class SultanWords(MatchWords[Sultan]):
    def house_rules(self) -> Mapping[str, Label]:
        return {
            **super().house_rules(),
            "chips": Label(_("Matches"), _("What each player starts with")),
            "fine": Label(_("Fine"), _("For throwing another face than the sultan’s")),
            "reward": Label(_("Reward"), _("For throwing what the sultan names")),
        }

    def headline(self, at: Now) -> str:
        if at.turn == at.state.shared.sultan:
            return _("{name} commands", name=at.name(at.turn))
        return super().headline(at)

    def progress(self, at: Now) -> str:
        return _("Who will be sultan?") if at.state.shared.sultan is None else super().progress(at)

    def hint(self, at: Now) -> str:
        if at.state.shared.sultan is None:
            return _("The first 6 wins the turban")
        if at.state.turn:
            return _("A {n} is rewarded, and a 6 takes the throne", n=at.state.turn)
        return _("What must {name} throw?", name=at.name(at.state.seat))

    def tell(self, event: Event, at: Now) -> str | None:
        match event:
            case Crowned(seat):
                return _("{name} takes the throne!", name=at.name(seat))
            case Judged(obeyed=obeyed):
                return _("The sultan is pleased") if obeyed else _("Not what the sultan ordered")
        return super().tell(event, at)

    def outcome(self, at: Now) -> str:
        return _("The most matches, once the sultan has kept the treasury.")

    def summary(self) -> str:
        return _("A six! The turban and the whole treasury are yours")


class SultanTable(PayingTable[Sultan]):
    words = SultanWords
    colour = "#7c2450"
    example = Sum("#", (6,))
    token = MATCHES
    more_at_places = True

    def perform(self, board: PayingBoard) -> None:
        at, stage, scene, tray = board.at, board.stage, board.scene, board.layout.tray
        sultan, order = at.state.shared.sultan, at.latest(Named)
        stage.put("palace", _palace())
        if at.legal:
            face_keys(scene, board.layout.keys, {it: Play(f"pick {it}") for it in ORDERS})
            scene.zone(scene.box, Say(_("The sultan names a face from 1 to 5")))
            tray = tray.cut_bottom(board.layout.keys.height)[1]
        stage.put("decree", _decree(order.number if order else 0), _DECREE)
        board.lay_throw(Sum("#", last_faces(at)), tray)
        judged = at.happened(Judged)
        if at.happened(Crowned) or judged:
            scene.sound("bad" if judged and not judged.obeyed else "good")
        look = None if sultan is None else at.players[sultan].look
        board.reveal(stage.put("sultan", _sultan(look)))
        hat = stage.put("turban", turban(), _CUSHION if sultan is None else _HEAD)
        if at.happened(Crowned):
            board.reveal(hat, 520, arc=40)
        if sultan is not None:
            board.emblem(turban(), sultan)
            scene.describe(_("{name} is the sultan", name=at.name(sultan)))
        board.pay(_TREASURY)
        board.pot(_TREASURY, 0.8, _TREASURY.shifted(dy=48))

    def illustrate(self, stage: Stage) -> None:
        stage.put("palace", _palace())
        stage.put("sultan", _sultan(1))
        stage.put("turban", turban(), _HEAD)
        stage.put("decree", _decree(4), _DECREE)
        stage.put("pot", heap(14), _TREASURY, 0.8)


@art(108, 100, centre=(0, -20))
def turban() -> Iterator[Shape]:
    silk = linear((-40, -40), (40, 20), "#ffffff", "#f6eedd", "#d8c8a2")
    yield ellipse((0, -36), 20, 14, ACCENT)
    yield path("M-32 20C-66 6-58-38 0-38S66 6 32 20Q0 6-32 20Z", silk, shadow=3)
    folds = "M-50-8Q-22-2 0 10M-42-24Q-16-16 0 2M50-8Q22-2 0 10M42-24Q16-16 0 2M-20-35Q-6-26 0-10"
    yield path(folds, stroke="#bfa97a", width=1.8)
    yield path("M0-14C-14-34-8-60 14-68 8-52 16-32 0-14Z", _TURQUOISE, shadow=1.5)
    yield path("M0-14Q-1-44 11-63", stroke=CARD, width=1)
    yield ellipse((0, -6), 10, 12.5, GOLD, shadow=1.5)
    yield ellipse((0, -6), 6, 8.5, ACCENT)
    yield circle((-2, -9), 2, "#ffffffaa")


@art(*PROP_SIZE)
def _palace() -> Iterator[Shape]:
    arch = "M-70 112V-20C-96-62-48-92 0-116 48-92 96-62 70-20V112Z"
    yield path(arch, linear((0, -116), (0, 112), "#141a4a", "#33407e"), shadow=3)
    yield path(arch, stroke=GOLD, width=7)
    yield path(arch, stroke=_TURQUOISE, width=3.5, dash=(0.1, 8))
    yield from (star(it, 4, HIGHLIGHT) for it in ((-52, -66), (50, -70), (-56, 14), (56, 8)))
    yield path("M-64 84Q0 72 64 84 70 98 64 112 0 120-64 112-70 98-64 84Z", ACCENT, shadow=2)
    yield path("M-64 98Q0 108 64 98", stroke=GOLD, width=2, dash=(4, 4))
    for x in (-126, 126):
        yield path(f"M{x}-118v30", stroke=GOLD, width=1.5)
        lamp = [
            path("M0-24 15-6 11 16H-11L-15-6Z", HIGHLIGHT, stroke=GOLD, width=2.5, shadow=2),
            path("M-15-6H15M-5-6-4 16M5-6 4 16M0 16v8", stroke="#a9742a", width=1.5),
        ]
        yield group(lamp, (x, -66))
    wood = linear((0, 0), (0, 110), "#9a5c2c", "#5a3418")
    chest = [
        path("M-42 0V-30Q0-52 42-30V0Z", "#3f2410", stroke=GOLD, width=2.5, shadow=2),
        rect(Box(-43, 14, 86, 50), wood, 5, stroke=GOLD, width=2.5, shadow=3),
        rect(Box(-43, -4, 86, 22), "#24130a", 4, stroke=GOLD, width=2.5),
        path("M-30 20V62M30 20V62", stroke=GOLD, width=4),
    ]
    yield group(chest, _TREASURY)


@art(130, 150, centre=(0, 40))
def _sultan(look: int | None) -> Iterator[Shape]:
    if look is None:
        return
    robe = SEATS[look].colour
    body = "M-18 32C-52 38-56 72-58 94Q0 106 58 94C56 72 52 38 18 32Z"
    yield path(body, linear((-58, 0), (58, 0), robe, darker(robe, 0.3)), shadow=2)
    yield path("M-17 34-14 99M17 34 14 99", stroke=GOLD, width=4)
    yield mark(look, (0, 74), 9, CARD)
    yield ellipse((0, 8), 29, 31, "#e9b583", shadow=1.5)
    yield path("M-9 33Q0 56 9 33Z", INK)
    yield path("M0 17C-10 10-18 24-33 11-28 32-8 28 0 21 8 28 28 32 33 11 18 24 10 10 0 17Z", INK)
    yield ellipse((0, 12), 5.5, 5, "#d9975f")
    yield from (circle((x, 3), 2.8, INK) for x in (-11, 11))


@art(88, 124)
def _decree(face: int) -> Iterator[Shape]:
    yield rect(ORIGIN.box(72, 108), BOARD, shadow=2)
    for y in (-54, 54):
        yield rect(Point(0, y).box(86, 7), GOLD, 3.5)
        yield rect(Point(0, y).box(74, 13), CARD, 4, stroke="#c9b78f", width=1)
    yield path("M-24-37q6-5 12 0t12 0 12 0 12 0M-24 36q6-5 12 0t12 0", stroke=PENCIL, width=1.5)
    yield circle((19, 36), 7, ACCENT)
    yield die(face, flat=True).placed(scale=0.8) if face else text("?", ORIGIN, 40, PENCIL)
