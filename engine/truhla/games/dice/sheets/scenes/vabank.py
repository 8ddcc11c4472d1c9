"""The table of Vabank: the adding machine, and beside it the pot in a brass dish."""

from collections.abc import Iterator, Sequence

from truhla.core.events import Rolled
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.cup import Cup, lay_felt
from truhla.games.dice.common.scenes.panels import Card, Panels, caption, lay_cards, lay_stage
from truhla.games.dice.common.scenes.round_words import tap_the_cup, which_round
from truhla.games.dice.common.scenes.signs import written
from truhla.games.dice.sheets.rules.vabank import (
    SIGNS,
    STAKE,
    PotWon,
    Reckoned,
    Staked,
    State,
    Sum,
    Vabank,
)
from truhla.games.dice.sheets.scenes.adding_machine import (
    KEY,
    Machine,
    bank,
    casing,
    chip,
    counter,
    key,
    printed_line,
)
from truhla.games.dice.sheets.scenes.vabank_words import VabankWords, chips, equation, figure
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import HIGHLIGHT, PAPER
from truhla.scenes.props.chips import slide, stack
from truhla.scenes.props.dice import die
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Play, Say
from truhla.text import Texts, explain, number

_ = Texts(__name__)

_HEAP = ((0, -5), (-25, -2), (25, -2), (-12, 5), (13, 5))
_PRESS_MS = 130
_LINGER_MS = {PotWon: 1800, TurnEnded: 1300, Reckoned: 400, Rolled: 500}


class VabankTable(Table[Vabank, State]):
    words = VabankWords

    def automatic(self, state: State, legal: Sequence[str]) -> str | None:
        return legal[0] if len(legal) == 1 else None

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        game, state = self.game, at.state
        panels = Panels.of(scene, game.players)
        machine = Machine.on(panels.stage)
        lay_felt(scene, panels.tray)
        lay_stage(scene, panels.stage, counter)
        thrown, ended = at.latest(Rolled), at.latest(TurnEnded)
        Cup(scene, at, panels.cup, 1).spill(thrown.faces if thrown else (), panels.field)
        turn = ended.turn if ended and not state.turn.faces else state.turn
        self._machine(scene, machine, turn, withholds=at.withholds)
        if reckoned := at.happened(Reckoned):
            self._press(scene, reckoned.sign, len(turn.signs) - 1)
        self._offer(scene, at, machine)
        self._pay(scene, at, panels, machine)

        won = next((event for event in since(at) if isinstance(event, PotWon)), None)
        news = (won and self.words(game).tell(won, at)) or ""
        if not won and state.done:
            news = _("The best so far: {n}", n=figure(max(it.result for it in state.done)))
        scene.draw("pot", machine.pot, _pot(machine.pot, state.shared, news))
        scene.describe(f"{_('Pot')}: {chips(state.shared)}. {news}".strip())
        if turn.faces:
            scene.describe(_("The result so far: {n}", n=figure(turn.result)))
        caption(scene, panels.stage, which_round(state.round, game.players))
        cards = [self._card(at, seat, settled=won is not None) for seat in range(game.players)]
        lay_cards(scene, at, panels.cards, cards)
        hint = (
            _("Choose a sign. Each is used once, and the highest result wins") if at.legal else ""
        )
        prompt(scene, at, whose_turn(at), tap_the_cup() if at.may_throw else hint)
        scene.linger = next((ms for kind, ms in _LINGER_MS.items() if at.happened(kind)), 0)

    def _machine(self, scene: Scene, machine: Machine, turn: Sum, *, withholds: bool) -> None:
        for step, row in enumerate(machine.lines):
            scene.draw(f"line-{step}", row, printed_line(row, turn, step))
        for sign, box in zip(SIGNS, machine.keys, strict=True):
            top, below = box.cut_top(KEY + 6)
            offered = turn.waits_for_sign and sign in turn.unused
            scene.put(
                f"key-{sign}", key(written(sign), used=sign in turn.signs), top.centre, glow=offered
            )
            if offered:
                result = "= ?" if withholds else f"= {figure(turn.signed(sign).result)}"
                preview = text(
                    result, below.centre, 17, HIGHLIGHT, font="display", fit=below.width - 4
                )
                scene.draw(f"preview-{sign}", below, [preview])

    def _press(self, scene: Scene, sign: str, step: int) -> None:
        pressed = scene.sprites[f"key-{sign}"]
        track = pressed.starts(scene.clock, art=key(written(sign), used=False))
        track.to(_PRESS_MS, at=pressed.at.shifted(dy=4), scale=0.88).lands(_PRESS_MS)
        scene.sound("tick")
        line = scene.sprites[f"line-{step}"]
        line.starts(track.time).to(1, art=line.art)
        scene.clock = track.time

    def _offer(self, scene: Scene, at: Moment[State], machine: Machine) -> None:
        turn = at.state.turn
        for sign, box in zip(SIGNS, machine.keys, strict=True):
            action = f"pick {sign}"
            if action in at.legal:
                label = equation(turn.result, sign, turn.faces[-1], turn.signed(sign).result)
                label = label.partition(" =")[0] if at.withholds else label
                scene.target(f"key-{sign}", box, label, Play(action))
            elif at.legal and (why := self.game.refusal(at.state, action)):
                scene.zone(box, Say(explain(why)))

    def _pay(self, scene: Scene, at: Moment[State], panels: Panels, machine: Machine) -> None:
        dish = machine.pot.at(0.5, 1).shifted(dy=-30)
        if won := at.happened(PotWon):
            start = scene.clock + 700
            for seat in won.winners:
                scene.clock = start
                slide(scene, f"won-{seat}", won.share, dish, panels.cards[seat].at(0.7, 0.3))
            scene.sound("good")
        if staked := at.happened(Staked):
            start = scene.clock + 300
            for seat, stake in enumerate(staked.stakes):
                if stake:
                    scene.clock = start
                    slide(scene, f"stake-{seat}", 2, panels.cards[seat].at(0.7, 0.3), dish)

    def _card(self, at: Moment[State], seat: int, *, settled: bool) -> Card:
        state, held = at.state, at.state.scores[seat]
        turn = state.turns.get(seat)
        if settled and held and (ended := at.latest(TurnEnded, seat)):
            turn = turn or ended.turn
        remark = f"= {figure(turn.result)}" if turn else "" if seat in state.order else _("out")
        return Card(number(held), chips(held), remark, chip())

    def picture(self, scene: Scene) -> None:
        box = scene.box
        scene.draw("machine", box, [*bank(box), *casing(Box(2, 70, 196, 70))])
        for nth, sign in enumerate(SIGNS):
            scene.put(
                f"key-{sign}", key(written(sign), used=False), Point(35 + 43.5 * nth, 106), 0.68
            )
        for nth, face in enumerate((4, 2, 6)):
            scene.put(
                f"die-{nth}", die(face), Point(28 + 40 * nth, 38 + nth % 2 * 4), 0.56, 11 * nth - 12
            )
        for nth, (count, x, y) in enumerate(((160, 148, 34), (50, 174, 52))):
            scene.put(f"chips-{nth}", stack(count), Point(x, y), 1.2)

    def diagram(self, scene: Scene) -> None:
        turn = Sum((4, 2, 6, 4, 2), "*+-/")
        tape, pot = scene.box.inset(20, 14).cut_left(250, 10)
        shapes = [*bank(scene.box), rect(tape, PAPER, 3, shadow=3)]
        for step, row in enumerate(tape.inset(10, 6).rows(len(SIGNS))):
            shapes += printed_line(row, turn, step)
        shapes += _pot(pot.cut_bottom(24)[1], 4 * STAKE, _("The highest result takes the pot"))
        scene.draw("sum", scene.box, shapes)


def _pot(box: Box, count: int, news: str) -> Iterator[Shape]:
    dish = box.at(0.5, 1).shifted(dy=-8)
    stacks = min(len(_HEAP), -(-count // (STAKE // 2)))
    for dx, dy in _HEAP[:stacks]:
        yield stack(count).placed(dish.shifted(dx, dy - 15), 1.1)
    yield text(number(count), dish.shifted(dy=-66), 30, HIGHLIGHT, font="display")
    yield text(_("Pot"), dish.shifted(dy=-90), 13, PAPER, font="bold")
    above = box.cut_bottom(112)[1]
    yield text(news, above.centre, 15, PAPER, font="display", fit=above.width - 8, lines=4)
