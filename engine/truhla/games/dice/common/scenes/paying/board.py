"""What a game for chips or matches uses to draw its throw and animate its payments."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from truhla.core.events import Faces, Rolled
from truhla.games.dice.common.rules.paying import POT, Compared, Paid, held
from truhla.games.dice.common.rules.rounds import State, TurnEnded
from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.paying.layout import PayingLayout
from truhla.games.dice.common.scenes.paying.purses import Purse, Token, pot_count, result_card
from truhla.games.dice.common.scenes.paying.sums import Sum, lay_sum
from truhla.games.dice.common.scenes.recent_events import starting_with
from truhla.games.dice.common.scenes.stage import Stage
from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.props.dice import shake, tumble
from truhla.scenes.shapes import XY
from truhla.text import Texts

_ = Texts(__name__)

Now = Moment[State[Any, Any]]

_POP_MS = 200
_READ_MS = 320
_NEXT_PAYMENT_MS = 90
_LINGER_MS = 500


class Move(NamedTuple):
    paid: Paid
    leaves: float
    arrives: float


class PayingBoard:
    """It is made anew for each drawing, and remembers the payments that it has animated."""

    def __init__(
        self,
        stage: Stage,
        at: Now,
        layout: PayingLayout,
        purses: Sequence[Purse],
        token: Token,
        cup: Cup,
    ) -> None:
        self.stage, self.scene, self.at, self.layout = stage, stage.scene, at, layout
        self.purses, self.token, self._cup = purses, token, cup
        self.thrown = at.happened(Rolled)
        """The throw that is being acted out, if one is."""
        self.moves: list[Move] = []

    def lay_throw(self, it: Sum, box: Box | None = None) -> list[Sprite]:
        """Lay the dice out in the tray. Those just thrown tumble in, and their result follows."""
        scene, box = self.scene, box or self.layout.tray
        dice, result = lay_sum(scene, box, it, self.at.throws)
        if dice:
            scene.describe(_("Thrown: {dice}", dice=", ".join(map(str, it.faces))))
        if self.thrown:
            mouth = shake(scene, self._cup.sprite, box.centre)
            tumble(scene, dice[-len(self.thrown.faces) :], mouth, self.at.throws)
            if result:
                self.pop(result)
            scene.clock += _READ_MS
        return dice

    def pop(self, sprite: Sprite) -> None:
        """Bring in something new with a flourish."""
        track = sprite.starts(self.scene.clock, alpha=0, scale=sprite.scale * 1.8)
        self.scene.clock = track.lands(_POP_MS, ease="out").time

    def reveal(self, sprite: Sprite, ms: float = 0, arc: float = 0) -> None:
        """Keep a sprite as it was until the clock, then give it its new look and place."""
        if self.at.events:
            track = sprite.starts(self.scene.clock).to(1, art=sprite.art)
            self.scene.clock = track.lands(ms, arc).time

    def results(self, results: Mapping[int, int], marked: Sequence[int]) -> None:
        """Write each seat's throw of this round at its place."""
        for seat, purse in enumerate(self.purses):
            card = result_card(results.get(seat), marked=seat in marked)
            sprite = self.scene.put(f"thrown-{seat}", card, purse.beside, purse.scale, layer=2)
            self.reveal(sprite)
            if seat in results:
                name = self.at.name(seat)
                self.scene.describe(_("{name} has thrown {n}", name=name, n=results[seat]))
        if self.at.happened(Compared):
            self.scene.clock += _READ_MS

    def emblem(self, emblem: Art, seat: int) -> None:
        """Mark the seat that has a role, such as the banker. The mark flies to the next one."""
        purse = self.purses[seat]
        scale = 32 * purse.scale / emblem.bounds.width
        sprite = self.scene.put("office", emblem, purse.beside, scale, layer=4)
        if self.at.events:
            sprite.starts(self.scene.clock).lands(450)

    def pay(self, middle: XY | Callable[[Paid], Point] = (0, 0)) -> list[Move]:
        """Act out what has just been paid. Payments of a kind to or from one holder overlap."""
        scene = self.scene

        def spot(holder: int, paid: Paid) -> Point:
            if holder != POT:
                return self.purses[holder].things.centre
            return middle(paid) if callable(middle) else self.stage.at(middle)

        payments = [event for event in self.at.events if isinstance(event, Paid)]
        for _kind, wave in groupby(payments, lambda it: (type(it), it.payer == POT)):
            start = end = scene.clock
            for nth, paid in enumerate(wave):
                scene.clock = leaves = start + nth * _NEXT_PAYMENT_MS
                source, to = spot(paid.payer, paid), spot(paid.payee, paid)
                self.token.travel(scene, f"paid-{len(self.moves)}", paid.chips, source, to, 1.15)
                self.moves.append(Move(paid, leaves, scene.clock))
                end = max(end, scene.clock)
            scene.clock = end
        if payments and self.thrown:
            scene.linger = _LINGER_MS
        return self.moves

    def follow(self, sprite: Sprite, holder: int, art_of: Callable[[int], Art]) -> None:
        """After `pay`: let a sprite show what the holder has, as chips leave it and arrive."""
        steps = sorted(
            (leaves, -paid.chips) if paid.payer == holder else (arrives, paid.chips)
            for paid, leaves, arrives in self.moves
            if holder in (paid.payer, paid.payee)
        )
        chips = held(self.at.state, holder) - sum(gain for _time, gain in steps)
        if steps:
            sprite.starts(art=art_of(chips))
        for time, gain in steps:
            chips += gain
            sprite.then(time).to(1, art=art_of(max(0, chips)))

    def pot(
        self, spot: XY, scale: float, label: XY, heap: Callable[[int], Art] | None = None
    ) -> None:
        """After `pay`: the chips in the middle, and their number."""
        heap, chips = heap or self.token.heap, self.at.state.shared.pot
        self.follow(self.stage.put("pot", heap(chips), spot, scale), POT, heap)
        self.follow(self.stage.put("pot-count", pot_count(chips), label), POT, pot_count)
        self.scene.describe(_("In the middle: {n}", n=chips))


def last_faces(at: Now) -> Faces:
    throw = at.latest(Rolled)
    return throw.faces if throw else ()


def last_turn(at: Now) -> Faces:
    """The faces of the turn under way, or else of the last. For games whose turn is its faces."""
    ended = at.latest(TurnEnded)
    faces: Faces = at.state.turn or (ended.turn if ended else ())
    return faces


def round_so_far(
    at: Now, worth: Callable[[Faces], int], extreme: Callable[[Iterable[int]], int]
) -> tuple[dict[int, int], tuple[int, ...]]:
    """Each seat's result and who leads. A finished round's stay until the next throw."""
    for event in starting_with(at):
        if isinstance(event, Compared):
            return dict(event.results), event.singled_out
    results = {seat: worth(turn) for seat, turn in at.state.turns.items()}
    return results, tuple(seat for seat, it in results.items() if it == extreme(results.values()))
