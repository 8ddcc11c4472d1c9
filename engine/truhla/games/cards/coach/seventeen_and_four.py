"""Seventeen and Four: the chances of drawing and of standing."""

from collections.abc import Sequence
from math import sqrt

from truhla.bots.bot import Effort, Thinking, at_once
from truhla.coach.adviser import Adviser, shares
from truhla.coach.figures import percent
from truhla.core.game import View
from truhla.games.cards.bots.seventeen_and_four import chances
from truhla.games.cards.rules.pack import PACK, without
from truhla.games.cards.rules.seventeen_and_four import BEST, Duel, Phase, SeventeenAndFour, total
from truhla.text import Texts

_ = Texts(__name__)

_AGAINST_THE_BANK = 0.46


class SeventeenAndFourAdviser(Adviser[SeventeenAndFour, Duel]):
    def reason(self, view: View[Duel], action: str) -> str:
        duel = view.state
        if duel.phase is Phase.STAKE:
            chips = int(action.removeprefix("stake "))
            rival = max(held for seat, held in enumerate(duel.chips) if seat != duel.seat)
            if duel.chips[duel.seat] < rival:
                return _("You are behind, and a win gains you {n}", n=chips)
            if chips == 1:
                return _("Nobody is ahead of you, so risk little")
            return _("The duel is nearly even, and a win gains you {n}", n=chips)
        hand = duel.bank_hand if duel.phase is Phase.BANK else duel.hand
        if action == "draw" and all(total((*hand, it)) <= BEST for it in without(PACK, hand)):
            return _("No card can take you over 21")
        drawing, standing = (percent(round(it, 2)) for it in chances(duel))
        return _("Another card wins about {a} of the time, and stopping {b}", a=drawing, b=standing)

    def outlook(self, state: Duel, effort: Effort) -> Thinking[Sequence[float]]:
        if state.phase in (Phase.STAKE, Phase.SHUFFLE):
            return at_once(self._after(state, _AGAINST_THE_BANK, state.stake or 1))
        return at_once(self._after(state, max(chances(state)), state.stake))

    def weigh(
        self, view: View[Duel], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        duel, seat = view.state, self.game.turn(view.state)
        if duel.phase is Phase.STAKE:
            ways = [(_AGAINST_THE_BANK, int(it.removeprefix("stake "))) for it in actions]
        else:
            ways = [(chances(duel)[it == "stop"], duel.stake) for it in actions]
        return at_once([self._after(duel, *it)[seat] for it in ways])

    def _after(self, duel: Duel, chance: float, stake: int) -> list[float]:
        """Each seat's chance to win the game, if the seat in turn has that chance in this duel."""
        game, seat = self.game, self.game.turn(duel)
        rival, n = duel.seat + duel.banker - seat, game.players
        to_come = (game.laps * n - duel.banks) * (n - 1) - (duel.seat - duel.banker) % n
        spread = game.max_stake * sqrt(to_come / n) + 0.01
        won, lost = (
            shares(
                [it + gain * ((s == seat) - (s == rival)) for s, it in enumerate(duel.chips)],
                spread,
            )
            for gain in (stake, -stake)
        )
        return [chance * a + (1 - chance) * b for a, b in zip(won, lost, strict=True)]
