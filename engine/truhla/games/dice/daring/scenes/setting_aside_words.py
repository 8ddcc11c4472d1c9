"""What is said about Ones and Fives and The Thousand."""

from collections.abc import Mapping

from truhla.core.events import Event
from truhla.games.dice.daring.rules.ones_and_fives import Tried
from truhla.games.dice.daring.rules.setting_aside import (
    Banked,
    Kept,
    LastRoundBegun,
    Lost,
    SettingAside,
    State,
    WipedOut,
)
from truhla.games.dice.daring.rules.thousand import BonusEarned, FirstThrowScored, SecondTry
from truhla.scenes.moment import Moment
from truhla.scenes.words import Label, Words, by_the_book, points
from truhla.text import Texts

_ = Texts(__name__)


class OnesAndFivesWords(Words[SettingAside, State]):
    def presets(self) -> Mapping[str, Label]:
        return {"book": by_the_book(_("Bank when you like, but with all six aside, throw again"))}

    def house_rules(self) -> Mapping[str, Label]:
        any_points, no_group = _("Any points"), _("Does not score")
        return {
            "target": Label(_("Target"), _("The score that wins")),
            "minimum": Label(_("Minimum to bank"), _("With less, you throw on"), {0: any_points}),
            "opening": Label(
                _("Minimum to open"), _("What your first banked turn must make"), {0: any_points}
            ),
            "bank_after_six": Label(
                _("Bank after all six"), _("With all six set aside, you need not throw again")
            ),
            "last_round": Label(
                _("Last round"), _("When the target is reached, the others get one more turn")
            ),
            "exact_finish": Label(_("Exact finish"), _("A turn that passes the target is lost")),
            "three_busts": Label(
                _("Three busts"), _("Three lost turns in a row wipe out your score")
            ),
            "doubling": Label(_("Doubling"), _("Each die beyond three alike doubles their worth")),
            "four_and_pair": Label(_("Four and a pair"), _("They count as three pairs")),
            "three_pairs": Label(_("Three pairs"), _("Such as 2 2 4 4 6 6"), {0: no_group}),
            "straight": Label(_("Straight"), _("1 to 6 in one throw"), {0: no_group}),
            "six_alike": Label(
                _("Six alike"), _("One face on all the dice"), {0: _("Nothing extra")}
            ),
        }

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Kept(faces=faces, worth=worth):
                dice = ", ".join(map(str, faces))
                return _("{name} sets aside {dice} for {n}", name=name, dice=dice, n=worth)
            case Tried(completion=tried):
                return _("{name} stakes the turn on a {face}", name=name, face=tried.wanted)
            case Banked(points=made):
                return _("{name} banks {n}", name=name, n=made)
            case Lost():
                return _loss(event, name)
            case WipedOut(score=score):
                return _("Third bust in a row: {name} drops from {n} to 0", name=name, n=score)
            case LastRoundBegun():
                return _("{name} reaches the target. Last round!", name=name)
        return super().tell(event, at)

    def outcome(self, at: Moment[State]) -> str:
        game, state = self.game, at.state
        if state.closer is None:
            return _("Nobody reached the target, so the highest score wins")
        if game.players == 1:
            return _.plural(
                "{target} reached in {n} turn",
                "{target} reached in {n} turns",
                state.round,
                target=game.target,
            )
        if game.last_round:
            return _("The highest score after the last round")
        return _("First to reach {n}", n=game.target)

    def standing(self, at: Moment[State], seat: int) -> str:
        return points(at.state.scores[seat])

    def best(self, merit: int) -> str:
        return _.plural("{n} turn", "{n} turns", -merit)


class ThousandWords(OnesAndFivesWords):
    def presets(self) -> Mapping[str, Label]:
        return {"book": by_the_book("")}

    def house_rules(self) -> Mapping[str, Label]:
        labels = {
            **super().house_rules(),
            "double_throw": Label(
                _("Double throw"),
                _("The last die is thrown twice, and only the second throw brings six back"),
            ),
            "growing_bonus": Label(_("Growing bonus"), _("100, 150, 200 and so on for a lone die")),
            "whole_groups": Label(
                _("All or nothing"), _("Three pairs or a straight always oblige you to throw on")
            ),
        }
        return {name: it for name, it in labels.items() if name in self.game.options}

    def tell(self, event: Event, at: Moment[State]) -> str | None:
        match event:
            case SecondTry(seat):
                return _("{name} has a second try with the last die", name=at.name(seat))
            case FirstThrowScored(seat, made):
                return _(
                    "{name} scores {n}, and throws the last die once more",
                    name=at.name(seat),
                    n=made,
                )
            case BonusEarned(seat, made):
                return _("{name} earns a bonus of {n}", name=at.name(seat), n=made)
        return super().tell(event, at)


def _loss(lost: Lost, name: str) -> str:
    why = {
        "bust": _("Nothing scores!"),
        "missed": _("Not the face that was needed!"),
        "too-many": _("Past the target!"),
        "twos": _("Four 2s take everything!"),
    }[lost.why]
    if not lost.points:
        return _("{why} {name} gets nothing", why=why, name=name)
    return _("{why} {name} loses {n}", why=why, name=name, n=lost.points)
