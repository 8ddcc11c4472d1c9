"""Any position of a finished game, to look at."""

from dataclasses import replace
from typing import Any

from truhla.app.session.seated_match import SeatedMatch
from truhla.core.game import CHANCE, TABLE
from truhla.scenes.moment import Moment


def moment_at(
    seated: SeatedMatch, index: int, since: int, *, choosing: bool = False
) -> Moment[Any]:
    """After so many actions, with those after `since` to act out. `choosing` offers the moves."""
    match, game, people = seated.match, seated.match.game, seated.people
    state, over = match.state_after(index), index == match.length
    # The game is over, so each person's hand may be shown on their turn.
    turns = (game.turn(match.state_after(it)) for it in range(index, -1, -1))
    viewer = next((it for it in turns if it in people), people[0]) if people else None
    if choosing:
        viewer = game.actor(state)
    elif over if game.has_secrets else len(people) > 1:
        viewer = None
    at = seated.moment(seat=viewer, length=index, since=since)
    return replace(at, legal=tuple(sorted(game.legal(state)))) if choosing else at


def has_luck(seated: SeatedMatch) -> bool:
    """Where something is hidden, a guess may be lucky even without a throw or a shuffle."""
    match = seated.match
    thrown = any(match.step(it).actor == CHANCE for it in range(match.length))
    return thrown or match.game.has_secrets


def has_buzzers(seated: SeatedMatch) -> bool:
    match = seated.match
    return any(match.game.actor(match.state_after(it)) == TABLE for it in range(match.length))
