"""The table of a dice game that brings none. It knows only the rules."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice, takewhile
from math import ceil
from typing import Any, ClassVar, Self, cast

from truhla.core.events import Event, Faces, Rolled
from truhla.core.game import Game
from truhla.games.dice.common.rules import probing
from truhla.games.dice.common.rules.probing import AnyRounds, AnyState, Step, try_action
from truhla.games.dice.common.rules.rounds import RoundsWon, RoundWon, Scored, TurnEnded, highest
from truhla.games.dice.common.scenes.cup import Cup, die_id
from truhla.games.dice.common.scenes.default_choices import Choices
from truhla.games.dice.common.scenes.default_scenery import CENTRE, painted_lid, plaque, tick
from truhla.games.dice.common.scenes.default_words import DefaultWords
from truhla.games.dice.common.scenes.placement import Placement, placement_after
from truhla.games.dice.common.scenes.race import Lane, race, seat_lane
from truhla.games.dice.common.scenes.race_table import (
    LINGER_MS,
    RaceLayout,
    RaceTable,
    turn_caption,
)
from truhla.games.dice.common.scenes.recent_events import starting_with
from truhla.games.dice.common.scenes.round_words import signed, tap_the_cup
from truhla.games.dice.common.scenes.stage import Stage, row
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.props.dice import DIE, die, shake, tumble
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape
from truhla.scenes.taps import THROW, Play, Say
from truhla.scenes.words import points
from truhla.text import Texts, number

_ = Texts(__name__)

At = Moment[AnyState]

_FIELD = CENTRE.box(296, 124)
_LARGEST_DIE = 84
_MOST_ABREAST = 6
_PLAQUE = CENTRE.shifted(dy=84)
_EARLIER_Y, _EARLIER_DIE, _MOST_EARLIER = 27, 24, 10
_BETWEEN_THROWS = 8
_SAMPLE_TURNS = 30
_HEADROOM = 2
"""The flag stands this many times as far as random play gets."""


class DefaultTable(RaceTable[AnyRounds, AnyState]):
    """A subclass may override `scenery` alone, or its `words`, and keep the rest."""

    words: ClassVar[type[DefaultWords]] = DefaultWords
    close_up = Box(-20, 30, 400, 260)

    @classmethod
    def for_rules(cls, rules: type[Game[Any]]) -> type[Self]:
        choices = probing.has_choices(cast("type[AnyRounds]", rules))
        return cast("type[Self]", _with_choices(cls)) if choices else cls

    def scenery(self) -> Iterator[Shape]:
        return painted_lid(type(self.game).__name__)

    def summary(self) -> str:
        return self.words(self.game).summary()

    def hint(self, at: At) -> str:
        if at.legal:
            return Choices(self.game, at, _placement(at)).hint
        return tap_the_cup() if at.may_throw else ""

    def cup(self, scene: Scene, at: At, box: Box) -> Cup:
        choices = Choices(self.game, at, _placement(at))
        if action := choices.on_cup:
            return Cup(scene, at, box, choices.dice_after(action), Play(action, THROW))
        return super().cup(scene, at, box)

    def act_out(self, stage: Stage, at: At, layout: RaceLayout, cup: Cup) -> None:
        scene, words, dice = stage.scene, self.words(self.game), _placement(at)
        choices = Choices(self.game, at, dice)
        if not dice.earlier:
            _lay_earlier_throws(stage, at)
        _lay_dice(stage, at, dice, choices, cup)
        if choices.rows <= 1:  # A second row of buttons takes the plaque's place.
            stage.put("plaque", plaque(self._result(at)), _PLAQUE, layer=3)
        self._caption(scene, at, layout.caption, dice)
        won = [it for it in starting_with(at) if isinstance(it, RoundWon)]
        news = words.tell(won[0], at) or "" if won else ""
        steps = self.game.rounds if isinstance(self.game, RoundsWon) else 0
        race(scene, layout.race, words.progress(at.state), news, self._lanes(at), steps)
        if scored := at.happened(Scored):
            stage.sound("good" if (scored.points > 0) != self.game.low_wins else "bad")
        if news and at.happened(RoundWon):
            stage.sound("chips")
        scene.linger = LINGER_MS * (dice.ended + bool(news))

    def offer_choices(self, scene: Scene, at: At, layout: RaceLayout) -> None:
        choices = Choices(self.game, at, _placement(at))
        choices.offer_buttons(scene, layout.stage)
        if at.legal:
            scene.zone(scene.box, Say(choices.hint))

    def illustrate(self, stage: Stage) -> None:
        faces = self._example_throws[-1]
        size, spots = _spots(len(faces))
        for nth, (face, spot) in enumerate(zip(faces, spots, strict=True)):
            stage.put(f"die-{nth}", die(face), spot, size / DIE, _tilt(0, nth), layer=2)
        stage.put("plaque", plaque(""), _PLAQUE, layer=3)

    def example_result(self) -> str:
        throws = " · ".join(", ".join(map(str, faces)) for faces in self._example_throws)
        gain = sum(step.gain for step in self._example)
        return f"{throws}: {points(gain)}" if gain and not isinstance(self.game, RoundsWon) else ""

    @cached_property
    def _sample(self) -> list[list[Step]]:
        return list(islice(probing.random_turns(self.game), _SAMPLE_TURNS))

    @property
    def _example(self) -> list[Step]:
        """A short turn that went well."""
        thrown = [turn for turn in self._sample if any(_throws(it.events) for it in turn)]
        return max(thrown, key=lambda turn: (len(turn) <= 4, sum(it.gain for it in turn)))

    @property
    def _example_throws(self) -> list[Faces]:
        return [faces for step in self._example for faces in _throws(step.events)]

    def _at_stake(self, state: AnyState) -> int | None:
        """What stopping now would score, if there is exactly one way to stop."""
        if state.over or self.game.dice_due(state) or isinstance(self.game, RoundsWon):
            return None
        steps = (try_action(self.game, state, it) for it in self.game.legal(state))
        gains = [it.gain for it in steps if it.ends_turn]
        return gains[0] if len(gains) == 1 else None

    def _result(self, at: At) -> str:
        """The points of the shown turn, as far as the rules tell them."""
        for event in reversed(starting_with(at)):
            if isinstance(event, Scored):
                return signed(event.points)
            if isinstance(event, TurnEnded):
                return self._rank(event.turn)
        # A bot's choice to throw again is drawn before its throw, and the stake stays meanwhile.
        chose = not at.happened(Rolled) and self.game.dice_due(at.state)
        stake = self._at_stake(at.before if chose else at.state)
        return "" if stake is None else number(stake)

    def _rank(self, turn: object) -> str:
        """A finished turn's rank, where that is one plain number, or else its `faces`."""
        if not isinstance(self.game, RoundsWon):
            return ""
        rank = self.game.rank(turn)
        if rank is None:
            return _("out")
        if len(rank) == 1 and rank[0] >= 0:
            return number(rank[0])
        return " ".join(map(str, getattr(turn, "faces", ())))

    def _caption(self, scene: Scene, at: At, box: Box, dice: Placement) -> None:
        """The last throw, and the first thing that came of it."""
        events = starting_with(at) or at.log
        lines = [line for it in events if (line := self.words(self.game).tell(it, at))]
        if not lines:
            self.opening_caption(scene, box)
            return
        nth = _("Throw no. {n}", n=len(_earlier_throws(at)) + 1) if at.throws else ""
        heading, result = lines[:2] if len(lines) > 1 else (nth, lines[0])
        scene.draw("caption", box, turn_caption(box, at.players[events[0].seat], heading, result))
        scene.descriptions += lines
        if (stake := self._at_stake(at.state)) is not None and not dice.ended:
            scene.describe(_("At stake: {points}", points=points(stake)))

    def _lanes(self, at: At) -> list[Lane]:
        game, state = self.game, at.state
        if isinstance(game, RoundsWon):
            best = highest(state.turns, game.rank)
            remarks = {seat: self._rank(turn) for seat, turn in state.turns.items()}
            return [
                seat_lane(at, seat, score, score / game.rounds, remarks.get(seat, ""))._replace(
                    best=seat in best
                )
                for seat, score in enumerate(state.scores)
            ]
        return [
            seat_lane(at, seat, score, self._way(state, score), "")
            for seat, score in enumerate(state.scores)
        ]

    def _way(self, state: AnyState, score: int) -> float:
        """How far along its lane a seat's pawn stands. The leader is always in front."""
        rounds = probing.round_count(self.game) or 10
        usual = sum(abs(step.gain) for turn in self._sample for step in turn) / _SAMPLE_TURNS
        far = usual * rounds * (1 if self.game.low_wins else _HEADROOM)
        flag = max(1, probing.target_score(self.game) or far, *state.scores)
        if self.game.low_wins:
            return (state.round - (not state.over)) / rounds * (1 - score / flag)
        return score / flag


@cache
def _with_choices(table: type[DefaultTable]) -> type[DefaultTable]:
    return type(table.__name__, (table,), {"has_choices": True})


def _placement(at: At) -> Placement:
    return placement_after(at.log, at.throws)


def _throws(events: Sequence[Event]) -> list[Faces]:
    return [it.faces for it in events if isinstance(it, Rolled)]


def _spots(count: int) -> tuple[float, list[Point]]:
    """The size of so many dice in the field, and their places."""
    rows = max(1, ceil(count / _MOST_ABREAST))
    across = max(1, ceil(count / rows))
    pitch = min(_LARGEST_DIE * 1.3, _FIELD.width / across, _FIELD.height / rows)
    strips = CENTRE.box(_FIELD.width, pitch * rows).rows(rows)
    spots = [
        spot
        for nth, strip in enumerate(strips)
        for spot in row(min(across, count - nth * across), strip.centre.y, pitch)
    ]
    return min(_LARGEST_DIE, pitch * 0.84), spots


def _tilt(throw: int, nth: int) -> float:
    return (3 * throw + 5 * nth) * 7 % 17 - 8


def _lay_dice(stage: Stage, at: At, dice: Placement, choices: Choices, cup: Cup) -> None:
    """The last throw, after any dice that were held. Those that are to stay bear a tick."""
    scene, (size, spots), sprites = stage.scene, _spots(len(dice.dice)), {}
    locked = () if dice.ended else tuple(it for it in dice.aside if it not in choices.pickable)
    placed = list(zip(dice.dice, spots, strict=True))
    for it, spot in placed:
        stays = it in choices.picked or it in locked
        turn = 0 if stays else _tilt(it.throw, it.nth)
        sprites[it] = stage.put(it.id, die(it.face), spot, size / DIE, turn, layer=2)
        if stays:
            stage.put(f"kept-{it.id}", tick(), spot.shifted(dy=size * 0.58), layer=3)
        choices.offer_die(scene, it, stage.box(spot.box(size * 1.15)))
    if at.happened(Rolled):
        mouth = shake(scene, cup.sprite, stage.area.centre)
        tumble(scene, [sprites[it] for it in dice.thrown], mouth, at.throws)


def _earlier_throws(at: At) -> list[Faces]:
    """The throws of the shown turn before its last, the latest first."""
    before = reversed(at.log[: len(at.log) - len(starting_with(at))])
    return _throws(list(takewhile(lambda it: not isinstance(it, TurnEnded), before)))


def _lay_earlier_throws(stage: Stage, at: At) -> None:
    """As many of the latest as fit, small, in a row above the field."""
    earlier: list[tuple[int, int, int]] = []
    for ago, faces in enumerate(_earlier_throws(at), 1):
        if len(earlier) + len(faces) > _MOST_EARLIER:
            break
        earlier[:0] = [(at.throws - ago, nth, face) for nth, face in enumerate(faces)]
    spots = row(len(earlier), _EARLIER_Y, _EARLIER_DIE + 3)
    for (throw, nth, face), spot in zip(earlier, spots, strict=True):
        apart = _BETWEEN_THROWS * (throw - (earlier[0][0] + earlier[-1][0]) / 2)
        stage.put(die_id(throw, nth), die(face), spot.shifted(apart), _EARLIER_DIE / DIE, layer=2)
