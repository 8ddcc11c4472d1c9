"""Knife Fight: shots, prisoners, and who has more men."""

from collections.abc import Sequence
from math import sqrt

from truhla.coach.adviser import Odds, shares
from truhla.coach.static_eval import StaticEvalAdviser
from truhla.core.events import Event
from truhla.core.game import View
from truhla.games.track.bots.knife_fight import first_shot, gap, hitting_throws, targets
from truhla.games.track.rules.knife_fight import SIX, KnifeFight
from truhla.games.track.rules.war import Captured, War
from truhla.text import Texts

_ = Texts(__name__)

SPREAD = 0.5
"""The lead in men that is worth 73%, per square root of the men alive. Fitted to bots' games."""


class KnifeFightAdviser(StaticEvalAdviser[KnifeFight, War]):
    def reason(self, view: View[War], action: str) -> str:
        state = view.state
        if action == "again":
            return _("More men in the battle have more chances to shoot")
        if action == "stop":
            return _("Six men go, and any others stay safe at home")
        if action == "pass":
            return _("No man can move or shoot")
        order = self.game.orders(state)[action]
        after, events = self.consequences(view, action)
        if order.victim:
            return _("Shoots: the enemy has one man fewer")
        if _takes_a_prisoner(events):
            return _("Surrounds an enemy, who changes sides")
        before, now = hitting_throws(state), hitting_throws(after)
        if after.turn == state.turn and now:
            return _("You throw again, and {n} of the 6 faces would hit", n=now)
        if now < before:
            return _("Leaves the enemy fewer hits: {n} of the 6 faces", n=now)
        if action == "enter":
            return _("Brings another man into the battle")
        enemies = targets(state, state.turn)
        if gap(order.end, enemies) < gap(order.soldier.field, enemies):
            if gap(order.end, enemies) > SIX:
                return _("Advances, but stays out of range")
            return _("Closes in: without a risk there is no shot")
        if not now:
            return _("Waits out of range: whoever steps in is shot at first")
        return _("Leaves the enemy a hit with {n} of the 6 faces", n=now)

    def odds(self, view: View[War]) -> Sequence[Odds]:
        game, state = self.game, view.state
        if state.mustering:
            if state.second_throw:
                return ()
            return self.one_die(state, {_("A six"): lambda it: it.die == SIX})

        def surrounds(thrown: War) -> bool:
            events: list[Event] = []
            for action in game.orders(thrown):
                game.play(thrown, action, events.append)
            return _takes_a_prisoner(events)

        return self.one_die(
            state,
            {
                _("A hit"): lambda it: any(order.victim for order in game.orders(it).values()),
                _("A prisoner"): surrounds,
                _("A six"): lambda it: it.die == SIX,
            },
        )

    def estimate(self, state: War) -> Sequence[float]:
        own, other = self.game.scores(state)
        return shares([own + first_shot(state), other], SPREAD * sqrt(own + other))


def _takes_a_prisoner(events: list[Event]) -> bool:
    return any(isinstance(it, Captured) and it.prisoner.side != it.seat for it in events)
