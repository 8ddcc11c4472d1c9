"""The bot for Sedma: a rule of thumb, which the better levels test on imagined hands."""

from random import Random

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.bots.sampling import SamplingBot
from truhla.core.game import View
from truhla.games.cards.rules.pack import Card, Cards, rank_of
from truhla.games.cards.rules.sedma import STOP, Deal, Sedma, points_of, takes_over

_A_CARD_POINT = 0.02


class SedmaBot(SamplingBot[Sedma, Deal]):
    def think(self, view: View[Deal], legal: list[str], effort: Effort) -> Thinking[str]:
        if effort.level == "easy":
            return at_once(self._beginners(view.state, legal, effort.random))
        return super().think(view, legal, effort)

    def _beginners(self, state: Deal, legal: list[str], random: Random) -> str:
        """It fights for any trick that its side is losing, even an empty one."""
        if state.trick.taker in self.game.side(state.turn):
            return STOP if state.deciding else random.choice(legal)
        taking = [f"play {it}" for it in state.hands[state.turn] if takes_over(it, state.trick)]
        return random.choice(taking or legal)

    def rule_of_thumb(self, state: Deal, random: Random) -> str:
        hand, trick = state.hands[state.turn], state.trick
        if not trick.cards:
            return f"play {max(hand, key=lambda card: _as_a_lead(card, hand))}"
        ours = trick.taker in self.game.side(state.turn)
        taking = sorted((it for it in hand if takes_over(it, trick)), key=_is_seven)
        at_stake = points_of(trick.cards) or (len(hand) == 1 and not state.stock)
        if taking and not ours and (at_stake or not _is_seven(taking[0])):
            return f"play {taking[0]}"
        if state.deciding:
            return STOP
        last = len(trick.cards) % len(state.hands) == len(state.hands) - 1
        if ours and last and (fat := [card for card in hand if points_of((card,))]):
            return f"play {fat[0]}"
        return f"play {min(hand, key=lambda card: _dearness(card, hand))}"

    def deals(self, effort: Effort) -> int:
        return effort.by_level(easy=0, medium=0, hard=30, master=300)

    def settled(self, state: Deal) -> bool:
        return state.ended

    def worth(self, state: Deal, seat: int) -> float:
        """The lead in the score, and a little for card points: wins alone are mostly noise."""
        side = self.game.side(seat)
        rival = max(it for other, it in enumerate(state.scores) if other not in side)
        return state.scores[seat] - rival + _A_CARD_POINT * self.game.points(state, seat)


def _is_seven(card: Card) -> bool:
    return rank_of(card) == "7"


def backing(card: Card, hand: Cards) -> int:
    """With how many other cards of the hand a lead of this one could go on."""
    return sum(rank_of(it) in ("7", rank_of(card)) for it in hand) - 1


def _as_a_lead(card: Card, hand: Cards) -> float:
    """An ace or a ten that can be defended, or else a plain card."""
    if _is_seven(card):
        return -2
    return 2 * backing(card, hand) - 1 if points_of((card,)) else backing(card, hand) / 10


def _dearness(card: Card, hand: Cards) -> tuple[int, bool, int]:
    return points_of((card,)), _is_seven(card), backing(card, hand)
