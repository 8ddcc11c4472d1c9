"""The table of Killroy: buzz, call a number, and build its sum by tapping dice and signs."""

from truhla.core.events import Rolled
from truhla.games.dice.calling.rules.buzzers import TIMEOUT
from truhla.games.dice.calling.rules.killroy import Built, Killroy, NoPrize, State
from truhla.games.dice.calling.rules.sums import SIGNS, Sum
from truhla.games.dice.calling.scenes import slate
from truhla.games.dice.calling.scenes.buzzers import CLOCK_HEIGHT, Buzzers, buzzer, draw_clock
from truhla.games.dice.calling.scenes.table import CallingTable
from truhla.games.dice.common.scenes.cloth import lay_ground, strew
from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.ring import Ring
from truhla.games.dice.common.scenes.signs import written
from truhla.games.dice.common.scenes.tray import RIM
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import HIGHLIGHT
from truhla.scenes.props.chips import slide, stack
from truhla.scenes.props.dice import DIE
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import TextStyle, text
from truhla.scenes.table import Timer
from truhla.scenes.taps import Draft, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

At = Moment[State]

_PODIUM_HEIGHT = 112
_LINE_HEIGHT = 44
_CUP_ABOVE_DICE = 96
"""The height that the cup needs, or it stands beside the dice."""
_WRONG = "#ff9d8a"


class KillroyTable(CallingTable[Killroy, State]):
    cloth = slate.SLATE

    def timer(self, state: State) -> Timer | None:
        name = f"{state.phase} {state.throw} {len(state.failed)}"
        if state.phase == "call":
            return Timer(name, self.game.seconds, TIMEOUT, buzzers=True)
        return Timer(name, self.game.build_seconds, TIMEOUT) if state.phase == "build" else None

    def _buzzers(self, at: At) -> Buzzers:
        return Buzzers(at, self.game.callers(at.state))

    def plates(self, at: At) -> At:
        return self._buzzers(at).lighting(at, None if at.state.phase == "call" else at.turn)

    def middle(self, scene: Scene, at: At, room: Box, seats: Ring) -> None:
        state, buzzers = at.state, self._buzzers(at)
        clock, room = room.cut_top(CLOCK_HEIGHT)
        podium, room = room.cut_bottom(_PODIUM_HEIGHT, 2)
        line, room = room.cut_bottom(_LINE_HEIGHT)
        top, field = room.cut_top(room.height * 0.44)
        stand, beside = top.cut_right(room.width * 0.25)
        if top.height < _CUP_ABOVE_DICE:
            stand, field = stand._replace(height=room.height), field.inset(stand.width * 0.85, 0)
        else:
            stand = stand.shifted(dy=28)
        pool, face = beside.cut_left(beside.width * 0.34)
        scale = min(face.width / slate.KILLROY[0], top.height / 52)
        bricks = seats.middle.inset(RIM)
        bricks = bricks.cut_top(top.bottom - 4 - bricks.y)[1]
        scene.put("wall", slate.wall(bricks), ORIGIN, layer=-0.5)
        scene.put("killroy", slate.killroy(), Point(face.centre.x, bricks.y - 5 * scale), scale)
        field = field.cut_top(24 * scale)[1]
        pool = pool.cut_bottom(60)[0]
        size = min(76, field.height * 0.86, field.width / 3.9)
        spots = [field.centre.shifted(size * 1.3 * nth) for nth in (-1, 0, 1)] if state.dice else []
        cup = Cup(scene, at, stand.centre.box(stand.width, min(stand.height, 140)), 3)
        dice = cup.spill(state.dice, field, size, spots)
        self._pool(scene, at, pool, seats)
        if state.phase == "build" and at.legal:
            self._building(scene, at, dice, line, podium)
        else:
            self._chalk(scene, at, line, buzzers)
            self._podium(scene, at, podium, buzzers)
        buzzers.draw(scene, seats, f"{state.throw}-{len(state.failed)}", Rolled)
        if (timer := self.timer(state)) and not at.over:
            draw_clock(scene, at, clock, timer.seconds)

    def _pool(self, scene: Scene, at: At, box: Box, seats: Ring) -> None:
        heap, count = box.at(0.24, 0.46), str(at.state.pool)
        if built := at.happened(Built):
            scene.sound("good" if built.right else "bad")
            ends = heap, seats.places[built.seat].things.centre
            source, to = ends if built.right else ends[::-1]
            slide(scene, "prize", abs(built.chips), source, to, 1.3)
        scene.linger = 2400 if built else 1200 if at.happened(NoPrize) else 700
        scene.put("pool", stack(at.state.pool), heap, 1.4)
        figure = text(count, heap.shifted(24, 8), 24, slate.CHALK, font="display", align="left")
        scene.draw("pool-count", box, [figure])
        scene.describe(_("Chips in the pool: {n}", n=at.state.pool))

    def _podium(self, scene: Scene, at: At, box: Box, buzzers: Buzzers) -> None:
        callers = {it.number: at.players[it.seat].colour for it in at.state.calls}
        numbers = self.game.outbidding(at.state) if buzzers.first is not None else []
        for number, step in slate.steps(box).items():
            offered = number in numbers
            shapes = slate.step(step, number, offered=offered, called_by=callers.get(number))
            scene.draw(f"step-{number}", step, shapes)
            if offered:
                scene.target(f"call-{number}", step, _("Call {n}", n=number), buzzers.call(number))
            elif buzzers.first is not None:
                scene.zone(step, buzzers.call(number))
        if buzzers.people and buzzers.first is None:
            scene.zone(box, Say(_("Press your buzzer first")))

    def _chalk(self, scene: Scene, at: At, box: Box, buzzers: Buzzers) -> None:
        """Draw the last sum that was shown, or the button that withdraws a buzz."""
        if buzzers.first is not None:
            label = _("No call after all")
            scene.draw(
                "withdraw", box, [text(f"×  {label}", box.centre, 15, slate.CHALK, font="bold")]
            )
            scene.target("withdraw", box.centre.box(190, 44), label, buzzers.withdrawal, aside=True)
            return
        built = next((it for it in reversed(since(at)) if isinstance(it, Built)), None)
        if built and built.shown:
            words = slate.worked(built.shown)
            _write(scene, box, words, HIGHLIGHT if built.right else _WRONG)

    def _building(self, scene: Scene, at: At, dice: list[Sprite], line: Box, keys: Box) -> None:
        """Offer the taps that build a sum.

        The draft holds the dice's places and the signs between.
        """
        faces, draft = at.state.dice, tuple(it for it in at.draft if len(it) == 1)
        parts = [it if it in SIGNS else str(faces[int(it)]) for it in draft]
        _write(scene, line, slate.begun(parts), slate.CHALK)
        wants_die = len(draft) % 2 == 0
        for nth, sprite in enumerate(dice):
            more = (*draft, str(nth))
            if str(nth) in draft:
                sprite.alpha = 0.3
            elif wants_die:
                sprite.glow = True
                box, label = sprite.at.box(DIE * sprite.scale * 1.2), _("Use the {n}", n=faces[nth])
                order = tuple(faces[int(it)] for it in more[::2])
                does = (
                    Play(Sum(order, "".join(more[1::2])).action) if len(order) == 3 else Draft(more)
                )
                scene.target(f"use-{nth}", box, label, does)
        names = (_("plus"), _("minus"), _("times"), _("divided by"))
        *cells, rubber = keys.columns(5, 2)
        for sign, name, cell in zip(SIGNS, names, cells, strict=True):
            scale, alpha = min(cell.width, 76) / slate.SIGN_KEY, 0.3 if wants_die else 1
            scene.put(
                f"sign-{sign}", slate.sign_key(written(sign)), cell.centre, scale, alpha=alpha
            )
            if not wants_die:
                scene.target(f"sign-{sign}", cell, name, Draft((*draft, sign)))
        label = _("Rub out")
        style: TextStyle = {"font": "bold", "fit": rubber.width - 4, "alpha": 1 if draft else 0.4}
        scene.draw("rubber", rubber, [text(label, rubber.centre, 15, slate.CHALK, **style)])
        if draft:
            scene.target("rubber", rubber, label, Draft(draft[:-1]), aside=True)

    def headline(self, at: At) -> str:
        state, first = at.state, self._buzzers(at).first
        if first is not None:
            return _("{name}, your number?", name=at.name(first))
        if state.phase == "build":
            return _("{name} must show {n}", name=at.name(at.turn), n=state.calls[-1].number)
        return _("Who gets nearest to 15?") if state.phase == "call" else whose_turn(at)

    def hint(self, at: At) -> str:
        buzzers, words = self._buzzers(at), self.words(self.game)
        if buzzers.first is not None:
            return _("Tap the number that you can make")
        if at.state.phase == "build" and at.legal:
            return _("Tap die, sign, die, sign, die")
        lines = [line for event in since(at) if (line := words.tell(event, at))][-1:]
        if buzzers.people:
            lines.append(_("Use each die once with + − × ÷, and buzz"))
        return ". ".join([*lines, _("Tap the cup to throw")] if at.may_throw else lines)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, slate.SLATE)
        scene.put("wall", slate.wall(Box(-20, 49, 240, 110)), ORIGIN)
        scene.put("killroy", slate.killroy(), Point(112, 44), 0.95)
        scene.draw("aim", scene.box, [text("15", (32, 27), 38, HIGHLIGHT, font="display")])
        strew(scene, 0.54, (3, 30, 102, -8), (5, 72, 104, 5), (2, 114, 102, -4))
        scene.put("buzzer", buzzer(0), Point(166, 98), 0.78)

    def diagram(self, scene: Scene) -> None:
        self.backdrop(scene, _("Who gets nearest to 15?"), slate.worked(Sum((3, 5, 2), "+*")))
        strew(scene, 0.7, (3, 154, 76, -6), (5, 210, 76, 4), (2, 266, 76, -3))
        for number, step in slate.steps(Box(36, 106, 348, 88)).items():
            scene.draw(
                f"step-{number}",
                step,
                slate.step(step, number, offered=number == 16, called_by=None),
            )


def _write(scene: Scene, box: Box, words: str, colour: str) -> None:
    scene.draw("chalk", box, [text(words, box.centre, 28, colour, font="display", fit=box.width)])
    scene.describe(words)
