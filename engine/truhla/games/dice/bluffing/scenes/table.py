"""The table of the bluffing games: the covered cup, what is claimed of it, and the ladder."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import ClassVar, Literal, TypeVar

from truhla.core.events import Faces
from truhla.games.dice.bluffing.rules.cup import Bluffing, Claimed, Lifted, Shaken, State
from truhla.games.dice.bluffing.rules.games import MIA, Shown
from truhla.games.dice.bluffing.scenes import claims
from truhla.games.dice.bluffing.scenes.covered import PEEK, Covered
from truhla.games.dice.bluffing.scenes.words import BluffingWords
from truhla.games.dice.common.scenes.cloth import captioned, lay_cloth
from truhla.games.dice.common.scenes.holds import listed
from truhla.games.dice.common.scenes.ring import Ring, lay_place, ring
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, PENCIL, SEATS
from truhla.scenes.props.prompt import VERB_HEIGHT, prompt, verb, whose_turn
from truhla.scenes.props.seats import badge, plate
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, rect, text
from truhla.scenes.table import Table
from truhla.scenes.taps import THROW, Hold, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=Bluffing)
At = Moment[State]

_BUBBLE = (104, 92)
_TALL_STAGE = 0.68
"""A stage this high for its width has the answers under the cup, and not beside it."""
_FINGER_SIDEWAYS = 55
_LADDER_ROOM = 406
"""The ladder's width between the usual columns of seats, on a phone held sideways."""
_STAMP = (108, 64)
_VERDICT_MS = 1100
"""When the verdict is shown, which is once the cup is up."""
_LINGER_MS = {Lifted: 2200, Shown: 1600, Claimed: 1100, Shaken: 500}


class BluffingTable(Table[G, State]):
    words: ClassVar[type[BluffingWords]] = BluffingWords
    cloth: ClassVar[str]
    abreast: ClassVar[int]
    """How many claims stand on a rung."""
    example: ClassVar[tuple[int, Faces]]
    """For the diagram: a claim, and dice that prove it false."""

    @staticmethod
    @abstractmethod
    def pattern(box: Box) -> Iterator[Shape]: ...

    @abstractmethod
    def holdings(self, scene: Scene, at: At, seats: Ring, spare: Box) -> None:
        """Draw each seat's penalties, and act out a new one.

        `spare` is a free corner of the cloth.
        """

    @abstractmethod
    def key(self, claim: int, look: str) -> Art:
        """The art of a claim's key, of size `claims.KEY`."""

    def secrecy(self, state: State) -> Literal["hold"]:
        return "hold"

    def draw(self, scene: Scene, at: At) -> None:
        seats = ring(scene, at, wider=max(0, _FINGER_SIDEWAYS * self.abreast - _LADDER_ROOM))
        room = lay_cloth(scene, seats.middle, self.cloth, self.pattern).inset(-4, -2)
        abreast, count = self.abreast, len(self.game.ladder)
        rungs = ceil(count / abreast)
        tallest = max(room.height * 0.61 / rungs, 0 if scene.upright else _FINGER_SIDEWAYS)
        pitch = min(room.width / abreast + 4, tallest, 62)
        ladder, stage = room.cut_bottom(pitch * rungs, 8)
        ladder = ladder.inset(-4, 0)
        if stage.height > stage.width * _TALL_STAGE:
            answers, rest = stage.cut_bottom(_STAMP[1] + 6)
            left, middle = rest.cut_left(stage.width * 0.38)
        else:
            left, rest = stage.cut_left(stage.width * 0.3)
            answers, middle = rest.cut_right(stage.width * 0.32, 4)

        reveal = _reveal(at)
        self._cup(scene, at, middle, reveal)
        spare, said = left.cut_bottom(left.height * 0.36)
        self.holdings(scene, at, seats, spare)
        self._said(scene, at, said, reveal)
        self._answers(scene, at, answers, reveal)
        self._ladder(scene, at, ladder, rungs, abreast)
        for seat, place in enumerate(seats.places):
            lay_place(scene, at, seat, place)
            plate(scene, at, seat, place.plate)
            scene.describe(self.words(self.game).standing(at, seat))
        prompt(scene, at, whose_turn(at), self._hint(at))
        scene.linger = next((ms for kind, ms in _LINGER_MS.items() if at.happened(kind)), 0)

    def diagram(self, scene: Scene) -> None:
        claim, faces = self.example
        lay_cloth(scene, scene.box, self.cloth, self.pattern)
        Covered(scene, Point(210, 122).box(132, 140)).lift(faces, 0, glow=False, now=False)
        scene.put("said", _bubble("", 0, claim), Point(80, 112))
        scene.put("verdict", _stamp(_("A lie!"), bad=True), Point(340, 118), 1, -9)
        captioned(scene, _("Claim more than the last player did"), _("Believe it, or lift the cup"))

    def _cup(self, scene: Scene, at: At, box: Box, reveal: Lifted | Shown | None) -> None:
        covered = Covered(scene, box)
        if at.may_throw:
            scene.target("cup", box, _("Shake the cup"), Play(THROW))
        if reveal:
            faces = reveal.faces if isinstance(reveal, Lifted) else (1, 2)
            covered.lift(faces[::-1], at.throws, glow=at.may_throw, now=reveal in at.events)
            scene.describe(_("Under the cup: {dice}", dice=listed(faces)))
            return
        peeks = bool(at.legal and at.state.phase == "claim")
        cup = covered.down(glow=at.may_throw or peeks, shaken=bool(at.happened(Shaken)))
        if peeks:
            covered.peek(cup, at.state.cup[::-1])
            secret = _("You have {n}", n=self.game.value(at.state.cup))
            scene.target(PEEK, box, _("Hold the cup to peek"), Hold(secret))
        elif not at.may_throw:
            scene.zone(box, Say(_("Only whoever threw may peek")))

    def _said(self, scene: Scene, at: At, box: Box, reveal: Lifted | Shown | None) -> None:
        said = at.state.claims[-1] if at.state.claims else None
        if isinstance(reveal, Lifted):
            said = reveal.claimant, reveal.claim
        if said:
            player, scale = (
                at.players[said[0]],
                min(box.width / _BUBBLE[0], box.height / _BUBBLE[1]),
            )
            bubble = scene.put(
                "said", _bubble(player.name, player.look, said[1]), box.centre, scale
            )
            scene.describe(_("{name} claims {n}", name=player.name, n=said[1]))
            if at.happened(Claimed):
                scene.clock = bubble.starts(scale=scale * 0.3, art=bubble.art).lands(260).time
                scene.sound("hop", 0)

    def _answers(self, scene: Scene, at: At, box: Box, reveal: Lifted | Shown | None) -> None:
        if box.width > 3 * box.height:
            upper, lower = box.centre.box(box.width - 20, VERB_HEIGHT + 4).columns(2, 12)
        else:
            upper, lower = box.centre.box(box.width, 2 * VERB_HEIGHT + 14).rows(2, 10)
        if reveal:
            lie = isinstance(reveal, Lifted) and reveal.lie
            word = _("Mia!") if isinstance(reveal, Shown) else _("A lie!") if lie else _("True!")
            scale = min(1.2, box.width / _STAMP[0])
            stamp = scene.put(f"verdict-{at.throws}", _stamp(word, bad=lie), box.centre, scale, -9)
            if reveal in at.events:
                stamp.starts(_VERDICT_MS, alpha=0, scale=scale * 2.2).lands(180, ease="in")
                scene.sound("bad" if lie else "good", _VERDICT_MS + 180)
        elif "doubt" in at.legal:
            if "believe" in at.legal:
                verb(scene, "believe", upper, _("Believe"), Play("believe", THROW), quiet=True)
            verb(scene, "doubt", lower, _("Doubt"), Play("doubt"))
        elif at.legal:
            has_button = MIA in self.game.ladder or "again" in at.legal
            self._peeking(scene, at, upper if has_button else box, lower)

    def _peeking(self, scene: Scene, at: At, box: Box, button: Box) -> None:
        """Offer the peek.

        Nothing drawn here may differ with the throw, except while the cup is held.
        """
        advice = text(_("Hold the cup to peek"), box.centre, 14, PAPER, fit=box.width - 8, lines=3)
        scene.draw("advice", box, [advice]).unless = PEEK
        truth = str(self.game.value(at.state.cup))
        value = text(truth, box.centre, 40, HIGHLIGHT, font="display")
        scene.draw("truth", box, [value], when=PEEK)
        if "again" in at.legal:
            verb(scene, "again", button, _("Throw again"), Play("again", THROW), quiet=True)
        if MIA in self.game.ladder:
            verb(scene, "show", button, _("Show 21"), Play("show"), quiet=True)
            scene.targets["show"] = replace(scene.targets["show"], aside=True)

    def _ladder(self, scene: Scene, at: At, box: Box, rungs: int, abreast: int) -> None:
        game, state = self.game, at.state
        scene.put("ladder", claims.woodwork(box, rungs), ORIGIN, layer=-0.5)
        higher, claimants = game.above(state.claim), {claim: seat for seat, claim in state.claims}
        truth = game.value(state.cup) if at.legal and state.cup else None
        for claim, cell in zip(
            game.ladder, claims.cells(box, len(game.ladder), abreast), strict=True
        ):
            look = "open" if claim in higher else "standing" if claim == state.claim else "passed"
            spot, action = claims.key_in(cell), f"claim {claim}"
            drawn = self.key(claim, look)
            scene.put(f"claim-{claim}", drawn, spot.centre, spot.width / claims.KEY)
            if action in at.legal:
                scene.target(f"claim-{claim}", cell, _("Claim {n}", n=claim), Play(action))
            elif at.legal:
                scene.zone(cell, Play(action))
            if claim in claimants:
                pin = _pin(at.players[claimants[claim]].look)
                scene.put(f"pin-{claim}", pin, spot.at(0.92, 0.06), layer=1)
            if claim == truth and state.phase == "claim":
                halo = rect(spot.inset(-1), radius=9, stroke=HIGHLIGHT, width=4)
                scene.draw("true-claim", spot.inset(-4), [halo], layer=2, when=PEEK)

    def _hint(self, at: At) -> str:
        state = at.state
        if at.legal and state.phase == "judge":
            if "believe" in at.legal and self.game.throws > 1:
                return _(
                    "Claimed after throw {n} of {all}. Believe it, or doubt",
                    n=state.rethrows + 1,
                    all=self.game.throws,
                )
            if "believe" in at.legal:
                return _("Believe it and throw more, or doubt and lift the cup")
            return _("Nothing is higher than that, so you have to doubt it")
        if "again" in at.legal:
            throw = _("Throw {n} of {all}", n=state.rethrows + 1, all=self.game.throws)
            if state.claim is None:
                return _("{throw}. Peek, then claim or throw again", throw=throw)
            return _("{throw}. Claim more than {n}, or throw again", throw=throw, n=state.claim)
        if at.legal and state.claim is not None:
            return _("Peek, then claim more than {n}. You may lie", n=state.claim)
        if at.legal:
            return _("Peek, then tap what you claim to have")
        words = self.words(self.game)
        news = since(at, Lifted)[:1] if isinstance(_reveal(at), Lifted) else at.log[-1:]
        told = [line for event in news if (line := words.tell(event, at))]
        if not at.log and (forfeit := words.forfeit()):
            told.append(_("Whoever loses {forfeit}", forfeit=forfeit))
        return ". ".join([*told, _("Tap the cup to throw")] if at.may_throw else told)


def _reveal(at: At) -> Lifted | Shown | None:
    """The event that laid the dice open, if they still lie open."""
    return next((it for it in since(at, Shaken) if isinstance(it, Lifted | Shown)), None)


@art(*_BUBBLE)
def _bubble(name: str, look: int, claim: int) -> Iterator[Shape]:
    body = "M-34-42H34Q49-42 49-27V14Q49 29 34 29H-14L-38 43-32 29Q-49 29-49 14V-27Q-49-42-34-42Z"
    yield path(body, CARD, stroke=SEATS[look].colour, width=3, shadow=3)
    yield text(name, (0, -27), 14.5, PENCIL, font="bold", fit=88)
    yield text(f"{claim}!", (0, 3 if name else -6), 36, INK, font="display", fit=88)


@art(*_STAMP)
def _stamp(word: str, *, bad: bool) -> Iterator[Shape]:
    colour, box = ACCENT if bad else "#1f7a4c", ORIGIN.box(100, 52)
    yield rect(box, CARD, 8, shadow=3)
    yield rect(box.inset(4), radius=5, stroke=colour, width=3)
    yield text(word, ORIGIN, 25, colour, font="display", fit=82)


@art(18, 18)
def _pin(look: int) -> Iterator[Shape]:
    yield circle(ORIGIN, 8.5, CARD)
    yield badge(look, ORIGIN, 7.3)
