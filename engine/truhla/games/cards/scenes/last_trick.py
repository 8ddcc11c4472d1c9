"""The table of Last Trick: five chips each, a saucer for the pot, and a count-down of tricks."""

from collections.abc import Iterator, Mapping

from truhla.core.events import Event
from truhla.games.cards.rules.last_trick import MOST_DEALS, Forfeited, LastTrick, TookAll
from truhla.games.cards.rules.tricks import TRICKS, Tricks
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.inks import BLUE
from truhla.games.cards.scenes.deck.names import count_of_chips
from truhla.games.cards.scenes.tablecloths import STARS, centrepiece, clock_hand, dial
from truhla.games.cards.scenes.tricks import TAGS, Layout, TrickTable
from truhla.games.cards.scenes.tricks_words import TrickWords
from truhla.games.common.scenes.calls import CALL_MS, banner, call, tag
from truhla.games.common.scenes.fans import Spot
from truhla.games.common.scenes.tablecloth import cloth
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, FELT, HIGHLIGHT, INK, PAPER, SHADE, darker
from truhla.scenes.props.chips import STACK, slide, stack
from truhla.scenes.props.seats import badge
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, path, text
from truhla.scenes.words import Label, left_in_the_pot
from truhla.text import Texts

_ = Texts(__name__)

_CHIP_RISE = 3.4
_HIGHEST_STACK = 9
_IN_THE_SAUCER = ((0, -2), (-15, 1), (14, 2), (-4, 6), (-8, -3), (8, -2), (1, 0))


class LastTrickWords(TrickWords[LastTrick]):
    def house_rules(self) -> Mapping[str, Label]:
        return {"chips": Label(_("Chips each"), _("With fewer each, the game is shorter."))}

    def tell(self, event: Event, at: Moment[Tricks]) -> str | None:
        name = at.name(event.seat)
        match event:
            case Forfeited():
                return _("{name} pays a chip into the pot", name=name)
            case TookAll(chips=0):
                return _("{name} has all eight tricks, but the pot is empty", name=name)
            case TookAll(chips=chips):
                won = count_of_chips(chips)
                return _("{name} has all eight tricks, and gets {won}", name=name, won=won)
        return super().tell(event, at)

    def deal_result(self, at: Moment[Tricks]) -> tuple[str, str]:
        name = at.name(at.state.taken[-1].taker)
        return _("{name} takes the last trick", name=name), self.tell(at.log[-1], at) or ""

    def on_lead(self, at: Moment[Tricks]) -> str:
        taken = at.state.taken
        if len(taken) >= TRICKS / 2 and all(trick.taker == at.turn for trick in taken):
            return _("Every trick is yours so far. All eight earn two chips")
        return _("Play any card, but keep a low one for the last trick")

    def outcome(self, at: Moment[Tricks]) -> str:
        if 0 in at.state.scores:
            name = at.name(at.state.scores.index(0))
            return _("{name} has no chips left: whoever has the most chips wins", name=name)
        return _("The most chips after {n} deals", n=MOST_DEALS)

    def remainder(self, at: Moment[Tricks]) -> str:
        return left_in_the_pot(at.state.pot)

    def standing(self, at: Moment[Tricks], seat: int) -> str:
        return count_of_chips(at.state.scores[seat])

    def best(self, merit: int) -> str:
        return count_of_chips(merit)


class LastTrickTable(TrickTable[LastTrick]):
    words = LastTrickWords
    tablecloth = STARS

    def draw_extras(self, scene: Scene, at: Moment[Tricks], layout: Layout) -> None:
        state, places, pot = at.state, layout.seats.places, layout.left.at(0.5, 0.4)
        hour = min(TRICKS, len(state.taken) + 1)
        centrepiece(scene, "dial", dial(), layout.centre)
        centrepiece(scene, "clock-hand", clock_hand(), layout.centre, 360 * hour / TRICKS)
        for seat, chips in enumerate(state.scores):
            scene.put(f"chips-{seat}", _counted(chips), places[seat].chips, layer=TAGS)
        scene.put("saucer", _saucer(min(state.pot, len(_IN_THE_SAUCER))), pot)
        _caption(scene, "pot", layout.left, _("Pot: {n}", n=state.pot))
        if state.number:
            _count_down(scene, at, layout.right)
        if forfeited := at.happened(Forfeited):
            scene.sound("bad")
            slide(scene, "forfeit", 1, places[forfeited.seat].chips, pot)
        if took := at.happened(TookAll):
            call(scene, "all-eight", banner(_("All eight!")), layout.seats.middle.centre)
            scene.sound("good")
            scene.clock += CALL_MS
            slide(scene, "prize", took.chips, pot, places[took.seat].chips)

    def picture(self, scene: Scene) -> None:
        cloth(scene, "#5b3a78")
        for card, x, y, turn in (("7c", 44, 62, -24), ("9c", 70, 56, -8), ("Ac", 98, 68, 12)):
            Spot(Point(x, y), 0.66, turn).lay(scene, card, face(card, False), 0)
        scene.put("saucer", _saucer(4), Point(160, 101), 0.95)
        scene.put("chip", stack(1), Point(166, 52), 1.25, 24)
        falling = path("M152 42v10M161 38v14M170 45v10", stroke=HIGHLIGHT, width=2, alpha=0.7)
        scene.draw("falling", scene.box, [falling])

    def diagram(self, scene: Scene) -> None:
        cloth(scene, FELT, radius=14)
        heading = text(_("The last trick"), (210, 26), 19, PAPER, font="display")
        marks = [heading]
        cards = {"9s": _("led"), "Ks": _("takes it"), "Ah": _("other suit"), "7s": _("lower")}
        for nth, (card, caption) in enumerate(cards.items()):
            x, takes = 52 + 79 * nth, card == "Ks"
            Spot(Point(x, 118 if takes else 130), 0.7).lay(scene, card, face(card, False), 1)
            ink = HIGHLIGHT if takes else PAPER
            marks.append(text(caption, (x, 204), 13, ink, font="bold", fit=76, lines=2))
        scene.draw("marks", scene.box, marks)
        scene.put("pays", tag("−1", 17), Point(160, 68), turn=10, layer=2)
        scene.put("saucer", _saucer(3), Point(372, 150), 0.95)


def _caption(scene: Scene, key: str, corner: Box, words: str) -> None:
    line = corner.cut_bottom(16)[0]
    scene.draw(key, line, [text(words, line.centre, 12.5, PAPER, font="bold", fit=line.width)])
    scene.describe(words)


def _count_down(scene: Scene, at: Moment[Tricks], corner: Box) -> None:
    """Draw a bead for each trick, which gets its taker's mark. The last is the red one."""
    taken, beads = at.state.taken, []
    for nth, cell in enumerate(corner.cut_bottom(18)[1].inset(4, 2).grid(TRICKS // 2, 2)):
        if nth < len(taken):
            beads.append(badge(at.players[taken[nth].taker].look, cell.centre, 9))
        elif nth < TRICKS - 1:
            rim = HIGHLIGHT if nth == len(taken) else SHADE
            beads.append(circle(cell.centre, 8, SHADE, stroke=rim, width=1.5))
        else:
            beads.append(circle(cell.centre, 9, CARD, stroke=ACCENT, width=2))
            beads.append(text("!", cell.centre, 14, ACCENT, font="display"))
    scene.draw("beads", corner, beads)
    words = _("Trick {n} of {all}", n=min(TRICKS, len(taken) + 1), all=TRICKS)
    _caption(scene, "count-down", corner, words)


@art(*STACK)
def _counted(chips: int) -> Iterator[Shape]:
    """A stack in which every chip shows, as so few are at stake."""
    for level in range(min(chips, _HIGHEST_STACK)):
        yield stack(1).placed((level % 2 * 0.9, -_CHIP_RISE * level))


@art(84, 46)
def _saucer(chips: int) -> Iterator[Shape]:
    yield ellipse((0, 4), 38, 18, darker(PAPER, 0.3), shadow=3)
    yield ellipse((0, 0), 41, 20, CARD, stroke=INK, width=0.4)
    yield ellipse((0, 0), 38.5, 18.2, stroke=BLUE, width=1)
    yield ellipse((0, 0.4), 34, 15.4, stroke=BLUE, width=2.4, dash=(0.1, 5.3))
    yield ellipse((0, 1.5), 29, 12, darker(PAPER, 0.07))
    for x, y in _IN_THE_SAUCER[:chips]:
        yield stack(1).placed((x, y - 11), 0.9)
