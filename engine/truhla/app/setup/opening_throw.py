"""Throwing for who starts: one die each, and those who tie for the highest throw again."""

from collections.abc import Sequence

from truhla.core.chance import seeded


class OpeningThrow:
    def __init__(self, is_bot: Sequence[bool], seed: int, *, real_dice: bool) -> None:
        """`is_bot` is by place."""
        self.is_bot, self.real_dice, self._seed = tuple(is_bot), real_dice, seed
        self._faces: list[int] = []
        self._typed: list[int] = []
        """How many faces there were before each that was tapped in."""

    @property
    def count(self) -> int:
        return len(self._faces)

    @property
    def rounds(self) -> list[dict[int, int]]:
        """Each round's faces by place, with 0 for those still to be thrown."""
        faces, rounds = iter(self._faces), []
        places = list(range(len(self.is_bot)))
        while len(places) > 1:
            rounds.append(thrown := {place: next(faces, 0) for place in places})
            places = _highest(thrown) if all(thrown.values()) else []
        return rounds

    @property
    def thrower(self) -> int | None:
        """The place whose throw it is, or None once it is decided."""
        return next((place for place, face in self.rounds[-1].items() if not face), None)

    @property
    def winner(self) -> int | None:
        return _highest(self.rounds[-1])[0] if self.thrower is None else None

    @property
    def asks_for_a_face(self) -> bool:
        return self.real_dice and self.thrower is not None and not self.is_bot[self.thrower]

    @property
    def may_erase(self) -> bool:
        return bool(self._typed)

    def throw(self, face: int = 0) -> None:
        """Take a real die's face, or throw the app's. Bots follow at once, to the round's end."""
        if self.thrower is None or bool(face) != self.asks_for_a_face:
            return
        rounds = len(self.rounds)
        if face:
            self._typed.append(self.count)
        self._faces.append(face or self._next_face())
        while (it := self.thrower) is not None and self.is_bot[it] and len(self.rounds) == rounds:
            self._faces.append(self._next_face())

    def erase(self) -> None:
        """Take back the last face that was tapped in. The app's dice will fall as they did."""
        if self._typed:
            del self._faces[self._typed.pop() :]

    def _next_face(self) -> int:
        # A game's own throws count upwards from 0, so these foretell none of them.
        return 1 + seeded(self._seed, -1 - self.count)(6)


def _highest(faces: dict[int, int]) -> list[int]:
    return [place for place, face in faces.items() if face == max(faces.values())]
