"""Chooses the hint under the prompt: the most pressing thing to know just now."""

from truhla.games.backgammon.rules.board import BACK, BAR, HOME, STOCK, rearmost
from truhla.games.backgammon.rules.events import Cause, Lost, Restarted, ThrowsAgain
from truhla.games.backgammon.rules.moves import Moves
from truhla.games.backgammon.rules.puff import Phase, State, Thrown
from truhla.games.backgammon.rules.toccadille import ToccadilleMoves
from truhla.games.backgammon.scenes.throw import due_die, of_this_throw
from truhla.games.backgammon.scenes.words import PuffWords
from truhla.scenes.moment import Moment
from truhla.scenes.words import points
from truhla.text import Texts

_ = Texts(__name__)

_SWITCH_TIP = range(5, 9)
"""The throws during which the hint points out the switch for forced moves."""


def prompt_hint(at: Moment[State], words: PuffWords) -> str:
    state, moves = at.state, words.game.moves
    if state.phase is Phase.ANSWER:
        return _(
            "{name} doubles. Play on for {doubled}, or give up {stake}?",
            name=at.name(1 - state.turn),
            doubled=points(2 * state.cube.value),
            stake=points(state.cube.value),
        )
    if autopilot := words.autopilot(at):
        return autopilot
    if state.steps and state.thrown:
        return f"{words.opening(at)} {_on_moving(at, moves, state.thrown)}".strip()
    news = [
        ("" if lost.seat == at.turn else f"{at.name(lost.seat)}: ") + _on_loss(lost, moves)
        for lost in of_this_throw(at, Lost)
    ]
    if not state.thrown and at.latest(Restarted):
        news.append(words.restart(at))
    return " ".join(filter(None, [*news, words.opening(at), _on_dice(at, brief=bool(news))]))


def _on_loss(lost: Lost, moves: Moves) -> str:
    first, *others = lost.dice
    if moves.either_order and others and others[0] != first:
        if lost.cause is Cause.NO_ENTRY:
            return _("Both dice are lost: neither point is open to enter on.")
        return _("Both dice are lost: no man can play either.")
    if lost.cause is Cause.SAME_MAN:
        return _("The {die} is lost: at home one man may not use both dice.", die=first)
    if lost.cause is Cause.NO_ENTRY:
        why = _("The {die} is lost: no man can enter on that point.", die=first)
    else:
        why = _("The {die} is lost: no man can play it.", die=first)
    if len(others) > 1 and moves.turns_over:
        return why + " " + _("So is the underside.")
    if others and others[0] != first:
        return why + " " + _("The higher die is lost with it.")
    return why


def _on_dice(at: Moment[State], *, brief: bool) -> str:
    if at.unconfirmed is not None:
        if brief:
            return _("Pick up the dice.")
        return _("Done? Tap the dice. Until then you can take your moves back")
    if of_this_throw(at, ThrowsAgain):
        return _("A double earns another throw!")
    if at.legal:
        return _("Tap the cup to throw, or the cube to double")
    return _("Tap the cup to throw") if at.may_throw else ""


def _on_moving(at: Moment[State], moves: Moves, thrown: Thrown) -> str:
    mine, die = at.state.position[0], due_die(at)
    if moves.may_stop(thrown.played):
        if at.legal:
            return _("The underside! Play the {die}, or tap the cup to throw again", die=die)
        return _("After a double, its underside is played too")
    if not at.legal:
        return ""
    if isinstance(moves, ToccadilleMoves) and (hint := _on_toccadille(at.state, moves)):
        return hint
    if mine[BAR]:
        return _("Your man was hit. Tap it to enter with the {die}", die=die)
    if len(at.legal) == 1 and at.throws in _SWITCH_TIP:
        return _("Only one move. The round button by the trays plays such moves for you")
    if moves.must_enter(mine) or (mine[STOCK] and len(at.legal) == 1 and "bar" in at.legal[0]):
        return _("Tap your pile to enter a man with the {die}", die=die)
    if rearmost(mine) <= HOME:
        return _("All home, so bear off! Tap a man to play the {die}", die=die)
    if len({step.die for step in at.state.steps}) > 1:
        return _("Tap a man to move it by {die}, drag it, or tap the other die", die=die)
    if not (thrown.played or moves.either_order or thrown.faces[0] == thrown.faces[1]):
        return _("The lower die first: tap a man to move it by {die}", die=die)
    return _("Tap a man to move it by {die}", die=die)


def _on_toccadille(state: State, moves: ToccadilleMoves) -> str:
    mine = state.position[0]
    if mine[BACK] == 1:
        return _("No man stays alone on your shield point, so the second must follow")
    if any(moves.hits(state.position, step) for step in state.steps):
        return _("You can hit the man in the red ring!")
    if not mine[BACK] and any(step.end == BACK for step in state.steps):
        return _("With both dice, two men can take your shield point")
    return ""
