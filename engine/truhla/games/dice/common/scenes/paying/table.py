"""Seats round a cloth, each with its chips. A game adds its prop, and acts its throws out on it."""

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
from truhla.games.dice.common.scenes.paying.purses import CHIPS, Purse, Token, change, count
from truhla.games.dice.common.scenes.paying.show import Now, Show
from truhla.games.dice.common.scenes.paying.stage import STAGE, Layout, Stage, cloth, plaque
from truhla.games.dice.common.scenes.paying.sums import Sum, lay_sum
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.recent_events import starting_with
from truhla.games.dice.common.scenes.ring import Place, lay_place, ring
from truhla.scenes.art import Art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import DARK_WOOD, PAPER, faded
from truhla.scenes.props.prompt import prompt
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import XY, rect, text
from truhla.scenes.table import Table

G = TypeVar("G", bound=Paying[Any, Any])

_LARGEST_HEAP = 1.45


class PayingTable(Table[G, State[Any, Any]]):
    words: ClassVar[type[PayingWords[Any]]]
    has_choices = False
    colour: ClassVar[str]
    """Of the cloth, and of the tile."""
    example: ClassVar[Sum]
    """The throw in the diagram."""
    prop_size: ClassVar[XY] = STAGE
    token: ClassVar[Token] = CHIPS
    more_at_places: ClassVar[bool] = False
    """Whether places keep room for a throw or an office."""

    @abstractmethod
    def act(self, show: Show) -> None:
        """Set the stage, lay out the dice, and act out what has happened, payments included."""

    @abstractmethod
    def still(self, stage: Stage) -> None:
        """The prop at a telling moment, for the tile and the diagram."""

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

    def draw(self, scene: Scene, at: Now) -> None:
        places, middle = ring(scene, at)
        layout, words = Layout.within(middle, self.prop_size), self.words(self.game)
        purses = [Purse.within(it.things, more=self.more_at_places) for it in places]
        scene.put("cloth", cloth(layout.cloth, self.colour), ORIGIN, layer=-1)
        cup = Cup(scene, at, layout.cup, self.game.dice_due(at.state))
        show = Show(scene, at, layout, purses, self.token, cup)
        self.act(show)
        gains = self.gains(at)
        for seat, place in enumerate(places):
            self._seat(show, seat, place, gains.get(seat, 0))
            scene.describe(words.standing(at, seat))
        last_throw = takewhile(lambda it: not isinstance(it, Chosen), starting_with(at))
        news, box = words.news(at, tuple(last_throw)), layout.news
        scene.draw("news", box, [text(news, box.centre, 13, PAPER, fit=box.width - 8, lines=2)])
        progress = words.progress(at)
        scene.draw("plaque", layout.plaque, plaque(layout.plaque, progress))
        scene.descriptions += filter(None, (news, progress))
        prompt(scene, at, layout.prompt, words.headline(at), "" if at.over else words.hint(at))

    def _seat(self, show: Show, seat: int, place: Place, gain: int) -> None:
        scene, at, purse = show.scene, show.at, show.purses[seat]
        lay_place(scene, at, seat, place)
        plate(scene, at, seat, place.plate)
        held, room = at.state.scores[seat], purse.things
        holding = partial(self.holding, at, seat, room)
        _x, _y, width, height = holding(held).bounds
        scale = min(_LARGEST_HEAP, room.width / width, room.height / height)
        show.follow(scene.put(f"things-{seat}", holding(held), room.centre, scale), seat, holding)
        show.follow(scene.put(f"count-{seat}", count(held), purse.figure, purse.scale), seat, count)
        lately = change(gain, low_wins=self.game.low_wins)
        scene.put(f"change-{seat}", lately, purse.change, purse.scale)
        if self.game.is_out(at.state, seat) and seat not in at.winners:
            shade = rect(place.mat, faded(DARK_WOOD, 0.5), 12)
            scene.draw(f"out-{seat}", place.mat, [shade], layer=3)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, self.colour)
        self.still(Stage.within(scene, scene.box.inset(3), self.prop_size))

    def diagram(self, scene: Scene) -> None:
        scene.put("cloth", cloth(scene.box, self.colour), ORIGIN, layer=-1)
        stage, rest = scene.box.inset(16).cut_left(228, 6)
        self.still(Stage.within(scene, stage, self.prop_size))
        throw, below = rest.cut_top(rest.height * 0.42)
        lay_sum(scene, throw.cut_bottom(56)[0], self.example)
        gist, spot = self.words(self.game).gist(), below.at(0.5, 0.16)
        caption = text(gist, spot, 15, PAPER, fit=below.width - 4, lines=5, hangs=True)
        scene.draw("gist", below, [caption])
