"""The tables of Chicago No. 2, Max, Max and Moritz and Three Pairs."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from truhla.core.events import Faces
from truhla.games.dice.common.rules.chicago import chicago_total, chicago_value
from truhla.games.dice.common.rules.mats import MatTaken
from truhla.games.dice.common.rules.rounds import RoundWon
from truhla.games.dice.common.scenes import characters
from truhla.games.dice.common.scenes.beer_mats import lay_mats, send_mat
from truhla.games.dice.common.scenes.cloth import lay_ground, strew
from truhla.games.dice.common.scenes.few_chips import lay_chips
from truhla.games.dice.common.scenes.round_words import which_round
from truhla.games.dice.holding.rules.contests import (
    CHICAGO,
    POOL,
    ChicagoTwo,
    Collected,
    Contest,
    Drew,
    Max,
    MaxAndMoritz,
    MaxHand,
    ThreePairs,
    pairs_in,
)
from truhla.games.dice.holding.scenes import crests, frames, scenery
from truhla.games.dice.holding.scenes.ladder import Rung
from truhla.games.dice.holding.scenes.layout import Layout
from truhla.games.dice.holding.scenes.table import At, HoldingTable
from truhla.games.dice.holding.scenes.words import HoldingWords
from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.props.chips import slide
from truhla.scenes.scene import Scene
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=Contest[Any])


def _digits(faces: Faces) -> str:
    return "".join(map(str, faces[::-1]))


class ContestTable(HoldingTable[G]):
    words = HoldingWords

    @abstractmethod
    def name(self, faces: Faces) -> str:
        """The hand in a word or two."""

    def reading(self, faces: Faces) -> str:
        return self.name(faces)

    def to_beat(self, at: At) -> int | None:
        return next(iter(self.game.singled_out(at.state)), None)

    def challenge(self, at: At) -> str:
        if (rival := self.to_beat(at)) is None:
            return _("Tie-break") if at.state.proper else ""
        return _("To beat: {hand}", hand=self.name(at.state.turns[rival].faces))


class ChicagoTwoTable(ContestTable[ChicagoTwo]):
    cloth = "#1f5c45"
    setting = frames.beer, scenery.seen(scenery.taproom, "#2f4a2c", "#5a3418")
    example = ((1, 6, 2), 2, (1, 6, 5))
    _FROM = (300, 200, 160, 100, 60, 0)

    def rungs(self) -> tuple[Rung, ...]:
        examples = ((1, 1, 2), (1, 6, 2), (1, 3, 2), (6, 3, 2))
        return (
            Rung(CHICAGO, "Chicago"),
            Rung((1, 1, 1), "300"),
            *(
                Rung(it, _("from {n}", n=n))
                for it, n in zip(examples, self._FROM[1:], strict=False)
            ),
            Rung((5, 3, 2), _("small fry")),
        )

    def rungs_of(self, faces: Faces) -> Sequence[int]:
        total = chicago_total(faces)
        return [0 if faces == CHICAGO else 1 + sum(total < least for least in self._FROM)]

    def name(self, faces: Faces) -> str:
        return "Chicago" if faces == CHICAGO else str(chicago_total(faces))

    def reading(self, faces: Faces) -> str:
        parts = " + ".join(map(str, sorted(map(chicago_value, faces), reverse=True)))
        return "Chicago!" if faces == CHICAGO else f"{parts} = {chicago_total(faces)}"

    def crest(self, at: At | None) -> Art:
        return crests.pub(self.game.pile(at.state) if at else self.game.mats)

    def caption(self, at: At) -> str:
        if self.game.pile(at.state):
            return _("The lowest takes a mat")
        return _("The highest hands one on")

    def act_out(self, scene: Scene, at: At, layout: Layout) -> None:
        if taken := at.happened(MatTaken):
            source = layout.crest if taken.giver is None else layout.rows[taken.giver]
            send_mat(scene, source.at(0.6, 0.5), layout.rows[taken.seat].at(0.25, 0.6))

    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        lay_mats(scene, f"things-{seat}", at.state.scores[seat], box)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#35602c")
        scene.put("pub", crests.pub(5), Point(100, 46), 1.04)
        strew(scene, 0.6, (4, 58, 104, -10), (5, 101, 106, 5), (6, 144, 103, 14))


class MaxTable(ContestTable[Max]):
    cloth = "#4a5230"
    setting = frames.banner, scenery.seen(scenery.camp, "#c98f45", "#3f4a26")
    example = ((1, 1, 3), 2, (1, 1, 6))

    def rungs(self) -> tuple[Rung, ...]:
        kinds = (
            ((1, 1, 1), _("General Max")),
            ((1, 1, 6), "Max"),
            ((6, 6, 6), _("Hard")),
            ((6, 5, 4), _("Straight")),
            ((6, 6, 5), _("Pair")),
            ((6, 5, 3), _("The rest")),
        )
        return tuple(Rung(*it, crests.insignia(5 - nth)) for nth, it in enumerate(kinds))

    def rungs_of(self, faces: Faces) -> Sequence[int]:
        return [MaxHand.GENERAL - self.game.strength(faces)[0]]

    def name(self, faces: Faces) -> str:
        kind, first, second, _third = self.game.strength(faces)
        if kind == MaxHand.GENERAL:
            return _("General Max")
        if kind == MaxHand.PLAIN:
            return _digits(faces)
        digits = {MaxHand.MAX: f"11{first}", MaxHand.PAIR: f"{first}{first}{second}"}
        rung = self.rungs()[MaxHand.GENERAL - kind]
        return f"{rung.name} {digits.get(MaxHand(kind), _digits(faces))}"

    def crest(self, at: At | None) -> Art:
        return crests.general_max()

    def caption(self, at: At) -> str:
        return which_round(at.state.round, self.game.rounds)

    def act_out(self, scene: Scene, at: At, layout: Layout) -> None:
        if collected := at.happened(Collected):
            start, ends = scene.clock, [scene.clock]
            for seat, paid in enumerate(collected.payments):
                scene.clock = start + 60 * seat
                source, to = (layout.rows[it].at(0.3, 0.6) for it in (seat, collected.seat))
                slide(scene, f"paid-{seat}", paid, source, to)
                ends.append(scene.clock)
            scene.clock = max(ends)

    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        lay_chips(scene, f"things-{seat}", at.state.scores[seat], 2 * self.game.chips, box)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#6d7542")
        scene.put("general", crests.general_max(), Point(100, 52), 1.12)
        strew(scene, 0.55, (1, 60, 108, -9), (1, 100, 109, 3), (1, 140, 107, 11))


class MaxAndMoritzTable(ContestTable[MaxAndMoritz]):
    cloth = "#7a3526"
    setting = frames.cottage, scenery.seen(scenery.village, "#c9763c", "#55402a")
    example = ((6, 6, 2), 2, (6, 6, 6))

    def rungs(self) -> tuple[Rung, ...]:
        sitters = (
            characters.widow,
            characters.tailor,
            characters.teacher,
            characters.uncle,
            characters.farmer,
        )
        emblems = (crests.rascals(), *map(crests.portrait, sitters))
        return (
            *(
                Rung((6 - nth,) * 3, self.name((6 - nth,) * 3), it)
                for nth, it in enumerate(emblems)
            ),
            Rung((6, 5, 2), _("House number"), crests.house_number()),
        )

    def rungs_of(self, faces: Faces) -> Sequence[int]:
        return [6 - faces[0] if faces[0] == faces[2] else 6]

    def name(self, faces: Faces) -> str:
        if faces[0] != faces[2]:
            return _digits(faces)
        return (
            _("Farmer Grump"),
            _("Uncle Fred"),
            _("Teacher Hare"),
            _("Master Goat"),
            _("Widow Black"),
            _("Max and Moritz"),
        )[faces[0] - 1]

    def reading(self, faces: Faces) -> str:
        return _("{hand}, worth {n}", hand=self.name(faces), n=self.game.worth(faces))

    def crest(self, at: At | None) -> Art:
        return crests.rascals_at_the_plate(self.game.pool(at.state) if at else POOL)

    def caption(self, at: At) -> str:
        if at.state.shared:
            return _("The highest returns chips")
        return _("The lowest takes: {n} left", n=self.game.pool(at.state))

    def act_out(self, scene: Scene, at: At, layout: Layout) -> None:
        if drew := at.happened(Drew):
            ends = layout.crest.centre, layout.rows[drew.seat].at(0.3, 0.6)
            source, to = ends if drew.chips > 0 else ends[::-1]
            slide(scene, "drawn", abs(drew.chips), source, to)

    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        lay_chips(scene, f"things-{seat}", at.state.scores[seat], POOL, box)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#d9a441")
        scene.put("rascals", crests.rascals_at_the_plate(POOL), Point(100, 81), 1.2)
        strew(scene, 0.48, (6, 68, 24, -14), (6, 101, 46, 8), (6, 128, 19, 18))


class ThreePairsTable(ContestTable[ThreePairs]):
    cloth = "#2f6136"
    setting = frames.cherry_tree, scenery.seen(scenery.orchard, "#7fb6a0", "#2f6136")
    example = ((5, 5, 3, 3, 1, 2), 4, (5, 5, 3, 3, 6, 6))

    def rungs(self) -> tuple[Rung, ...]:
        examples = ((6, 6, 4, 4, 2, 2), (6, 6, 4, 4), (6, 6), (1, 2, 3, 4, 5, 6))
        return tuple(
            Rung(it, _pairs(3 - nth), crests.cherry_pairs(3 - nth))
            for nth, it in enumerate(examples)
        )

    def rungs_of(self, faces: Faces) -> Sequence[int]:
        return [3 - len(pairs_in(faces))]

    def name(self, faces: Faces) -> str:
        pairs, total = self.game.strength(faces)
        return _("{hand}, worth {n}", hand=_pairs(pairs), n=total) if pairs else _pairs(0)

    def reading(self, faces: Faces) -> str:
        pairs = pairs_in(faces)
        if len(pairs) < 2:
            return self.name(faces)
        parts = " + ".join(str(2 * face) for face in pairs)
        return f"{_pairs(len(pairs))}: {parts} = {2 * sum(pairs)}"

    def crest(self, at: At | None) -> Art:
        return crests.cherry_bough()

    def caption(self, at: At) -> str:
        return which_round(at.state.round, self.game.rounds)

    def act_out(self, scene: Scene, at: At, layout: Layout) -> None:
        if won := at.happened(RoundWon):
            start = scene.clock
            for seat in won.winners:
                spot = layout.rows[seat].at(0.2, 0.6)
                prize = scene.put(
                    f"prize-{seat}", crests.cherry_pairs(1), spot, 0.6, alpha=0, layer=6
                )
                track = prize.starts(start, at=layout.crest.centre, scale=1).to(100, alpha=1)
                scene.clock = track.to(700, arc=30, at=spot, scale=0.6).time
                track.lands(200)
            scene.sound("good")

    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        won, size = at.state.scores[seat], min(box.height * 1.1, 48)
        pitch = min(size, (box.width - size) / max(1, won - 1))
        for nth in range(won):
            spot = box.at(0, 0.5).shifted(size / 2 + pitch * nth)
            scene.put(f"cherries-{seat}-{nth}", crests.cherry_pairs(1), spot, size / crests.EMBLEM)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#9cc6d6")
        scene.put("bough", crests.cherry_bough(), Point(100, 46), 1.2)
        for x, face in ((36, 2), (100, 6), (162, 4)):
            strew(scene, 0.42, (face, x - 14, 106, -8), (face, x + 14, 108, 7))


def _pairs(count: int) -> str:
    return _.plural("{n} pair", "{n} pairs", count) if count else _("no pair")
