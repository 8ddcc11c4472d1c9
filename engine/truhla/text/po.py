"""Reads a .po file as it is, so that a package of games needs no tool to compile its texts."""

import json
import re
from collections.abc import Callable
from gettext import NullTranslations

_LINE = re.compile(r'(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*)?(".*")')


class PoTranslations(NullTranslations):
    def __init__(self, source: bytes, name: str, plural: Callable[[int], int]) -> None:
        """`plural` numbers the form for a count. A ValueError names a line that is wrong."""
        super().__init__()
        self._plural = plural
        self._forms = {
            (it.get("msgctxt"), it.get("msgid")): [it[key] for key in it if "msgstr" in key]
            for it in _entries(source.decode("utf-8-sig"), name)
        }

    def _form(self, context: str | None, message: str, nth: int = 0) -> str:
        forms = self._forms.get((context, message))
        return forms[min(nth, len(forms) - 1)] if forms else ""

    def gettext(self, message: str) -> str:
        return self._form(None, message) or message

    def pgettext(self, context: str, message: str) -> str:
        return self._form(context, message) or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._form(None, msgid1, self._plural(n)) or super().ngettext(msgid1, msgid2, n)


def _entries(source: str, name: str) -> list[dict[str, str]]:
    entries: list[dict[str, str]] = [{}]
    key = ""
    for number, line in enumerate(map(str.strip, source.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        found = _LINE.fullmatch(line)
        try:
            words = json.loads(found[2] if found else "", strict=False)
        except ValueError:
            raise ValueError(f"Line {number} of {name} is not as in a .po file: {line}") from None
        if found and found[1]:
            if key.startswith("msgstr") and not found[1].startswith("msgstr"):
                entries.append({})
            key = found[1]
        entries[-1][key] = entries[-1].get(key, "") + words
    return entries
