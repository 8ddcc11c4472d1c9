"""The elements that a phone will show for the host: no link, no script, and no file but its own."""

from typing import Any

from truhla.app.phones.checks import (
    COMMAND,
    COUNT,
    Check,
    either,
    flag,
    keyed,
    matching,
    number,
    one_of,
    record,
    text,
)
from truhla.app.ui.elements import Node, do
from truhla.core.languages import LANGUAGES
from truhla.registry import TILES

FOR_THE_HOST = "host"
"""Put before each command, so that none of the host's controls is one of the phone's own."""
MOST_ELEMENTS = 20_000

_WORDS = text(5000)
_PLAIN = either(either(_WORDS, flag), number(-1e12, 1e12))
_VALUE = either(matching(r"[\w#.% -]{0,40}"), number(-1e6, 1e6))
"""It cannot name a file."""
_CONTROL = record({"command": COMMAND, "archive": lambda it: it is False})
_STYLE = keyed(matching(r"--[a-z-]{1,20}|left|right|bottom|width"), _VALUE, 10)
_COMMON: dict[str, Check] = {
    **dict.fromkeys(("class", "key", "role", "title", "tabindex", "data-testid"), _PLAIN),
    **dict.fromkeys(("aria-label", "aria-hidden", "aria-live", "aria-atomic"), _PLAIN),
    "style": _STYLE,
}
_BUTTON: dict[str, Check] = {
    **dict.fromkeys(("aria-pressed", "aria-busy", "aria-disabled", "disabled"), flag),
    **dict.fromkeys(("data-digit", "data-face", "data-back"), _PLAIN),
    "type": one_of(("button",)),
    "onClick": _CONTROL,
}
_DRAWN: dict[str, Check] = {
    **dict.fromkeys(("x", "y", "cx", "cy", "r", "rx", "width", "height"), _VALUE),
    **dict.fromkeys(("fill", "stroke", "stroke-width", "opacity"), _VALUE),
    **dict.fromkeys(("d", "transform", "viewBox"), text(50_000)),
}
_BARE = "main header div span p h1 h2 h3 b i em strong small br ul ol li table thead tbody tr th td"
_TAGS: dict[str, dict[str, Check]] = {
    **{tag: {} for tag in (*_BARE.split(), "fragment", "modal", "board")},
    **dict.fromkeys(("svg", "g", "path", "circle", "rect", "text"), _DRAWN),
    **dict.fromkeys(("button", "guarded"), _BUTTON),
    "key": {**_BUTTON, "shortcut": _WORDS},
    "section": {"onClick": _CONTROL},
    "form": {"method": one_of(("dialog",))},
    "input": {
        "type": one_of(("text",)),
        "autocomplete": one_of(("off",)),
        **dict.fromkeys(("maxLength", "spellcheck", "enterkeyhint"), _PLAIN),
        "onInput": _CONTROL,
    },
    "icon": {"name": matching("[a-z]{1,12}")},
    "picture": {"src": one_of({f"pictures/{it}.json" for it in TILES})},
    "include": {
        "page": one_of(TILES),
        "part": one_of(("diagram", "article")),
        "instead": keyed(one_of(("gist", "sections")), lambda _copied_later: True, 2),
    },
    "settled": {"after": COUNT},
    "peeked": {"target": _WORDS, "words": _WORDS},
    "gradual": {"wait": COUNT},
    "spoken": {"lang": one_of(LANGUAGES), "delay": number(0, 600_000), "nth": COUNT},
}
_NEEDED = {"include": {"page", "part"}, "picture": {"src"}, "key": {"onClick"}}


class Unfit(ValueError):
    """The tree has something in it that no table has."""


class Sieve:
    """Copies one tree."""

    def __init__(self, board: int) -> None:
        """`board` is the key of the one board that it may have."""
        self._board, self._boards, self._left = board, 0, MOST_ELEMENTS

    def copy(self, tree: Any, *, included: bool = False) -> Node:
        """Raises Unfit."""
        self._left -= 1
        match tree:
            case [str(tag), dict(given), *children] if tag in _TAGS and self._left >= 0:
                attributes = self._attributes(tag, given, included=included)
            case _:
                raise Unfit(str(tree)[:80])
        copies = (it if _WORDS(it) else self.copy(it, included=included) for it in children)
        return [tag, attributes, *copies]

    def _attributes(self, tag: str, given: dict[str, Any], *, included: bool) -> dict[str, Any]:
        own, kept = _TAGS[tag], dict(given)
        for name, value in given.items():
            check = own.get(name) or _COMMON.get(name)
            if not (check and check(value)):
                raise Unfit(f"{tag} {name}")
            if check is _CONTROL:
                kept[name] = do(FOR_THE_HOST, *value["command"])
        if tag == "board":
            kept["key"], self._boards = self._board, self._boards + 1
        endless = included and tag == "include"
        if endless or self._boards > 1 or not given.keys() >= _NEEDED.get(tag, set()):
            raise Unfit(tag)
        if "instead" in given:
            parts = given["instead"].items()
            kept["instead"] = {name: self.copy(it, included=True) for name, it in parts}
        return kept
