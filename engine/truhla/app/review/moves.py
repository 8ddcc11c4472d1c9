"""A game's moves in its usual notation, as a list in which a tap goes to a move."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from truhla.app.review.replay import moment_at
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.ui.elements import Node, do, el
from truhla.core.game import CHANCE, TABLE
from truhla.scenes.study import Study
from truhla.text import Texts

_ = Texts(__name__)

TURNS_AT_ONCE = 200
"""A longer game is listed in parts, since the list is sent again with every step."""


class Turn(NamedTuple):
    """What one seat does before the other's turn comes."""

    start: int
    end: int
    """How many actions had been played before it, and after it."""
    seat: int
    """TABLE for what is done out of turn, such as resigning."""
    words: str
    section: str
    line: int
    """Its number in its section. Seat 1 shares a line with seat 0."""


def turns_of(seated: SeatedMatch, study: Study[Any, Any]) -> list[Turn]:
    match = seated.match
    turns: list[Turn] = []
    for index, move in enumerate(match.notated()):
        if not move:
            continue
        step, before = match.step(index), match.state_after(index)
        seat = match.game.turn(before) if step.actor == CHANCE else step.actor
        words = _told(seated, index) if seat == TABLE else study.worded(move)
        section = study.section(before)
        last = turns[-1] if turns and turns[-1].section == section else None
        if last and last.seat == seat >= 0 and step.actor != CHANCE:
            turns[-1] = last._replace(end=index + 1, words=f"{last.words} {words}")
        else:
            line = last.line + ((last.seat, seat) != (0, 1)) if last else 1
            turns.append(Turn(index, index + 1, seat, words, section, line))
    return turns


def _told(seated: SeatedMatch, index: int) -> str:
    at = moment_at(seated, index + 1, index)
    lines = (seated.words.tell(it, at) for it in at.events)
    return next(filter(None, lines), seated.match.step(index).action)


def turn_at(turns: list[Turn], index: int) -> Turn | None:
    """The last that has begun after so many actions."""
    begun = bisect_right(turns, index - 1, key=lambda it: it.start)
    return turns[begun - 1] if begun else None


def move_list(turns: list[Turn], index: int) -> Node:
    now = turn_at(turns, index)
    first = turns.index(now) // TURNS_AT_ONCE * TURNS_AT_ONCE if now else 0
    after = first + TURNS_AT_ONCE
    return el(
        "followed.moves",
        _other_part(_("Earlier moves"), turns[first - 1]) if first else None,
        *_cells(turns[first:after], now),
        _other_part(_("Later moves"), turns[after]) if turns[after:] else None,
        at=now.start if now else -1,
        role="group",
        aria_label=_("Moves"),
        data_testid="moves",
    )


def _cells(turns: list[Turn], now: Turn | None) -> Iterator[Node]:
    section, line = "", 0
    for turn in turns:
        if turn.section != section:
            section, line = turn.section, 0
            yield el("h3", section)
        if turn.line != line and turn.seat != TABLE:
            line = turn.line
            yield el("small", f"{line}.")
        yield el(
            f"button.seat-{turn.seat}" if turn.seat != TABLE else "button.across",
            turn.words,
            onClick=do("move", turn.start, turn.end),
            aria_current="step" if turn is now else None,
        )


def _other_part(words: str, turn: Turn) -> Node:
    return el("button.across.link", words, onClick=do("move", turn.start, turn.end))
