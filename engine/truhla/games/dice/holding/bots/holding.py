"""The bot for the holding games, which weighs what each final hand does to its chance to win."""

from abc import abstractmethod
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, TypeVar

from truhla.bots.bot import Thinking
from truhla.bots.throws import falls
from truhla.core.events import Faces
from truhla.games.dice.common.bots.holds import HoldValues
from truhla.games.dice.common.bots.summed_rounds import RoundsBot
from truhla.games.dice.common.bots.turn_solver import TURNS_KEPT, SharedWork
from truhla.games.dice.common.rules.holds import Hand
from truhla.games.dice.common.rules.rounds import Rank, State
from truhla.games.dice.holding.rules.turn import Holding

G = TypeVar("G", bound=Holding[Any])
Table = State[Hand, Any]

_CONTENT = 0.4
"""How often a beginner stops as soon as something is worth holding."""


class HoldingBot(RoundsBot[G]):
    precious: ClassVar[int] = 0
    """A face that is always worth holding."""

    def __init__(self, game: G) -> None:
        super().__init__(game)
        self._plan = lru_cache(maxsize=TURNS_KEPT)(lambda state: SharedWork(self._planned(state)))

    @abstractmethod
    def strength(self, faces: Faces) -> Rank:
        """Ranks the dice of a final hand. Hands of equal strength are worth the same."""

    def suffices(self, state: Table) -> bool:
        """Whether anybody can see that there is no need to throw again."""
        return False

    def beginner_move(self, state: Table, random: Random) -> str:
        rule_of_thumb = self.rule_of_thumb(state)
        return "stop" if rule_of_thumb != "keep" and random.random() < _CONTENT else rule_of_thumb

    def rule_of_thumb(self, state: Table) -> str:
        """Holds each die that, thrown alone, would much more often spoil the hand than mend it."""
        faces, strength = state.turn.faces, self.strength(state.turn.faces)

        def counts(index: int) -> bool:
            others = faces[:index] + faces[index + 1 :]
            tries = [self.strength(tuple(sorted((*others, it)))) for it in range(1, 7)]
            return sum(it < strength for it in tries) > 2 * sum(it > strength for it in tries)

        good = {face for index, face in enumerate(faces) if face == self.precious or counts(index)}
        holds, opens = self.game.holds, self.game.openers_limit and not state.done
        spare = sum(face not in good for face in (faces if holds.free else state.turn.loose))
        if self.beaten(state) and not spare:
            return "keep"
        # One more die is not worth giving everybody another throw.
        if self.suffices(state) or spare <= opens:
            return "stop"
        keeps = holds.keeps(state.turn)
        return max(keeps, key=lambda it: sum(1 if face in good else -1 for face in keeps[it]))

    def throwing(self, state: Table) -> Thinking[float]:
        prospects, hand = (yield from self._prospects(state)), state.turn
        return (yield from prospects.throwing(hand.held, self.game.limit(state) - hand.throws))

    def worths(self, state: Table) -> Thinking[dict[str, float]]:
        prospects, hand = (yield from self._prospects(state)), state.turn
        worths = yield from prospects.keeps(hand, self.game.limit(state) - hand.throws)
        return {**worths, "stop": self.after(state, hand)}

    def counts_throws(self, state: Table) -> bool:
        """Whether it matters how many throws the hand takes."""
        return self.game.openers_limit and not state.done

    def _prospects(self, state: Table) -> Thinking[HoldValues]:
        return self._plan(state._replace(turn=Hand())).finished()

    def _planned(self, state: Table) -> Thinking[HoldValues]:
        game, limit = self.game, self.game.limit(state)
        spares = range(limit if self.counts_throws(state) else 1)
        known: dict[Rank, list[float]] = {}
        worths: dict[Faces, list[float]] = {}
        for faces, *_ in falls(game.dice):
            if (strength := self.strength(faces)) not in known:
                known[strength] = [self.after(state, Hand(faces, (), limit - it)) for it in spares]
                yield
            worths[faces] = known[strength]
        return HoldValues(
            game.holds,
            lambda faces: worths[faces][0],
            lambda faces, spare: worths[faces][min(spare, spares[-1])],
        )
