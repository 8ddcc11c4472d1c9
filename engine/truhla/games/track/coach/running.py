"""The two children's races: what the next throw may land on, and who is likely to be first."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.coach.adviser import Odds
from truhla.coach.racing import chances_to_finish_first
from truhla.coach.static_eval import StaticEvalAdviser
from truhla.core.chance import faces_of
from truhla.core.game import Game, View
from truhla.games.track.rules import bird_wedding, horse_race
from truhla.games.track.rules.bird_wedding import BirdWedding, Wedding
from truhla.games.track.rules.horse_race import HorseRace, Race
from truhla.games.track.rules.running import Runners
from truhla.games.track.rules.tote import Bet
from truhla.text import Texts

_ = Texts(__name__)

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

TURNS = 50
"""How many turns are worked out. Hardly any race is longer."""
A_THROW = 3.5


class RunningAdviser(StaticEvalAdviser[G, S]):
    finish: ClassVar[int]
    jumps: ClassVar[Mapping[int, int]]

    @cached_property
    def within(self) -> list[list[float]]:
        """By turns from 0 and by field, a lone runner's chance to have finished."""
        fields = range(self.finish)
        ends = [[self.end(field + die) for die in range(1, 7)] for field in fields]
        table = [[0.0] * self.finish + [1.0]]
        for _turn in range(TURNS):
            table.append([sum(map(table[-1].__getitem__, it)) / 6 for it in ends] + [1.0])
        return table

    def end(self, field: int) -> int:
        return self.jumps.get(field, min(field, self.finish))

    def turns(self, runners: Runners, number: int) -> list[float]:
        runner = runners[number]
        behind = runner.field - min(it.field for it in runners)
        delay = runner.misses + runner.waits * round(behind / A_THROW)
        return [0.0] * delay + [it[runner.field] for it in self.within[1:]]

    def chances(self, runners: Runners, first: int, turns: list[list[float]]) -> list[float]:
        order = [*range(first, len(runners)), *range(first)]
        chances = [0.0] * self.game.players
        for number, chance in zip(
            order, chances_to_finish_first([turns[it] for it in order]), strict=True
        ):
            chances[runners[number].seat] += chance
        return chances

    def landings(self, field: int) -> dict[str, Callable[[Any], bool]]:
        return {
            _("The finish"): lambda it: field + it.die >= self.finish,
            _("Sent back"): lambda it: self.end(field + it.die) < min(field + it.die, self.finish),
            _("A jump ahead"): lambda it: self.end(field + it.die) > field + it.die,
        }


class HorseRaceAdviser(RunningAdviser[HorseRace, Race]):
    finish, jumps = horse_race.FINISH, horse_race.JUMPS

    def reason(self, view: View[Race], action: str) -> str:
        if not action.startswith("bet"):
            return _("There is no choice: the die decides")
        tote, bet = view.state.tote, Bet(*faces_of(action))
        if not tote.staked_on(bet.lane):
            return _("The race is luck, but nobody shares this horse with you yet")
        pays = tote.taking(bet).shares(bet.lane)[-1]
        return _("The race is luck. As the bets stand, this horse would pay {n}", n=pays)

    def odds(self, view: View[Race]) -> Sequence[Odds]:
        state = view.state
        if state.horse in state.in_stalls:
            return self.one_die(state, {_("Out of the stall"): lambda it: it.gets_away})
        field = state.horses[state.horse].field
        water = {_("Into the water"): lambda it: field + it.die == horse_race.FALL}
        return self.one_die(state, self.landings(field) | water)

    def outlook(self, state: Race, effort: Effort) -> Thinking[Sequence[float]]:
        # Bets do not move a horse.
        return super().outlook(state._replace(tote=state.tote._replace(purses=())), effort)

    def weigh(
        self, view: View[Race], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        chances = yield from self.outlook(view.state, effort)
        return [chances[self.game.turn(view.state)]] * len(actions)

    def estimate(self, state: Race) -> Sequence[float]:
        turns = [self.turns(state.horses, it) for it in range(len(state.horses))]
        for horse in state.in_stalls:
            chance, turns[horse] = 0.0, []
            for away in self.within:
                chance = (5 * chance + away[self.end(horse + 1)]) / 6
                turns[horse].append(chance)
        return self.chances(state.horses, state.horse, turns)


class WeddingAdviser(RunningAdviser[BirdWedding, Wedding]):
    finish, jumps = bird_wedding.FINISH, bird_wedding.JUMPS

    def reason(self, view: View[Wedding], action: str) -> str:
        if action == "done":
            return _("Doing the forfeit costs no turn and no chip")
        if action == "refuse":
            return _("Spares you the forfeit, at a price")
        return _("There is no choice: the die decides")

    def odds(self, view: View[Wedding]) -> Sequence[Odds]:
        field = view.state.field
        forfeits = bird_wedding.FORFEITS if self.game.forfeits else ()
        others = {
            _("A forfeit"): lambda it: field + it.die in forfeits,
            _("The procession"): lambda it: field + it.die == bird_wedding.PROCESSION,
            _("The registry"): lambda it: field + it.die == bird_wedding.REGISTRY,
        }
        return self.one_die(view.state, self.landings(field) | others)

    def estimate(self, state: Wedding) -> Sequence[float]:
        turns = [self.turns(state.pawns, it) for it in range(len(state.pawns))]
        return self.chances(state.pawns, state.turn, turns)
