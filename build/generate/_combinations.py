"""Finds combinations in Czech draughts: a sacrifice, forced replies, and more won back."""

from collections.abc import Iterator
from random import Random

from truhla import Match
from truhla.bots.bot import Effort, finish
from truhla.bots.packed_search import PackedSearch
from truhla.bots.search import WIN, Skill
from truhla.games.board.common.rules.squares import ALL
from truhla.games.board.draughts.bots.draughts import PackedDraughts
from truhla.games.board.draughts.bots.positions import BLACKS, KINGS, TURN, unpacked
from truhla.games.board.draughts.rules.draughts import Draughts, State

DEPTH = 7
"""Turns of both sides at full width, not counting forced moves and the last exchange."""
WINNING, LEVEL = 100, 45
"""The answer is worth at least the first, and any other move at most the second."""
_LONGEST, _MOST_GIVEN, _FEWEST_MEN, _FEWEST_MOVES, _NOISE = 6, 4, 5, 4, 60


class Combinations:
    game, preset = "draughts", "czech"
    wanted = {2: 104, 3: 208, 4: 52}

    def __init__(self) -> None:
        self._rules = Draughts(preset=self.preset)
        self.packed = PackedDraughts(self._rules, self._rules.start())
        self._moves, self._settle = self.packed.kernel(Effort("master"), endings=False)

    def candidates(self, random: Random) -> Iterator[tuple[Match, list[int]]]:
        found = [
            (position, lines[0])
            for position in self._level_game(random)
            if len(lines := self._forcing(position, _LONGEST)) == 1
        ]
        for position, line in sorted(found, key=lambda it: -len(it[1])):
            state = self._rules.set_up(*unpacked(position)[:2])
            yield (
                Match(self.game, 2, self.preset, position=self._rules.notation.position(state)),
                line,
            )

    def only_answer(self, state: State, answer: int, _left: int) -> bool:
        effort = Effort("master", nodes=10**12, seed=0)
        search = PackedSearch(PackedDraughts(self._rules, state), effort, Skill(DEPTH))
        turns = sorted(search.moves, key=lambda it: it.position != answer)
        for depth in range(1, DEPTH + 1, 2):  # most candidates fail early, and so cheaply
            for turn in turns:
                right = turn.position == answer
                bar = WINNING - 1 if right else LEVEL
                passes = finish(search.worth_of(turn, depth, bar, bar + 1)) > bar
                if passes != right and (depth > 3 or not right):
                    return False
        return True

    def _level_game(self, random: Random) -> Iterator[int]:
        """White's quiet positions in a game in which both sides try to keep the balance."""
        position = self.packed.root
        while not position >> KINGS and (moves := self._moves(position)):
            if (position & ALL).bit_count() < _FEWEST_MEN:
                return
            quiet = not position & TURN and not self.packed.takes(moves[0])
            if quiet and len(moves) >= _FEWEST_MOVES and -1 <= _lead(position) <= 0:
                yield position
            position = min(
                (position ^ move for move in moves),
                key=lambda it: abs(self._settle(it, -WIN, WIN, 0)) + _NOISE * random.random(),
            )

    def _forcing(self, position: int, turns: int) -> list[list[int]]:
        """White's ways to get ahead while Black must always capture, as the positions passed."""
        lines = []
        for move in self._moves(position):
            after = position ^ move
            replies = self._moves(after)
            if not (replies and self.packed.takes(replies[0])):
                if self.packed.takes(move) and _lead(after) > 0:
                    lines.append([after])
            elif turns > 1 and (rest := self._longest_defence(after, replies, turns - 1)):
                lines.append([after, *rest])
        return lines

    def _longest_defence(self, position: int, replies: list[int], turns: int) -> list[int]:
        longest: list[int] = []
        for reply in replies:
            after = position ^ reply
            if _lead(after) < -_MOST_GIVEN or not (lines := self._forcing(after, turns)):
                return []
            longest = max(longest, [after, *min(lines, key=len)], key=len)
        return longest


def _lead(position: int) -> int:
    """White's lead in pieces, in which a king counts as two."""
    white, black, kings = position & ALL, position >> BLACKS & ALL, position >> KINGS
    crowns = (white & kings).bit_count() - (black & kings).bit_count()
    return white.bit_count() - black.bit_count() + crowns
