"""The table of Dice Tower, which comes apart at the end of a round to show its hidden faces."""

from collections.abc import Iterator

from truhla.core.chance import underside
from truhla.core.events import Faces
from truhla.games.dice.calling.rules.buzzers import TIMEOUT
from truhla.games.dice.calling.rules.dice_tower import DiceTower, Stacked, State, hidden_sum
from truhla.games.dice.calling.scenes.buzzers import CLOCK_HEIGHT, Buzzers, buzzer, draw_clock
from truhla.games.dice.calling.scenes.cubes import DEPTH, HALF_WIDTH, STOREY, cube
from truhla.games.dice.calling.scenes.table import (
    NOTICE_HEIGHT,
    CallingTable,
    gold_star,
    send_token,
)
from truhla.games.dice.common.rules.rounds import RoundWon
from truhla.games.dice.common.scenes.cloth import PRINTED, lay_ground, notice, printed
from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.keys import key_boxes, number_keys
from truhla.games.dice.common.scenes.ring import Ring
from truhla.games.dice.common.scenes.round_words import which_round
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import HIGHLIGHT, PAPER, faded
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, ellipse, group, path, rect, text
from truhla.scenes.table import Timer
from truhla.scenes.taps import Say
from truhla.text import Texts

_ = Texts(__name__)

At = Moment[State]

_ASKEW = 2
_APART = 26
"""The gap between the dice of a tower that has been opened."""
_KEYS = range(-10, 2)
"""The numbers on offer, from seven times the height."""
_SPIRE = "M-15 0V-52H-19L-17-70-13-56 0-112 13-56 17-70 19-52H15V0ZM15 0V-26L30-40 45-26V0Z"


class DiceTowerTable(CallingTable[DiceTower, State]):
    cloth = "#3a4a7a"

    @staticmethod
    def pattern(box: Box) -> Iterator[Shape]:
        """A town of spires."""
        for nth, plot in enumerate(box.columns(round(box.width / 62))):
            size = box.height / 420 * (1 + nth * 2 % 3 * 0.3)
            yield group([path(_SPIRE, "#00000026")], plot.at(0.3, 1), size)

    def timer(self, state: State) -> Timer | None:
        if state.phase != "call":
            return None
        return Timer(f"tower {state.round}", self.game.seconds, TIMEOUT, buzzers=True)

    def throws_itself(self, state: State) -> bool:
        return state.begun

    def _buzzers(self, at: At) -> Buzzers:
        return Buzzers(at, self.game.callers(at.state))

    def plates(self, at: At) -> At:
        return self._buzzers(at).lighting(at, at.turn if at.may_throw else None)

    def middle(self, scene: Scene, at: At, room: Box, seats: Ring) -> None:
        state, buzzers = at.state, self._buzzers(at)
        told, room = room.cut_bottom(NOTICE_HEIGHT, 4)
        site, beside = room.cut_left(room.width * 0.42, 4)
        if state.last:
            number = state.round - (state.phase != "over")
            _opened(scene, state.last, number, site, beside.cut_left(beside.width * 0.56)[0])
        else:
            cubes = _tower(scene, state.tower, state.height or 3, state.round, site)
            if at.happened(Stacked):
                top = cubes[-1]
                track = top.starts(at=top.at.shifted(40, -90), alpha=0, turn=40)
                scene.clock = track.to(80, alpha=1).lands(300, ease="in").time
                scene.sound("die")
        if state.phase == "call" and not at.over:
            clock, keys = beside.cut_top(CLOCK_HEIGHT, 4)
            draw_clock(scene, at, clock, self.game.seconds)
            _keys(scene, keys, [7 * state.height + it for it in _KEYS], buzzers)
            scene.describe(
                _("{n} dice high, with a {top} on top", n=state.height, top=state.tower[-1])
            )
        else:
            stand = beside.cut_right(beside.width * 0.46)[0] if state.last else beside
            Cup(scene, at, stand.centre.box(min(stand.width, 124), 160), state.height or 1)
        if won := at.happened(RoundWon):
            scene.sound("good" if won.winners else "bad")
            send_token(
                scene, gold_star(), site.centre, [seats.places[it].things for it in won.winners]
            )
            scene.linger = 3500
        buzzers.draw(scene, seats, str(state.round), Stacked)
        notice(scene, "notice", told, self._told(at))

    def _told(self, at: At) -> list[str]:
        state, words = at.state, self.words(self.game)
        lines = [line for event in since(at, Stacked) if (line := words.tell(event, at))]
        if state.last:
            return [_worked(state.last), *lines[-1:]]
        if state.wrong:
            wrong = state.wrong[-1]
            return [
                _("Not {n}: {name} is out of the round", n=wrong.number, name=at.name(wrong.seat))
            ]
        return [which_round(state.round, self.game.rounds)]

    def headline(self, at: At) -> str:
        if (first := self._buzzers(at).first) is not None:
            return _("{name}, your number?", name=at.name(first))
        return whose_turn(at) if at.may_throw else _("How many pips are hidden?")

    def hint(self, at: At) -> str:
        buzzers = self._buzzers(at)
        if buzzers.first is not None:
            return _("Tap the sum")
        if buzzers.people:
            return _("Add up the tops and undersides that you cannot see, and buzz")
        return _("Tap the cup to build a tower") if at.may_throw else ""

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#d98a5f", self.pattern)
        _tower(scene, (2, 4, 6), 3, 1, Box(54, 4, 92, 122))
        scene.put("red", buzzer(0), Point(32, 98), 0.68)
        scene.put("blue", buzzer(1), Point(168, 98), 0.68)
        scene.draw("question", scene.box, [text("?", (38, 38), 50, PAPER, font="display")])

    def diagram(self, scene: Scene) -> None:
        self.backdrop(scene, _("Opposite faces always make 7"), _worked((2, 4, 6)))
        _opened(scene, (2, 4, 6), 1, Box(110, 46, 90, 150), Box(200, 46, 120, 150))


def _worked(tower: Faces) -> str:
    return f"{len(tower)} × 7 − {tower[-1]} = {hidden_sum(tower)}"


def _tower(
    scene: Scene, tower: Faces, height: int, number: int, site: Box, gap: float = 0
) -> list[Sprite]:
    """Draw the dice from the bottom up. The round's number turns them, and names their sprites."""
    tall = height * (STOREY + gap) - gap + DEPTH
    scale = min(site.width / (2 * HALF_WIDTH + 22), site.height / (tall + 10))
    foot = site.centre.shifted(dy=tall * scale / 2)
    shade = ellipse(foot.shifted(dy=-18 * scale), 48 * scale, 23 * scale, "#00000040")
    scene.draw("shade", site, [shade])
    return [
        scene.put(
            f"cube-{number}-{nth}",
            cube(top, number + top + nth * nth),
            foot.shifted(scale * _ASKEW * (-1) ** nth, -scale * (STOREY + nth * (STOREY + gap))),
            scale,
            layer=1,
        )
        for nth, top in enumerate(tower)
    ]


def _opened(scene: Scene, tower: Faces, number: int, site: Box, beside: Box) -> None:
    """Draw the opened tower, with each die's hidden faces beside it and what they make."""
    cubes = _tower(scene, tower, len(tower), number, site, _APART)
    pitch, shapes = min(28, beside.width / 4), []
    for sprite, top in zip(cubes, tower, strict=True):
        hidden = (underside(top),) if sprite is cubes[-1] else (top, underside(top))
        spot = Point(beside.x + pitch * 2, sprite.at.y + 8 * sprite.scale)
        shapes.append(
            printed(hidden).placed(spot.shifted(-pitch * len(hidden) / 2), pitch / PRINTED)
        )
        shapes.append(
            text(
                f"= {sum(hidden)}",
                spot.shifted(6),
                pitch * 0.8,
                HIGHLIGHT,
                font="display",
                align="left",
            )
        )
    scene.draw("hidden-faces", beside, shapes)


def _keys(scene: Scene, box: Box, numbers: list[int], buzzers: Buzzers) -> None:
    if buzzers.first is not None:
        number_keys(scene, box, {number: buzzers.call(number) for number in numbers})
        return
    shapes = []
    for number, cell in zip(numbers, key_boxes(box, len(numbers)), strict=True):
        shapes.append(rect(cell.inset(cell.width * 0.07), "#00000038", 10))
        shapes.append(
            text(str(number), cell.centre, cell.width * 0.43, faded(PAPER, 0.7), font="display")
        )
    scene.draw("idle-keys", box, shapes)
    if buzzers.people:
        scene.zone(box, Say(_("Press your buzzer first")))
