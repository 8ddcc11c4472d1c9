"""A game as a short text for a link. docs/storage.md has the format.

Reading one asks nothing of the rules, so a link outlives their corrections as a save does.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import accumulate
from typing import Any, NamedTuple

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import tile_of
from truhla.app.storage.fields import Unreadable, field, optional
from truhla.app.storage.ids import new_seed, seed_mark
from truhla.app.storage.migration import upgraded_link
from truhla.app.storage.post import Post
from truhla.app.storage.records import LONGEST_NAME, Participant, SavedGame
from truhla.app.ui.addresses import unescaped
from truhla.core.game import CHANCE
from truhla.core.json_input import read_json
from truhla.core.referee import Step
from truhla.core.save import Save
from truhla.match import Match
from truhla.text import Texts

_ = Texts(__name__)

VERSION = 2
LONGEST = 60_000
LONGEST_IN_QR = 2_500
LARGEST_UNPACKED = 1_000_000
MOST_STEPS = 30_000
_CHECK_BYTES = 4
_LONGEST_ID = 100


class Linked(NamedTuple):
    seated: SeatedMatch
    """The game, with a new seed."""
    sender: str
    """The `seed_mark` of the copy that the link was made from."""


def pack(seated: SeatedMatch) -> str | None:
    """None if the game is too long for a link."""
    match, saved = seated.match, seated.saved
    game = match.game
    fields = {
        "g": match.entry.id,
        "p": game.preset,
        "o": dict(game.options),
        "h": list(game.handicap) if any(game.handicap) else [],
        "i": saved.id,
        "b": seed_mark(match.seed),
        "w": [[it.name, it.level, it.player] for it in saved.participants],
        "f": saved.starter,
        "a": [_packed(match.step(index)) for index in range(match.length)],
    }
    if saved.post:
        fields["t"] = [saved.post.lengths, saved.post.marks]
    if saved.practice:
        fields["x"] = True
    if match.start_position:
        fields["d"] = match.start_position
    if game.club_rules:
        fields["c"] = True
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    link = sealed(text)
    fits = len(link) <= LONGEST and len(text) <= LARGEST_UNPACKED and match.length <= MOST_STEPS
    return link if fits else None


def sealed(text: bytes, version: int = VERSION) -> str:
    packed = zlib.compress(text, 9, wbits=-15)
    return f"{version}-{_letters(packed + _check(packed))}"


def unpack(link: str) -> Linked:
    """Raises Unreadable, with the cause."""
    version, text = unsealed(link)
    try:
        fields = read_json(text)
        return _linked(fields if version == VERSION else upgraded_link(fields))
    except ValueError:
        raise Unreadable(_("It holds no game that this version of Truhla knows.")) from None


def link_in(message: str) -> str | None:
    """What follows `#/shared/` in a pasted text, or all of it if only that part was pasted."""
    text = unescaped(message)
    found = re.search(r"(?is)#\W*shared\W+(.*)", text) or re.match(r"(?s)\W*(\d+-\w{16}.*)", text)
    return found[1] if found else None


def _packed(step: Step) -> int | str | list[Any]:
    """A throw of the app's dice is its faces as one number. One that was typed in is marked."""
    if step.typed:
        return [step.action, 1]
    verb, *faces = step.action.split(" ")
    return int("".join(faces)) if step.actor == CHANCE and verb == "roll" else step.action


def _letters(data: bytes) -> str:
    """Capitals and digits, which a QR code holds tightly and no chat program mangles."""
    return b32encode(data).decode().rstrip("=")


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(_CHECK_BYTES)


def unsealed(link: str) -> tuple[int, bytes]:
    """The version and the JSON.

    Chat and mail break a link into lines, quote them, and put things after it. So only runs of
    letters and digits count, and the link ends with the run in which its checksum does.
    """
    too_long = Unreadable(_("It is longer than a game’s link can be."))
    damaged = Unreadable(_("It is cut short or has been changed. Ask for it to be sent again."))
    if len(link) > 2 * LONGEST:
        raise too_long
    version, *runs = re.findall("[A-Z0-9]+", unescaped(link).upper()) or [""]
    letters = re.split("[0189]", "".join(runs))[0]
    if not (version.isdecimal() and len(version) < 4 and int(version) and letters):
        raise damaged
    if int(version) > VERSION:
        raise Unreadable(_("It comes from a newer version of Truhla."))
    if len(letters) > LONGEST:
        raise too_long
    inflater = zlib.decompressobj(wbits=-15)
    data = b32decode(letters + "A" * (-len(letters) % 8))
    try:
        text = inflater.decompress(data, LARGEST_UNPACKED + 1)
    except zlib.error:
        raise damaged from None
    if len(text) > LARGEST_UNPACKED:
        raise too_long
    packed = data[: len(data) - len(inflater.unused_data)]
    whole = _letters(packed + _check(packed))
    if not letters.startswith(whole) or len(whole) not in accumulate(map(len, runs)):
        raise damaged
    return int(version), text


def _linked(fields: Any) -> Linked:
    participants = tuple(map(_participant, field(fields, "w", list)))
    save = Save(
        field(fields, "g", str),
        len(participants),
        field(fields, "p", str),
        field(fields, "o", dict),
        new_seed(),
        (),
        frozenset(),
        tuple(field(fields, "h", list)),
        optional(fields, "d", "") or None,
        optional(fields, "c", False),
    )
    tile = tile_of(Match.loads(save.dumps()))
    actions, typed = _actions(field(fields, "a", list))
    game_id = field(fields, "i", str)
    if not re.fullmatch(r"[0-9a-z~]{1,40}", game_id):
        raise ValueError(game_id)
    game = SavedGame(
        id=game_id,
        tile=tile,
        participants=participants,
        starter=field(fields, "f", int, range(len(participants))),
        save=replace(save, actions=actions, typed=typed).dumps(),
        turn=0,
        over=False,
        time=0,
        practice=optional(fields, "x", False) or bool(save.position) or save.club_rules,
        played=bool(actions),
        post=_post(optional(fields, "t", []), len(participants)),
    )
    return Linked(SeatedMatch(game), field(fields, "b", str))


def _post(stamps: list[Any], places: int) -> Post | None:
    if not stamps:
        return None
    lengths, marks = stamps
    fields = {**asdict(Post.blank(places)), "here": [], "lengths": lengths, "marks": marks}
    post = Post.read(fields, places)
    if not all(re.fullmatch("[0-9a-f]{0,64}", it) for it in post.marks):
        raise ValueError(marks)
    return post


def _participant(place: object) -> Participant:
    match place:
        case [str(name), level, str(player)] if len(player) <= _LONGEST_ID:
            fields = {"name": name[:LONGEST_NAME], "level": level, "open_hand": False}
            return Participant.read({**fields, "player": player.strip() if name.strip() else ""})
    raise ValueError(place)


def _actions(steps: Sequence[object]) -> tuple[tuple[str, ...], frozenset[int]]:
    if len(steps) > MOST_STEPS:
        raise ValueError(len(steps))
    actions: list[str] = []
    typed = set()
    for step in steps:
        match step:
            case str():
                actions.append(step)
            case int() if re.fullmatch("[1-6]{1,20}", str(step)):
                actions.append(" ".join(["roll", *str(step)]))
            case [str(action), 0 | 1 as by_hand]:
                if by_hand:
                    typed.add(len(actions))
                actions.append(action)
            case _:
                raise ValueError(step)
    return tuple(actions), frozenset(typed)
