"""The dice table for chips and matches: seats round a cloth, each with what it holds."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import takewhile
from typing import Any, ClassVar, TypeVar

from truhla.games.dice.common.rules.paying import Chosen, Paid, Paying, Staked
from truhla.games.dice.common.rules.rounds import State
from truhla.games.dice.common.scenes.cloth import lay_ground
from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.dice_table import DiceTable
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE, PayingLayout, cloth, plaque
from truhla.games.dice.common.scenes.paying.purses import CHIPS, Purse, Token, change, count
from truhla.games.dice.common.scenes.paying.sums import Sum, lay_sum
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.recent_events import starting_with
from truhla.games.dice.common.scenes.ring import Place, lay_place, ring
from truhla.games.dice.common.scenes.stage import Stage
from truhla.scenes.art import Art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import DARK_WOOD, PAPER, faded
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text

G = TypeVar("G", bound=Paying[Any, Any])

_LARGEST_HEAP = 1.45


class PayingTable(DiceTable[G, State[Any, Any], PayingLayout]):
    words: ClassVar[type[PayingWords[Any]]]
    view = ORIGIN.box(*PROP_SIZE)
    colour: ClassVar[str]
    """The colour of the cloth and of the tile."""
    example: ClassVar[Sum]
    """The throw in the diagram."""
    token: ClassVar[Token] = CHIPS
    more_at_places: ClassVar[bool] = False
    """Whether places keep room for a throw, or for the mark of a role."""

    @abstractmethod
    def perform(self, board: PayingBoard) -> None:
        """Set the stage, lay out the dice, and act out what has happened, payments included."""

    def holding(self, at: Now, seat: int, room: Box, held: int) -> Art:
        """A seat's things while it holds so many. They are scaled to the room."""
        return self.token.heap(held)

    def gains(self, at: Now) -> Mapping[int, int]:
        """What the last throw has won or lost for each seat."""
        gains: Counter[int] = Counter()
        for event in starting_with(at):
            if isinstance(event, Paid) and not isinstance(event, Staked):
                gains[event.payer] -= event.chips
                gains[event.payee] += event.chips
        return gains

    def headline(self, at: Now) -> str:
        return self.words(self.game).headline(at)

    def hint(self, at: Now) -> str:
        return self.words(self.game).hint(at)

    def arrange(self, scene: Scene, at: Now) -> PayingLayout:
        layout = PayingLayout.of(ring(scene, at))
        scene.put("cloth", cloth(layout.cloth, self.colour), ORIGIN, layer=-1)
        return layout

    def act_out(self, stage: Stage, at: Now, layout: PayingLayout, cup: Cup) -> None:
        scene, words = stage.scene, self.words(self.game)
        purses = [Purse.within(it.things, more=self.more_at_places) for it in layout.places]
        board = PayingBoard(stage, at, layout, purses, self.token, cup)
        self.perform(board)
        gains = self.gains(at)
        for seat, place in enumerate(layout.places):
            self._seat(board, seat, place, gains.get(seat, 0))
            scene.describe(words.standing(at, seat))
        last_throw = takewhile(lambda it: not isinstance(it, Chosen), starting_with(at))
        news, box = words.news(at, tuple(last_throw)), layout.news
        scene.draw("news", box, [text(news, box.centre, 13, PAPER, fit=box.width - 8, lines=2)])
        progress = words.progress(at)
        scene.draw("plaque", layout.plaque, plaque(layout.plaque, progress))
        scene.descriptions += filter(None, (news, progress))

    def _seat(self, board: PayingBoard, seat: int, place: Place, gain: int) -> None:
        scene, at, purse = board.scene, board.at, board.purses[seat]
        lay_place(scene, at, seat, place)
        plate(scene, at, seat, place.plate)
        held, room = at.state.scores[seat], purse.things
        holding = partial(self.holding, at, seat, room)
        _x, _y, width, height = holding(held).bounds
        scale = min(_LARGEST_HEAP, room.width / width, room.height / height)
        board.follow(scene.put(f"things-{seat}", holding(held), room.centre, scale), seat, holding)
        board.follow(
            scene.put(f"count-{seat}", count(held), purse.figure, purse.scale), seat, count
        )
        lately = change(gain, low_wins=self.game.low_wins)
        scene.put(f"change-{seat}", lately, purse.change, purse.scale)
        if self.game.is_out(at.state, seat) and seat not in at.winners:
            shade = rect(place.mat, faded(DARK_WOOD, 0.5), 12)
            scene.draw(f"out-{seat}", place.mat, [shade], layer=3)

    def tile_stage(self, scene: Scene) -> Stage:
        lay_ground(scene, self.colour)
        return self.stage(scene, scene.box.inset(3))

    def diagram(self, scene: Scene) -> None:
        scene.put("cloth", cloth(scene.box, self.colour), ORIGIN, layer=-1)
        stage, rest = scene.box.inset(16).cut_left(228, 6)
        self.illustrate(self.stage(scene, stage))
        throw, below = rest.cut_top(rest.height * 0.42)
        lay_sum(scene, throw.cut_bottom(56)[0], self.example)
        summary, spot = self.words(self.game).summary(), below.at(0.5, 0.16)
        caption = text(summary, spot, 15, PAPER, fit=below.width - 4, lines=5, hangs=True)
        scene.draw("gist", below, [caption])
