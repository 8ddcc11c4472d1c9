"""What a game comes to for the statistics, and counting it when it is put away."""

from dataclasses import replace

from truhla.app import results
from truhla.app.branches import BRANCH
from truhla.app.cupboard import Cupboard
from truhla.app.night import NIGHT, Night
from truhla.app.players import enrol
from truhla.app.records import KeptGame
from truhla.app.sitting import Sitting
from truhla.app.tally import ABANDONED, NO_DICE, OUTCOME, ROBOT, TALLY, Outcome, Tally
from truhla.core.chance import Throw, faces_of
from truhla.core.game import CHANCE


def outcome_of(sitting: Sitting) -> Outcome:
    """While a game goes on it has only its dice, and of those only the ones thrown in the open."""
    kept, match = sitting.kept, sitting.match
    if kept.practice:
        return Outcome(kept.id)
    dice = list(NO_DICE)
    # A copy that has parted from another game has the same seed, and so the same dice.
    for index in () if BRANCH in kept.id else range(match.length):
        step = match.step(index)
        if step.actor == CHANCE and not step.typed:
            before = match.state_after(index)
            chance = match.game.chance(before)
            if isinstance(chance, Throw) and (match.actor is None or not chance.secret):
                by_bot = bool(sitting.sitter(match.game.turn(before)).level)
                for face in faces_of(step.action):
                    dice[6 * by_bot + face - 1] += 1
    thrown = Outcome(kept.id, kept.tile, kept.time, dice=tuple(dice))
    if match.actor is not None:
        return thrown
    return replace(
        thrown,
        keys=tuple(ROBOT + it.level if it.level else it.player for it in kept.sitters),
        ranks=tuple(ranks_by_place(sitting)),
        decided=bool(results.winners(match)) and match.players > 1,
        after=kept.after,
    )


def ranks_by_place(sitting: Sitting) -> list[int]:
    ranks = sitting.ranks
    return [ranks[seat] for seat in sorted(range(len(ranks)), key=sitting.place)]


def replayed(game: KeptGame) -> Outcome:
    """A game that the rules refuse counts for nothing."""
    try:
        return outcome_of(Sitting(game))
    except ValueError:
        return Outcome(game.id)


def count(cupboard: Cupboard, outcomes: list[Outcome]) -> None:
    for outcome in outcomes:
        cupboard.put(f"{OUTCOME}/{outcome.id}", outcome)
    cupboard.put(TALLY, cupboard.get(TALLY, Tally()).with_games(outcomes, cupboard.roster))


def count_put_away(cupboard: Cupboard, last: Sitting | None) -> None:
    """Count the games that have left the shelves, and so can no longer be undone.

    `last` is the sitting that was at the table, which may save a replay.
    """
    games, cupboard.put_away = cupboard.put_away, []
    for game in games:
        _put_away(cupboard, game, last)


def _put_away(cupboard: Cupboard, game: KeptGame, last: Sitting | None) -> None:
    if last and (last.kept.id, last.kept.save) == (game.id, game.save):
        outcome = replace(outcome_of(last), after=game.after)
    else:
        outcome = replayed(game)
    if game.over:
        enrol(cupboard, game.sitters)
        count(cupboard, [outcome])
        night = cupboard.get(NIGHT, Night())
        if outcome.ranks and night.awaits(game, cupboard.roster):
            cupboard.put(NIGHT, night.after(game, outcome.ranks, cupboard.roster))
    elif any(outcome.dice):
        cupboard.put(f"{ABANDONED}/{game.id}", outcome)
