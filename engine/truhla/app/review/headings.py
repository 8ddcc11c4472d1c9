"""The heading of a moment in a review: what was done, and by whom."""

from truhla.app.play.panels import told
from truhla.app.review.replay import moment_at
from truhla.app.session.seated_match import SeatedMatch
from truhla.coach.review import Review
from truhla.core.game import CHANCE
from truhla.text import Texts

_ = Texts(__name__)

LINES_OF_A_THROW = 2
"""The dice, and what they did to the thrower."""


def heading(seated: SeatedMatch, review: Review, index: int) -> str:
    """For the action with that index. What it went on to do to others is left to the table."""
    step, seat = seated.match.step(index), review.seat_behind(index)
    name, state = seated.players[seat].name, seated.match.state_after(index)
    if words := review.adviser.unlogged(state, step.action, name):
        return words
    at = moment_at(seated, index + 1, index)
    own = told(seated, at, (it for it in at.events if it.seat == seat))
    if step.actor < 0:
        lines = own or told(seated, at, at.events) or [_("The game goes on")]
        return " · ".join(lines[: LINES_OF_A_THROW if step.actor == CHANCE else 1])
    line = own[0] if own else step.action
    return line if name in line else f"{name}: {line}"
