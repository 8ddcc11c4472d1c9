"""Choosing a move on the draughts board: pick up a piece, then tap each landing or just the last.

It knows only that an action is a route of squares, so captures and chains of hops both suit it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from truhla.rules.squares import NAMES, SQUARES, route_of
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import HIGHLIGHT
from truhla.scenes.props.checkerboard import Checkerboard
from truhla.scenes.scene import Scene
from truhla.scenes.taps import Does, Draft, PickUp, Play, Say
from truhla.text import Texts

_ = Texts("draughts")

Route = tuple[int, ...]


class Routes:
    """The legal routes, and the part of one that has been tapped so far."""

    def __init__(self, legal: Iterable[str], draft: tuple[str, ...]) -> None:
        self.actions = {route: action for action in legal if (route := route_of(action))}
        drafted = route_of("-".join(draft))
        self.drafted = drafted if self.onward(drafted) else ()

    @property
    def starts(self) -> list[int]:
        return sorted({route[0] for route in self.actions})

    def onward(self, begun: Route) -> list[Route]:
        """The routes that begin so and go farther."""
        return [it for it in self.actions if it[: len(begun)] == begun and it != begun]

    def choices(self, begun: Route) -> dict[int, Route]:
        """The squares to tap next, each with as much of a route as the tap settles."""
        onward = self.onward(begun)
        choices = {route[len(begun)]: route[: len(begun) + 1] for route in onward}
        ends = Counter(route[-1] for route in onward)
        for route in onward:
            if ends[route[-1]] == 1 and route[-1] != begun[-1]:
                choices.setdefault(route[-1], route)
        return choices

    def does(self, route: Route) -> Does:
        if self.onward(route):
            return Draft(tuple(NAMES[square] for square in route))
        return Play(self.actions[route])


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
    """Have every other square answer too. `wrong` is given the route that a tap would make."""

    def tapped(square: int, picked: str | None) -> Does | None:
        begun = routes.drafted or ((SQUARES[picked],) if picked in SQUARES else ())
        if begun[-1:] == (square,):
            return None
        if begun and any(square in route[len(begun) :] for route in routes.onward(begun)):
            return Say(_("Go there one jump at a time"))
        return wrong((*begun, square))

    for square in NAMES:
        scene.zone(board.square(square), partial(tapped, square))


def _offer_next_hop(scene: Scene, board: Checkerboard, routes: Routes, piece: Sprite) -> None:
    """The piece waits while its likeness goes ahead, and then makes the whole move at once."""
    drafted = routes.drafted
    start, reached = drafted[0], drafted[-1]
    likeness = scene.put(
        "likeness", piece.art, board.centre(reached), piece.scale, alpha=0.6, layer=3
    )
    hop = likeness.starts(at=board.centre(drafted[-2])).lands(220, arc=board.pitch / 2)
    scene.sound("hop", hop.time)
    board.tint(scene, "held", start, HIGHLIGHT)
    board.trail(scene, "drafted", drafted)
    taken = set(_offer_landings(scene, board, routes, drafted, when=None))
    if drafted in routes.actions:
        stop = _("Stop on {square}", square=NAMES[reached])
        scene.target("stop", board.square(reached), stop, Play(routes.actions[drafted]))
    if start not in taken | {reached}:
        again = _("Choose another move")
        scene.target("put back", board.square(start), again, Draft(()), aside=True)


def _offer_landings(
    scene: Scene, board: Checkerboard, routes: Routes, begun: Route, when: str | None
) -> Iterable[int]:
    choices = routes.choices(begun)
    for square, route in choices.items():
        key = f"{NAMES[begun[0]]} to {NAMES[square]}"
        board.beckon(scene, key, square, when)
        if len(route) > len(begun) + 1:
            board.trail(scene, f"{key} trail", route[len(begun) - 1 :], when=when)
        label = _("Move from {start} to {end}", start=NAMES[begun[-1]], end=NAMES[square])
        scene.target(key, board.square(square), label, routes.does(route), when=when)
    return choices
