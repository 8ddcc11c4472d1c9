"""Drawing a game's words so that none comes twice, evening after evening, until all have."""

from random import Random

from truhla.app.cupboard import DRAWN, Cupboard
from truhla.app.records import Drawn
from truhla.app.sitting import Sitting
from truhla.scenes.table import Deck


def draw_from(deck: Deck, sitting: Sitting, cupboard: Cupboard) -> str:
    key, match = f"{DRAWN}/{sitting.kept.tile}/{deck.name}", sitting.match
    drawn = cupboard.get(key, Drawn()).actions
    fresh = sorted(set(deck.actions) - set(drawn))
    if not fresh:
        # The deck may be one level of a longer list, whose other levels are not used up.
        drawn = tuple(action for action in drawn if action not in deck.actions)
        fresh = sorted(set(deck.actions) - set(match.history) or deck.actions)
    action = Random(f"{match.seed} {match.length}").choice(fresh)
    cupboard.put(key, Drawn((*drawn, action)))
    return action
