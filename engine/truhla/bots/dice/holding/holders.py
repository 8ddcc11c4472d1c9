"""Bots that hold dice.

`easy` and `medium` look one throw ahead at the hand alone, and `easy` misjudges it. `hard` plays
the whole turn for what the table needs, and `master` also minds the limit that it sets as opener.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.bots.dice.holding.odds import odds_of
from truhla.bots.dice.holds import Prospects
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.rules.dice.holding.contests import ChicagoTwo, Contest, MaxAndMoritz, ThreePairs
from truhla.rules.dice.holding.totals import Adding, EmperorNero, FirstTo
from truhla.rules.dice.holding.turn import Holding
from truhla.rules.dice.holds import Hand
from truhla.rules.dice.rounds import State

G = TypeVar("G", bound=Holding[Any])
Table = State[Hand, Any]
Worth = Callable[[Faces, int], float]
"""Of a final hand, and the number of throws that it took."""

_MISJUDGED = 0.3
"""How far `easy` errs, as a share of the gap between its best choice and its worst."""
_PRIDE = 1e-4
"""A better hand is preferred even where it changes nothing."""
_COST_OF_LIMIT = {1: 142, 2: 57}
"""About how many points each other seat loses by a Chicago opener's limit."""


class Holder(Bot[G, Table]):
    @abstractmethod
    def plain(self) -> Thinking[Worth]:
        """How good a hand is in itself."""

    @abstractmethod
    def needed(self, state: Table, *, cunning: bool) -> Thinking[Worth]:
        """How good a hand is at this table."""

    def think(self, view: View[Table], legal: list[str], effort: Effort) -> Thinking[str]:
        state, limit = view.state, self.game.limit(view.state)
        hand = state.turn
        if effort.level in ("easy", "medium"):
            worth, left = (yield from self.plain()), 1
        else:
            worth = yield from self.needed(state, cunning=effort.level == "master")
            left = limit - hand.throws
        prospects = Prospects(
            self.game.holds,
            lambda faces: worth(faces, limit),
            (lambda faces, spare: worth(faces, limit - spare)) if self.game.openers_limit else None,
        )
        worths = {"stop": worth(hand.faces, hand.throws)}
        worths |= yield from prospects.keeps(hand, left)
        effort.nodes += len(worths)
        if effort.level == "easy":
            error = _MISJUDGED * (max(worths.values()) - min(worths.values()))
            worths = {action: effort.random.gauss(it, error) for action, it in worths.items()}
        return max(worths, key=lambda action: round(worths[action], 9))


class _Win(NamedTuple):
    points: int
    """The fewest that win the game with this hand."""
    worth: int


class AddingBot(Holder[Adding[Any]]):
    def plain(self) -> Thinking[Worth]:
        return at_once(lambda faces, _throws: self.game.worth(faces))

    def needed(self, state: Table, *, cunning: bool) -> Thinking[Worth]:
        game = self.game
        win = self._winning(state)
        costs = _COST_OF_LIMIT if cunning and game.openers_limit and not state.done else {}

        def worth(faces: Faces, throws: int) -> float:
            points = game.worth(faces)
            return win.worth if win and points >= win.points else points + costs.get(throws, 0)

        return at_once(worth)

    def _winning(self, state: Table) -> _Win | None:
        game, mine = self.game, state.scores[state.seat]
        if isinstance(game, FirstTo):
            # Short of the target, it takes one more turn, and the others have theirs first.
            return _Win(game.target - mine, game.target - mine + 500)
        if isinstance(game, EmperorNero) and state.shared + 1 == game.sixes:
            return _Win(state.scores[1 - state.seat] - mine + 1, 1000)
        return None


class ContestBot(Holder[Contest[Any]]):
    def plain(self) -> Thinking[Worth]:
        odds = yield from odds_of(self.game)
        return lambda faces, _throws: odds.share[faces]

    def needed(self, state: Table, *, cunning: bool) -> Thinking[Worth]:
        game, odds = self.game, (yield from odds_of(self.game))
        ranks = [game.rank(hand) for hand in state.done]
        best, worst = max(ranks, default=()), min(ranks, default=None)
        to_come, limit = len(state.order) - len(ranks) - 1, game.limit(state)
        sets_limit = cunning and game.openers_limit and not ranks
        tie = 1 if isinstance(game, ThreePairs) else 0.5
        fears = game.seeks_lowest(state)
        hopes = not fears or (isinstance(game, ChicagoTwo) and not game.pile(state))

        def worth(faces: Faces, throws: int) -> float:
            rank = game.rank(Hand(faces, (), throws))
            beats = odds.beats(faces, throws if sets_limit else limit)
            highest = (1 if rank > best else tie * (rank == best)) * beats**to_come
            under = 1 if worst is None or rank < worst else tie * (rank == worst)
            lowest = under * (1 - beats) ** to_come
            chips = game.worth(faces) if isinstance(game, MaxAndMoritz) else 1
            return chips * (hopes * highest - fears * lowest) + _PRIDE * odds.share[faces]

        return worth
