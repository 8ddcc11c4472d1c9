"""Replays the games of a PDN file, and guesses their rules where they name none."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from truhla.core.events import ignore
from truhla.core.record_format import Listed, Reader, RecordError, Start, Variant, Wanted, lacking
from truhla.core.referee import AGREE_DRAW, Referee
from truhla.core.refusal import Refusal, Refusals, Refused, quoted
from truhla.games.board.common.rules.squares import (
    FILES,
    NAMES,
    SIZE,
    SQUARES,
    UP,
    between,
    file_of,
    rank_of,
    route_of,
)
from truhla.games.board.draughts.records.syntax import (
    DRAWN,
    UNKNOWN,
    WON,
    Line,
    Move,
    Section,
    main_line,
)
from truhla.games.board.draughts.records.variants import (
    AMERICAN,
    GAME_TYPES,
    GAMES,
    INTERNATIONAL,
    ITALIAN,
    corner_in,
    named_in,
    rules_of,
)
from truhla.games.board.draughts.rules.draughts import Draughts, State
from truhla.games.board.draughts.rules.moves import HUFF, Position
from truhla.games.board.draughts.rules.notation import DraughtsNotation, numbered

refuse = Refusals(__name__)

MOST_BRANCHES = 32
"""How many readings of a game's ambiguous captures are followed at once."""
DERIVED_TAGS = ("White", "Black", "FEN", "SetUp", "GameType", "Variant", "Rules")
"""A match holds what these say in other ways."""

Squares = Mapping[str, int]
_Trail = tuple[str, "_Trail"] | None
"""The actions so far, the last one first."""

_LAST = SIZE - 1
_TURNED = {name: _LAST * UP + _LAST - square for name, square in SQUARES.items()}
_MIRRORED = {name: rank_of(it) * UP + _LAST - file_of(it) for name, it in SQUARES.items()}


class _Replayed(NamedTuple):
    position: str | None
    actions: list[str]
    result: str


class PdnReader(Reader):
    kind = "pdn"

    def __init__(self, sections: Sequence[Section], wanted: Wanted) -> None:
        self.games = [Listed(_names(it.tags), it.tags) for it in sections]
        self.variants = tuple(GAME_TYPES.values())
        self._sections, self._wanted = sections, wanted
        books = [Variant(name, it) for name, entry in GAMES.items() for it in entry.presets]
        self._candidates = [*filter(wanted.allows, self.variants)] or [
            *filter(wanted.allows, books)
        ][:1]
        if not self._candidates:
            raise RecordError(refuse("This is a file of draughts, which is not what was asked for"))
        self._guessed = self._candidates[0]

    def guess(self, sample: int) -> Variant | None:
        unnamed = [it for it in self._sections if self._is_unnamed(it)]
        if not unnamed:
            return None
        lines = []
        for section in unnamed[:: -(-len(unnamed) // sample)] if self._candidates[1:] else ():
            with suppress(Refused):
                lines.append(_line(section))
        # Where the moves cannot tell, the way of writing does.
        first = (
            ITALIAN if unnamed[0].italian else AMERICAN if any(map(_has_numbers, lines)) else None
        )
        best = len(lines) + 1, 0
        for variant in sorted(self._candidates, key=lambda it: it != first):
            score = _faults(lines, variant, best[0])
            # If no game is legal under any rules, those that get furthest name the truest cause.
            if score[0] < best[0] or (score[0] == len(lines) and score < best):
                best, self._guessed = score, variant
            if not best[0]:
                break
        return self._guessed

    def open(self, index: int, start: Start) -> Referee[Any]:
        section = self._sections[index]
        named = self._named(section)
        variant, line = named or self._guessed, _line(section)
        game = _club(variant)
        errors = []
        for squares in _numberings(game, variant, section, sure=bool(named or self._wanted.preset)):
            try:
                match = _match(_replayed(line, game, squares), variant, start)
            except Refused as error:
                errors.append(error)
                continue
            names = _names(section.tags)
            match.names = names[::-1] if game.moves.style.dark_begins else names
            match.tags = {key: it for key, it in section.tags.items() if key not in DERIVED_TAGS}
            if line.result != UNKNOWN:
                match.tags.setdefault("Result", line.result)
            return match
        raise max(errors, key=_progress)

    def _named(self, section: Section) -> Variant | None:
        """The rules that the game names, unless the caller has asked for others."""
        try:
            named = named_in(section.tags)
        except RecordError:
            if self._wanted.preset:
                return None
            raise
        return named if named and self._wanted.allows(named) else None

    def _is_unnamed(self, section: Section) -> bool:
        try:
            return not self._named(section)
        except RecordError:
            return False


class _Illegal(RecordError):
    progress = 0
    """How many moves came before."""


def _progress(error: Refused) -> int:
    return error.progress if isinstance(error, _Illegal) else -1


def _names(tags: Mapping[str, str]) -> tuple[str, ...]:
    names = tags.get("White", ""), tags.get("Black", "")
    return names if any(names) else ()


def _club(variant: Variant) -> Draughts:
    game = rules_of(variant)
    game.club_rules = True
    return game


def _line(section: Section) -> Line:
    """The main line of a game on our board."""
    line = main_line(section)
    text = " ".join([line.position or "", *(move.text for move in line.moves)])
    beyond = {it for it in re.findall(r"(?<!\d)\d\d(?!\d)", text) if "32" < it <= "50"}
    opens_so = re.match(" 3[12]-2[678]", text)
    if opens_so or len(beyond) > 1 or (line.position and "50" in beyond):
        raise lacking(INTERNATIONAL)
    return line


def _has_numbers(line: Line) -> bool:
    if line.moves:
        return line.moves[0].text[0].isdigit()
    return bool(re.search(r"(?i)(?::[wb]|,)\s*k?\d", line.position or ""))


def _faults(lines: Sequence[Line], variant: Variant, enough: int) -> tuple[int, int]:
    """How many games are illegal, and how early. It stops once the rules cannot be the best."""
    game, faults, progress = _club(variant), 0, 0
    squares = DraughtsNotation(game).squares
    for line in lines:
        try:
            _replayed(line, game, squares)
        except Refused as error:
            faults, progress = faults + 1, progress + _progress(error)
            if faults > enough:
                break
    return faults, -progress


def _numberings(
    game: Draughts, variant: Variant, section: Section, *, sure: bool
) -> Iterator[Squares]:
    """The ways in which the squares may be meant. Some programs name one and use another."""
    notation, corner = DraughtsNotation(game), corner_in(section.tags)
    if corner not in (None, notation.corner):
        yield numbered(corner)
    yield notation.squares
    if sure and variant == AMERICAN:
        yield _TURNED
    if sure and variant == ITALIAN:
        yield _MIRRORED


def _replayed(line: Line, game: Draughts, squares: Squares) -> _Replayed:
    """Follows every route that a capture may mean, until the later moves decide."""
    notation = DraughtsNotation(game)
    notation.squares = squares
    first = notation.read(line.position) if line.position else game.start()
    branches: list[tuple[State, _Trail]] = [(first, None)]
    for index, move in enumerate(line.moves):
        following: dict[Position, tuple[State, _Trail]] = {}
        for state, trail in branches:
            for action in _meanings(move, state, squares):
                after = game.play(state, action, ignore)
                following.setdefault(after.position, (after, (action, trail)))
        if not following:
            number = move.number or (index + first.turn) // 2 + 1
            place = refuse("move {number} ({move})", number=number, move=move.text[:60])
            error = _Illegal(_why_not(move, branches[0][0], notation), place)
            error.progress = index
            raise error
        branches = list(following.values())[:MOST_BRANCHES]
    actions, trail = [], branches[0][1]
    while trail:
        actions.append(trail[0])
        trail = trail[1]
    position = None if first == game.start() else notation.position(first)
    return _Replayed(position, actions[::-1], line.result)


def _meanings(move: Move, state: State, squares: Squares) -> list[str]:
    start, *rest = names = move.squares
    route = [squares.get(name, -1) for name in names]
    if move.text.startswith("huff"):
        return [it for it in state.actions if it == HUFF + NAMES.get(route[0], "")]
    spelt = [NAMES.get(square, "") for square in route]
    if (step := "-".join(spelt)) in state.actions:
        return [step]
    if len(rest) > 1 and (capture := "x".join(spelt)) in state.actions:
        return [capture]
    begins = start if start in FILES else spelt[0]
    found = [
        action
        for action in state.actions
        if begins and action.startswith(begins) and _passes(route_of(action), route[1:])
    ]
    # Where capturing is not forced, a king may reach one square with or without a capture.
    return sorted(found, key=len)


def _passes(route: tuple[int, ...], stops: Sequence[int]) -> bool:
    """Whether a route ends at the last stop, and goes over the others in their order."""
    if not route or route[-1] != stops[-1]:
        return False
    path = (square for hop in pairwise(route) for square in (*between(*hop), hop[1]))
    return all(stop in path for stop in stops)


def _why_not(move: Move, state: State, notation: DraughtsNotation) -> Refusal:
    if state.end:
        return refuse("The game is already over")
    for name in move.squares:
        if name not in notation.squares and name not in FILES:
            return refuse("The board has no square {square}", square=quoted(name))
    route = [notation.squares.get(name, -1) for name in move.squares]
    reason = None
    if min(route) >= 0:
        reason = notation.game.refusal(state, "-".join(NAMES[square] for square in route))
    if not reason:
        return refuse("That move is not possible")
    blanks = tuple((key, notation.usual(str(it))) for key, it in reason.blanks)
    return Refusal(reason.module, reason.template, blanks)


def _match(
    replayed: _Replayed, variant: Variant, start: Start, *, club: bool = False
) -> Referee[Any]:
    position, actions, result = replayed
    match = start(
        variant.game, None, variant.preset, variant.options, position=position, club_rules=club
    )
    for action in actions:
        if match.actor is None:
            return _match(replayed, variant, start, club=True)
        match.play(action)
    if match.actor is None and not match.winners and result not in (DRAWN, UNKNOWN):
        return _match(replayed, variant, start, club=True)
    # A problem's result is what is to be shown, so it stays open to be played.
    if actions and match.actor is not None and result != UNKNOWN:
        match.play(AGREE_DRAW if result == DRAWN else f"resign {int(result == WON)}")
    return match
