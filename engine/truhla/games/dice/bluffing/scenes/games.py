"""The tables of Mia, where noses grow, and of Liar, in the pub."""

from collections.abc import Iterator
from math import ceil

from truhla.games.dice.bluffing.rules.games import CHIPS_TO_LOSE, ChipTaken, Liar, Mia
from truhla.games.dice.bluffing.scenes import claims
from truhla.games.dice.bluffing.scenes.covered import Covered
from truhla.games.dice.bluffing.scenes.table import At, BluffingTable
from truhla.games.dice.common.rules.mats import MatTaken
from truhla.games.dice.common.scenes.beer_mats import MAT, lay_mats, pile, send_mat
from truhla.games.dice.common.scenes.characters import fibber
from truhla.games.dice.common.scenes.cloth import lay_ground
from truhla.games.dice.common.scenes.few_chips import chip
from truhla.games.dice.common.scenes.mat_words import safe
from truhla.games.dice.common.scenes.ring import Ring
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import PAPER, faded
from truhla.scenes.props.chips import slide
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, path, polygon, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_PORTRAIT = (104, 62)
_LOZENGE = (44, 70)
_CHECK = 26


@art(*_PORTRAIT)
def _portrait(lies: int, hat: str) -> Iterator[Shape]:
    """A player's face, whose nose grows over a row of places for the penalty chips."""
    yield group(fibber(lies, hat), (-26, 0))
    for nth in range(CHIPS_TO_LOSE):
        spot = (-1 + 11.6 * nth, 22)
        if nth < lies:
            yield chip().placed(spot, 0.48)
        else:
            yield circle(spot, 4.2, "#00000030", stroke=faded(PAPER, 0.45), width=1)


class MiaTable(BluffingTable[Mia]):
    cloth = "#24558c"
    abreast = 7
    example = (65, (4, 3))

    @staticmethod
    def pattern(box: Box) -> Iterator[Shape]:
        width, height = _LOZENGE
        lozenges = box._replace(
            width=ceil(box.width / width) * width, height=ceil(box.height / height) * height
        )
        cells = lozenges.grid(round(lozenges.width / width), round(lozenges.height / height))
        corners = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
        yield path("".join(polygon(it.at(*c) for c in corners)["d"] for it in cells), "#ffffff14")

    def key(self, claim: int, look: str) -> Art:
        return claims.key(claim, divmod(claim, 10), look)

    def holdings(self, scene: Scene, at: At, seats: Ring, spare: Box) -> None:
        if taken := at.happened(ChipTaken):
            slide(scene, "penalty", 1, spare.centre, seats.places[taken.seat].things.centre, 1.4)
        for seat, place in enumerate(seats.places):
            box, rests = place.things, seat in at.state.resting
            scale = min(box.width / _PORTRAIT[0], box.height / _PORTRAIT[1])
            face = _portrait(at.state.scores[seat], at.players[seat].colour)
            scene.put(f"face-{seat}-{rests}", face, box.centre, scale, alpha=0.25 if rests else 1)
            if rests:
                words = text(_("sits out"), box.centre, 14, PAPER, font="display")
                scene.draw(f"rests-{seat}", box, [words])

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#3f7fc0", self.pattern)
        Covered(scene, Point(146, 70).box(100, 112)).lift((2, 1), 0, glow=False, now=False)
        scene.draw("fibber", scene.box, [group(fibber(4, "#2f9160"), (44, 62), 1.5, -8)], layer=4)


class LiarTable(BluffingTable[Liar]):
    cloth = "#7c2a24"
    abreast = 8
    example = (204, (1, 6, 3))

    @staticmethod
    def pattern(box: Box) -> Iterator[Shape]:
        for step in range(0, ceil(max(box.width, box.height)), 2 * _CHECK):
            yield rect(box._replace(x=box.x + step, width=_CHECK), "#ffffff10")
            yield rect(box._replace(y=box.y + step, height=_CHECK), "#ffffff10")

    def key(self, claim: int, look: str) -> Art:
        return claims.tankard(claim, look)

    def holdings(self, scene: Scene, at: At, seats: Ring, spare: Box) -> None:
        if taken := at.happened(MatTaken):
            source = spare if taken.giver is None else seats.places[taken.giver].things
            send_mat(scene, source.centre, seats.places[taken.seat].things.centre)
        left = self.game.mats - sum(at.state.scores)
        scene.put("pile", pile(left), spare.centre, min(1, spare.height / MAT))
        for seat, place in enumerate(seats.places):
            box, held = place.things, at.state.scores[seat]
            if seat in at.state.resting:
                scene.draw(
                    f"mats-{seat}", box, [text(safe(), box.centre, 15, PAPER, font="display")]
                )
            else:
                lay_mats(scene, f"mats-{seat}", held, box.inset(2), centred=True)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#b2402f", self.pattern)
        Covered(scene, Point(132, 72).box(116, 124)).down(glow=False, shaken=False)
        scene.put("pile", pile(4), Point(38, 100), 0.72)
        doubt = [
            circle((42, 36), 25, PAPER, shadow=2),
            polygon([(60, 48), (74, 62), (50, 57)], PAPER),
        ]
        scene.draw(
            "doubt", scene.box, [*doubt, text("?!", (42, 36), 30, "#b2402f", font="display")]
        )
