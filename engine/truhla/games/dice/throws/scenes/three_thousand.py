"""Three Thousand: a fairground striker, whose weight climbs towards the bell with the score."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.race import Lane, seat_lane
from truhla.games.dice.common.scenes.round_words import signed
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.three_thousand import PRIZES, ThreeThousand
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import TIMBER, bunting, floor, sky, stars
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn, shown_round
from truhla.games.dice.throws.scenes.table import ThrowsTable
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK
from truhla.scenes.props.dice import die
from truhla.scenes.props.seats import badge
from truhla.scenes.shapes import Shape, circle, line, linear, path, rect, star, text
from truhla.text import Texts

_ = Texts(__name__)

_POST = 300
_FOOT, _BELL = 226, 46
_BOARD = Box(8, 52, 244, 150)
_PRIZE_ROWS = dict(zip(PRIZES, _BOARD.inset(8).cut_top(26)[1].rows(2, 4), strict=True))
_DICE = row(6, 284, 56)


def _cell(face: int, count: int) -> Box:
    return _PRIZE_ROWS[face].cut_left(34)[1].columns(5, 2)[min(count, 5) - 1]


class ThreeThousandTable(ThrowsTable[ThreeThousand]):
    example = Turn(((1, 1, 2, 3, 5, 6),))
    example_score = 2250
    close_up = Box(-24, 0, 488, 317)

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#10333d", "#1f6470")
        yield from stars(120, 26)
        yield from bunting(14, ACCENT, HIGHLIGHT, CARD)
        yield from floor(246, "#8a3a2a")
        yield path("M40 200v46M220 200v46", stroke=TIMBER, width=9)
        yield rect(_BOARD, ACCENT, 12, stroke=GOLD, width=3, shadow=3)
        for x in range(22, 244, 18):
            yield from (circle((x, y), 3.2, "#fff3c4") for y in (_BOARD.y, _BOARD.bottom))
        for count in range(1, 6):
            yield text(f"{count}×", (_cell(1, count).centre.x, 74), 15, CARD, font="display")
        for face, prizes in PRIZES.items():
            yield die(face).placed(_PRIZE_ROWS[face].at(0, 0.5).shifted(15), 0.48)
            for count in range(1, 6):
                cell = _cell(face, count)
                yield rect(cell, CARD, 5)
                if count > len(prizes):
                    yield star(cell.centre, 14, GOLD)
                else:
                    yield text(
                        str(prizes[count - 1]),
                        cell.centre,
                        14,
                        INK,
                        font="display",
                        fit=cell.width - 2,
                    )
        scale = linear((0, _FOOT), (0, _BELL), "#6fbf5a", HIGHLIGHT, "#e2482f")
        yield rect(Box(_POST - 17, _BELL, 34, 200), scale, 6, stroke=CARD, width=3, shadow=3)
        yield from (
            line([(_POST - 11, y), (_POST + 11, y)], stroke="#00000055", width=1.2)
            for y in range(76, 230, 15)
        )
        yield rect(Box(_POST - 34, 238, 68, 14), GOLD, 4, shadow=2)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        game, turn = self.game, shown.turn
        worth, at_once = game.worth(turn), game.wins_at_once(turn)
        weight = stage.put(
            "weight", _weight(shown.player.look), self._height(shown.score - worth), layer=2
        )
        if shown.fresh:
            weight.starts(art=weight.art).to(300, at=weight.at)
        dice = stage.throw(_DICE, 44)
        for sprite, face in zip(dice, turn.last, strict=True):
            sprite.glow = face in PRIZES
        stage.dim(sprite for sprite in dice if not sprite.glow)
        for face in PRIZES:
            if count := turn.faces.count(face):
                stage.sound("tick")
                stage.enter(
                    stage.prop(f"lit-{face}", _spotlight(), _cell(face, count).centre), wait=260
                )
        won = at_once or shown.score >= game.target
        if worth or won:
            stage.sound("whoosh")
            stage.move(weight, self._height(game.target if won else shown.score), ms=520, arc=26)
            stage.sound("good")
        if worth:
            stage.enter(stage.label("worth", signed(worth), (130, 224), 1.4))
        stage.put("bell", _bell(), (_POST, _BELL - 12), turn=0, glow=won)

    def _height(self, score: int) -> Point:
        return Point(_POST, _FOOT).towards(
            Point(_POST, _BELL + 22), min(1, score / self.game.target)
        )

    def summary(self) -> str:
        return _("Only 1s and 5s count, and the more of them at once, the better.")

    def arithmetic(self, shown: ShownTurn) -> str:
        if self.game.wins_at_once(shown.turn):
            return _("Five alike win at once!")
        return words.sum_of(self.game.prizes(shown.turn))

    def remark(self, shown: ShownTurn) -> str:
        return "" if set(shown.turn.last) & set(PRIZES) else _("no 1 and no 5")

    def title(self, at: Moment[State]) -> str:
        return _("First to {n}", n=self.game.target)

    def need(self, at: Moment[State]) -> str:
        return _("Needs {n} more to win", n=self.game.target - at.state.scores[at.turn])

    def lanes(self, at: Moment[State], shown: ShownTurn) -> list[Lane]:
        turns, game = shown_round(at, shown), self.game
        gains = {seat: signed(game.worth(turn)) for seat, turn in turns.items()}
        return [
            seat_lane(
                at, seat, at.state.scores[seat], min(1, standing / game.target), gains.get(seat, "")
            )
            for seat, standing in enumerate(game.standings(at.state))
        ]


@art(48, 34)
def _weight(look: int) -> Iterator[Shape]:
    yield rect(ORIGIN.box(46, 16), "#4a4d55", 6, shadow=2)
    yield circle(ORIGIN, 16, CARD, shadow=1)
    yield badge(look, ORIGIN, 14)


@art(44, 58)
def _spotlight() -> Iterator[Shape]:
    yield rect(ORIGIN.box(40, 54), radius=7, stroke=HIGHLIGHT, width=5, shadow=2)


@art(60, 56)
def _bell() -> Iterator[Shape]:
    yield circle((0, 20), 5, "#96610f")
    brass = linear((-24, 0), (24, 0), GOLD, "#fff0b0", GOLD, "#96610f")
    yield path("M-26 18C-14 8-22-22 0-22 22-22 14 8 26 18Z", brass, shadow=2)
    yield circle((0, -24), 4, GOLD)
