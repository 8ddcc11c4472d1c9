"""The table of Odd or Even: the moon has the odd faces and the sun the even ones."""

from collections.abc import Iterator

from truhla.core.events import Event, Faces, Rolled
from truhla.games.dice.calling.rules.guesses import PARITIES, OddOrEven, ParityCalled, qualifies
from truhla.games.dice.calling.scenes.table import (
    NOTICE_HEIGHT,
    CallingTable,
    gold_star,
    lay_tokens,
    send_token,
)
from truhla.games.dice.calling.scenes.windows import NIGHT, WINDOW, moon, put_window, sun
from truhla.games.dice.calling.scenes.words import parity_name
from truhla.games.dice.common.rules.rounds import RoundWon, State, ThrowOff
from truhla.games.dice.common.scenes.cloth import PRINTED, lay_ground, notice, printed, strew
from truhla.games.dice.common.scenes.cup import Cup, beside_the_cup
from truhla.games.dice.common.scenes.recent_events import last_turns
from truhla.games.dice.common.scenes.ring import Ring
from truhla.games.dice.common.scenes.round_words import which_round
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.recent_events import since
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, polygon, radial
from truhla.scenes.taps import THROW, Play
from truhla.text import Texts

_ = Texts(__name__)

At = Moment[State[Faces, str]]

_DAWN = ("#ffd45c90", "#e8781e50", "#e8781e00")


class OddOrEvenTable(CallingTable[OddOrEven, State[Faces, str]]):
    cloth = NIGHT
    has_choices = False

    @staticmethod
    def pattern(box: Box) -> Iterator[Shape]:
        """The cloth's pattern: day breaks from the bottom right corner."""
        corner, reach = box.at(1, 1), box.width + box.height
        for ray in range(0, 90, 15):
            tips = (Point(-reach, 0).turned(ray + it).shifted(*corner) for it in (2, 9))
            yield polygon([corner, *tips], "#ffd45c12")
        yield circle(
            corner,
            min(box.width, box.height) * 0.42,
            radial(corner, min(box.width, box.height) * 0.42, *_DAWN),
        )

    def middle(self, scene: Scene, at: At, room: Box, seats: Ring) -> None:
        tall = room.width / 2 * WINDOW[1] / WINDOW[0]
        windows, room = room.cut_top(min(room.height * 0.46, tall), 4)
        told, room = room.cut_bottom(NOTICE_HEIGHT, 4)
        called = at.latest(ParityCalled)
        parity = called.parity if called else ""
        for it, box in zip(PARITIES[::-1], windows.columns(2, 6), strict=True):
            dim = not at.legal and it != at.state.shared and bool(at.state.shared)
            put_window(scene, it, box, glow=bool(at.legal), up=not dim)
            if at.legal:
                scene.target(it, box, parity_name(it), Play(f"pick {it}", THROW))
        field, stand = beside_the_cup(room)
        events = since(at, ParityCalled)
        throws = [it for it in events if isinstance(it, Rolled)]
        dice = Cup(scene, at, stand, 2).spill(throws[-1].faces if throws else (), field)
        off = _thrown_off(events)
        for sprite, face in zip(dice, throws[-1].faces if throws else (), strict=True):
            if not off:
                corner = sprite.at.shifted(27 * sprite.scale, -27 * sprite.scale)
                scene.put(
                    f"kind-{sprite.id}", moon() if face % 2 else sun(), corner, 0.85, layer=2.5
                )
        if won := at.happened(RoundWon):
            scene.sound("good" if won.winners else "bad")
            send_token(
                scene, gold_star(), field.centre, [seats.places[it].things for it in won.winners]
            )
        scene.linger = 1500 if won else 600
        lines = [self._reading(at, throws[-1], parity, off)] if throws else []
        after = since(at) if throws else []
        lines += [line for it in after if (line := self.words(self.game).tell(it, at))]
        notice(scene, "notice", told, lines or [_("Both dice must be of the kind called")])
        turns = last_turns(at, RoundWon, begins=ParityCalled)
        for seat, place in enumerate(seats.places):
            box = place.things.centre.box(place.things.width, min(place.things.height, 100))
            hand, stars = box.rows(2)
            lay_tokens(scene, f"won-{seat}", gold_star(), at.state.scores[seat], stars, 1)
            if faces := turns.get(seat):
                alpha = 1 if off or qualifies(faces, parity) else 0.4
                key, scale = f"hand-{seat}-{faces}", hand.height * 0.85 / PRINTED
                scene.put(key, printed(faces), hand.centre, scale, alpha=alpha)

    def _reading(self, at: At, throw: Rolled, parity: str, off: bool) -> str:
        name, (low, high) = at.name(throw.seat), throw.faces
        if off or qualifies(throw.faces, parity):
            return f"{name}: {low} + {high} = {low + high}"
        if parity == "odd":
            return _("{name}: not both odd", name=name)
        return _("{name}: not both even", name=name)

    def hint(self, at: At) -> str:
        game, state = self.game, at.state
        if at.legal:
            return _("{round}. Call odd or even", round=which_round(state.round, game.rounds))
        best = max(map(sum, game.counting(state).values()), default=0) if state.shared else 0
        if at.may_throw and best:
            return _("Tap the cup. The sum to beat is {n}", n=best)
        return ""

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, NIGHT)
        scene.draw(
            "day", scene.box, [polygon([(112, 0), (200, 0), (200, 130), (88, 130)], "#f2c879")]
        )
        scene.put("moon", moon(), Point(52, 44), 1.8)
        scene.put("sun", sun(), Point(152, 44), 1.8)
        strew(scene, 0.5, (3, 30, 102, -10), (5, 64, 105, 9), (2, 132, 105, -7), (6, 167, 102, 12))

    def diagram(self, scene: Scene) -> None:
        self.backdrop(
            scene, _("Both dice must be of the kind called"), _("The highest sum wins the round")
        )
        for x, parity, faces in ((88, "odd", (3, 5)), (332, "even", (4, 6))):
            put_window(scene, parity, Point(x, 120).box(130))
            beside = x + (92 if parity == "odd" else -92)
            strew(scene, 0.68, (faces[0], beside, 96, -8), (faces[1], beside, 148, 7))


def _thrown_off(events: list[Event]) -> bool:
    """Whether the last throw among a round's events belongs to a throw-off."""
    kinds = [type(event) for event in events]
    return ThrowOff in kinds and Rolled in kinds[kinds.index(ThrowOff) :]
