"""The bot for Quartets. It listens to the questions, and the better levels remember more."""

from truhla.bots.bot import Bot, Effort, Thinking, at_once
from truhla.core.game import View
from truhla.games.picture_cards.rules.quartet_clues import Asked, Clues, fellows
from truhla.games.picture_cards.rules.quartets import MOST_QUESTIONS, Hands, Quartets, asking

_COLLECTOR = 3
"""How much likelier a card is in the hand of a seat that has asked for its set."""
_AT_RANDOM = 0.4
"""How often a beginner asks anything that is not known to be in vain."""
_DRAWN_SINCE = 0.15
_NEARLY_FULL = 0.04
"""What each card that is held of a set adds to the worth of a question."""


class QuartetsBot(Bot[Quartets, Hands]):
    def think(self, view: View[Hands], legal: list[str], effort: Effort) -> Thinking[str]:
        # With less memory than a round of the table, cards go to and fro for ever.
        span = self.game.players * effort.by_level(easy=1, medium=2, hard=5, master=MOST_QUESTIONS)
        asked = [nth for nth, it in enumerate(view.events) if isinstance(it, Asked)]
        clues = Clues(view.events[asked[-span] if len(asked) > span else 0 :])
        worths = worths_of(view.state, clues)
        if effort.level == "easy" and effort.random.random() < _AT_RANDOM:
            return at_once(effort.random.choice([it for it in legal if worths[it]] or legal))
        best = max(worths.values())
        return at_once(effort.random.choice([it for it in legal if worths[it] == best]))


def chances(state: Hands, clues: Clues, card: str) -> dict[int, float]:
    """About how likely each of the other seats is to hold a card that the asker lacks."""
    others, holder = state.others(), clues.holder
    if card in holder:
        return {seat: float(seat == holder[card]) for seat in others}
    gone = {it for sets in state.sets for it in sets}
    seen = [seat for it, seat in holder.items() if it[0] not in gone]
    unseen = [it for it in fellows(card[0]) if it not in (*holder, *state.hands[state.turn])]
    weights: dict[int, float] = {}
    for seat in others:
        weights[seat] = (len(state.hands[seat]) - seen.count(seat)) * clues.allows(seat, card)
        if card[0] in clues.collects[seat]:
            if [it for it in unseen if clues.allows(seat, it)] == [card]:
                return {it: float(it == seat) for it in others}
            weights[seat] *= _COLLECTOR
        if card in clues.doubts[seat]:
            weights[seat] *= _DRAWN_SINCE
    whole = sum(weights.values()) + len(state.stock)
    return {seat: weight / whole for seat, weight in weights.items()}


def worths_of(state: Hands, clues: Clues) -> dict[str, float]:
    """Each question's chance, and a little more for a set that is nearly full."""
    held = [card[0] for card in state.hands[state.turn]]
    return {
        asking(seat, card): chance and chance + _NEARLY_FULL * held.count(card[0])
        for card in state.lacking(state.turn)
        for seat, chance in chances(state, clues, card).items()
    }
