"""What is said in Sedma, whose suits are always the German ones."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.cards.rules.events import Played
from truhla.games.cards.rules.pack import rank_of
from truhla.games.cards.rules.sedma import STOP, Deal, Scored, Sedma, Stopped
from truhla.games.cards.rules.tricks import TookTrick
from truhla.games.cards.scenes.deck.names import any_of_rank, card_name
from truhla.games.common.rules.hands import Dealt, Drew
from truhla.scenes.moment import Moment
from truhla.scenes.props.prompt import whose_turn
from truhla.scenes.words import Label, Words, as_usual, points
from truhla.text import Texts, all_of, one_of

_ = Texts(__name__)


class SedmaWords(Words[Sedma, Deal]):
    def presets(self) -> Mapping[str, Label]:
        return {"book": as_usual("")}

    def house_rules(self) -> Mapping[str, Label]:
        return {"rounds": Label(_("Deals"), _("How many deals a game lasts."))}

    def tell(self, event: Event, at: Moment[Deal]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Dealt():
                return _.within("tricks", "The cards are dealt, and {name} leads", name=name)
            case Played(card=card):
                return f"{name}: {card_name(card, german=True)}"
            case Stopped():
                return _("{name} does not go on", name=name)
            case TookTrick():
                return _("{name} takes the trick", name=name)
            case Drew(cards=cards):
                return _.plural(
                    "{name} takes {n} card from the stock",
                    "{name} takes {n} cards from the stock",
                    len(cards),
                    name=name,
                )
            case Scored(points=taken, gains=gains):
                names = all_of([at.name(seat) for seat, gain in enumerate(gains) if gain])
                return _(
                    "{names}: {n} of 90, for {won}", names=names, n=taken, won=points(max(gains))
                )
        return super().tell(event, at)

    def advice(self, at: Moment[Deal]) -> tuple[str, str]:
        """The prompt's headline and hint."""
        state, trick = at.state, at.state.trick
        if state.ended:
            scored = at.latest(Scored)
            return (
                (_("The deal is over"), self.tell(scored, at) or "")
                if scored
                else (_("Shuffling"), "")
            )
        if not trick.cards:
            return _("{name} leads", name=at.name(at.turn)), _("Play any card") if at.legal else ""
        if not at.legal:
            return whose_turn(at), _("So far {name} takes the trick", name=at.name(trick.taker))
        ranks = dict.fromkeys((rank_of(trick.cards[0]), "7"))
        cards = one_of([any_of_rank(it, german=True) for it in ranks])
        if not state.deciding:
            return whose_turn(at), _("Play any card. To take over, play {cards}", cards=cards)
        if trick.taker in self.game.side(at.turn):
            return whose_turn(at), _("The trick is yours if you stop now")
        if at.legal == (STOP,):
            return whose_turn(at), _("You have no card to go on with")
        return whose_turn(at), _("To fight on, play {cards}. Or let it go", cards=cards)

    def outcome(self, at: Moment[Deal]) -> str:
        return _.plural(
            "The best score after {n} deal", "The best score after {n} deals", self.game.rounds
        )

    def standing(self, at: Moment[Deal], seat: int) -> str:
        return points(at.state.scores[seat])
