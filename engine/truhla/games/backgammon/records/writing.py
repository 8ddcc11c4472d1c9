"""Writes matches of Backgammon as a .mat file."""

from collections.abc import Iterator, Sequence
from typing import Any

from truhla.core.events import Resigned
from truhla.core.referee import Referee
from truhla.core.tags import tag_line
from truhla.games.backgammon.records.syntax import LAST_ACTIONS, PLAYERS, plain_name
from truhla.games.backgammon.rules.backgammon import AGAIN, DOUBLE, DROP, TAKE
from truhla.games.backgammon.rules.events import Won
from truhla.games.backgammon.rules.puff import PASS, Phase, State

_WIDTH = 33
"""Of the left column, which must hold four steps that all hit."""

Match = Referee[Any]


def written(matches: Sequence[Match]) -> str:
    """Games for money between the same two players make one session."""
    sessions: list[list[Match]] = []
    for match in matches:
        last = sessions[-1][-1] if sessions else None
        if last and not (_length(last) or _length(match)) and _tags(last) == _tags(match):
            sessions[-1].append(match)
        else:
            sessions.append([match])
    return "\n".join(map(_session, sessions))


def _session(matches: Sequence[Match]) -> str:
    tags, lines = _tags(matches[0]), ["", f" {_length(matches[0])} point match", ""]
    number, won = 0, [0, 0]
    for match in matches:
        left, names = _left(match), _names(match)
        for span in _games(match):
            number += 1
            points = match.state_after(span.start).points
            first, second = (
                f"{plain_name(names[it]) or PLAYERS[it]} : {points[it ^ left] + won[it]}"
                for it in (0, 1)
            )
            cells, unsaid = _cells(match, span)
            if unsaid:
                tags[f"{LAST_ACTIONS}{number}"] = ", ".join(unsaid).replace("*", "")
            rows = _rows([*cells, *_result(match, span)], left)
            lines += [f" Game {number}", f" {first:<{_WIDTH + 3}}  {second}", *rows, ""]
        won = [won[it] + match.scores[it ^ left] for it in (0, 1)]
    return "\n".join([*(f"; {tag_line(*tag)}" for tag in tags.items()), *lines])


def _length(match: Match) -> int:
    options = match.game.options
    return 0 if options["match_to"] == 1 and options["cube"] else int(options["match_to"])


def _left(match: Match) -> int:
    """The left column's seat: the one that had it in the file that was read."""
    first, second = (*match.names, "", "")[:2]
    opened = match.length and match.step(0).action.startswith("roll")
    return int(bool(opened) and first != second == match.tags.get(PLAYERS[0]))


def _names(match: Match) -> list[str]:
    """By column."""
    names = (*match.names, "", "")
    return [names[it ^ _left(match)] or PLAYERS[it] for it in (0, 1)]


def _tags(match: Match) -> dict[str, str]:
    tags = match.tags | dict(zip(PLAYERS, _names(match), strict=True))
    if _length(match) > 1 and not match.game.options["cube"]:
        tags["CubeLimit"] = "1"
    return tags


def _games(match: Match) -> Iterator[range]:
    """The indices of each game's actions."""
    start = 0
    for index in range(match.length):
        if any(isinstance(event, Won) for event in match.step(index).events):
            yield range(start, index + 1)
            start = index + 1
    if start < match.length or not start:
        yield range(start, match.length)


def _cells(match: Match, span: range) -> tuple[list[tuple[int, str]], list[str]]:
    """A game's cells with their seats, and its last actions if no cell can say them."""
    notation = match.game.notation
    cells: list[tuple[int, str]] = []
    unsaid: list[str] = []
    for index in span:
        before: State = match.state_after(index)
        step, seat = match.step(index), before.turn
        action, text = step.action, notation.action(before, step.action)
        if action.startswith("roll "):
            cells.append((seat, f"{text} ????"))
            unsaid = []
        elif action == PASS:
            cells[-1] = seat, cells[-1][1][:3]
        elif action in (DOUBLE, TAKE, DROP):
            cells.append((seat, f" {text}"))
        elif "/" in action:
            unsaid.append(text)
            if step.state.phase is not Phase.MOVE:
                # GNU Backgammon's own spelling, which every reader knows.
                move = " ".join(unsaid).replace("bar", "25").replace("off", "0")
                cells[-1], unsaid = (seat, f"{cells[-1][1][:3]} {move}"), []
        elif (
            action == AGAIN
            or action.startswith("opens ")
            or step.early_end
            or (action.startswith("concede ") and before.phase is Phase.ANSWER)
        ):
            unsaid.append(action)
    return cells, unsaid


def _rows(cells: Sequence[tuple[int, str]], left: int) -> list[str]:
    rows: list[list[str]] = []
    for seat, text in cells:
        if seat == left or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][seat ^ left] = text
    lines = []
    for number, (first, second) in enumerate(rows, 1):
        label = "" if (first or second).startswith(" Wins") else f"{number})"
        lines.append(f"{label:>4} {first:<{_WIDTH}} {second}".rstrip())
    return lines


def _result(match: Match, span: range) -> list[tuple[int, str]]:
    for event in match.step(span[-1]).events if span else ():
        if isinstance(event, Won):
            seat, points = event.seat, event.times * event.cube
        elif isinstance(event, Resigned):
            seat = 1 - event.seat
            points = max(match.state.cube.value, _length(match) - match.scores[seat])
        else:
            continue
        ends = _length(match) and span.stop == match.length and match.actor is None
        text = f"Wins {points} point{'s' * (points > 1)}" + " and the match" * bool(ends)
        return [(seat, f" {text}")]
    return []
