"""What a step, or a use of the cube, is good for."""

from truhla.coach.figures import percent
from truhla.games.backgammon.bots.evaluation import Evaluator
from truhla.games.backgammon.rules.backgammon import AGAIN, DOUBLE, TAKE
from truhla.games.backgammon.rules.board import BAR, HOME, MARKER, OFF, Position, Step, rearmost
from truhla.games.backgammon.rules.puff import PASS, STOP, Puff, State
from truhla.text import Texts

_ = Texts(__name__)


def cube_reason(action: str, chance: float, *, free: bool) -> str:
    """The reason for a use of the cube.

    `chance` is the acting seat's in this game. `free` means that losing it loses the match anyway.
    """
    p = percent(round(chance, 2))
    if free and action in (DOUBLE, TAKE):
        return _("Losing this game loses the match anyway")
    if action == DOUBLE:
        return _("Raises the stake: you win about {p} of such games", p=p)
    if action == AGAIN:
        if chance > 0.85:
            return _("Plays on, as the rival would only give the game up")
        return _("Keeps the stake: you win about {p} of such games", p=p)
    if action == TAKE:
        return _("You win about {p} of such games, and the cube will be yours", p=p)
    return _("Loses only the single stake: you win about {p} of such games", p=p)


def step_reason(game: Puff, evaluator: Evaluator, state: State, action: str) -> str:
    if action == PASS:
        return _("No man can move")
    if action == STOP or not state.thrown:
        return _("Leaves your men where they stand, and you still throw again")
    moves, (mine, theirs) = game.moves, state.position
    step = next(it for it in state.steps if str(it) == action)
    after = moves.after(state.position, step)
    if after[0][MARKER] > mine[MARKER]:
        return _("Scores hit number {n}", n=after[0][MARKER])
    if after[1] != theirs:
        lost = BAR - moves.across(step.end)
        return _.plural("Hits a man, which loses {n} pip", "Hits a man, which loses {n} pips", lost)
    if step.end == OFF:
        return _("Bears a man off")
    if not evaluator.in_contact(mine, theirs):
        return _racing(step)
    if mine[step.end] == 1:
        return _("Closes a point")
    following = moves.legal(after, state.thrown.faces, (*state.thrown.played, step))
    if any(it.start == step.end and is_hit(after, moves.after(after, it)) for it in following):
        return _("The same man can hit with the next die")
    if not mine[step.end] and any(it.end == step.end for it in following):
        return _("The next die can close this point")
    return _safety(evaluator, state.position, after, step, following)


def is_hit(before: Position, after: Position) -> bool:
    return after[1] != before[1] or after[0][MARKER] > before[0][MARKER]


def _racing(step: Step) -> str:
    if step.start > HOME >= step.end:
        return _("Brings a man home, ready to bear off")
    return _("Nobody can be hit any more, so it is only a race")


def _safety(
    evaluator: Evaluator, before: Position, after: Position, step: Step, following: list[Step]
) -> str:
    mine = before[0]
    if mine[step.end]:
        if step.start < BAR and mine[step.start] == 1:
            return _("Brings a lone man to safety")
        return _("Lands on a point of your own, where it is safe")
    if any(it.start == step.end and mine[it.end] for it in following if it.end != OFF):
        return _("The same man can reach safety with the next die")
    if step.start == BAR:
        return _("Enters a man") if not mine[BAR] else _("Brings back the man that was hit")
    risk = dict(evaluator.blots(*after)).get(evaluator.moves.across(step.end), 0)
    if step.start == rearmost(mine):
        return _("Gets your rearmost man moving")
    if not risk:
        return _("Stands alone, but with no shot at close range")
    return _("Brings a man up, at a risk of about {p}", p=percent(risk))
