"""The tote's board: large while bets are laid and paid, and small during the race."""

from collections.abc import Iterator

from truhla.games.track.rules.horse_race import HorseRace, Race
from truhla.games.track.rules.tote import Staked
from truhla.games.track.scenes.course import SAND
from truhla.games.track.scenes.horse_race_words import HorseRaceWords
from truhla.games.track.scenes.horses import horse
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, SEATS, WOOD, darker, faded
from truhla.scenes.props.chips import slide, stack
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, rect, text
from truhla.scenes.taps import Draft, Play
from truhla.text import Texts

_ = Texts(__name__)

SMALL_HEIGHT = 56
_SLATE = "#22302b"
_TITLE, _ROW, _KEYS, _MARGIN = 34, 62, 62, 12
_LAYER = 4


def _slate(box: Box) -> Shape:
    return rect(box.inset(2), _SLATE, 10, stroke=darker(WOOD, 0.05), width=4.5, shadow=3)


def lane_looks(at: Moment[Race]) -> tuple[int, ...]:
    """A lane takes its rider's colour, which stays with the player in a rematch."""
    return tuple(at.players[it.seat].look for it in at.state.horses)


def small_board(scene: Scene, box: Box, at: Moment[Race]) -> None:
    """Draw the small board, with the chips on each horse."""
    state, looks = at.state, lane_looks(at)
    title, rest = box.inset(7, 5).cut_top(19)
    heading = _("Tote: {n} in the pool", n=sum(bet.stake for bet in state.tote.bets))
    shapes = [_slate(box), text(heading, title.centre, 12, HIGHLIGHT, font="bold", fit=title.width)]
    for lane, (look, cell) in enumerate(zip(looks, rest.columns(len(looks)), strict=True), 1):
        number, staked = cell.centre.shifted(-10), str(state.tote.staked_on(lane))
        shapes += [
            rect(number.box(15, 18), SEATS[look].colour, 3),
            text(str(lane), number, 13, INK if look == 2 else CARD, font="display"),
            text(staked, number.shifted(11), 14, PAPER, font="bold", align="left"),
        ]
    scene.draw("small-tote", box, shapes)


def large_board(scene: Scene, at: Moment[Race], words: HorseRaceWords) -> None:
    """Draw the large board, with the chips to stake while bets are laid."""
    game = words.game
    extra = 0 if at.over else _MARGIN + _KEYS
    height = _TITLE + _ROW * len(game.lanes) + extra + 2 * _MARGIN
    box = scene.box.at(0.5, 0.42 if at.over else 0.5).box(min(scene.box.width - 16, 520), height)
    layer = _LAYER + 2 * at.over
    title, rest = box.inset(_MARGIN).cut_top(_TITLE)
    heading = _("Tote: {n} in the pool", n=sum(bet.stake for bet in at.state.tote.bets))
    lettering = text(heading, title.centre, 19, HIGHLIGHT, font="display", fit=title.width)
    scene.draw("tote", box, [_slate(box), lettering], layer=layer)
    table, rest = rest.cut_top(_ROW * len(game.lanes))
    rows = table.rows(len(game.lanes), 4)
    keys = rest.cut_top(_MARGIN)[1]
    for lane, row in zip(game.lanes, rows, strict=True):
        _row(scene, at, words, lane, row, layer)
    if staked := at.happened(Staked):
        slide(scene, "stake", staked.bet.stake, keys.centre, _pile(rows[staked.bet.lane - 1]))
    if at.legal and at.draft:
        _chips(scene, keys, game, int(at.draft[0]))
    elif not at.over:
        purse = words.purse(at.state, len(at.state.tote.bets))
        scene.draw("purse", keys, [text(purse, keys.centre, 16, PAPER, font="bold")], layer=layer)


def _pile(row: Box) -> Point:
    return row.at(1, 0.5).shifted(-56)


def _row(
    scene: Scene, at: Moment[Race], words: HorseRaceWords, lane: int, row: Box, layer: float
) -> None:
    owner, staked = at.players[at.state.horses[lane - 1].seat], at.state.tote.staked_on(lane)
    lit = lane == at.state.lane if at.over else at.draft == (str(lane),)
    name, backers = words.horse_name(lane, owner.name), words.backers(at, lane)
    left, room = row.x + 80, row.width - 156
    shapes = [
        rect(row, faded(PAPER, 0.1), 9, stroke=HIGHLIGHT if lit else faded(PAPER, 0.2), width=2),
        rect(row.cut_left(74)[0].inset(3), SAND, 7),
        horse(lane, owner.look, "standing").placed((row.x + 35, row.bottom - 7), 0.86),
        text(name, (left, row.y + 14), 15, PAPER, font="display", align="left", fit=room),
        text(backers, (left, row.y + 39), 12, HIGHLIGHT, align="left", fit=room, lines=2),
        text(str(staked), row.at(1, 0.5).shifted(-22), 22, PAPER, font="display"),
    ]
    if staked:
        shapes.append(stack(staked).placed(_pile(row).shifted(dy=-6)))
    scene.draw(f"tote-{lane}", row, shapes, layer=layer)
    scene.describe(f"{name}: {backers}")
    if at.legal:
        label = _("Back {horse}", horse=name)
        scene.target(f"lane-{lane}", row, label, Draft((str(lane),)), aside=bool(at.draft))


def _chips(scene: Scene, box: Box, game: HorseRace, lane: int) -> None:
    count = len(game.stakes)
    cells = box.centre.box(min(box.width, count * 62), box.height).columns(count)
    for stake, cell in zip(game.stakes, cells, strict=True):
        scale = min(1, cell.width / 56)
        scene.put(f"chip-{stake}", _chip(stake), cell.centre, scale, layer=_LAYER, glow=True)
        label = _.plural("Stake {n} chip", "Stake {n} chips", stake)
        scene.target(f"stake-{stake}", cell, label, Play(f"bet {lane} {stake}"))


@art(54, 54)
def _chip(stake: int) -> Iterator[Shape]:
    yield circle(ORIGIN, 25, ACCENT, shadow=2)
    yield circle(ORIGIN, 21, stroke=CARD, width=4, dash=(4, 12.5))
    yield circle(ORIGIN, 16, CARD)
    yield text(str(stake), ORIGIN, 21, INK, font="display")
