"""Divides a PDN file into games, and a game into its moves. It knows no rules."""

import re
from typing import NamedTuple

from truhla.core.record_format import RecordError, check_count, check_length
from truhla.core.refusal import Refusals, quoted
from truhla.core.tags import TAG, tag_value

refuse = Refusals(__name__)

MOST_MOVES = 5000
WON, DRAWN, LOST, UNKNOWN = "1-0", "1/2-1/2", "0-1", "*"
RESULTS = {
    **dict.fromkeys((WON, "2-0"), WON),
    **dict.fromkeys((DRAWN, "1-1", "½-½", "1/2", "0.5-0.5"), DRAWN),
    **dict.fromkeys((LOST, "0-2"), LOST),
}
"""What each spelling means for the side that moves first from the ordinary start."""

_USUAL = "Event Site Date Round White Black Result FEN SetUp GameType Variant Rules PlyCount"
_ITALIAN = {
    "dati": "Event",
    "anno": "Date",
    "bianco": "White",
    "nero": "Black",
    "risultato": "Result",
}
_TAG_NAMES = {name.lower(): name for name in _USUAL.split()} | _ITALIAN

_TAG_OR_COMMENT = re.compile(TAG + r"|\{[^{}]*+\}|%(?<![^\n]%)[^\n]*+")
_COMMENT = re.compile(r"\{[^}]*+\}?|[%;][^\n]*+")
_INNERMOST = re.compile(r"\{[^{}]*+\}")
_FILLER = re.compile(r"(?:\s++|\{[^{}]*+\}|[%;\[][^\n]*+)*+")
_HUFF = re.compile(r"\{\s*+\[%huff (\w\w?)\]\s*+\}")
_SETUP = re.compile(r'/\s*+(?:FEN\s*+)?"?([WB?]:[^/"]*+)"?\s*+/', re.IGNORECASE)

_SQUARE = r"(?:[a-l]\d\d?|\d{1,3})"
_MOVE = rf"(?:{_SQUARE}|[a-h])(?:\s*+[-x:]\s*+{_SQUARE})++|[a-h][1-8]?(?:[a-h][1-8])++"
_RESULT = (
    r"(?:1/2\s?-\s?1/2|1/2|½\s?-\s?½|0\.5-0\.5|[012]\s?[-:]\s?0|0\s?[-:]\s?[12]|1\s?[-:]\s?1)(?!\d)"
)
_FIRST_MOVE = re.compile(
    rf"^[^\S\n]*+1\s?\.[\s.]*+(?:{_MOVE})|\A\s*+(?:{_MOVE})\s++(?:{_MOVE})",
    re.IGNORECASE | re.MULTILINE,
)
_NEXT_GAME = re.compile(r"(?:\*|-(?:[012]|1/2|½))\s++(?=1\s?\.)")
_ENDS_IN_RESULT = re.compile(rf"(?<!\S)(?:{_RESULT}|\*)\s*\Z")
_NUMBERED_MOVE = re.compile(rf"\d\.[\s.]*+(?:{_MOVE})")
_MOVE_NEXT = re.compile(rf"[\s.]*+(?:\d++\.[\s.]*+)?(?:{_MOVE})")
_TOKEN = re.compile(
    rf"(?P<result>{_RESULT})|(?P<number>\d{{1,4}})(?:\s?[.)]|(?=\s++[a-h]))"
    rf"|(?P<move>huff_\w\w?|{_MOVE})"
    r"|\$\d++|\[[^\[\]\n]*+\]|[-+=!?*#.,…±∓∞~/]++|(?P<other>\S{1,20})"
)
_BRACKET = re.compile(r"([()])")
_LOOKALIKES = str.maketrans("асех×–—−‑", "acexx----")


class Section(NamedTuple):
    """One game's part of a file."""

    tags: dict[str, str]
    text: str
    italian: bool = False
    """Whether its tags had Italian names."""


class Move(NamedTuple):
    text: str
    number: int
    """The last move number before it, or 0."""

    @property
    def squares(self) -> list[str]:
        """The first may be only a file, as in `cd4`."""
        return [
            it.lstrip("0") for it in re.findall(r"[a-l]\d*|\d+", self.text.removeprefix("huff_"))
        ]


class Line(NamedTuple):
    """A game's main line."""

    moves: list[Move]
    result: str
    position: str | None


def divided(text: str) -> list[Section]:
    """A file's games. Whatever stands above the first is left out."""
    sections: list[Section] = []
    tags: dict[str, str] = {}
    italian, end = False, 0
    for found in _TAG_OR_COMMENT.finditer(text):
        written = found["name"]
        if written is None:
            continue
        key = written.rstrip().lower()
        name = _TAG_NAMES.get(key) or written.rstrip()
        between = text[end : found.start()]
        again = name in tags and (name == "FEN" or (len(tags) > 1 and name == next(iter(tags))))
        if again or (between != "\n" and not _FILLER.fullmatch(between)):
            _add(sections, Section(tags, between, italian))
            tags, italian = {}, False
        tags[name], end = tag_value(found["value"]), found.end()
        italian |= key in _ITALIAN
    _add(sections, Section(tags, text[end:], italian))
    return sections


def _add(sections: list[Section], section: Section) -> None:
    """Add the game, and those that follow it with no tags of their own."""
    tags, text, italian = section
    if not tags:
        first = _FIRST_MOVE.search(_INNERMOST.sub(lambda it: " " * len(it[0]), text))
        if not first:
            return
        text = text[first.start() :]
    start = 0
    if _NEXT_GAME.search(text):
        bare = _INNERMOST.sub(lambda it: " " * len(it[0]), text)
        for found in _NEXT_GAME.finditer(bare):
            if _ENDS_IN_RESULT.search(bare, max(0, found.start() - 4), found.end()):
                sections.append(Section(tags, text[start : found.end()], italian))
                tags, start = {}, found.end()
                check_count(len(sections))
    sections.append(Section(tags, text[start:], italian))
    check_count(len(sections))


def main_line(section: Section) -> Line:
    check_length(section.text)
    text, position = _without_asides(section.text), section.tags.get("FEN") or None
    if setup := _SETUP.search(text):
        if _NUMBERED_MOVE.search(text, 0, setup.start()):
            raise RecordError(refuse("A new position is set up in the middle of the game"))
        text, position = text[setup.end() :], setup[1]
    text = text.lower().translate(_LOOKALIKES)
    moves: list[Move] = []
    number, result = 0, ""
    # A star also marks a forced move, so it ends the game only where no move follows.
    star = text.rfind(UNKNOWN)
    marks_a_move = text[star - 1 : star].strip() or _MOVE_NEXT.match(text, star + 1)
    last_star = -1 if marks_a_move else star
    for token in _TOKEN.finditer(text):
        if token["move"]:
            moves.append(Move("".join(token[0].split()), number))
            if len(moves) > MOST_MOVES:
                raise RecordError(refuse("A game may have at most {n} moves", n=MOST_MOVES))
        elif token["number"]:
            number = int(token["number"])
        elif token["result"] or token["other"] or token.start() == last_star:
            if _NUMBERED_MOVE.search(text, token.end()) or (
                token["other"] and not _is_remark(text, token)
            ):
                raise RecordError(
                    refuse("This is not a move: {text}", text=quoted(token[0])),
                    refuse("move {number}", number=number or 1),
                )
            result = token["result"] or ""
            break
    stated = (_spelt(it) for it in (result, section.tags.get("Result", "")))
    return Line(moves, next((RESULTS[it] for it in stated if it in RESULTS), UNKNOWN), position)


def _spelt(result: str) -> str:
    return "".join(result.split()).translate(_LOOKALIKES).replace(":", "-")


def _is_remark(text: str, token: re.Match[str]) -> bool:
    """Whether the last moves are followed by words, such as `White resigns`, and not by a typo."""
    rest = text[token.start() :].partition("\n")[0]
    return len(token[0]) > 2 and not re.search(r"\d", re.sub(_RESULT, "", rest))


def _without_asides(text: str) -> str:
    """The text without its comments and variations."""
    text = _HUFF.sub(r" huff_\1 ", text)
    if "}" in _COMMENT.sub("", text):  # Against the standard, some comments hold comments.
        text = _INNERMOST.sub(" ", _INNERMOST.sub(" ", text))
    if any(it[0] == "{" and it[-1] != "}" for it in _COMMENT.findall(text)):
        raise RecordError(refuse("A comment is never closed"))
    depth, kept = 0, []
    for part in _BRACKET.split(_COMMENT.sub(" ", text)):
        if part == "(":
            depth += 1
        elif part == ")" and depth:
            depth -= 1
        elif not depth:
            kept.append(part)
    if depth:
        raise RecordError(refuse("A variation is never closed"))
    return " ".join(kept)
