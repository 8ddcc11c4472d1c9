"""The tables of the board games for two, drawn without the app."""

from truhla.scenes.moment import Moment, Player
from truhla.scenes.scene import Scene
from truhla.scenes.taps import Draft, Play

SIZE = (740, 472)


def drawn(match, draft=(), bots=(), places=(0, 1), left=(), size=SIZE):
    """The table just after the match's last action, which may have `left` a draft."""
    since, view = max(0, match.length - 1), match.view(None)
    names = ("Eva", "Kuba")
    at = Moment(
        state=view.state,
        before=match.state_after(since),
        events=() if draft else match.events_since(since, None),
        log=view.events,
        players=tuple(Player(names[seat], places[seat], seat, seat in bots) for seat in (0, 1)),
        viewer=None,
        actor=match.actor,
        turn=match.turn,
        winners=match.winners,
        legal=() if match.actor in bots else tuple(match.legal()),
        may_throw=False,
        throws=0,
        draft=draft or left,
    )
    scene = Scene(*size)
    match.entry.table(match.game).draw(scene, at)
    return scene


def playable(match, draft=()):
    """Every action that some taps lead to."""
    for target in drawn(match, draft).targets.values():
        if isinstance(target.does, Play):
            yield from target.does.actions
        elif isinstance(target.does, Draft) and not target.aside:
            yield from playable(match, target.does.parts)
