"""The table of charades: a peek at the word, a clock to read across a room, one big button."""

from collections.abc import Iterator
from math import tau
from typing import ClassVar, Literal

from truhla.core.game import TABLE
from truhla.games.charades.rules.charades import HIDDEN, KINDS, Charades, Given, Mimed, State
from truhla.games.charades.rules.lists import LONGEST_WORD
from truhla.games.charades.scenes import pictures
from truhla.games.charades.scenes.checking import GIVE_UP, check, stop_at
from truhla.games.charades.scenes.keys import GREEN, big_key, small_key
from truhla.games.charades.scenes.scoreboard import scoreboard
from truhla.games.charades.scenes.theatre import (
    MIME,
    SLIP,
    boards_of,
    emblem,
    jigsaw,
    mime,
    sealed,
    slip,
    theatre,
)
from truhla.games.charades.scenes.words import CharadesWords, kind_name, seconds, verdict
from truhla.scenes.art import Art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, SEATS, darker
from truhla.scenes.props.prompt import prompt
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, radial, text
from truhla.scenes.table import Deck, Question, Table, Timer
from truhla.scenes.taps import Hold, Pause, Say
from truhla.text import Texts, language

_ = Texts(__name__)

LAST_SECONDS = 10
GRACE_SECONDS = 5
"""How long after the time is up a word that was guessed can still be put in."""
_READ_THE_WORD_MS = 2600
_GAP = 8
_PIECES = ("#ffd45c", "#a9d8ef", "#f4b6a8")
_PEEK = "peek"


class CharadesTable(Table[Charades, State]):
    words: ClassVar[type[CharadesWords]] = CharadesWords
    has_choices = False
    has_bots = False
    velvet: ClassVar[str] = "#a82a26"

    @property
    def hurry(self) -> None:
        return None

    @property
    def rotates(self) -> bool:
        """With an odd number, another starter would mean other teams."""
        return not (self.game.in_teams and self.game.players % 2)

    def looks(self) -> list[int]:
        return [place % 2 if self.game.in_teams else place for place in range(self.game.players)]

    def secrecy(self, state: State) -> Literal["hold", "none"]:
        return "hold" if state.word else "none"

    def timer(self, state: State) -> Timer | None:
        name = f"word-{len(state.past)}"
        return (
            Timer(name, self.game.seconds + GRACE_SECONDS, "timeout", waits=True)
            if state.word
            else None
        )

    @property
    def _spoken(self) -> str:
        return language() if self.game.language == "app" else self.game.language

    def deck(self, state: State) -> Deck:
        return Deck(self._spoken, [f"word {word}" for word in self.game.stock(self._spoken)])

    def pictures(self) -> Deck:
        return Deck(self._spoken, [f"word {word}" for word in pictures.pictured(self._spoken)])

    def merit(self, state: State, seat: int) -> int | None:
        return -state.times[seat] if self.game.gained_time(state, seat) else None

    def question(self, at: Moment[State]) -> Question | None:
        if not self.game.typed:
            return None
        team = self.words(self.game).side_name(at, at.turn + 1)
        return Question(
            _("{team}, think of something", team=team),
            _("{name} will mime it. The other team must not look!", name=at.name(at.turn)),
            "word",
            LONGEST_WORD,
        )

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        words, room = self.words(self.game), scene.box.inset(_GAP, 4).shifted(dy=-2)
        if scene.upright:
            boards, rest = room.cut_top(76, _GAP)
            keys, stage = rest.cut_bottom(min(190, rest.height * 0.27), _GAP)
        else:
            column, stage = room.cut_right(min(250, room.width * 0.31), _GAP + 2)
            keys, boards = column.cut_bottom(column.height * 0.47, _GAP)
        scene.put("theatre", theatre(stage, self.velvet), ORIGIN, layer=-1)
        sides = scoreboard(scene, at, words, boards)
        inner = self._billing(scene, at, boards_of(stage))
        if not at.state.word or at.over:
            self._curtain_call(scene, at, inner, sides)
            scale = min(keys.width / SLIP[0], keys.height / SLIP[1]) * 0.6
            scene.put(
                "envelope", sealed(self.velvet), keys.centre, scale, alpha=0 if at.over else 1
            )
            advice = _("Next: {name}", name=at.name(at.turn)), ""
        elif at.draft:
            envelope = check(scene, at, self.game, inner, keys)
            scale = min(envelope.width / SLIP[0], envelope.height / SLIP[1]) * 0.7
            scene.put("envelope", sealed(self.velvet), envelope.centre, scale)
            advice = _("Is that right?"), _("You can correct the time, or go back to miming")
        elif at.paused and not at.seconds:
            self._ready(scene, at, inner, keys)
            hint = _("Hold the envelope so that only you see it. Then start the clock")
            advice = _("{name} mimes", name=at.name(at.turn)), hint
        else:
            self._running(scene, at, inner, keys)
            hint = _("Paused") if at.paused else _("No talking, writing or pointing")
            if at.seconds >= self.game.seconds:
                hint = _("The time is up")
            advice = _("{name} mimes", name=at.name(at.turn)), hint
        prompt(scene, at, *advice)

    def _billing(self, scene: Scene, at: Moment[State], inner: Box) -> Box:
        """The round, and the kind of phrase. Returns the room below them."""
        game, kind = self.game, at.state.kind
        which = _("Round {n} of {all}", n=game.round(at.state), all=game.rounds)
        strip, rest = inner.cut_top(44 if kind else 20)
        shapes = [text(which, strip.centre, 13, GOLD, font="bold")]
        if kind:
            left = strip.centre.shifted(dx=-66)
            shapes = [
                emblem(kind).placed(left.shifted(dx=-26), 0.66),
                text(kind_name(kind), left.shifted(dy=-7), 22, PAPER, font="display", align="left"),
                text(which, left.shifted(dy=14), 12, GOLD, font="bold", align="left"),
            ]
            scene.describe(kind_name(kind))
        scene.draw("billing", strip, shapes)
        scene.describe(which)
        return rest

    def _mime(self, scene: Scene, at: Moment[State], box: Box) -> None:
        scale = min(box.width / MIME[0], box.height / MIME[1])
        feet = box.at(0.5, 1).shifted(dy=-MIME[1] * scale / 2)
        turn = len(at.state.past)
        sprite = scene.put(f"mime-{turn}", mime(at.players[at.turn].colour, turn), feet, scale)
        sprite.unless = _PEEK
        if at.happened(Given):
            wings = feet.shifted(dx=-box.width * 0.4)
            sprite.starts(at=wings, alpha=0).to(220, arc=14, at=wings.towards(feet, 0.5), alpha=1)
            sprite.then(0).lands(220, arc=14)

    def _ready(self, scene: Scene, at: Moment[State], inner: Box, keys: Box) -> None:
        self._mime(scene, at, inner)
        envelope, start = (keys.columns if scene.upright else keys.rows)(2, _GAP)
        self._peek(scene, at, inner, envelope, _("Hold to look"))
        if at.legal:
            start = start.centre.box(start.width, min(start.height, 112))
            big_key(scene, "start", start, _("Start!"), ACCENT, Pause())
            scene.zone(inner, Say(_("Hold the envelope to see what to mime")))

    def _peek(self, scene: Scene, at: Moment[State], inner: Box, box: Box, caption: str) -> None:
        """The word comes up on the stage, where no finger covers it."""
        word, words = at.state.word, self.words(self.game)
        scale = min(box.width / SLIP[0], box.height / SLIP[1]) * 0.94
        envelope = sealed(self.velvet, caption)
        scene.put("envelope", envelope, box.centre, scale, -2, glow=bool(caption and at.legal))
        if at.happened(Given):
            scene.sound("card")
        if at.legal and word != HIDDEN:
            sheet = inner.centre.box(inner.width + 24, min(inner.height, 230))
            scene.draw("word", sheet, self._written(sheet, word), layer=8, when=_PEEK)
            tells = " + ".join(words.parts(word))
            told = f"{words.whole(word)}: {tells}" if tells else words.whole(word)
            scene.target(_PEEK, box, _("Hold to look"), Hold(told))

    def _written(self, box: Box, word: str) -> Iterator[Shape]:
        words = self.words(self.game)
        whole, parts = words.whole(word), words.parts(word)[: len(_PIECES)]
        yield from slip(box, self.velvet)
        room = box.inset(22, 20)
        if not parts and pictures.has_picture(whole):
            room, above = room.cut_bottom(room.height * 0.17, 4)
            side = min(above.width, above.height)
            yield pictures.picture(whole).placed(above.centre, side / pictures.SIDE)
        elif parts:
            row, room = room.cut_bottom(min(66, room.height * 0.48))
            yield from _pieces(row.inset(6, 0).shifted(dy=-4), parts)
        size, lines = (44, 1) if len(whole) < 14 else (34, 2) if len(whole) < 34 else (27, 4)
        size = min(size, int(room.height / lines / 1.1))
        yield text(whole, room.centre, size, INK, font="display", fit=room.width, lines=lines)

    def _running(self, scene: Scene, at: Moment[State], inner: Box, keys: Box) -> None:
        left = max(0, self.game.seconds - at.seconds)
        dial = inner.inset(0, 4).fit()
        scene.draw("dial", dial, _dial(dial, left, self.game.seconds, paused=at.paused))
        if 0 < left <= LAST_SECONDS and not at.paused:
            scene.sound("tick")
        elif at.seconds == self.game.seconds and not at.paused:
            scene.sound("buzz")
        if at.actor != TABLE or not at.legal:
            return
        small, big = keys.cut_bottom(48, _GAP)
        envelope, pause, give_up = small.columns(3, 6)
        self._peek(scene, at, inner, envelope, "")
        if at.paused:
            big_key(scene, "resume", big, _("Carry on"), ACCENT, Pause())
            return
        big_key(scene, "guessed", big, _("Guessed!"), GREEN, stop_at(self.game.seconds - left))
        small_key(scene, "pause", pause, _("Pause"), Pause())
        small_key(scene, "give-up", give_up, _("Give up"), GIVE_UP)

    def _curtain_call(self, scene: Scene, at: Moment[State], inner: Box, sides: list[Box]) -> None:
        """Between words, the last one is shown to all, and its seconds fly to the board."""
        mimed = at.latest(Mimed)
        if not mimed:
            self._mime(scene, at, inner)
            return
        sheet = inner.at(0.5, 0.42).box(inner.width, min(inner.height * 0.72, 210))
        shown = scene.draw("revealed", sheet, self._written(sheet, mimed.word))
        below = Box(inner.x, sheet.bottom + 6, inner.width, 34)
        ink = HIGHLIGHT if mimed.guessed else PAPER
        how = verdict(mimed.seconds, guessed=mimed.guessed)
        told = text(how, below.centre, 23, ink, font="display", fit=below.width)
        said = scene.draw("verdict", below, [told])
        scene.describe(self.words(self.game).tell(mimed, at) or "")
        scene.linger = _READ_THE_WORD_MS
        if not at.happened(Mimed):
            return
        scene.sound("good" if mimed.guessed else "bad")
        for sprite in (shown, said):
            sprite.starts(at=Point(0, 24), alpha=0).lands(260, ease="out")
        for index, board in enumerate(dict.fromkeys(sides[seat] for seat in mimed.charged)):
            plus = text(f"+{seconds(mimed.seconds)}", ORIGIN, 26, HIGHLIGHT, font="display")
            flying = scene.draw(f"plus-{index}", ORIGIN.box(110, 34), [plus], layer=9)
            flying.at, flying.alpha = board.at(0.75, 0.3), 0
            track = flying.starts(400, at=below.centre, alpha=0).to(80, alpha=1)
            scene.clock = track.to(600, arc=30, at=flying.at).time
            track.lands(150)

    def trophies(self, at: Moment[State], seat: int) -> list[Art]:
        return [mime(at.players[seat].colour, pose) for pose in range(3)]

    def picture(self, scene: Scene) -> None:
        scene.put("theatre", theatre(scene.box, self.velvet, 0), ORIGIN)
        self._poster(scene)

    def _poster(self, scene: Scene) -> None:
        scene.put("mime", mime(SEATS[0].colour, 0), Point(100, 92), 0.8)

    def _example(self) -> str:
        return _("elephant")

    def diagram(self, scene: Scene) -> None:
        """See the word, mime it, beat the clock."""
        scene.put("theatre", theatre(scene.box, self.velvet, 0), ORIGIN)
        sheet = ORIGIN.box(290, 190)
        scene.draw("word", sheet, self._written(sheet, self._example()))
        word = scene.sprites["word"]
        word.at, word.scale, word.turn = Point(112, 122), 0.48, -5
        scene.put("mime", mime(SEATS[0].colour, 1), Point(232, 134), 0.88)
        dial = Point(338, 124).box(92)
        scene.draw("dial", dial, _dial(dial, self.game.seconds * 2 // 3, self.game.seconds))


class CompoundTable(CharadesTable):
    velvet = "#27579b"

    def _mime(self, scene: Scene, at: Moment[State], box: Box) -> None:
        """With a piece of the puzzle on either side."""
        size = min(box.width * 0.17, 60)
        for side, across in enumerate((0.12, 0.88)):
            piece = box.at(across, 0.78).box(size)
            shapes = [
                jigsaw(piece, _PIECES[side], knob=not side, socket=bool(side)),
                text(
                    str(side + 1), piece.at(0.5 + 0.12 * side, 0.5), size / 2, INK, font="display"
                ),
            ]
            scene.draw(f"piece-{side}", piece, shapes).unless = _PEEK
        super()._mime(scene, at, box)

    def _poster(self, scene: Scene) -> None:
        row = Box(30, 44, 92, 46)
        scene.draw("pieces", row, _pieces(row, ["?", "?"]))
        scene.put("mime", mime(SEATS[2].colour, 1), Point(148, 82), 0.5)

    def _example(self) -> str:
        return _("snowman = snow + man")


class ProverbTable(CharadesTable):
    velvet = "#2b7350"

    def _poster(self, scene: Scene) -> None:
        scene.put("mime", mime(SEATS[4].colour, 2), Point(100, 88), 0.58)
        spots = (Point(52, 44), Point(148, 42), Point(50, 92), Point(152, 94))
        for kind, spot in zip((*KINDS[:3], KINDS[-1]), spots, strict=True):
            scene.put(kind, emblem(kind), spot, 0.6)

    def _example(self) -> str:
        return _("The early bird catches the worm")


def _pieces(row: Box, parts: list[str]) -> Iterator[Shape]:
    for index, (part, box) in enumerate(zip(parts, row.columns(len(parts)), strict=True)):
        yield jigsaw(box, _PIECES[index], knob=index < len(parts) - 1, socket=index > 0)
        room = box.cut_left(box.height * 0.3 if index else 0)[1].inset(4)
        yield text(part, room.centre, 24, INK, font="display", fit=room.width)


def _dial(box: Box, left: int, whole: int, *, paused: bool = False) -> Iterator[Shape]:
    """The seconds that are left, inside a ring that runs down."""
    centre, radius = box.centre, box.width / 2
    late = left <= LAST_SECONDS < whole
    face = (ACCENT, darker(ACCENT, 0.15)) if late else (CARD, "#eee0c0")
    yield circle(centre, radius, GOLD, shadow=4)
    yield circle(centre, radius * 0.96, radial(centre, radius, face[0], *face))
    ring, width = radius * 0.86, radius * 0.09
    yield circle(centre, ring, stroke="#00000018", width=width)
    lit, dash = HIGHLIGHT if late else GREEN, (tau * ring * left / whole, tau * ring)
    yield group(
        [circle(ORIGIN, ring, stroke=lit, width=width, dash=dash)], centre, 1, -90, mirror=True
    )
    size, ink = round(radius * (1.1 if left < 100 else 0.78)), CARD if late else INK
    yield text(str(left), centre, size, ink, font="display", alpha=0.35 if paused else 1)
