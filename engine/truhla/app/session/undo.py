"""How far back an undo goes. Each function gives the length of the history after it, or None."""

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.viewer import Viewer
from truhla.core.game import CHANCE, TABLE
from truhla.scenes.taps import THROW


def undo_point(viewer: Viewer) -> int | None:
    """Before a person's last choice, if it was made here and nothing has been learnt since."""
    if viewer.seated.match.actor is None:
        return None
    if viewer.seated.counting:
        return _pending_point(viewer)
    choice = _choice_point(viewer)
    return typed_point(viewer.seated) if choice is None and viewer.is_page else choice


def typed_point(seated: SeatedMatch) -> int | None:
    """Before the last throw of real dice, if since then the app has thrown only for bots."""
    match, game = seated.match, seated.match.game
    if not seated.saved.real_dice or match.early_end:
        return None
    for index in reversed(range(match.length)):
        step = match.step(index)
        if step.typed:
            return index
        if step.actor == CHANCE and game.turn(match.state_after(index)) in seated.people:
            return None
    return None


def _pending_point(viewer: Viewer) -> int | None:
    """What waits for a sum has not been played, but a throw or a card has been seen."""
    match, actions = viewer.seated.match, viewer.seated.saved.pending.actions
    seen = THROW in actions or match.game.reveals(match.state, actions[0])
    return None if seen or viewer.awaited is None else match.length


def _choice_point(viewer: Viewer) -> int | None:
    seated = viewer.seated
    match, game = seated.match, seated.match.game
    for index in reversed(range(match.length)):
        step, before = match.step(index), match.state_after(index)
        if step.actor == CHANCE or game.reveals(before, step.action):
            return None
        if not seated.gate.may_undo(index, viewer.shown):
            return None
        if seated.table.timer(game.view(before, None)):
            return None  # time cannot be taken back
        if step.actor == TABLE:
            if game.actor(before) != TABLE:  # out of turn, so it could have been anybody's
                return index if viewer.is_page else None
            if (turn := game.turn(before)) in seated.people:
                return index if viewer.has(turn) else None
        elif step.actor in seated.people:
            seen = game.view(before, step.actor)
            if seated.forced(seen, sorted(game.legal(seen))) is None:
                return index if viewer.has(step.actor) else None
        elif game.has_secrets:
            return None
    return None
