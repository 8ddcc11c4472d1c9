"""A match as one seat sees it, in plain data, and as an onlooker sees it, in text."""

import re
from typing import Any

from truhla.core.events import Event
from truhla.core.game import CHANCE, TABLE
from truhla.core.notation import Data, plain
from truhla.core.referee import Referee

MOST_EVENTS = 200

_ACTORS: dict[int | None, str] = {CHANCE: "chance", TABLE: "table"}


def observed(match: Referee[Any], seat: int | None) -> Data:
    game, view = match.game, match.view(seat)
    data = {
        "preset": game.preset,
        "options": dict(game.options),
        "players": game.players,
        "seat": seat,
        "actor": _ACTORS.get(match.actor, match.actor),
        "turn": match.turn,
        "scores": list(match.scores),
        "winners": list(match.winners),
        "table": game.notation.table(view.state),
    }
    if game.has_secrets:  # Only there does the past tell more than the table.
        data["events"] = list(map(_event, view.events[-MOST_EVENTS:]))
    return data


def _event(event: Event) -> Data:
    return {"event": re.sub(r"\B([A-Z])", r"_\1", type(event).__name__).lower(), **plain(event)}


def as_text(match: Referee[Any], title: str) -> str:
    notation, state = match.game.notation, match.game.view(match.state, None)
    table = notation.picture(state) or "\n".join(_lines(notation.table(state)))
    scores = " ".join(map(str, match.scores))
    return f"{title} ({match.game.preset})\n{table}\nScores: {scores}. {_status(match)}"


def _status(match: Referee[Any]) -> str:
    if match.actor is None:
        winners = " and ".join(f"seat {seat}" for seat in match.winners)
        return f"Won by {winners}." if winners else "Nobody has won."
    if match.actor in _ACTORS:
        return (
            f"Seat {match.turn}'s turn: {'chance' if match.actor == CHANCE else 'the table'} acts."
        )
    return f"Seat {match.actor} acts."


def _lines(table: Data, indent: str = "") -> list[str]:
    """A line for each field that holds something, and one for each item of a list of lists."""
    lines = []
    for name, value in table.items():
        if _is_blank(value) or name == "scores":
            continue
        label = f"{indent}{name.replace('_', ' ')}:"
        if isinstance(value, list) and isinstance(value[0], list | dict):
            lines += [label, *(f"{indent}  {n}: {_inline(it)}" for n, it in enumerate(value))]
        elif not isinstance(value, dict):
            lines.append(f"{label} {_inline(value)}")
        elif inner := _lines(value, indent + "  "):
            lines += [label, *inner]
    return lines


def _inline(value: object) -> str:
    if isinstance(value, dict):
        filled = {name: it for name, it in value.items() if not _is_blank(it)}
        return (
            ", ".join(f"{name.replace('_', ' ')} {_inline(it)}" for name, it in filled.items())
            or "-"
        )
    if isinstance(value, list):
        if len(value) > 1 and all(it == "?" for it in value):
            return f"{len(value)} hidden"
        nested = any(isinstance(it, list | dict) for it in value)
        return (" | " if nested else " ").join(map(_inline, value)) or "-"
    return "-" if _is_blank(value) else "yes" if value is True else str(value)


def _is_blank(value: object) -> bool:
    return value is None or value is False or value in ("", [], {})
