"""Replays the matches of a .mat file."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from truhla.core.chance import roll
from truhla.core.record_format import Listed, Reader, RecordError, Start, Variant, Wanted, lacking
from truhla.core.referee import Referee
from truhla.core.refusal import IllegalAction, Refusals, Refused
from truhla.games.backgammon.records.syntax import (
    LAST_ACTIONS,
    PLAYERS,
    Cell,
    Section,
    Sheet,
    cells,
    hops,
    plain_name,
)
from truhla.games.backgammon.rules.backgammon import (
    AGAIN,
    BACKGAMMON,
    DOUBLE,
    DROP,
    TAKE,
    Backgammon,
    concede,
)
from truhla.games.backgammon.rules.board import BAR, OFF, Step
from truhla.games.backgammon.rules.ids import Diagram, xgid
from truhla.games.backgammon.rules.puff import PASS, Cube, Phase, State

refuse = Refusals(__name__)

MODERN = Variant("backgammon", "modern")


class MatReader(Reader):
    kind = "mat"

    def __init__(self, sections: Sequence[Section], wanted: Wanted) -> None:
        if not wanted.allows(MODERN):
            raise RecordError(
                refuse("A .mat file holds only Backgammon by the international rules")
            )
        self.games = [Listed(_names(it), it.tags) for it in sections]
        self._sections = sections

    def open(self, index: int, start: Start) -> Referee[Any]:
        section = self._sections[index]
        variation = section.tags.get("Variation", "")
        if variation.lower() not in ("", "backgammon", "standard"):
            raise lacking(variation[:40])
        if section.length > (longest := Backgammon.match_to.range[-1]):
            raise RecordError(refuse("A match is played to at most {n} points", n=longest))
        try:
            return _Replay(section, start, club_rules=False).run()
        except _NeedsClubRules:
            return _Replay(section, start, club_rules=True).run()


class _NeedsClubRules(Exception):
    """The record has a double that the app would not offer, such as one of a dead cube."""


def _names(section: Section) -> tuple[str, ...]:
    """The columns' names, spelt as in the tags where those say more."""
    full = [section.tags.get(key, "") for key in PLAYERS]
    return tuple(
        next((it for it in (full[column], full[1 - column]) if plain_name(it) == name), name)
        for column, name in enumerate(section.sheets[0].names)
    )


def _opener(game: Sequence[Cell]) -> int:
    """The column that throws first. A lone first throw with more to follow is the right one's."""
    if not game or game[0].kind != "throw":
        return 0
    if game[0].column is not None:
        return game[0].column
    return int(any(it.kind in ("throw", "doubles") for it in game[1:]))


class _Replay:
    """One match. Seat 0 is whoever opens its first game."""

    def __init__(self, section: Section, start: Start, *, club_rules: bool) -> None:
        self.section, self.length = section, section.length
        self.games = [cells(sheet, section.tags) for sheet in section.sheets]
        self.left = _opener(self.games[0])
        """The left column's seat."""
        doubles = [any(it.kind == "doubles" for it in game) for game in self.games]
        cube = any(doubles) or (self.length != 1 and section.tags.get("CubeLimit") != "1")
        points, position = self._points(section.sheets[0]), None
        if self.length and any(points):
            men = dict(enumerate(Backgammon.opening))
            crawford = points.count(self.length - 1) == 1 and not doubles[0]
            position = xgid(
                Diagram((men, men), 0, (), False, Cube(crawford=crawford), points, self.length)
            )
        options = {"match_to": self.length or 1, "cube": cube}
        self.match = start(
            MODERN.game, None, MODERN.preset, options, position=position, club_rules=club_rules
        )
        self.match.names = _names(section)[:: -1 if self.left else 1]
        self.match.tags = dict(zip(PLAYERS, _names(section), strict=True)) | {
            key: it for key, it in section.tags.items() if not key.startswith(LAST_ACTIONS)
        }
        self.before = self.state.points
        """The score at the start of the game under way."""

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    @property
    def decided(self) -> bool:
        """Whether the game under way has ended."""
        return self.match.actor is None or self.state.points != self.before

    def run(self) -> Referee[Any]:
        sheets = self.section.sheets
        for index, game in enumerate(self.games):
            self.before = self.state.points
            next_score = self._points(sheets[index + 1]) if index + 1 < len(sheets) else None
            place = refuse("game {game} of the match", game=index + 1)
            try:
                for cell in game:
                    place = refuse(
                        "game {game} of the match, move {number} ({move})",
                        game=index + 1,
                        number=cell.row,
                        move=cell.text[:60],
                    )
                    self._play(cell, game, next_score)
                place = refuse("game {game} of the match", game=index + 1)
                if next_score:
                    self._reach(next_score)
            except (Refused, IllegalAction) as error:
                raise RecordError(error.reason, place) from None
        return self.match

    def _points(self, sheet: Sheet) -> tuple[int, int]:
        return sheet.points[self.left], sheet.points[1 - self.left]

    def _play(self, cell: Cell, game: Sequence[Cell], next_score: tuple[int, int] | None) -> None:
        seat = None if cell.column is None else cell.column ^ self.left
        if cell.kind == "beavers":
            raise Refused(refuse("Truhla does not play beavers or raccoons"))
        if cell.kind == "actions":
            self._last_actions(cell.text)
        elif cell.kind == "wins":
            self._wins(cell, seat, next_score)
        elif cell.kind == "loses":
            if not next_score and cell is game[-1] and seat is not None and not self.decided:
                self._give(1 - seat, self._stated(cell))
        elif self.decided:
            raise Refused(refuse("The game is already over"))
        elif cell.kind in ("takes", "drops"):
            if self.state.phase is not Phase.ANSWER:
                raise Refused(refuse("Nobody has doubled"))
            self.match.play(TAKE if cell.kind == "takes" else DROP)
        else:
            if self.state.phase is Phase.OPENER:
                self.match.play(f"opens {_opener(game) ^ self.left}")
            self._hand_to(seat)
            if cell.kind == "throw":
                self._throw(cell.text)
            else:
                self._double(cell.text)

    def _last_actions(self, text: str) -> None:
        with suppress(IllegalAction):  # Another program may keep the tag and change the game.
            for action in text.split(","):
                self.match.play(action.strip())

    def _hand_to(self, seat: int | None) -> None:
        if self.state.phase is Phase.MOVE and not self.state.steps:
            self.match.play(PASS)
        state = self.state
        if state.phase is Phase.MOVE:
            raise Refused(refuse("The throw before this could be played, but has no move"))
        if state.phase is Phase.ANSWER:
            raise Refused(refuse("The double before this has no answer"))
        if seat in (None, state.turn):
            return
        if self.match.game.moves.can_move(state.position):  # type: ignore[attr-defined]
            raise Refused(refuse("It is the other player’s turn"))
        self._throw("21:")  # Some servers throw no dice for a player who is shut out.

    def _double(self, text: str) -> None:
        match, (value, owner, crawford) = self.match, self.state.cube
        if crawford and self.section.tags.get("Crawford", "").lower() != "off":
            raise Refused(refuse("This is the Crawford game, in which nobody doubles"))
        if self.state.phase is not Phase.OFFER:
            if not match.game.club_rules:
                raise _NeedsClubRules
            if owner not in (None, match.turn):
                raise Refused(refuse("Only the player who holds the cube may double"))
            raise Refused(refuse("Nobody may double now"))
        if re.findall(r"\d+", text) not in ([], [str(2 * value)]):
            raise Refused(refuse("The cube would show {n}", n=2 * value))
        match.play(DOUBLE)

    def _throw(self, text: str) -> None:
        match, (dice, _colon, move) = self.match, text.partition(":")
        written = hops(move.strip())
        if written is None:
            raise Refused(refuse("That move is not possible"))
        if self.state.phase is Phase.OFFER:
            match.play(AGAIN)
        match.play(roll((int(dice[0]), int(dice.strip()[-1]))))
        if not written:
            if not self.state.steps and "?" not in move:
                match.play(PASS)
            return
        thrown, objection = match.length, refuse("More of this throw can be played, so it must be")
        try:
            for start, end in written:
                if self.state.phase is not Phase.MOVE:
                    raise Refused(refuse("No die is left for that"))
                match.play(str(Step(start, end, 0)))
            if self.state.phase is not Phase.MOVE:
                return
        except (Refused, IllegalAction) as error:
            objection = error.reason
        while match.length > thrown:
            match.undo()
        steps = self._steps_for(written)
        if not steps:
            raise Refused(objection)
        for step in steps:
            match.play(str(step))

    def _steps_for(self, written: Sequence[tuple[int, int]]) -> Sequence[Step]:
        """The dice one by one, for a move whose steps are joined or out of order."""
        state, game = self.state, self.match.game
        assert state.thrown
        assert isinstance(game, Backgammon)
        mine, theirs = list(state.position[0]), state.position[1]
        for start, end in written:
            mine[start] -= 1
            mine[end] += 1
        hit = [BAR - end for _start, end in written if end != OFF and theirs[BAR - end]]
        fitting = [
            (after[1][BAR], way)
            for after, way in game.moves.endings(state.position, state.thrown.faces)
            if list(after[0]) == mine and not any(after[1][point] for point in hit)
        ]
        # A man hits on its way only where the record says so, or where it has no other way.
        return min(fitting, key=lambda it: it[0])[1] if fitting else ()

    def _stated(self, cell: Cell) -> int:
        found = re.search("[0-9]{1,6}", cell.text)
        return int(found[0]) if found else self.state.cube.value

    def _wins(self, cell: Cell, seat: int | None, next_score: tuple[int, int] | None) -> None:
        points, ends_match = self._stated(cell), "match" in cell.text
        if self.match.early_end:
            return
        if self.decided:
            seat = int(self.state.points[1] > self.before[1])
            gain = self.state.points[seat] - self.before[seat]
            needed = self.length - self.before[seat]
            # For money, the Jacoby rule may have cancelled a gammon.
            if self.length and min(gain, needed) != min(points, needed) and not ends_match:
                raise Refused(refuse("By the rules this game is worth {n}", n=gain))
        else:
            able = [it for it in (0, 1) if self.before[it] + points >= self.length]
            if next_score:
                seat = int(next_score[1] > self.before[1])
            elif self.state.phase is Phase.ANSWER and seat is None:
                seat = 1 - self.state.turn
            elif seat is None and ends_match and len(able) == 1:
                seat = able[0]
            elif seat is None:
                raise Refused(
                    refuse("The columns have lost their spacing, so the winner is unknown")
                )
            self._give(seat, points)
        if ends_match and not next_score and self.match.actor is not None:
            self.match.play(f"resign {1 - seat}")

    def _give(self, seat: int, points: int) -> None:
        """End a game that the other seat has given up."""
        state = self.state
        times, rest = divmod(points, state.cube.value)
        wins_match = self.length and self.before[seat] + points >= self.length
        times += bool(rest)
        if state.phase is Phase.ANSWER and state.turn != seat and times == 1:
            self.match.play(DROP)
        elif 0 < times <= BACKGAMMON and (wins_match or not rest):
            self.match.play(concede(1 - seat, times))
        elif wins_match or not self.length:
            self.match.play(f"resign {1 - seat}")
        else:
            raise Refused(
                refuse(
                    "With the cube at {cube}, no game is worth {n}", cube=state.cube.value, n=points
                )
            )

    def _reach(self, score: tuple[int, int]) -> None:
        """Check the next game's score, which alone tells the result in some files."""
        seat = int(score[1] > self.before[1])
        if not self.decided and score[seat] > self.before[seat]:
            self._give(seat, score[seat] - self.before[seat])
        if score != self.state.points or not self.decided:
            raise Refused(refuse("The next game’s score does not follow from this one"))
