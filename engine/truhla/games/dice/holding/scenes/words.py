"""What is said about the holding games."""

from collections.abc import Mapping
from typing import Any

from truhla.core.events import Event
from truhla.games.dice.common.rules.holds import Held, Turned
from truhla.games.dice.common.rules.rounds import State
from truhla.games.dice.common.scenes.holds import told
from truhla.games.dice.common.scenes.mat_words import left_with_all, mats, mats_label, told_of_mats
from truhla.games.dice.common.scenes.round_words import RoundWords, rounds_label
from truhla.games.dice.holding.rules.contests import (
    POOL,
    ChicagoTwo,
    Collected,
    Drew,
    Max,
    MaxAndMoritz,
)
from truhla.games.dice.holding.rules.totals import FirstTo
from truhla.games.dice.holding.rules.turn import Holding
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, count_of_chips
from truhla.text import Texts

_ = Texts(__name__)

At = Moment[State[Any, Any]]


chips = count_of_chips


class HoldingWords(RoundWords[Holding[Any]]):
    def house_rules(self) -> Mapping[str, Label]:
        labels = {
            "target": Label(_("Target"), _("The score that wins")),
            "rounds": rounds_label(),
            "mats": mats_label(),
            "chips": Label(_("Chips each"), _("How many each player starts with")),
            "stake": Label(_("Stake"), _("What the best hand gets from each player")),
            "sixes": Label(_("Sixes"), _("How many hands are scored in all")),
            "free_holds": Label(_("Free holds"), _("A die that was held may be thrown again")),
        }
        return {name: label for name, label in labels.items() if name in self.game.options}

    def tell(self, event: Event, at: At) -> str | None:
        name = at.name(event.seat)
        match event:
            case Held():
                return told(event, name)
            case Turned():
                return _("{name} turns a 6 into a 1", name=name)
            case Collected(payments=paid):
                return _.plural(
                    "{name} wins {n} chip", "{name} wins {n} chips", sum(paid), name=name
                )
            case Drew(chips=n) if n > 0:
                return _.plural("{name} takes {n} chip", "{name} takes {n} chips", n, name=name)
            case Drew(chips=n):
                return _.plural(
                    "{name} returns {n} chip", "{name} returns {n} chips", -n, name=name
                )
        return told_of_mats(event, at) or super().tell(event, at)

    def outcome(self, at: At) -> str:
        game, scores = self.game, at.state.scores
        most = at.name(scores.index(max(scores)))
        match game:
            case FirstTo() if game.players == 1:
                return _("The target is reached in turn {n}.", n=at.state.round)
            case FirstTo():
                return _("First to reach {n}.", n=game.target)
            case ChicagoTwo():
                return left_with_all(most)
            case Max():
                return _("The most chips.")
            case MaxAndMoritz() if POOL in scores:
                return _("{name} has had to take all the chips.", name=most)
            case MaxAndMoritz():
                return _("Whoever has no chips wins.")
        return super().outcome(at)

    def standing(self, at: At, seat: int) -> str:
        if isinstance(self.game, ChicagoTwo):
            return mats(at.state.scores[seat])
        if isinstance(self.game, Max | MaxAndMoritz):
            return chips(at.state.scores[seat])
        return super().standing(at, seat)

    def best(self, merit: int) -> str:
        return _.plural("{n} turn", "{n} turns", -merit)
