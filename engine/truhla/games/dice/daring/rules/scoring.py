"""What dice are worth in the games where 1s, 5s and groups are set aside."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from truhla.core.events import Faces
from truhla.games.dice.common.rules.holds import keep

DICE = 6
STRAIGHT = (1, 2, 3, 4, 5, 6)


class Group(NamedTuple):
    """Dice that score together, or one that scores alone."""

    kind: Literal["single", "alike", "three-pairs", "straight"]
    faces: Faces
    worth: int


class Scoring(NamedTuple):
    """What dice are worth. Faces are given in rising order, and a group worth 0 is no group."""

    one: int
    """A single 1, from which the 5 and three alike follow."""
    three_pairs: int
    straight: int
    six_alike: int
    doubling: bool = False
    four_and_pair: bool = False
    whole_groups: bool = False
    """Whether three pairs or a straight can be set aside only as a whole."""

    @property
    def five(self) -> int:
        """A single 5, the least that scores."""
        return self.one // 2

    def three_alike(self, face: int) -> int:
        return self.one * (10 if face == 1 else face)

    def reading(self, faces: Faces) -> tuple[Group, ...]:
        """The best way to count the dice so that each of them scores, or nothing."""
        return _reading(self, faces)

    def worth(self, faces: Faces) -> int:
        return _total(_reading(self, faces))

    def is_pattern(self, faces: Faces) -> bool:
        """Whether the dice count as three pairs or as a straight."""
        return any(group.kind in ("three-pairs", "straight") for group in _reading(self, faces))

    def keeps(self, throw: Faces) -> Mapping[str, Faces]:
        """Every way to set dice of the throw aside, by its action, from the fewest dice up."""
        return _keeps(self, throw)

    def all_that_score(self, throw: Faces) -> Faces:
        return max(_keeps(self, throw).values(), key=len, default=())


def _total(groups: tuple[Group, ...]) -> int:
    return sum(group.worth for group in groups)


@lru_cache(maxsize=4096)
def _reading(scoring: Scoring, faces: Faces) -> tuple[Group, ...]:
    counts = Counter(faces)
    by_face = [_of_one_face(scoring, face, count) for face, count in counts.items()]
    apart = tuple(group for groups in by_face for group in groups) if all(by_face) else ()
    shape = sorted(counts.values())
    if faces == STRAIGHT:
        whole = Group("straight", faces, scoring.straight)
    elif shape == [2, 2, 2] or (shape == [2, 4] and scoring.four_and_pair):
        whole = Group("three-pairs", faces, scoring.three_pairs)
    elif shape == [DICE]:
        whole = Group("alike", faces, scoring.six_alike)
    else:
        return apart
    return (whole,) if whole.worth > _total(apart) else apart


def _of_one_face(scoring: Scoring, face: int, count: int) -> tuple[Group, ...]:
    groups: tuple[Group, ...] = ()
    if count >= 3:
        size = count if scoring.doubling else 3
        groups = (Group("alike", (face,) * size, scoring.three_alike(face) * 2 ** (size - 3)),)
        count -= size
    if count and face not in (1, 5):
        return ()
    return groups + (Group("single", (face,), scoring.one if face == 1 else scoring.five),) * count


@lru_cache(maxsize=4096)
def _keeps(scoring: Scoring, throw: Faces) -> dict[str, Faces]:
    if scoring.whole_groups and scoring.is_pattern(throw):
        return {keep(throw): throw}
    of_each_face = [
        [(face,) * n for n in range(count + 1) if not n or _of_one_face(scoring, face, n)]
        for face, count in Counter(throw).items()
    ]
    choices = {sum(parts, ()) for parts in product(*of_each_face)} | {throw}
    ordered = sorted(choices, key=lambda faces: (len(faces), faces))
    return {keep(faces): faces for faces in ordered if _reading(scoring, faces)}
