"""What is said in a dice game that brings no words of its own, beyond the `labels` of its rules."""

import re
from collections.abc import Mapping
from dataclasses import fields

from truhla.core.events import Event
from truhla.core.options import Amendment, Value
from truhla.games.dice.common.rules.holds import Held
from truhla.games.dice.common.rules.probing import AnyRounds, AnyState, round_count, target_score
from truhla.games.dice.common.rules.rounds import RoundsWon, TurnEnded
from truhla.games.dice.common.scenes.round_words import RoundWords, rounds_label, which_round
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, by_the_book
from truhla.text import Texts

_ = Texts(__name__)


class DefaultWords(RoundWords[AnyRounds]):
    def label(self, name: str) -> str:
        """The words for an action, an option, an option's value or a preset, by its name."""
        return self._own(name) or _usual_labels().get(name) or spelt_out(name)

    def action(self, action: str) -> str:
        """By a label for all of it, or else by one for its first word, with the rest as it is."""
        verb, *rest = action.split(" ")
        return self._own(action) or " ".join([self.label(verb), *rest])

    def presets(self) -> Mapping[str, Label]:
        return {
            name: by_the_book("") if name == "book" else Label(self.label(name))
            for name in self.game.presets
        }

    def house_rules(self) -> Mapping[str, Label]:
        labels = {}
        for name, option in self.game.declared_options().items():
            named = [it for it in option.range if isinstance(it, str)] if option.type is str else []
            values: dict[Value, str] = {it: self.label(it) for it in named}
            if not isinstance(option, Amendment):
                labels[name] = Label(self.label(name), values=values)
        return labels

    def tell(self, event: Event, at: Moment[AnyState]) -> str | None:
        kind, name = type(event).__name__, at.name(event.seat)
        blanks = {it.name: _written(getattr(event, it.name)) for it in fields(event)}
        if line := self._own(kind, **blanks | {"name": name}) or super().tell(event, at):
            return line
        match event:
            case TurnEnded():
                return None
            case Held(faces=()):
                return _("{name} throws all the dice again", name=name)
            case Held(faces=faces):
                return _("{name} holds {faces}", name=name, faces=_written(faces))
        return f"{name}: {self.label(kind)}"

    def summary(self) -> str:
        """The game in a line."""
        if own := self._own("summary"):
            return own
        if isinstance(self.game, RoundsWon):
            return _("The best turn takes the round, and the most rounds win.")
        if self.game.low_wins:
            return _("Throw in turn. The fewest points win.")
        return _("Throw in turn. The most points win.")

    def progress(self, state: AnyState) -> str:
        if rounds := round_count(self.game):
            return which_round(state.round, rounds)
        if target := target_score(self.game):
            return _("Target: {n}", n=target)
        return _("Round {n}", n=state.round)

    def _own(self, key: str, /, **blanks: object) -> str:
        text = self.game.labels.get(key)
        return Texts(text.module)(text.english, **blanks) if text else ""


def spelt_out(name: str) -> str:
    """`bad_face` or `BadFace` as "Bad face". It stands in, untranslated, for a missing label."""
    return re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name).capitalize()


def _usual_labels() -> dict[str, str]:
    """For the names that the shared rules use."""
    return {
        "again": _("Throw again"),
        "stop": _.within("button", "Stop"),
        "keep": _.within("button", "Keep"),
        "pick": _.within("button", "Pick"),
        "pass": _.within("button", "Pass"),
        "rounds": rounds_label().name,
        "target": _("Target"),
        "free_holds": _("Held dice may be thrown again"),
        "Busted": _("one throw too many"),
        "Stopped": _("stops"),
    }


def _written(value: object) -> object:
    return ", ".join(map(str, value)) if isinstance(value, tuple) else value
