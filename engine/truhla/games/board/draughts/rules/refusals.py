"""Why a move in draughts is not allowed, in words for someone who has not read the rules."""

from itertools import pairwise

from truhla.core.refusal import Refusal, Refusals
from truhla.games.board.common.rules.squares import (
    DIAGONALS,
    NAMES,
    SQUARES,
    between,
    bits,
    heading,
    route_of,
)
from truhla.games.board.draughts.rules.moves import FAR_RANK, FORWARD, HUFF, Moves, Position, haul

refuse = Refusals(__name__)


def why_not(moves: Moves, position: Position, action: str) -> Refusal | None:
    """Why an action is refused. A square alone, such as `c3`, asks why its piece cannot move."""
    if action.startswith(HUFF):
        return _no_huff(moves, position, action.removeprefix(HUFF))
    route = route_of(action)
    if not route:
        return None
    mine, theirs, *_ = position
    if 1 << route[0] & theirs:
        return refuse("That piece is your opponent’s")
    if not 1 << route[0] & mine:
        return refuse("There is no piece on {square}", square=NAMES[route[0]])
    legal = [move for move in moves.legal(position) if not move.startswith(HUFF)]
    if not any(route_of(move)[0] == route[0] for move in legal):
        return _must_stay(moves, position, route[0])
    if len(route) == 1:
        return refuse("Choose where the piece should go")
    for move in legal:
        if route_of(move) == route:
            return refuse("That move is written {move}", move=move)
    return _bad_hop(moves, position, route) or _bad_choice(moves, position, route)


def _no_huff(moves: Moves, position: Position, name: str) -> Refusal | None:
    if name not in SQUARES:
        return None
    if moves.forced:
        return refuse("There is no huffing in this game, because capturing is forced")
    if not moves.huffing:
        return refuse("There is no huffing in this game, because nobody has to capture")
    if not position[4]:
        return refuse("You may huff one piece, and only just after a capture was passed up")
    return refuse("Only a piece that could have captured can be huffed")


def _must_stay(moves: Moves, position: Position, square: int) -> Refusal:
    own = [move for move in moves.any_captures(position) if route_of(move)[0] == square]
    if own:
        return _outranked(moves, position, own[0])
    if moves.forced and moves.captures(position):
        return _must_capture(moves, position)
    return refuse("That piece has nowhere to go")


def _must_capture(moves: Moves, position: Position) -> Refusal:
    *others, last = sorted({NAMES[route_of(move)[0]] for move in moves.captures(position)})
    if others:
        return refuse("You must capture from {some} or {last}", some=", ".join(others), last=last)
    return refuse("You must capture from {square}", square=last)


def _outranked(moves: Moves, position: Position, capture: str) -> Refusal:
    tried, best = haul(capture, position), haul(moves.captures(position)[0], position)
    return next(it.reason for it in moves.style.priorities if it.rank(tried) < it.rank(best))


def _bad_hop(moves: Moves, position: Position, route: tuple[int, ...]) -> Refusal | None:
    """The first part of the route that the piece could not make, whatever else is possible."""
    mine, theirs, kings, turn, _ = position
    is_king = bool(1 << route[0] & kings)
    mine ^= 1 << route[0]
    jumped = 0
    for start, end in pairwise(route):
        passed = bits(between(start, end))
        ways = moves.style.king_directions if is_king else DIAGONALS
        if heading(start, end) not in ways:
            if ways == DIAGONALS:
                return refuse("Move diagonally, along the dark squares")
            return refuse("A king moves in a straight line")
        if 1 << end & (mine | theirs):
            return refuse("There is already a piece on {square}", square=NAMES[end])
        if passed & mine:
            return refuse("You cannot jump over your own piece")
        if passed & jumped:
            return refuse("No piece can be jumped twice")
        if len(route) > 2 and not passed & theirs:
            return refuse("A move goes on only by capturing again")
        if reason := (_bad_for_king if is_king else _bad_for_man)(moves, position, start, end):
            return reason
        jumped |= passed & theirs
        is_king |= moves.style.crowns_in_passing and bool(1 << end & FAR_RANK[turn])
    return None


def _bad_for_man(moves: Moves, position: Position, start: int, end: int) -> Refusal | None:
    _, theirs, kings, turn, _ = position
    passed, way = between(start, end), heading(start, end)
    if not bits(passed) & theirs:
        if way not in FORWARD[turn]:
            return refuse("A man moves only forward")
        return refuse("A man moves only one square") if passed else None
    if len(passed) > 1:
        return refuse("A man jumps one piece next to it, and lands just behind it")
    if way not in moves.jump_directions[turn]:
        if way in FORWARD[turn]:
            return refuse("A man captures only backwards")
        return refuse("A man captures only forward")
    if bits(passed) & kings and not moves.style.men_take_kings:
        return refuse("A man cannot capture a king")
    return None


def _bad_for_king(moves: Moves, position: Position, start: int, end: int) -> Refusal | None:
    passed = between(start, end)
    jumped = [square for square in passed if 1 << square & position[1]]
    is_pair = len(jumped) == 2 and not between(*jumped)
    if is_pair and not moves.king_jumps_pairs:
        return refuse("A king cannot jump two pieces that stand in a row")
    if len(jumped) > 1 and not is_pair:
        return refuse("That is too many pieces for one jump")
    if len(passed) > len(jumped) and not moves.style.kings_fly:
        return refuse("In this game a king goes only one square at a time")
    return None


def _bad_choice(moves: Moves, position: Position, route: tuple[int, ...]) -> Refusal:
    """The refusal for a route whose hops are all possible, when something else must be played."""
    if not bits(between(*route[:2])) & position[1]:
        return _must_capture(moves, position)
    if any(route_of(move)[: len(route)] == route for move in moves.captures(position)):
        return refuse("Jump on: a capture must be finished")
    for move in moves.any_captures(position):
        if route_of(move)[: len(route)] == route:
            return _outranked(moves, position, move)
    return refuse("The king must land where it can capture again")
