"""Reads the little Markdown that rules pages use: headings, paragraphs, lists, tables and stress.

The engine has only the standard library. A test holds this to a full reader on every page.
"""

import re
from itertools import groupby

from truhla.app.ui.elements import Child, Node, el
from truhla.text import unbroken

_KINDS = {"## ": "h2", "- ": "ul", "|": "table"}
_STRESS = re.compile(r"(\*\*?)(.+?)\1")


def blocks(markdown: str) -> list[Node]:
    """Each item of a list and each row of a table is one line."""
    lines = (it.strip() for it in markdown.splitlines())
    return [_block(kind, list(alike)) for kind, alike in groupby(lines, _kind) if kind]


def _kind(line: str) -> str:
    return line and next((kind for start, kind in _KINDS.items() if line.startswith(start)), "p")


def _block(kind: str, lines: list[str]) -> Node:
    if kind == "ul":
        return el("ul", *(el("li", *_words(it.removeprefix("- "))) for it in lines))
    if kind == "table":
        head, _rule, *rows = lines
        heading = el("thead", _row("th", head)) if head.strip("| ") else None
        return el("table", heading, el("tbody", *(_row("td", it) for it in rows)))
    return el(kind, *_words(" ".join(lines).removeprefix("## ")))


def _row(tag: str, line: str) -> Node:
    return el("tr", *(el(tag, *_words(it.strip())) for it in line[1:-1].split("|")))


def _words(text: str) -> list[Child]:
    first, *rest = _STRESS.split(unbroken(text))
    words: list[Child] = [first]
    for stars, stressed, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        words += [el("strong" if stars == "**" else "em", stressed), after]
    return [it for it in words if it]
