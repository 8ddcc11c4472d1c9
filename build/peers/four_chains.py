"""Proves wins by a chain of fours in Five in a Row, by trying every square.

It shares nothing with the engine's rules or its bot, so that it can check them.
"""

from collections.abc import Iterable, Iterator
from itertools import product

Square = tuple[int, int]

_WAYS = ((1, 0), (0, 1), (1, 1), (1, -1))


def square_of(name: str) -> Square:
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


class Prover:
    def __init__(
        self, history: Iterable[str], size: int = 15, row: int = 5, *, exact: bool = False
    ) -> None:
        self.row, self.exact = row, exact
        self.marks = {square_of(name): nth % 2 for nth, name in enumerate(history)}
        self.squares = {(x, y) for x, y in product(range(size), repeat=2)}
        self._known: dict[tuple[frozenset[tuple[Square, int]], int, int], bool] = {}

    def wins_at(self, square: Square, seat: int) -> bool:
        for dx, dy in _WAYS:
            length = 1
            for sign in (1, -1):
                x, y = square
                while self.marks.get((x := x + sign * dx, y := y + sign * dy)) == seat:
                    length += 1
            if length == self.row or (length > self.row and not self.exact):
                return True
        return False

    def fives(self, seat: int, among: Iterable[Square] | None = None) -> list[Square]:
        squares = self.squares if among is None else self.squares.intersection(among)
        return [it for it in squares if it not in self.marks and self.wins_at(it, seat)]

    def _in_line(self, square: Square, seat: int) -> Iterator[Square]:
        """The squares in line with it, in each way that has enough of the seat's marks."""
        for dx, dy in _WAYS:
            steps = range(1 - self.row, self.row)
            line = [(square[0] + it * dx, square[1] + it * dy) for it in steps]
            if list(map(self.marks.get, line)).count(seat) >= self.row - 1:
                yield from line

    def wins(self, seat: int, fours: int) -> bool:
        """Whether the seat, were it to move, would win with at most so many fours."""
        key = frozenset(self.marks.items()), seat, fours
        if key not in self._known:
            dangers = self.fives(1 - seat)
            tries = dangers or self.squares - self.marks.keys()
            self._known[key] = bool(self.fives(seat)) or (
                fours > 0 and len(dangers) < 2 and any(self._four(it, seat, fours) for it in tries)
            )
        return self._known[key]

    def _four(self, square: Square, seat: int, fours: int) -> bool:
        self.marks[square] = seat
        fives = self.fives(seat, self._in_line(square, seat))
        won = len(fives) > 1
        if len(fives) == 1 and fours > 1:
            self.marks[fives[0]] = 1 - seat
            won = self.wins(seat, fours - 1)
            del self.marks[fives[0]]
        del self.marks[square]
        return won

    def wins_with(self, square: Square, seat: int, fours: int) -> bool:
        """Whether that mark wins, or begins a chain of at most so many fours."""
        if self.wins_at(square, seat):
            return True
        return set(self.fives(1 - seat)) <= {square} and self._four(square, seat, fours)

    def defends_with(self, square: Square, seat: int, fours: int) -> bool:
        self.marks[square] = seat
        safe = not self.wins(1 - seat, fours)
        del self.marks[square]
        return safe

    def fewest(self, seat: int, most: int) -> int | None:
        """The fewest fours by which the seat wins."""
        if not self.wins(seat, most):
            return None
        return next(it for it in range(most + 1) if self.wins(seat, it))
