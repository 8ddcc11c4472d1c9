"""The table of the holding games: a ladder of hands, a tray, and a card for each seat."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from truhla.core.events import Event, Faces
from truhla.games.dice.common.rules.holds import THROWS, Hand
from truhla.games.dice.common.rules.mats import MatTaken, WentSafe
from truhla.games.dice.common.rules.rounds import RoundWon, State, TurnEnded
from truhla.games.dice.common.scenes.cloth import (
    PRINTED,
    Pattern,
    captioned,
    lay_cloth,
    notice,
    printed,
)
from truhla.games.dice.common.scenes.holds import HeldDice, Places, listed
from truhla.games.dice.common.scenes.mat_words import safe
from truhla.games.dice.common.scenes.recent_events import last_turns
from truhla.games.dice.holding.rules.contests import Collected, Drew
from truhla.games.dice.holding.rules.turn import Holding
from truhla.games.dice.holding.scenes.crests import CREST
from truhla.games.dice.holding.scenes.frames import Frame
from truhla.games.dice.holding.scenes.ladder import Rung, draw_ladder
from truhla.games.dice.holding.scenes.layout import Layout, Row
from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, PENCIL, mix
from truhla.scenes.props.dice import die
from truhla.scenes.props.prompt import VERB_HEIGHT, prompt, verb, whose_turn
from truhla.scenes.props.seats import likeness
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import Play
from truhla.text import Texts, number

_ = Texts(__name__)

G = TypeVar("G", bound=Holding[Any])
At = Moment[State[Hand, Any]]

_SETTLEMENTS = (MatTaken, Collected, Drew, RoundWon)
_CAPTION_HEIGHT = 19
_LINGER_MS = 550
_SETTLED_LINGER_MS = 1500


class HoldingTable(Table[G, State[Hand, Any]]):
    cloth: ClassVar[str]
    setting: ClassVar[tuple[Frame, Pattern]]
    """What the ladder is built into, and the view behind the dice."""
    ending: ClassVar[type[Event]] = TurnEnded
    example: ClassVar[tuple[Faces, int, Faces]]
    """For the diagram: a first throw, how many of its first dice are held, and the final hand."""

    @abstractmethod
    def rungs(self) -> tuple[Rung, ...]:
        """The ladder's rungs, from the top."""

    @abstractmethod
    def rungs_of(self, faces: Faces) -> Sequence[int]:
        """The rungs that these dice reach, the highest first."""

    @abstractmethod
    def reading(self, faces: Faces) -> str:
        """What the dice are, or the sum that they make."""

    @abstractmethod
    def to_beat(self, at: At) -> int | None:
        """The seat whose hand the one in turn has to beat."""

    @abstractmethod
    def crest(self, at: At | None) -> Art:
        """The game's own prop, of size CREST, as it is now or else at the start."""

    @abstractmethod
    def caption(self, at: At) -> str:
        """How far the game has come."""

    @abstractmethod
    def act_out(self, scene: Scene, at: At, layout: Layout) -> None:
        """Show what a hand has just won or lost."""

    @abstractmethod
    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        """Draw what shows the seat's score."""

    def challenge(self, at: At) -> str:
        """What the seat in turn has to do to stand well."""
        return ""

    def draw(self, scene: Scene, at: At) -> None:
        game, layout = self.game, Layout.of(scene, self.game.players)
        room = lay_cloth(scene, layout.tray, self.cloth, self.setting[1])
        verbs, room = room.cut_bottom(VERB_HEIGHT + 2, 6)
        places = Places.within(room, game.dice)
        stand = places.cup.inset(0, -3)
        scene.draw("stand", stand, [rect(stand, "#140a04b0", 12)], layer=-0.7)
        dice = HeldDice(scene, at, game.holds, places, game.limit(at.state), self.ending)
        self.act_out(scene, at, layout)

        faces = self._in_play(at)
        if dice.choosing:
            stop, verbs = verbs.cut_right(104, 6)
            verb(scene, "stop", stop, _("Stop"), Play("stop"))
        notice(scene, "notice", verbs, [self.reading(faces)] if faces else self._last_turn(at))
        hands, rival = _hands(at), None if at.over else self.to_beat(at)
        self._ladder(scene, at, layout.ladder, hands, rival)
        self._crest(scene, at, layout.crest)
        for seat, box in enumerate(layout.rows):
            self._seat(scene, at, seat, box, hands.get(seat, ()), seat == rival)
        hint = dice.hint or (_("Stop, or put a die back") if dice.choosing else "")
        hints = (self.challenge(at), hint or self._limit(at))
        prompt(scene, at, whose_turn(at), ". ".join(it for it in hints if it))
        settled = any(isinstance(event, _SETTLEMENTS) for event in at.events)
        scene.linger = _SETTLED_LINGER_MS if settled else _LINGER_MS * bool(at.events)

    def diagram(self, scene: Scene) -> None:
        first, held, final = self.example
        lay_cloth(scene, scene.box, self.cloth)
        self._put_crest(scene, None, Box(276, 62, 124, 116))
        pitch = min(58, 240 / len(first))
        for nth, (before, after) in enumerate(zip(first, final, strict=True)):
            spot, stays = Point(148 + pitch * (nth - (len(first) - 1) / 2), 88), nth < held
            size, alpha = pitch / 72, 1 if stays else 0.45
            scene.put(f"first-{nth}", die(before), spot, size, alpha=alpha, glow=stays)
            scene.put(f"final-{nth}", die(after), spot.shifted(dy=64), size)
        heading = _("Hold what suits you, and throw the rest again")
        captioned(scene, heading, self.reading(tuple(sorted(final))))

    def _in_play(self, at: At) -> Faces:
        """The dice on which the seat in turn could stop."""
        return at.state.turn.faces if at.state.turn.loose and not at.over else ()

    def _limit(self, at: At) -> str:
        limit = self.game.limit(at.state)
        if limit == THROWS:
            return ""
        return _.plural("Only {n} throw this round", "Only {n} throws this round", limit)

    def _last_turn(self, at: At) -> list[str]:
        """The hand that lies on the shelf, and what came of it."""
        events = since(at)[::-1]
        ended = next((it for it in events if isinstance(it, TurnEnded)), None)
        if ended is None:
            return [] if at.log else [_("Hold what suits you, and throw the rest again")]
        words = self.words(self.game)
        outcomes = (words.tell(it, at) for it in events if not isinstance(it, WentSafe))
        hand = f"{at.name(ended.seat)}: {self.reading(ended.turn.faces)}"
        return [hand, *[it for it in outcomes if it][:1]]

    def _ladder(
        self, scene: Scene, at: At, box: Box, hands: dict[int, Faces], rival: int | None
    ) -> None:
        tops = {seat: it[0] for seat, faces in hands.items() if (it := self.rungs_of(faces))}
        climbers = defaultdict(list)
        for seat, rung in sorted(tops.items()):
            climbers[rung].append(at.players[seat].look)
        lit = self.rungs_of(faces) if (faces := self._in_play(at)) else ()
        beaten = None if rival is None else tops.get(rival)
        draw_ladder(scene, box, self.setting[0], self.rungs(), lit, beaten, climbers)

    def _put_crest(self, scene: Scene, at: At | None, box: Box) -> None:
        scale = min(box.width / CREST[0], box.height / CREST[1])
        scene.put("crest", self.crest(at), box.centre, scale, layer=-0.7)

    def _crest(self, scene: Scene, at: At, box: Box) -> None:
        height = min(box.height, box.width * CREST[1] / CREST[0] + _CAPTION_HEIGHT)
        below, above = box.centre.box(box.width, height).cut_bottom(_CAPTION_HEIGHT)
        self._put_crest(scene, at, above)
        caption = self.caption(at)
        words = text(caption, below.centre, 13.5, PAPER, font="display", fit=below.width)
        scene.draw("caption", below, [words])
        scene.describe(caption)

    def _seat(self, scene: Scene, at: At, seat: int, box: Box, faces: Faces, rival: bool) -> None:
        row, state = Row.of(box, self.game.dice), at.state
        playing = seat in state.order or seat in dict(state.proper)
        scene.draw(f"seat-{seat}", box, _card(at, seat, box, row, playing), layer=-0.5)
        pitch = min(row.hand.height, row.hand.width / self.game.dice)
        hand = row.hand.cut_right(pitch * self.game.dice)[0].fit(self.game.dice)
        if playing and not faces:
            slots = (it.inset(1.2) for it in hand.columns(self.game.dice))
            blanks = [rect(it, radius=4, stroke="#c9b78f", width=1, dash=(2, 3)) for it in slots]
            scene.draw(f"no-hand-{seat}", hand, blanks)
        if faces:
            scene.put(f"hand-{seat}", printed(faces), hand.centre, pitch / PRINTED)
            if rival:
                scene.draw(
                    "rival",
                    hand.inset(-3),
                    [rect(hand.inset(-1), radius=5, stroke=ACCENT, width=2)],
                )
        if playing or state.scores[seat] or not self.game.low_wins:
            self.things(scene, at, seat, row.things)
        else:
            words = text(safe(), row.things.at(0, 0.5), 12.5, PENCIL, font="bold", align="left")
            scene.draw(f"things-{seat}", box, [words])
        standing = self.words(self.game).standing(at, seat)
        scene.describe(f"{at.name(seat)}: {standing}. {listed(faces)}".strip())


def _card(at: At, seat: int, box: Box, row: Row, playing: bool) -> Iterator[Shape]:
    player, line = at.players[seat], row.heading
    if seat in at.winners if at.over else seat == at.turn:
        yield rect(
            box.inset(1), mix(CARD, HIGHLIGHT, 0.4), 7, stroke=HIGHLIGHT, width=2.5, shadow=2
        )
    else:
        yield rect(box, CARD if playing else "#d5c5a8", 7, shadow=2)
    size, score = min(17, max(12.5, line.height * 0.75)), number(at.state.scores[seat])
    room = line.width - 20 - len(score) * (size + 2) * 0.62
    yield likeness(player, line.at(0, 0.5).shifted(4), 6, grow=3.5, bare=True)
    start = line.at(0, 0.5).shifted(15)
    yield text(player.name, start, size, INK, font="display", align="left", fit=room)
    yield text(score, line.at(1, 0.5), size + 2, INK, font="display", align="right")


def _hands(at: At) -> dict[int, Faces]:
    hands = {seat: hand.faces for seat, hand in last_turns(at, _SETTLEMENTS).items()}
    if at.state.turn.throws and not at.over:
        hands.pop(at.turn, None)
    return hands
