"""Bots for the Cap of Invisibility and the buzzer games, with a human's speed and mistakes."""

from abc import abstractmethod
from typing import Any, TypeVar

from truhla.bots.bot import Bot, Effort, Reaction, Thinking, at_once
from truhla.core.game import TABLE, Game, View
from truhla.games.dice.calling.rules import dice_tower, killroy, magic_cap
from truhla.games.dice.calling.rules.buzzers import TIMEOUT, call
from truhla.games.dice.calling.rules.sums import sums

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

_QUICKEST = 1.5
"""Seconds to see the dice and reach the buzzer."""
_SPREAD = 0.45


class MagicCapBot(Bot[magic_cap.MagicCap, magic_cap.State]):
    """Three faces are lower than 4 and only two are higher, which a beginner overlooks."""

    def think(self, view: View[magic_cap.State], legal: list[str], effort: Effort) -> Thinking[str]:
        lower = effort.random.random() < effort.by_level(easy=0.5, medium=0.8, hard=1, master=1)
        return at_once("pick lower" if lower else "pick higher")


class BuzzerBot(Bot[G, S]):
    @abstractmethod
    def seconds(self) -> int:
        """How long the buzzers stay open."""

    def think(self, view: View[S], legal: list[str], effort: Effort) -> Thinking[str]:
        """Choose for TABLE: the call that would be heard first if every seat were such a bot."""
        heard = [Reaction(self.seconds(), TIMEOUT)]
        for seat in range(self.game.players):
            reaction = self.react(View(seat, view.state, view.events), effort)
            if reaction and reaction.action in legal:
                heard.append(reaction)
            effort.nodes += 1
            yield
        return min(heard).action


def _pondering(effort: Effort, usually: float) -> float:
    return _QUICKEST + usually * effort.random.lognormvariate(0, _SPREAD)


def _slips(effort: Effort) -> bool:
    return effort.random.random() < effort.by_level(easy=0.22, medium=0.12, hard=0.06, master=0.02)


class DiceTowerBot(BuzzerBot[dice_tower.DiceTower, dice_tower.State]):
    def seconds(self) -> int:
        return self.game.seconds

    def react(self, view: View[dice_tower.State], effort: Effort) -> Reaction | None:
        if view.seat is None:
            return None
        tower = view.state.tower
        usually = effort.by_level(easy=13, medium=7, hard=3.5, master=1.5) * (len(tower) + 3) / 6
        seconds, number = _pondering(effort, usually), dice_tower.hidden_sum(tower)
        if _slips(effort):
            number += effort.random.choice((-2, -1, 1))
        return Reaction(seconds, call(view.seat, number))


class KillroyBot(BuzzerBot[killroy.Killroy, killroy.State]):
    def seconds(self) -> int:
        return self.game.seconds

    def think(self, view: View[killroy.State], legal: list[str], effort: Effort) -> Thinking[str]:
        if self.game.actor(view.state) == TABLE:
            return super().think(view, legal, effort)
        number = view.state.calls[-1].number
        ways = [it for it in sums(view.state.dice).values() if it.bracket_first]
        effort.nodes += len(ways)
        # After a slip it shows the sum that it had in mind, which comes out near the call.
        misses = {it.action: abs(float(it.result or 0) - number) for it in ways}
        least = min(misses.values())
        return at_once(effort.random.choice([it for it, miss in misses.items() if miss == least]))

    def react(self, view: View[killroy.State], effort: Effort) -> Reaction | None:
        """Call a 15 as soon as it is seen. Otherwise look for a while, then call the best found."""
        if view.seat is None:
            return None
        ways, random = sums(view.state.dice).values(), effort.random
        usually = effort.by_level(easy=12, medium=7.5, hard=4.5, master=2.5)
        found = {
            number: _pondering(effort, usually)
            for number in killroy.NUMBERS
            if any(it.makes(number) for it in ways)
        }
        if found and _slips(effort):
            meant = random.choice(list(found))
            found[meant + random.choice((-1, 1))] = found.pop(meant)
        patience = min(self.seconds() * 0.9, _QUICKEST + usually * random.uniform(1, 1.6))
        outbidding = self.game.outbidding(view.state)
        calls = [
            (
                seconds if number == killroy.AIM else max(seconds, patience),
                -killroy.prize(number),
                number,
            )
            for number, seconds in found.items()
            if number in outbidding
        ]
        if not calls:
            return None
        seconds, _prize, number = min(calls)
        return Reaction(seconds + random.uniform(0, 0.8), call(view.seat, number))
