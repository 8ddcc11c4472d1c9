"""The sums that most dice games have."""

from collections.abc import Iterator

from truhla.games.dice.common.rules.rounds import Scored
from truhla.sums.step import Step
from truhla.sums.sum import Sum, moved, plus


def usual(step: Step) -> Iterator[Sum]:
    """For a game that says nothing else: the dice of a throw are added, and so is the score."""
    yield plus(*step.thrown)
    yield from new_score(step)


def new_score(step: Step) -> Iterator[Sum]:
    if scored := step.told(Scored):
        yield moved(scored.total - scored.points, scored.total)
