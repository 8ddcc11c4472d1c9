"""Craps: the numbers in their boxes, with pucks on those that win and lose."""

from collections.abc import Iterator, Mapping, Sequence

from truhla.core.events import Event
from truhla.games.dice.common.scenes.cloth import printed
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.betting import Settled
from truhla.games.dice.stakes.rules.craps import SUMS, Craps, PointSet
from truhla.games.dice.stakes.scenes.banking import BankingTable, BankingWords, bank_key
from truhla.scenes.art import art
from truhla.scenes.geometry import Point
from truhla.scenes.palette import ACCENT, CARD, FELT, GOLD, HIGHLIGHT, INK, PAPER
from truhla.scenes.props.chips import counter, pile
from truhla.scenes.props.dice import die
from truhla.scenes.shapes import Shape, circle, ellipse, group, path, radial, rect, star, text
from truhla.scenes.taps import Play, Say
from truhla.scenes.words import Label, by_the_book
from truhla.text import Texts, one_of

_ = Texts(__name__)

_BOXES = {
    total: Point((total - 4.5 - 5.5 * (total > 7)) * 55, -88 + 57 * (total > 7)).box(52, 54)
    for total in SUMS
}
_POT = Point(0, 52)


class CrapsWords(BankingWords[Craps]):
    def presets(self) -> Mapping[str, Label]:
        return {
            "book": by_the_book(
                _("The banker names the number that wins at first and loses later")
            ),
            "classic": Label(_("Classic"), _("A first 7 or 11 wins, and 2, 3 or 12 loses")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        games = Label(_("Games"), _("How many each player has as banker"))
        return {"games": games, **super().house_rules()}

    def hint(self, at: Now) -> str:
        game, shot = self.game, at.state.turn
        if game.must_name(at.state):
            return _("Name a number: it wins on the first throw, but loses after that")
        if not shot.matched:
            return _("Choose a stake, which everyone must match")
        wins, loses = (one_of([*map(str, it)]) for it in (game.winning(shot), game.losing(shot)))
        if not loses:
            return _("{wins} wins the pot at once", wins=wins)
        return _("{wins} wins the pot, and {loses} loses it", wins=wins, loses=loses)

    def tell(self, event: Event, at: Now) -> str | None:
        match event:
            case PointSet(point=point):
                return _("The point is {n}, and must be thrown again", n=point)
            case Settled(total=total, bank_wins=True):
                return _("{n}! The banker wins the pot", n=total)
            case Settled(total=total):
                return _("{n}! The banker loses the pot", n=total)
        return super().tell(event, at)

    def summary(self) -> str:
        return _("The first throw is the point. It must come again before the number that loses")


class CrapsTable(BankingTable[Craps]):
    words = CrapsWords
    colour = "#6e1f2b"
    example = added_up((3, 5), 2)

    def perform(self, board: PayingBoard) -> None:
        at, stage, game, shot = board.at, board.stage, self.game, board.at.state.turn
        naming = bool(at.legal) and game.must_name(at.state)
        stage.put("layout", _layout())
        stage.put("numbers", _numbers(), glow=naming)
        if naming:
            for total, box in _BOXES.items():
                label = _("Name {n}", n=total)
                board.scene.target(f"name-{total}", stage.box(box), label, Play(f"pick {total}"))
            board.scene.zone(board.scene.box, Say(_("Name a number from 2 to 12 first")))
        board.lay_throw(added_up(last_faces(at), 2), self.tray(board))
        unnamed = game.must_name(at.state) or at.over
        pucks = () if unnamed else _pucks(game.winning(shot), game.losing(shot))
        if settled := at.happened(Settled):
            board.scene.sound("good" if settled.bank_wins else "bad")
        board.pay(_POT)
        stage.draw("pucks", pucks)
        board.pot(_POT, 1.15, _POT.shifted(72, 8))
        board.emblem(bank_key(), at.state.seat)

    def illustrate(self, stage: Stage) -> None:
        stage.put("layout", _layout())
        stage.put("numbers", _numbers())
        stage.draw("pucks", _pucks([8], [4]))
        stage.put("pot", pile(20), _POT, 1.2)
        stage.put("five", die(5), (92, 52), 0.85, 18)
        stage.put("three", die(3), (-92, 52), 0.85, -14)


@art(*PROP_SIZE)
def _layout() -> Iterator[Shape]:
    """A casino's table from above: a padded rail set with lamps, and the stick that rakes in."""
    rail = "M-163 10V58Q-163 112-109 112H109Q163 112 163 58V10Z"
    yield path(rail, radial(_POT, 170, "#2f8a63", FELT), stroke="#3a1c0c", width=14, shadow=3)
    yield path(rail, stroke=HIGHLIGHT, width=5, dash=(0.1, 15))
    yield ellipse(_POT.shifted(dy=9), 50, 36, "#00000028", stroke=GOLD, width=2)
    yield path("M-142 84-64 27q7-4 9 4t-6 12", stroke="#e3b877", width=4, shadow=2)
    yield from (star((x, y), 7, GOLD) for x, y in ((-134, 34), (134, 34), (-84, 88), (84, 88)))
    for colour, spot in ((ACCENT, (124, 76)), (INK, (132, 64))):
        yield counter(colour).placed(spot, 0.5)


@art(*PROP_SIZE)
def _numbers() -> Iterator[Shape]:
    for total in SUMS:
        yield from _number(total, CARD, ACCENT)


def _number(total: int, ground: str, ink: str) -> Iterator[Shape]:
    box = _BOXES[total]
    yield rect(box, ground, 7, stroke=GOLD, width=2, shadow=2)
    yield text(str(total), box.at(0.5, 0.33), 26, ink, font="display")
    yield printed((total // 2, total - total // 2)).placed(box.at(0.5, 0.77), 0.8)


def _pucks(winning: Sequence[int], losing: Sequence[int]) -> Iterator[Shape]:
    tick, cross = "M-5.5 0-1.5 4.5 5.5-4.5", "M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5"
    for totals, ground, figure, puck, sign, ink in (
        (winning, HIGHLIGHT, INK, CARD, tick, FELT),
        (losing, INK, PAPER, INK, cross, CARD),
    ):
        for total in totals:
            yield from _number(total, ground, figure)
            disc = circle((0, 0), 11, puck, stroke=PAPER, width=1.5, shadow=2)
            yield group([disc, path(sign, stroke=ink, width=3)], _BOXES[total].at(0.92, 0))
