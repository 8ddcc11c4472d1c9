"""An outlook from the scores and from what the turns still to come are likely to make."""

from collections.abc import Sequence

from truhla.games.dice.common.bots.win_chances import chances_of_most, solo_rating


def by_totals(
    scores: Sequence[float],
    turns_left: Sequence[float],
    turns: int,
    *,
    mean: float,
    spread: float,
    low_wins: bool = False,
) -> list[float]:
    """Each seat's chance in a game of so many `turns`, each with that mean and deviation.

    It also serves as the `ending` of a game played alone.
    """
    sign = -1 if low_wins else 1
    finals = [sign * (it + left * mean) for it, left in zip(scores, turns_left, strict=True)]
    if len(finals) == 1:
        return [solo_rating(finals[0], sign * turns * mean, spread * turns**0.5)]
    return chances_of_most(finals, [left * spread**2 for left in turns_left])
