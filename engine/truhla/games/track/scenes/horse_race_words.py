"""What is said at the races."""

from collections.abc import Mapping

from truhla.core.events import Event, Passed
from truhla.games.track.rules.horse_race import FINISH, JUMPS, LANES, HorseRace, Race
from truhla.games.track.rules.running import Ran, Sent, Skipped, Stopped, anyone_behind
from truhla.games.track.rules.tote import PaidOut, Staked, StakesReturned
from truhla.games.track.scenes.running import sentences, since_the_throw
from truhla.games.track.scenes.throwing import tap_the_die
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, Words, left_in_the_pot
from truhla.text import Texts

_ = Texts(__name__)

HORSES = ("Blesk", "Šemík", "Uhlík", "Zlatka")


def is_down(state: Race, number: int) -> bool:
    horse = state.horses[number]
    return bool(horse.misses) or (horse.waits and anyone_behind(state.horses, horse.field))


class HorseRaceWords(Words[HorseRace, Race]):
    def house_rules(self) -> Mapping[str, Label]:
        with_tote = _("Only with the tote.")
        return {
            "start_throw": Label(
                _("Start throw"), _("A horse starts only on the number of its lane.")
            ),
            "horses": Label(
                _("Horses each"),
                _("As far as the four lanes go round. Whoever starts gets theirs first."),
                {3: _("Up to 3")},
                players=range(2, LANES),
            ),
            "tote": Label(_("Tote"), _("Before the race, everyone stakes chips on a horse.")),
            "onlookers": Label(_("Onlookers who bet"), with_tote),
            "chips": Label(_("Chips each"), with_tote),
            "max_stake": Label(_("Highest stake"), with_tote),
        }

    def tell(self, event: Event, at: Moment[Race]) -> str | None:
        match event:
            case Ran(runner=runner, end=end):
                horse = self.horse_name(runner + 1, at.name(event.seat))
                if end == FINISH:
                    return _("{horse} passes the post", horse=horse)
                return _("{horse} runs to space {n}", horse=horse, n=end)
            case Passed():
                return _("{name} does not get away yet", name=at.name(event.seat))
            case Staked(backer=backer, bet=bet):
                name = self.backer(at, backer)
                return _("{name} stakes {n} on horse {lane}", name=name, n=bet.stake, lane=bet.lane)
            case PaidOut(backer=backer, chips=chips):
                name = self.backer(at, backer)
                return _.plural("{name} wins {n} chip", "{name} wins {n} chips", chips, name=name)
            case StakesReturned():
                return _("Nobody backed the winner, so the stakes go back")
        return self.news(event) or super().tell(event, at)

    def news(self, event: Event) -> str | None:
        """The line that says what an obstacle has done."""
        match event:
            case Sent(runner=runner, start=start):
                return self.obstacle(start, HORSES[runner])
            case Stopped(runner=runner, waits=True):
                return _("{horse} falls in the water and lets everyone by!", horse=HORSES[runner])
            case Stopped(runner=runner):
                return _("{horse} falls in the water and misses a throw!", horse=HORSES[runner])
            case Skipped(runner=runner):
                return _("{horse} is still drying off", horse=HORSES[runner])
        return None

    def obstacle(self, field: int, horse: str) -> str:
        end = JUMPS[field]
        if end == 0:
            return _("{horse} shies at the hedge: back to the start!", horse=horse)
        if end > field:
            return _("{horse} jumps beautifully: on to {n}!", horse=horse, n=end)
        return _("{horse} refuses the jump: back to {n}!", horse=horse, n=end)

    def outcome(self, at: Moment[Race]) -> str:
        paid = [self.tell(it, at) for it in at.log if isinstance(it, PaidOut | StakesReturned)]
        first = _("{horse} is first past the post", horse=HORSES[at.state.horse])
        return sentences(first, *paid) + "."

    def remainder(self, at: Moment[Race]) -> str:
        return left_in_the_pot(at.state.tote.pool)

    def standing(self, at: Moment[Race], seat: int) -> str:
        state = at.state
        own = [number for number, it in enumerate(state.horses) if it.seat == seat]
        if len(own) > 2:  # A plate has no room for more than their numbers.
            return _(
                "spaces {fields}", fields=" · ".join(str(state.horses[it].field) for it in own)
            )
        called = {it: HORSES[it] if len(own) == 1 else str(it + 1) for it in own}
        return " · ".join(f"{called[it]}: {self._whereabouts(at, it)}" for it in own)

    def _whereabouts(self, at: Moment[Race], number: int) -> str:
        state = at.state
        field = state.horses[number].field
        if number in state.in_stalls and not at.over:
            return _("needs a {n}", n=number + 1)
        if is_down(state, number):
            return _("in the water")
        if field == FINISH:
            return _("past the post")
        return _("space {n}", n=field) if field else _("at the start")

    def advice(self, at: Moment[Race]) -> tuple[str, str]:
        state = at.state
        if (backer := state.tote.backer) is not None:
            hint = _("How many chips?") if at.draft else _("Tap the horse that you think will win")
            return _("{name} bets", name=self.backer(at, backer)), hint if at.legal else ""
        headline = whose_turn(at)
        if len(state.horses) > self.game.players:
            headline = _("{name} rides horse {n}", name=at.name(at.turn), n=state.lane)
        field, start = state.horses[state.horse].field, _("Only a {n} starts", n=state.lane)
        if state.die:
            return (
                headline,
                f"{field} + {state.die} = {field + state.die}" if state.gets_away else start,
            )
        news = next(filter(None, map(self.news, since_the_throw(at))), None)
        aim = start if state.horse in state.in_stalls else None
        if FINISH - field <= 6:
            aim = _("{n} to go to the post!", n=FINISH - field)
        return headline, sentences(news, aim, None if news and aim else tap_the_die(at))

    def horse_name(self, lane: int, owner: str) -> str:
        return f"{HORSES[lane - 1]} ({owner})"

    def backer(self, at: Moment[Race], backer: int) -> str:
        players = self.game.players
        return at.name(backer) if backer < players else _("Onlooker {n}", n=backer - players + 1)

    def backers(self, at: Moment[Race], lane: int) -> str:
        """Who has staked what on a horse and, once it has won, how the pool is shared."""
        tote = at.state.tote
        stakes = {backer: bet.stake for backer, bet in enumerate(tote.bets) if bet.lane == lane}
        sums = {backer: str(stake) for backer, stake in stakes.items()}
        if at.state.horses[lane - 1].field == FINISH:
            pool, shares = sum(bet.stake for bet in tote.bets), tote.shares(lane)
            for backer, stake in stakes.items():
                working = f"{pool} × {stake}/{tote.staked_on(lane)}" if len(stakes) < 4 else stake
                sums[backer] = f"{working} › {shares[backer]}"
        listed = " · ".join(f"{self.backer(at, backer)}: {it}" for backer, it in sums.items())
        return listed or _("no bets")

    def purse(self, state: Race, backer: int) -> str:
        return _.plural("{n} chip in hand", "{n} chips in hand", state.tote.purses[backer])
