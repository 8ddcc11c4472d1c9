"""What lies round the men: the cup, the cube, the markers, the switch and the card of rules."""

from collections.abc import Iterator

from truhla.games.backgammon.rules.backgammon import AGAIN, DOUBLE, DROP, HIGHEST_CUBE, TAKE
from truhla.games.backgammon.rules.board import MARKER
from truhla.games.backgammon.rules.events import Doubled, Struck, Took
from truhla.games.backgammon.rules.puff import STOP, Phase, State
from truhla.games.backgammon.scenes.board import LANE, Board, Layout
from truhla.games.backgammon.scenes.board_art import rim_spot
from truhla.games.backgammon.scenes.looks import MEN_COLOURS, Look, medallion
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, SHADE, darker, faded
from truhla.scenes.props.dice import CUP, cup
from truhla.scenes.props.prompt import VERB_HEIGHT, verb
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, linear, path, radial, rect, text
from truhla.scenes.taps import THROW, Hurry, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

_CUP_HEIGHT = 72
_VERB_WIDTH = 190
_DROP_WIDTH = 96
_CUBE = 34
_SWITCH = 36


@art(_CUBE, _CUBE + 3, centre=(0, 1.5))
def cube(value: int) -> Iterator[Shape]:
    top = ORIGIN.box(_CUBE)
    yield rect(top.shifted(dy=3), darker(ACCENT, 0.4), 7, shadow=2)
    yield rect(top, linear(top.at(0, 0), top.at(1, 1), "#d95543", ACCENT), 7)
    yield text(str(value), ORIGIN, 20, CARD, font="display")


@art(28, 28)
def marker(seat: int, hits: int) -> Iterator[Shape]:

    yield circle(ORIGIN, 13, radial((-4, -5), 18, "#ff8a70", ACCENT), stroke=HIGHLIGHT, width=1.5)
    yield circle(ORIGIN, 9.5, MEN_COLOURS[seat])
    yield text(str(hits), ORIGIN, 13, MEN_COLOURS[1 - seat], font="display")


@art(_SWITCH, _SWITCH)
def _switch(*, on: bool) -> Iterator[Shape]:
    face = HIGHLIGHT if on else SHADE
    yield circle(ORIGIN, _SWITCH / 2 - 1, face, stroke=faded(GOLD, 0.8), width=1.2)
    yield path("M-8-6 0 0-8 6ZM1.5-6 9.5 0 1.5 6Z", INK if on else PAPER)


def put_cup(scene: Scene, at: Moment[State], board: Board) -> Sprite:
    """Draw the cup. A tap on it also declines to double, or to play the underside."""
    lane = board.half(1, 2 * LANE)
    declined = [it for it in (AGAIN, STOP) if it in at.legal]
    due = at.may_throw or AGAIN in at.legal
    if due or declined:
        scene.target("cup", lane, _("Throw the dice"), Play(*declined, THROW))
    if due:
        scene.zone(scene.box, Say(_("Tap the cup to throw")))
    sprite = scene.put("cup", cup(), lane.centre, _CUP_HEIGHT / CUP[1], 8, layer=3.2, glow=due)
    sprite.shaken_by = "cup"
    return sprite


def put_cube(scene: Scene, at: Moment[State], board: Board) -> None:
    """Draw the cube: in the middle of the bar until it is taken, and then at its owner's end."""
    value, owner, crawford = at.state.cube
    if crawford:
        return
    offered = at.state.phase is Phase.ANSWER
    across = 0 if offered or owner is None else board.side_of(owner) * (board.edge - 10)
    spot = board.at(board.bar, across)
    shown = 2 * value if offered else HIGHEST_CUBE if owner is None else value
    may_double, scale = DOUBLE in at.legal, 1.5 if offered else 1
    sprite = scene.put("cube", cube(shown), spot, scale, layer=3.3, glow=may_double)
    if at.happened(Doubled) or at.happened(Took):
        scene.clock = sprite.starts(scene.clock).lands(450, arc=_CUBE).time
        scene.sound("die")
    if may_double:
        scene.target("cube", sprite.box, _("Double to {value}", value=2 * value), Play(DOUBLE))
    if TAKE in at.legal:
        take = board.half(0, 0).centre.box(_VERB_WIDTH, VERB_HEIGHT)
        verb(scene, TAKE, take, _("Play on"), Play(TAKE))
        scene.zone(scene.box, Say(_("You are doubled. Play on, or give up this game")))
    scene.describe(_("The game is worth {value} times as much", value=value))


def put_drop(scene: Scene, layout: Layout) -> Layout:
    """Draw the button for giving up, and return the layout that is left.

    Giving up is final, so the button lies off the board, where no turn is tapped.
    """
    if layout.card:
        box = layout.card.cut_bottom(VERB_HEIGHT)[0]
        verb(scene, DROP, box, _("Give up this game"), Play(DROP), quiet=True)
        return layout._replace(card=None)
    plates = layout.near._replace(width=layout.far.right - layout.near.x)
    side, rest = plates.cut_right(_DROP_WIDTH, 4)
    near, far = rest.columns(2, 4)
    verb(
        scene, DROP, side.centre.box(side.width, VERB_HEIGHT), _("Give up"), Play(DROP), quiet=True
    )
    return layout._replace(near=near, far=far)


def put_markers(scene: Scene, at: Moment[State], board: Board) -> None:
    for seat, men in enumerate(at.state.sides):
        hits = men[MARKER]
        peg = scene.put(f"marker-{seat}", marker(seat, hits), rim_spot(board, seat, hits), layer=4)
        if (struck := at.happened(Struck)) and struck.seat == seat:
            scene.clock = peg.starts(scene.clock).to(160, scale=1.7).lands(320, arc=12).time
            scene.sound("good")


def put_switch(scene: Scene, at: Moment[State], board: Board) -> None:
    spot = board.at(board.tray, 0)
    scene.put("hurry", _switch(on=at.hurried), spot, min(1, board.pitch / _SWITCH), layer=1)
    if not at.over:
        label = _("Stop playing forced moves") if at.hurried else _("Play forced moves for me")
        scene.target("hurry", spot.box(_SWITCH), label, Hurry(), aside=True)


def card(box: Box, look: Look, reminders: list[str]) -> Iterator[Shape]:
    yield rect(box, SHADE, 12)
    yield rect(box.inset(4), radius=9, stroke=faded(GOLD, 0.45), width=1)
    head, rest = box.inset(12, 10).cut_top(box.height * 0.32)
    yield medallion(look, head.centre, head.height * 0.44)
    for row, reminder in zip(rest.rows(len(reminders)), reminders, strict=True):
        left = row.at(0, 0.5)
        yield circle(left.shifted(4), 2.5, GOLD)
        yield text(reminder, left.shifted(14), 13, PAPER, align="left", fit=row.width - 14, lines=2)
