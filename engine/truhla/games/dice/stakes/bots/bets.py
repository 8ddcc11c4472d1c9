"""What each bet may bring, in the four games that have a bank."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from truhla.bots.bot import Effort, Thinking
from truhla.bots.throws import sum_chances
from truhla.core.events import Faces
from truhla.core.game import View
from truhla.games.dice.stakes.bots.betting import BettingBot, Outcome, Position
from truhla.games.dice.stakes.rules.against_the_bank import AgainstTheBank
from truhla.games.dice.stakes.rules.craps import SUMS, Craps, Shot
from truhla.games.dice.stakes.rules.under_or_over_nine import NINE, THROWS, UnderOrOverNine

_BANKS_EDGE = 0.25
"""About what the bank gains of each chip staked against it."""
_USUAL_BET = 1.5
_DOUBLINGS = 4
"""More nines in a row are too rare to matter."""


class AgainstTheBankBot(BettingBot[AgainstTheBank]):
    def think(self, view: View[Position], legal: list[str], effort: Effort) -> Thinking[str]:
        """Choose a bet, laying at most one stake on a number, as the table lets people do."""
        seat = self.game.turn(view.state)
        laid = tuple(f" on {bet.field}" for bet in view.state.turn.laid if bet.seat == seat)
        return super().think(view, [it for it in legal if not it.endswith(laid)], effort)

    def outcomes(self, state: Position) -> Sequence[Outcome]:
        game, bank, bets = self.game, state.seat, state.turn.laid
        verdicts: defaultdict[tuple[int, ...], float] = defaultdict(float)
        for total, chance in sum_chances(game.dice).items():
            verdicts[tuple(game.odds(bet.field, total) or -1 for bet in bets)] += chance
        outcomes = []
        for verdict, chance in verdicts.items():
            gains: Counter[int] = Counter()
            for bet, times in zip(bets, verdict, strict=True):
                gains[bet.seat] += bet.chips * times
                gains[bank] -= bet.chips * times
            outcomes.append(Outcome(chance, gains))
        return outcomes

    def banking_gain(self, others: int) -> float:
        return _BANKS_EDGE * _USUAL_BET * (others + 1)


class CrapsBot(BettingBot[Craps]):
    def outcomes(self, state: Position) -> Sequence[Outcome]:
        game, bank, shot = self.game, state.seat, state.turn
        stake = 0 if shot.matched else min(game.max_stake, state.scores[bank])
        put_in = {seat: min(stake, state.scores[seat]) for seat in game.opponents(state)}
        pot = state.shared.pot + stake + sum(put_in.values())
        won = {seat: -chips for seat, chips in put_in.items()} | {bank: pot - stake}
        lost = {seat: pot // len(put_in) - chips for seat, chips in put_in.items()} | {bank: -stake}
        chance = float(self.chance_of_winning(shot))
        return [Outcome(chance, won), Outcome(1 - chance, lost)]

    def chance_of_winning(self, shot: Shot) -> Fraction:
        """The banker's chance of winning the pot."""
        game = self.game
        if shot.point:
            (ruin,) = game.losing(shot)
            return Fraction(_ways(shot.point), _ways(shot.point) + _ways(ruin))
        chance = Fraction(sum(map(_ways, game.winning(shot))))
        for first in SUMS:
            if first not in game.winning(shot) + game.losing(shot):
                chance += _ways(first) * self.chance_of_winning(shot._replace(point=first))
        return chance / 36

    def banking_gain(self, others: int) -> float:
        chance = float(self.chance_of_winning(Shot(named=2)))
        return self.game.max_stake * (others + 1) * (chance - (1 - chance) / others)


class UnderOrOverNineBot(BettingBot[UnderOrOverNine]):
    def outcomes(self, state: Position) -> Sequence[Outcome]:
        (stake, side, faces), bank, outcomes = state.turn, state.seat, []
        reached = 1.0
        for nines in range(_DOUBLINGS):
            under, nine, over = _about_nine(() if nines else faces)
            right, wrong = (under, over) if side == "under" else (over, under)
            owed = {
                it: min(stake * 2**nines, state.scores[it]) for it in self.game.opponents(state)
            }
            total = sum(owed.values())
            won = {seat: -chips for seat, chips in owed.items()} | {bank: total}
            lost = owed | {bank: -min(total, state.scores[bank])}
            outcomes += [Outcome(reached * right, won), Outcome(reached * wrong, lost)]
            reached *= nine
        return outcomes

    def banking_gain(self, others: int) -> float:
        under, _nine, over = _about_nine(())
        return self.game.max_stake * (others + 1) * (over - under)


def _ways(total: int) -> int:
    """In how many ways two dice make the total."""
    return 6 - abs(total - 7)


def _about_nine(faces: Faces) -> tuple[float, float, float]:
    """The chances that three throws which begin so end under, on and over nine."""
    rest, lacking = sum_chances(THROWS - len(faces)), NINE - sum(faces)
    under, nine = sum(it for total, it in rest.items() if total < lacking), rest.get(lacking, 0)
    return under, nine, 1 - under - nine
