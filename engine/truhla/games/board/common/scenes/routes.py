"""Choosing a move on the draughts board: pick up a piece, then tap each landing or just the last.

It knows only that an action is a route of squares, so captures and chains of hops both suit it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from truhla.games.board.common.rules.pieces import Route
from truhla.games.board.common.rules.squares import NAMES, SQUARES, route_of
from truhla.games.board.common.scenes.checkerboard import DANGER, Checkerboard
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, HIGHLIGHT
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path
from truhla.scenes.taps import Does, Draft, PickUp, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

_HOPPED = "hopped"


class Routes:
    """The legal routes, and the part of one that has been tapped so far.

    Where routes between two squares are `alike`, a tap on the end takes the shortest. A route for
    which there is a `warning` takes a second tap, after the warning has been shown.
    """

    def __init__(
        self,
        legal: Iterable[str],
        draft: tuple[str, ...],
        *,
        alike: bool = False,
        warning: Callable[[Route], str] = lambda _route: "",
    ) -> None:
        self.actions = {route: action for action in legal if len(route := route_of(action)) > 1}
        self.warnings = {route: words for route in self.actions if (words := warning(route))}
        self._alike = alike
        self._onward: dict[Route, list[Route]] = defaultdict(list)
        for route in sorted(self.actions, key=len):
            for length in range(1, len(route)):
                self._onward[route[:length]].append(route)
        drafted = route_of("-".join(draft))
        self.drafted = drafted if self.onward(drafted) or drafted in self.warnings else ()

    @property
    def starts(self) -> list[int]:
        return sorted({route[0] for route in self.actions})

    def onward(self, begun: Route) -> list[Route]:
        """The routes that begin so and go farther, the shortest first."""
        return self._onward.get(begun, [])

    def choices(self, begun: Route) -> dict[int, Route]:
        """The squares to tap next, each with as much of a route as the tap settles."""
        choices, ends = {}, defaultdict(list)
        for route in self.onward(begun):
            choices[route[len(begun)]] = route[: len(begun) + 1]
            ends[route[-1]].append(route)
        for end, routes in ends.items():
            if (self._alike or len(routes) == 1) and end != begun[-1]:
                choices.setdefault(end, routes[0])
        return choices

    def does(self, route: Route, *, by_its_end: bool = False) -> Does:
        if route in self.warnings or (self.onward(route) and not by_its_end):
            return Draft(tuple(NAMES[square] for square in route))
        return self.play(route)

    def play(self, route: Route) -> Play:
        """The tap that plays a route.

        Its draft counts the hops shown so far, so as not to repeat them.
        """
        return Play(self.actions[route], draft=(_HOPPED,) * len(self.drafted[1:]))


def hops_shown(draft: tuple[str, ...]) -> int:
    """How much of the move that has just been played was entered hop by hop."""
    return draft.count(_HOPPED)


def offer(scene: Scene, board: Checkerboard, routes: Routes, pieces: Mapping[int, Sprite]) -> None:
    """Make the pieces that can move glow, and show where the one in hand may go."""
    if routes.drafted:
        _offer_next_hop(scene, board, routes, pieces[routes.drafted[0]])
        return
    # Landings come first, so that with a piece in hand the keyboard reaches them first.
    for start in routes.starts:
        board.tint(scene, f"held-{start}", start, HIGHLIGHT, when=NAMES[start])
        _offer_landings(scene, board, routes, (start,), when=NAMES[start])
    for start in routes.starts:
        pieces[start].glow = True
        board.halo(scene, f"halo-{start}", start)
        label = _("Pick up the piece on {square}", square=NAMES[start])
        scene.target(NAMES[start], board.square(start), label, PickUp(), drags=pieces[start])


def answer_taps(
    scene: Scene, board: Checkerboard, routes: Routes, wrong: Callable[[Route], Does | None]
) -> None:
    """Make every other square answer a tap too.

    `wrong` is given the route that the tap would make.
    """

    def tapped(square: int, picked: str | None) -> Does | None:
        begun = routes.drafted or ((SQUARES[picked],) if picked in SQUARES else ())
        if begun[-1:] == (square,):
            return None
        if begun and any(square in route[len(begun) :] for route in routes.onward(begun)):
            return Say(_("Go there one jump at a time"))
        return wrong((*begun, square))

    for square in board.squares:
        scene.zone(board.square(square), partial(tapped, square))


def _offer_next_hop(scene: Scene, board: Checkerboard, routes: Routes, piece: Sprite) -> None:
    """Offer the next hop. The piece fades where it stood, and a copy goes ahead along the route."""
    drafted = routes.drafted
    start, reached = drafted[0], drafted[-1]
    likeness = scene.put("likeness", piece.art, board.centre(reached), piece.scale, layer=3)
    piece.alpha = 0.4
    hop = likeness.starts(at=board.centre(drafted[-2])).lands(220, arc=board.pitch / 2)
    scene.sound("hop", hop.time)
    board.tint(scene, "held", start, HIGHLIGHT)
    board.trail(scene, "drafted", drafted)
    taken = set(_offer_landings(scene, board, routes, drafted, when=None))
    if drafted in routes.actions:
        sign = _warning() if drafted in routes.warnings else tick()
        corner = board.square(reached).at(0.8, 0.2)
        scene.put("stop", sign, corner, board.scale * 1.2, layer=3.1, glow=True)
        stop = _("Stop on {square}", square=NAMES[reached])
        scene.target("stop", board.square(reached), stop, routes.play(drafted))
    if start not in taken | {reached}:
        again = _("Choose another move")
        scene.target("put back", board.square(start), again, Draft(()), aside=True)


def _offer_landings(
    scene: Scene, board: Checkerboard, routes: Routes, begun: Route, when: str | None
) -> Iterable[int]:
    choices = routes.choices(begun)
    for square, route in choices.items():
        key = f"{NAMES[begun[0]]} to {NAMES[square]}"
        by_its_end = len(route) > len(begun) + 1
        board.mark_landing(scene, key, square, when)
        if route in routes.warnings:
            spot = board.centre(square)
            scene.put(f"{key} warning", _warning(), spot, board.scale * 1.3, layer=1.4, when=when)
        if by_its_end:
            board.trail(scene, f"{key} trail", route[len(begun) - 1 :], when=when)
        label = _("Move from {start} to {end}", start=NAMES[begun[-1]], end=NAMES[square])
        does = routes.does(route, by_its_end=by_its_end)
        scene.target(key, board.square(square), label, does, when=when)
    return choices


@art(34, 34)
def tick() -> Iterator[Shape]:
    """The green tick that ends a move which could still go on or be taken back."""
    yield circle(ORIGIN, 15, "#2f9160", stroke=CARD, width=2, shadow=2)
    yield path("M-7 0-2 6 7-6", stroke=CARD, width=3.6)


@art(34, 34)
def _warning() -> Iterator[Shape]:
    yield circle(ORIGIN, 15, DANGER, stroke=CARD, width=2, shadow=2)
    yield path("M0-8V2M0 8v.1", stroke=CARD, width=4.4)
