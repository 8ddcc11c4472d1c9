"""Writes a game of draughts as PDN."""

import re
from textwrap import fill
from typing import Any

from truhla.core.referee import Referee
from truhla.core.tags import tag_line
from truhla.games.board.common.rules.squares import route_of
from truhla.games.board.draughts.records.reading import DERIVED_TAGS
from truhla.games.board.draughts.records.syntax import DRAWN, LOST, UNKNOWN, WON
from truhla.games.board.draughts.records.variants import tags_for
from truhla.games.board.draughts.rules.draughts import Draughts, State
from truhla.games.board.draughts.rules.moves import HUFF
from truhla.games.board.draughts.rules.notation import DraughtsNotation

_RESULTS: dict[tuple[int, ...], str] = {(0,): WON, (1,): LOST}
_FIRST_TAGS = ("Event", "Site", "Date", "Round")


def written(match: Referee[Any]) -> str:
    notation = DraughtsNotation(match.game)  # type: ignore[arg-type]
    moves = _moves(match, notation)
    result = UNKNOWN if match.actor is not None else _RESULTS.get(match.winners, DRAWN)
    kept = {re.sub(r"\W", "", key): it for key, it in match.tags.items() if key not in DERIVED_TAGS}
    names = dict(zip(notation.colours, match.names, strict=False))
    tags = {key: kept.pop(key) for key in _FIRST_TAGS if key in kept}
    tags |= {"White": names.get("W", ""), "Black": names.get("B", ""), "Result": result}
    stated = kept.pop("Result", UNKNOWN)
    if result == UNKNOWN and (not moves or stated == "0-0"):
        tags["Result"] = stated
    if "PlyCount" in kept:
        kept["PlyCount"] = str(sum(map(bool, map(route_of, match.history))))
    tags |= kept | tags_for(notation.game)
    unusual = match.start_position or notation.game.men != Draughts.men.default
    if unusual and (first := notation.position(match.state_after(0))):
        tags |= {"SetUp": "1", "FEN": notation.usual(first)}
    text = fill(" ".join([*moves, result]), 79, break_on_hyphens=False).replace("_", " ")
    return "\n".join([*(tag_line(*tag) for tag in tags.items()), "", text, ""])


def _moves(match: Referee[Any], notation: DraughtsNotation) -> list[str]:
    """An underscore stands for a space at which no line may break."""
    words: list[str] = []
    number = 0
    # Where Black usually begins, a problem's moves are paired from whoever does.
    first = match.state_after(0).turn if notation.game.moves.style.dark_begins else 0
    for index in range(match.length - bool(match.early_end)):
        before, action = match.state_after(index), match.step(index).action
        if action.startswith(HUFF):
            words.append(f"{{[%huff_{action.removeprefix(HUFF)}]}}")
            continue
        move = notation.usual(_shortened(action, before))
        if before.turn == first or not number:
            number += 1
            move = f"{number}{'.' if before.turn == first else '...'}_{move}"
        words.append(move)
    return words


def _shortened(action: str, before: State) -> str:
    """A capture by its ends, as the standard asks, unless another move has the same."""
    alike = [it for it in before.actions if it[:2] == action[:2] and it[-2:] == action[-2:]]
    return action if alike[1:] else action[:3] + action[-2:]
