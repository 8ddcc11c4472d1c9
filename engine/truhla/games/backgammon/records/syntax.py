"""Divides a .mat file into matches, games and the cells of its two columns. It knows no rules."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from truhla.core.record_format import RecordError, check_count, check_length
from truhla.core.refusal import Refusals, quoted
from truhla.core.tags import TAG, tag_value
from truhla.games.backgammon.rules.board import BAR, OFF

refuse = Refusals(__name__)

LAST_ACTIONS = "Truhla Actions "
"""With a game's number, names a tag for what its columns cannot say, such as half a throw."""
PLAYERS = ("Player 1", "Player 2")
LONGEST_LINE = 400
RIGHT_COLUMN = 16
"""A cell that is alone on its line and begins further in than this is the right player's."""

_SPACE = r"[^\S\n]"
_HEADING = re.compile(
    rf"\n{_SPACE}*+(?:(?P<length>\d{{1,4}}+)(?:{_SPACE}|-)*+points?{_SPACE}++match"
    rf"|(?P<money>(?:unlimited|money){_SPACE}++(?:game|match|session){_SPACE}*+$)"
    rf"|(?P<game>game{_SPACE}*+(?P<number>\d{{1,6}}+){_SPACE}*+\n\s*+(?P<scores>[^\n]*+))"
    rf"|;{_SPACE}*+{TAG})",
    re.IGNORECASE | re.MULTILINE,
)
_SCORES = re.compile(r"(.*?): ?(\d{1,6}) (.*): ?(\d{1,6})")
_ROW = re.compile(r"\s*+\d++\s?[).]")
_CELL = re.compile(
    r"(?<![\w/])(?:(?P<throw>\d[-, ]?\d)\s?:|(?P<word>doubles|redoubles|takes|accepts|drops|passes"
    r"|rejects|beavers|raccoons|wins|losses|loses|resigns)\b)"
)
_WORDS = {
    "redoubles": "doubles",
    "accepts": "takes",
    "passes": "drops",
    "rejects": "drops",
    "raccoons": "beavers",
    "losses": "loses",
    "resigns": "loses",
}
_PLACE = r"(?:bar|off|b|o|\d\d?)"
_CHAIN = re.compile(rf"({_PLACE}(?:\*?[/-]{_PLACE})+)\*?(?:\(([1-4])\))?\*?")
_NO_MOVE = re.compile(r"(?:can(?:not|'t|’t) move|no (?:move|play)s?|\(none\)|[-?. ]*)")
_USUAL = (*PLAYERS, "Variation", "Crawford", "CubeLimit", "Event", "Site", "EventDate", "Round")
_TAG_NAMES = {name.lower(): name for name in _USUAL}


class Sheet(NamedTuple):
    """One game. Pairs are for the left and the right column."""

    number: int
    names: tuple[str, str]
    points: tuple[int, int]
    text: str
    aligned: bool
    """Whether the columns have kept their spacing."""


class Section(NamedTuple):
    """A match, or one game of a session for money."""

    tags: dict[str, str]
    length: int
    sheets: list[Sheet]


class Cell(NamedTuple):
    kind: str
    """`throw`, `actions`, or the word that it begins with."""
    text: str
    row: int
    column: int | None
    """None where it is alone on its line and the spacing is lost."""


def divided(text: str) -> list[Section]:
    sections: list[Section] = []
    tags: dict[str, str] = {}
    text, length, fresh, in_tags = "\n" + text, 0, True, False
    for found, following in pairwise(_headings(text)):
        assert found
        if found["name"]:
            tags = tags if in_tags or fresh else {}
            name = found["name"].rstrip()
            tags[_TAG_NAMES.get(name.lower(), name)] = tag_value(found["value"])
            in_tags = True
        elif not found["game"]:
            tags = tags if in_tags else {}
            length, fresh, in_tags = int(found["length"] or 0), True, False
        elif sheet := _sheet(found, text[found.end() : following.start() if following else None]):
            if fresh or not length:
                sections.append(Section(tags, length, []))
                check_count(len(sections))
            sections[-1].sheets.append(sheet)
            fresh = in_tags = False
        elif sections or length:
            raise RecordError(
                refuse(
                    "The names and scores are missing after {text}",
                    text=quoted(found["game"].partition("\n")[0]),
                )
            )
    return sections


def _headings(text: str) -> Iterator[re.Match[str] | None]:
    yield from _HEADING.finditer(text)
    yield None


def _sheet(heading: re.Match[str], text: str) -> Sheet | None:
    scores = heading["scores"]
    found = _SCORES.fullmatch(" ".join(scores[:LONGEST_LINE].split()))
    if not found or scores.startswith(("1.", "1)")):
        return None
    names, points = (found[1].strip(), found[3].strip()), (int(found[2]), int(found[4]))
    return Sheet(
        int(heading["number"]),
        names,
        points,
        text,
        aligned=bool(re.search(r"\d\s\s", scores.strip().expandtabs(64))),
    )


def cells(sheet: Sheet, tags: Mapping[str, str]) -> list[Cell]:
    check_length(sheet.text)
    found: list[Cell] = []
    row = 0
    for written in sheet.text.split("\n"):
        line = written[:LONGEST_LINE].lower().expandtabs()
        if line.strip().startswith((";", "#")):
            continue
        numbered = _ROW.match(line)
        begin = numbered.end() if numbered else 0
        row += bool(numbered)
        starts = list(_CELL.finditer(line, begin))
        before = line[begin : starts[0].start() if starts else None].strip()
        if before and not numbered:
            continue
        if before or len(starts) > 3 or len(written.rstrip()) > LONGEST_LINE:
            raise RecordError(
                refuse("This line cannot be read: {text}", text=quoted(written.strip()))
            )
        for index, start in enumerate(starts):
            end = starts[index + 1].start() if starts[index + 1 :] else None
            kind = _WORDS.get(start["word"], start["word"]) or "throw"
            alone = int(start.start() > RIGHT_COLUMN) if sheet.aligned else None
            column = min(index, 1) if starts[1:] else alone
            found.append(Cell(kind, " ".join(line[start.start() : end].split()), row, column))
    if actions := tags.get(f"{LAST_ACTIONS}{sheet.number}"):
        check_length(actions)
        at = next((n for n, it in enumerate(found) if it.kind == "wins"), len(found))
        found.insert(at, Cell("actions", actions, row, None))
    return found


def hops(move: str) -> list[tuple[int, int]] | None:
    """Where each man goes from and to, or None if the text is no move."""
    if _NO_MOVE.fullmatch(move):
        return []
    found = []
    for word in re.sub(r" (?=[(*/])|(?<=/) ", "", move).replace(",", " ").split():
        if not (chain := _CHAIN.fullmatch(word.rstrip("!?"))):
            return None
        names = re.findall(r"\w+", chain[1])
        places = [BAR if it[0] == "b" else OFF if it[0] == "o" else int(it) for it in names]
        if max(places) > BAR:
            return None
        found += list(pairwise(places)) * int(chain[2] or 1)
    return found


def plain_name(name: str) -> str:
    """A name as the line of scores can hold it."""
    return " ".join(re.sub(r"[:;,\[\]]", " ", name).split())[:30].strip()
