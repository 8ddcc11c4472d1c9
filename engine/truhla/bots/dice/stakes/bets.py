"""What each bet may bring, in the four games that have a bank."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from truhla.bots.dice.stakes.punter import Outcome, Position, Punter, chances
from truhla.core.events import ignore
from truhla.rules.dice.stakes.against_the_bank import AgainstTheBank
from truhla.rules.dice.stakes.craps import Craps, Shot
from truhla.rules.dice.stakes.under_or_over_nine import NINE, THROWS, UnderOrOverNine

_BANKS_EDGE = 0.25
"""Of each chip staked against it, about."""
_USUAL_BET = 1.5
_DOUBLINGS = 4
"""More nines in a row are too rare to matter."""


class AgainstTheBankBot(Punter[AgainstTheBank]):
    def outcomes(self, state: Position, action: str) -> Sequence[Outcome]:
        game, bank = self.game, state.seat
        bets = game.play(state, action, ignore).turn.laid
        verdicts: defaultdict[tuple[int, ...], float] = defaultdict(float)
        for total, chance in chances(game.dice).items():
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


class CrapsBot(Punter[Craps]):
    def outcomes(self, state: Position, action: str) -> Sequence[Outcome]:
        game, bank, number = self.game, state.seat, int(action.split()[1])
        shot, stake = state.turn, number
        if game.must_name(state):
            shot, stake = Shot(number), min(game.max_stake, state.scores[bank])
        put_in = {seat: min(stake, state.scores[seat]) for seat in game.opponents(state)}
        pot = state.shared.pot + stake + sum(put_in.values())
        won = {seat: -chips for seat, chips in put_in.items()} | {bank: pot - stake}
        lost = {seat: pot // len(put_in) - chips for seat, chips in put_in.items()} | {bank: -stake}
        chance = self.chance_of_winning(shot)
        return [Outcome(chance, won), Outcome(1 - chance, lost)]

    def chance_of_winning(self, shot: Shot) -> float:
        game, sums = self.game, chances(2)
        chance = 0.0
        for first, likelihood in sums.items():
            if first in game.winning(shot):
                chance += likelihood
            elif first not in game.losing(shot):
                (ruin,) = game.losing(shot._replace(point=first))
                chance += likelihood * likelihood / (likelihood + sums[ruin])
        return chance

    def banking_gain(self, others: int) -> float:
        chance = self.chance_of_winning(Shot(named=2))
        return self.game.max_stake * (others + 1) * (chance - (1 - chance) / others)


class UnderOrOverNineBot(Punter[UnderOrOverNine]):
    def outcomes(self, state: Position, action: str) -> Sequence[Outcome]:
        choice = action.split()[1]
        stake, side = (state.turn.stake, choice) if state.turn.stake else (int(choice), "over")
        sums, bank, outcomes = chances(THROWS), state.seat, []
        over = sum(chance for total, chance in sums.items() if total > NINE)
        under = 1 - over - sums[NINE]
        right, wrong = (over, under) if side == "over" else (under, over)
        for nines in range(_DOUBLINGS):
            owed = {
                it: min(stake * 2**nines, state.scores[it]) for it in self.game.opponents(state)
            }
            total, reached = sum(owed.values()), sums[NINE] ** nines
            won = {seat: -chips for seat, chips in owed.items()} | {bank: total}
            lost = owed | {bank: -min(total, state.scores[bank])}
            outcomes += [Outcome(reached * right, won), Outcome(reached * wrong, lost)]
        return outcomes

    def banking_gain(self, others: int) -> float:
        over_less_under = sum(
            chance * ((total > NINE) - (total < NINE)) for total, chance in chances(THROWS).items()
        )
        return self.game.max_stake * (others + 1) * over_less_under
