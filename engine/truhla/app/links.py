"""A game as a short text for a link. docs/storage.md has the format.

Reading one asks nothing of the rules, so a link outlives their corrections as a save does.
"""

import json
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from truhla.app.fields import Unreadable, field
from truhla.app.records import LONGEST_NAME, KeptGame, Sitter
from truhla.app.seating import group_of, tile_of
from truhla.app.sitting import Sitting
from truhla.core.chance import Throw, seeded
from truhla.core.game import CHANCE
from truhla.core.reading import read_json
from truhla.core.save import Save
from truhla.match import Match
from truhla.text import Texts

_ = Texts("sharing")

VERSION = 1
LONGEST = 60_000
LONGEST_IN_QR = 2_500
LARGEST_UNPACKED = 1_000_000
MOST_STEPS = 30_000
_MOST_DICE = 20
_CHECK_BYTES = 4

Step = int | str | list[Any]
"""So many dice thrown from the seed; a player's action; or [chance's action, whether typed in]."""


def pack(sitting: Sitting) -> str | None:
    """None if the game is too long for a link."""
    match, kept = sitting.match, sitting.kept
    game = match.game
    fields = {
        "g": match.entry.id,
        "p": game.preset,
        "o": dict(game.options),
        "h": list(game.handicap) if any(game.handicap) else [],
        "s": match.seed,
        "w": [[it.name, it.level] for it in kept.sitters],
        "f": kept.starter,
        "a": [_step(match, index) for index in range(match.length)],
    }
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    link = sealed(text)
    fits = len(link) <= LONGEST and len(text) <= LARGEST_UNPACKED and match.length <= MOST_STEPS
    return link if fits else None


def sealed(text: bytes) -> str:
    packed = zlib.compress(text, 9, wbits=-15)
    return f"{VERSION}-{_letters(packed + _check(packed))}"


def unpack(link: str) -> Sitting:
    """The game under no id. Raises Unreadable, with the cause."""
    text = _unsealed(link)
    try:
        return _sitting(read_json(text))
    except ValueError:
        raise Unreadable(_("It holds no game that this version of Truhla knows.")) from None


def _step(match: Match, index: int) -> Step:
    step = match.step(index)
    if step.actor != CHANCE:
        return step.action
    dice = step.action.count(" ")
    if not step.typed and step.action == _thrown(dice, match.seed, step.chances - 1):
        return dice
    return [step.action, int(step.typed)]


def _thrown(dice: int, seed: int, nth: int) -> str | None:
    return Throw(dice).draw(seeded(seed, nth)) if 0 < dice <= _MOST_DICE else None


def _letters(data: bytes) -> str:
    """Capitals and digits, which a QR code holds tightly and no chat program mangles."""
    return b32encode(data).decode().rstrip("=")


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(_CHECK_BYTES)


def _unsealed(link: str) -> bytes:
    too_long = Unreadable(_("It is longer than a game’s link can be."))
    damaged = Unreadable(_("It is cut short or has been changed. Ask for it to be sent again."))
    if len(link) > LONGEST:
        raise too_long
    version, _dash, letters = link.upper().partition("-")
    if version != str(VERSION):
        newer = version.isdecimal() and version != "0" and letters
        raise Unreadable(_("It comes from a newer version of Truhla.")) if newer else damaged
    inflater = zlib.decompressobj(wbits=-15)
    try:
        data = b32decode(letters + "=" * (-len(letters) % 8))
        packed, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
        text = inflater.decompress(packed, LARGEST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    if check != _check(packed) or _letters(data) != letters:
        raise damaged
    if len(text) > LARGEST_UNPACKED:
        raise too_long
    return text


def _sitting(fields: Any) -> Sitting:
    sitters = Sitter.read_all({"sitters": [_sitter(it) for it in field(fields, "w", list)]})
    sitters = tuple(replace(it, name=it.name[:LONGEST_NAME]) for it in sitters)
    seed = field(fields, "s", int)
    save = Save(
        field(fields, "g", str),
        len(sitters),
        field(fields, "p", str),
        field(fields, "o", dict),
        seed,
        (),
        frozenset(),
        tuple(field(fields, "h", list)),
    )
    tile = tile_of(Match.loads(save.dumps()))
    actions, typed = _actions(field(fields, "a", list), seed)
    played = replace(save, actions=actions, typed=typed).dumps()
    starter = field(fields, "f", int, range(len(sitters)))
    return Sitting(KeptGame("", tile, group_of(sitters), sitters, starter, played, 0, False, 0))


def _sitter(pair: object) -> dict[str, Any]:
    match pair:
        case [name, level]:
            return {"name": name, "level": level, "open_hand": False}
    raise ValueError(pair)


def _actions(steps: Sequence[Step], seed: int) -> tuple[tuple[str, ...], frozenset[int]]:
    if len(steps) > MOST_STEPS:
        raise ValueError(len(steps))
    actions: list[str] = []
    typed, chances = set(), 0
    for step in steps:
        match step:
            case str():
                actions.append(step)
                continue
            case int() if thrown := _thrown(step, seed, chances):
                actions.append(thrown)
            case [str(action), 0 | 1 as by_hand]:
                if by_hand:
                    typed.add(len(actions))
                actions.append(action)
            case _:
                raise ValueError(step)
        chances += 1
    return tuple(actions), frozenset(typed)
