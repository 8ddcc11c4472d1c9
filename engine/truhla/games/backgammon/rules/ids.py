"""The two kinds of id in which backgammon programs exchange a position.

Seat 0 is the XGID's bottom player, and GNU Backgammon's player 1.
"""

import re
from base64 import b64decode, b64encode
from typing import NamedTuple

from truhla.core.events import Faces
from truhla.core.notation import trimmed
from truhla.core.refusal import Refusals, Refused
from truhla.games.backgammon.rules.board import BAR, FIRST
from truhla.games.backgammon.rules.puff import Cube

refuse = Refusals(__name__)

XGID = re.compile(
    r"(?:xgid[=:]?)?([-a-z]{26}):(\d\d?):(-1|0|1):(-?1):(\d\d|[dbr]):(\d{1,4}):(\d{1,4}):(\d):(\d{1,4})"
    r"(?::(\d\d?))?",
    re.IGNORECASE | re.ASCII,
)
GNUBG_ID = re.compile(
    r"(?:(?:gnubackgammon|gnubg)?(?:position)?id[:=]?)?([a-z0-9+/]{14})"
    r"(?:(?::|matchid:?)?([a-z0-9+/]{12}))?",
    re.IGNORECASE | re.ASCII,
)
_MONEY_GAME = "cAkAAAAAAAAA"
_MATCH_BITS = {
    "cube": 4,
    "owner": 2,
    "roller": 1,
    "crawford": 1,
    "stage": 3,
    "decider": 1,
    "doubled": 1,
    "resigned": 2,
    "die": 3,
    "other_die": 3,
    "length": 15,
    "points_0": 15,
    "points_1": 15,
    "no_jacoby": 1,
}
_CENTRED, _PLAYING = 3, 1
_OWNERS = {"1": 0, "-1": 1, "0": None}
_PLACES = range(1, BAR + 1)

Men = dict[int, int]
"""How many stand on each point, in the seat's own numbering, and on the bar."""


class Diagram(NamedTuple):
    """All that an id says, whether or not it is possible."""

    men: tuple[Men, Men]
    turn: int
    """The seat that is to throw, has thrown, or has doubled."""
    dice: Faces
    doubled: bool
    cube: Cube
    points: tuple[int, int]
    length: int
    """The points that win the match, or 0 in a game for money."""
    has_cube: bool = True


def parse_id(position: str) -> Diagram:
    text = trimmed(position)
    if found := XGID.fullmatch(text):
        return _from_xgid(found)
    if found := GNUBG_ID.fullmatch(text):
        return _from_gnubg(found[1], found[2] or _MONEY_GAME)
    raise Refused(refuse("A position in backgammon is a whole XGID or GNU Backgammon id"))


def _from_xgid(found: re.Match[str]) -> Diagram:
    board, cube, owner, turn, dice, mine, theirs, rule, length, highest = found.groups()
    if dice.upper() in ("B", "R"):
        raise Refused(refuse("Truhla does not play beavers or raccoons"))
    if board[0].isupper() or board[BAR].islower():
        raise Refused(refuse("A man stands on the other side’s bar"))
    bottom = {at: ord(it) - ord("@") for at, it in enumerate(board) if it.isupper()}
    top = {BAR - at: ord(it) - ord("`") for at, it in enumerate(board) if it.islower()}
    return Diagram(
        (bottom, top),
        int(turn == "-1"),
        tuple(map(int, dice)) if dice.isdigit() and int(dice) else (),
        dice.upper() == "D",
        Cube(1 << int(cube), _OWNERS[owner], int(length) > 0 and rule == "1"),
        (int(mine), int(theirs)),
        int(length),
        highest != "0",
    )


def xgid(diagram: Diagram) -> str:
    (bottom, top), turn, dice, doubled, cube, points, length, has_cube = diagram
    if any(bottom.get(at) and top.get(BAR - at) for at in range(1, FIRST + 1)):
        raise Refused(refuse("Men of both sides stand on one point"))
    board = ["-"] * (BAR + 1)
    for at in _PLACES:
        if bottom.get(at):
            board[at] = chr(ord("@") + min(bottom[at], 26))
        if top.get(at):
            board[BAR - at] = chr(ord("`") + min(top[at], 26))
    fields = (
        "".join(board),
        cube.value.bit_length() - 1,
        next(text for text, seat in _OWNERS.items() if seat == cube.owner),
        -1 if turn else 1,
        "D" if doubled else "".join(map(str, sorted(dice, reverse=True))) or "00",
        *points,
        int(cube.crawford),
        length,
        10 if has_cube else 0,
    )
    return "XGID=" + ":".join(map(str, fields))


def _from_gnubg(board: str, match: str) -> Diagram:
    rest, told = int.from_bytes(b64decode(match), "little"), {}
    for name, width in _MATCH_BITS.items():
        rest, told[name] = divmod(rest, 1 << width)
    # Each place is a 1 for each man and then a 0, and the side that is not on roll comes first.
    bits = f"{int.from_bytes(b64decode(board + '=='), 'little'):080b}"[::-1]
    counts = list(map(len, bits.split("0")))
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]) or told["owner"] == 2:
        raise Refused(refuse("This GNU Backgammon id describes no position"))
    waiting, rolling = (dict(zip(_PLACES, counts[n:], strict=False)) for n in (0, BAR))
    turn, dice = 1 - told["roller"], (told["die"], told["other_die"])
    owner = None if told["owner"] == _CENTRED else 1 - told["owner"]
    return Diagram(
        (waiting, rolling) if turn else (rolling, waiting),
        turn,
        dice if any(dice) else (),
        bool(told["doubled"]),
        Cube(1 << told["cube"], owner, bool(told["crawford"] and told["length"])),
        (told["points_1"], told["points_0"]),
        told["length"],
    )


def gnubg_id(diagram: Diagram) -> str:
    men, turn, dice, doubled, cube, points, length, _has_cube = diagram
    bits = "".join("1" * men[seat].get(at, 0) + "0" for seat in (1 - turn, turn) for at in _PLACES)
    die, other_die = sorted(dice, reverse=True) or (0, 0)
    told = {
        "cube": cube.value.bit_length() - 1,
        "owner": _CENTRED if cube.owner is None else 1 - cube.owner,
        "roller": 1 - turn,
        "crawford": cube.crawford,
        "stage": _PLAYING,
        "decider": turn if doubled else 1 - turn,
        "doubled": doubled,
        "die": die,
        "other_die": other_die,
        "length": length,
        "points_0": points[1],
        "points_1": points[0],
        "no_jacoby": 1,
    }
    match = 0
    for name, width in reversed(_MATCH_BITS.items()):
        match = match << width | told.get(name, 0)
    parts = int(bits[::-1], 2).to_bytes(10, "little"), match.to_bytes(9, "little")
    return ":".join(b64encode(part).decode().rstrip("=") for part in parts)
