"""The bot for Pairs. It knows only the cards that were turned, and forgets them as people do."""

from random import Random

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.core.game import View
from truhla.games.picture_cards.rules.pairs import Pairs, Spread, Turned, turning

_FOR_EVER = float("inf")


class PairsBot(Bot[Pairs, Spread]):
    def think(self, view: View[Spread], legal: list[str], effort: Effort) -> Thinking[str]:
        half_life = effort.by_level(easy=2.5, medium=8, hard=30, master=_FOR_EVER)
        known = remembered(view, half_life)
        return at_once(turning(effort.random.choice(best_places(view.state, known))))


def remembered(view: View[Spread], half_life: float = _FOR_EVER) -> dict[int, str]:
    """The pictures of the cards still in play. Half are forgotten once so many more are turned.

    How long a sight lasts depends on the sight alone, so a forgotten card does not come back
    between the two halves of a turn.
    """
    state, known = view.state, {}
    sights = [it for it in view.events if isinstance(it, Turned)]
    left, latest = set(state.left), {it.place: nth for nth, it in enumerate(sights)}
    for place, nth in latest.items():
        picture, age = sights[nth].picture, len(sights) - 1 - nth
        grip = Random(f"{view.seat} {nth} {place} {picture}").random()
        if place in state.up or (place in left and grip <= 0.5 ** (age / half_life)):
            known[place] = picture
    return known


def twins(state: Spread, known: dict[int, str]) -> list[int]:
    """The places that are sure to begin a pair, or to finish the one that is begun."""
    pictures, first = list(known.values()), state.first
    if first is None:
        return [place for place, it in known.items() if pictures.count(it) == 2]
    return [place for place, it in known.items() if it == known[first] and place != first]


def best_places(state: Spread, known: dict[int, str]) -> list[int]:
    """A sure pair, or else any card that is not known."""
    return twins(state, known) or [place for place in state.left if place not in known]
