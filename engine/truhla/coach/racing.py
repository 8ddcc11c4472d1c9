"""The chances of winning a race in which the runners cannot hinder each other."""

from collections.abc import Sequence


def chances_to_finish_first(within: Sequence[Sequence[float]]) -> list[float]:
    """Each runner's chance to finish first.

    `within` lists, for the runners in their order of throwing, the chance to have finished within
    1, 2, 3 … turns.
    """
    running = [1.0] * len(within)
    wins, nobody = [0.0] * len(within), 1.0
    for turn in zip(*within, strict=False):
        for runner, there in enumerate(turn):
            goes_on = (1 - there) / running[runner] if running[runner] > 0 else 0
            wins[runner] += nobody * (1 - goes_on)
            nobody *= goes_on
            running[runner] = 1 - there
    return [it + nobody / len(wins) for it in wins]
