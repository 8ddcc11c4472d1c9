"""A head start for the smallest: choosing it at set-up, and saying who has one."""

from collections.abc import Sequence
from random import Random
from typing import Any

from truhla.app.ui.elements import Node, do, el
from truhla.core.game import CHANCE, Game
from truhla.core.referee import Referee
from truhla.scenes.words import points
from truhla.text import Texts

_ = Texts(__name__)

_FEW = 4
_SHARES = (0.1, 0.2, 0.3, 0.5)
_SAMPLES = 3


def offered(game: Game[Any]) -> list[int]:
    """A few round amounts that suit the size of the game's scores."""
    most = game.most_handicap
    if most <= _FEW:
        return list(range(1, most + 1))
    scale = game.options.get("target") or _usual_score(game)
    amounts = {int(float(f"{max(1, share * int(scale)):.1g}")) for share in _SHARES}
    return sorted(it for it in amounts if it <= most)


def _usual_score(game: Game[Any]) -> int:
    """The winner's, in a few games of random play."""
    total = 0
    for seed in range(_SAMPLES):
        match, random = Referee(game, seed), Random(seed)
        while match.actor is not None:
            match.throw() if match.actor == CHANCE else match.play(random.choice(match.legal()))
        total += max(match.scores)
    return total // _SAMPLES


def amount(game: Game[Any], size: int) -> str:
    if game.handicap_in == "pawns":
        return _.plural("{n} pawn home", "{n} pawns home", size)
    return points(size)


def controls(
    game: Game[Any], called: Sequence[str], faces: Sequence[Node], chosen: Sequence[int]
) -> list[Node]:
    amounts = sorted({0, *offered(game), *chosen})
    return [
        el(
            "div.head-start",
            el("span.tag", face, el("b", name)),
            el("div.row", *(_chip(game, place, it, on=it == size) for it in amounts)),
            role="group",
            aria_label=name,
        )
        for place, (name, face, size) in enumerate(zip(called, faces, chosen, strict=True))
    ]


def _chip(game: Game[Any], place: int, size: int, *, on: bool) -> Node:
    words = amount(game, size) if size else _("No head start")
    return el("button.chip", words, aria_pressed=on, onClick=do("handicap", place, size))


def head_starts(game: Game[Any], called: Sequence[str], chosen: Sequence[int]) -> list[str]:
    return [
        _("{name} has a head start: {amount}", name=name, amount=amount(game, size))
        for name, size in zip(called, chosen, strict=True)
        if size
    ]
