"""Everything stored, as one JSON file, and back."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from truhla.app.branches import branch, holds, unfinished
from truhla.app.cupboard import FINISHED, KINDS, PLAYING, REPLACED, Cupboard, R
from truhla.app.fields import FORMAT, Unreadable, check_format, field, parse
from truhla.app.records import KeptGame, Record
from truhla.core.save import Save
from truhla.text import Texts

_ = Texts("restoring")

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


@dataclass(frozen=True, slots=True)
class Backup:
    records: dict[str, Record]
    altered: bool
    """Whether it fails its checksum, though every record can be read."""
    unreadable: int
    """How many records were already damaged when it was made."""


def make_backup(stored: dict[str, str]) -> str:
    """A record to a line. Those that cannot be read go in as they are, apart from the rest."""
    lines: list[str] = []
    unreadable: dict[str, str] = {}
    for key, text in sorted(stored.items()):
        try:
            fields = parse(text)
            _read(key, fields)
        except Unreadable:
            unreadable[key] = text
        else:
            lines.append(_line(key, fields))
    records = ",\n".join(lines)
    return (
        f'{{"app":"truhla","format":{FORMAT},"check":"{_checksum(lines)}","records":{{\n'
        f'{records}\n}},"unreadable":{json.dumps(unreadable)}}}\n'
    )


def read_backup(file: bytes) -> Backup:
    """Raises Unreadable, with the cause."""
    fields = parse(file)
    if fields.get("app") != "truhla":
        raise Unreadable(_("It is not a backup from Truhla."))
    listed = field(fields, "records", dict)
    records = {key: _read(key, it) for key, it in listed.items()}
    lines = (_line(key, listed[key]) for key in sorted(listed))
    altered = "check" in fields and fields["check"] != _checksum(list(lines))
    apart = field(fields, "unreadable", dict) if "unreadable" in fields else {}
    for key in apart.keys() - listed.keys():
        with suppress(Unreadable):  # An older version sets aside what a newer one has stored.
            records[key] = _read(key, parse(field(apart, key, str)))
    return Backup(records, altered, len(apart.keys() - records.keys()))


def restore(backup: Backup, cupboard: Cupboard, stored: dict[str, str]) -> int:
    """Merge a backup in, and return how many games were new or further on."""
    games: list[tuple[str, KeptGame]] = []
    for key, record in backup.records.items():
        shelf = key.partition("/")[0]
        if isinstance(record, KeptGame) and shelf in (PLAYING, REPLACED, FINISHED):
            games.append((shelf, record))
        elif (here := cupboard.find(key) or _stored(stored, key, type(record))) is None:
            cupboard.put(key, record)
        elif (merged := here.merged(record)) != here:
            cupboard.put(key, merged)
    shelves = _Shelves(cupboard, stored)
    for shelf, game in sorted(games, key=lambda pair: pair[1].time):
        shelves.add(shelf, game)
    return len(shelves.added)


class _Shelves:
    """Takes games in. Of two copies, the one played further stays, or both if they have parted."""

    def __init__(self, cupboard: Cupboard, stored: dict[str, str]) -> None:
        self.cupboard, self.stored = cupboard, stored
        self.added: dict[str, KeptGame] = {}

    def add(self, shelf: str, game: KeptGame, *, new: bool = True) -> None:
        here = self._find(game.id)
        if (game.over and game.practice) or (here and holds(here, game)):
            return
        if here and not holds(game, here):
            if game.over and not here.over:  # Other records name a finished game by its id.
                self.add(PLAYING, branch(here), new=False)
            elif self._find((game := branch(game)).id):
                return
        elif here and not game.over and self.cupboard.has(f"{PLAYING}/{game.id}"):
            shelf = PLAYING
        self.cupboard.remove(f"{PLAYING}/{game.id}")
        self.cupboard.remove(f"{REPLACED}/{game.id}")
        if game.over:
            shelf = FINISHED
        elif shelf != REPLACED:
            shelf = self._make_room(game)
        self.cupboard.put(f"{shelf}/{game.id}", game)
        if new:
            self.added[game.id] = game

    def _find(self, game_id: str) -> KeptGame | None:
        finished = _stored(self.stored, f"{FINISHED}/{game_id}", KeptGame)
        return finished or unfinished(self.cupboard, game_id) or self.added.get(game_id)

    def _make_room(self, game: KeptGame) -> str:
        """A group's latest game is the one in progress. Returns the shelf for this one."""
        for other in self.cupboard.games(PLAYING, game.tile):
            if other.group == game.group:
                if other.time > game.time:
                    return REPLACED
                self.cupboard.remove(f"{PLAYING}/{other.id}")
                self.cupboard.put(f"{REPLACED}/{other.id}", other)
        return PLAYING


def _stored(stored: dict[str, str], key: str, kind: type[R]) -> R | None:
    try:
        return kind.loads(stored[key])
    except (KeyError, Unreadable):
        return None


def _line(key: str, fields: Any) -> str:
    return f"{_canonical(key)}:{_canonical(fields)}"


def _checksum(lines: list[str]) -> str:
    """Of the records' values, so that spacing, encoding and the order of keys do not count."""
    check = 0
    for line in lines:
        check = crc32(line.encode(), check)
    return f"{check:08x}"


def _read(key: str, fields: Any) -> Record:
    name = key[:40].encode(errors="replace").decode()
    kind = KINDS.get(key.partition("/")[0])
    if kind is None:
        raise Unreadable(_("Its “{name}” is damaged, or from a newer version.", name=name))
    check_format(fields)
    record = kind.read(fields)
    if isinstance(record, KeptGame):
        try:
            Save.loads(record.save)
        except ValueError:
            raise Unreadable(_("Its game “{name}” is missing or damaged.", name=name)) from None
    return record
