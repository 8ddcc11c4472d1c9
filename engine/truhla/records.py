"""Reads and writes files of games, in the formats that the families provide."""

import codecs
import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, cast

from truhla.core.notation import LONGEST_POSITION
from truhla.core.record_format import (
    LONGEST_FILE,
    MOST_GAMES,
    Format,
    Listed,
    Reader,
    RecordError,
    Start,
    Variant,
    Wanted,
)
from truhla.core.referee import Referee
from truhla.core.refusal import Refusal, Refusals, Refused, quoted
from truhla.entry import Entry
from truhla.match import Match, find_with_preset
from truhla.registry import catalog

refuse = Refusals(__name__)

SAMPLE = 40
"""How many games of a long file are replayed to guess its rules, when only one is to be opened."""


class GameFile:
    """A file's games, listed from their tags. Each is replayed only when it is opened."""

    def __init__(self, reader: Reader, sample: int) -> None:
        self.kind = reader.kind
        """`save`, `position`, or a format's name, such as `pdn`."""
        self.games = reader.games
        self.variants = reader.variants
        self._reader, self._sample = reader, sample

    @cached_property
    def guessed(self) -> Variant | None:
        """The rules taken for the games that name none, if there are such games."""
        return self._reader.guess(self._sample)

    def open(self, index: int) -> Match:
        """Replay one game, or raise a RecordError."""
        number = range(len(self.games))[index] + 1
        _ = self.guessed
        try:
            return cast(Match, self._reader.open(number - 1, Match))
        except Refused as error:
            place = error.place if isinstance(error, RecordError) else None
            raise RecordError(error.reason, place, number) from None


def list_games(data: str | bytes, game: str | None = None, preset: str | None = None) -> GameFile:
    """Tell what a file or a pasted text is, and list its games without replaying them."""
    return GameFile(_reader(data, game, preset), SAMPLE)


def read_games(
    data: str | bytes,
    game: str | None = None,
    preset: str | None = None,
    on_error: Callable[[RecordError], object] | None = None,
) -> list[Match]:
    """Every game of a file. A bad one raises a ValueError, unless `on_error` takes that."""
    if on_error is not None and not callable(on_error):
        raise ValueError(f"'on_error' must be a function, not {quoted(on_error)}")
    file, matches = GameFile(_reader(data, game, preset), MOST_GAMES), []
    for index in range(len(file.games)):
        try:
            matches.append(file.open(index))
        except RecordError as error:
            if on_error is None:
                raise
            on_error(error)
    return matches


def write_games(matches: Match | Iterable[Match]) -> str:
    """The matches as the text of one file, in their family's format."""
    listed = list(matches) if isinstance(matches, Iterable) else [matches]
    for number, match in enumerate(listed, 1):
        if not isinstance(match, Match):
            raise ValueError(f"Only a Match can be written, not {quoted(match)}")
        if reason := why_not_written(match):
            raise RecordError(reason, number=number)
        if format_of(match.entry) is not format_of(listed[0].entry):
            raise RecordError(refuse("One file holds games of only one kind"), number=number)
    return format_of(listed[0].entry).write(listed) if listed else ""


def why_not_written(match: Match) -> Refusal | None:
    return format_of(match.entry).objection(match)


_NO_FORMAT = Format()


def format_of(entry: Entry) -> Format:
    found: Format = getattr(entry.family_module("records"), "FORMAT", _NO_FORMAT)
    return found


def _formats() -> list[Format]:
    families = {entry.package: entry for entry in catalog()}
    return sorted(map(format_of, families.values()), key=lambda it: it.is_loose)


def _reader(data: str | bytes, game: str | None, preset: str | None) -> Reader:
    if game is not None:
        entry, tile_preset = find_with_preset(game)
        game, preset = entry.id, tile_preset if preset is None else preset
        entry.rules.settle("book" if preset is None else preset)
    text, wanted = _text(data), Wanted(game, preset)
    if _SAVE.match(text):
        return _Save(text, wanted)
    if len(text) <= LONGEST_POSITION:
        for position in (text, *_LABELLED.findall(text)[:1]):
            for known in _formats():
                if variant := known.position_in(position):
                    return _Position(position, variant, wanted)
    for known in _formats():
        if reader := known.reader(text, wanted):
            return reader
    if _FILE_NAME.fullmatch(text):
        raise RecordError(refuse("This is only a file’s name, not its contents"))
    raise RecordError(refuse("No game or position was found in this text"))


_SAVE = re.compile(r'\s*+\{\s*+"\w++"\s*+:')
_LABELLED = re.compile(r"\b[A-Za-z]{1,8}ID=\S+")
"""An id among other words, as programs copy it with a diagram."""
_FILE_NAME = re.compile(r".{1,300}\.(?:pdn|mat|json|txt)", re.IGNORECASE)
_QUOTED_IN_MAIL = re.compile(r"^(?:> ?)++", re.MULTILINE)
_CURLY_TAG = re.compile(r"(\[\w[\w ]{0,60}+)[“„]([^\n\[\]]*)[“”]\]")


def _text(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise ValueError(f"A record is a file's contents, as bytes or a text, not {quoted(data)}")
    if len(data) > LONGEST_FILE:
        raise RecordError(
            refuse("The file is too large: the limit is {n} MB", n=LONGEST_FILE // 10**6)
        )
    text = data if isinstance(data, str) else _decoded(bytes(data))
    for stray in "\ufeff\u200b\0\x1a":
        text = text.replace(stray, "")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\n>" in text or text.startswith(">"):
        text = _QUOTED_IN_MAIL.sub("", text)
    return _CURLY_TAG.sub(r'\1"\2"]', text) if "“" in text else text


def _decoded(data: bytes) -> str:
    """No format names its encoding, and clubs' files are often older than UTF-8."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        cyrillic = re.search(rb"[\xc0-\xff]{5}", data)
        return data.decode("cp1251" if cyrillic else "cp1250", "replace")


class _Save(Reader):
    kind = "save"
    games = (Listed((), {}),)

    def __init__(self, text: str, wanted: Wanted) -> None:
        self.text, self.wanted = text, wanted

    def open(self, index: int, start: Start) -> Referee[Any]:
        try:
            match = Match.loads(self.text)
        except ValueError as error:
            raise Refused(refuse("The save cannot be read: {cause}", cause=str(error))) from None
        if not self.wanted.allows(Variant(match.entry.id, match.game.preset)):
            raise Refused(refuse("The save is of another game, or has other rules"))
        return match


class _Position(Reader):
    kind = "position"
    games = (Listed((), {}),)

    def __init__(self, text: str, likeliest: Variant, wanted: Wanted) -> None:
        game = wanted.game or likeliest.game
        usual = likeliest.preset if game == likeliest.game else "book"
        self.text, self.variant = text, Variant(game, wanted.preset or usual)

    def guess(self, sample: int) -> Variant:
        return self.variant

    def open(self, index: int, start: Start) -> Referee[Any]:
        return start(self.variant.game, preset=self.variant.preset, position=self.text)
