"""Drawing from a deck, such as a game's words. None comes again until all have been drawn."""

from random import Random

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.storage.records import Drawn
from truhla.app.storage.store import DRAWN, Store
from truhla.scenes.table import Deck


def draw_from(deck: Deck, seated: SeatedMatch, store: Store) -> str:
    key, match = f"{DRAWN}/{seated.saved.tile}/{deck.name}", seated.match
    drawn = store.get(key, Drawn()).actions
    fresh = sorted(set(deck.actions) - set(drawn))
    if not fresh:
        # The deck may be one level of a longer list, whose other levels are not used up.
        drawn = tuple(action for action in drawn if action not in deck.actions)
        fresh = sorted(set(deck.actions) - set(match.history) or deck.actions)
    action = Random(f"{match.seed} {match.length}").choice(fresh)
    store.put(key, Drawn((*drawn, action)))
    return action
