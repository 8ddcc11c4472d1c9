"""Any position of a finished game, to look at."""

from typing import Any

from truhla.app.session import results
from truhla.app.session.seated_match import SeatedMatch
from truhla.core.game import CHANCE, TABLE
from truhla.scenes.moment import Moment


def moment_at(
    session: SeatedMatch, index: int, since: int, *, choosing: bool = False
) -> Moment[Any]:
    """After so many actions, with those after `since` to act out. `choosing` offers the moves."""
    match, game, people = session.match, session.match.game, session.people
    state, over = match.state_after(index), index == match.length
    # The game is over, so each person's hand may be shown on their turn.
    turns = (game.turn(match.state_after(it)) for it in range(index, -1, -1))
    viewer = next((it for it in turns if it in people), people[0]) if people else None
    if choosing:
        viewer = game.actor(state)
    elif over if game.has_secrets else len(people) > 1:
        viewer = None
    later = len(match.events_since(index, viewer))
    log, events = match.events_since(0, viewer), match.events_since(since, viewer)
    return Moment(
        state=game.view(state, viewer),
        before=game.view(match.state_after(since), viewer),
        events=events[: len(events) - later],
        log=log[: len(log) - later],
        players=session.players,
        viewer=viewer,
        actor=None if over else game.actor(state),
        turn=game.turn(state),
        winners=results.winners(match) if over else (),
        legal=tuple(sorted(game.legal(state))) if choosing else (),
        may_throw=False,
        throws=match.step(index - 1).chances,
    )


def has_luck(session: SeatedMatch) -> bool:
    match = session.match
    return any(match.step(it).actor == CHANCE for it in range(match.length))


def has_buzzers(session: SeatedMatch) -> bool:
    match = session.match
    return any(match.game.actor(match.state_after(it)) == TABLE for it in range(match.length))
