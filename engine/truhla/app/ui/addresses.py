"""Reading an address as chat and mail pass it on: escaped, tagged, or with a full stop after it."""

import re
from urllib.parse import unquote


def unescaped(text: str) -> str:
    """Unescapes twice, as a link that goes through a redirection is escaped again."""
    return unquote(unquote(text))


def parts_of(address: str) -> tuple[str, str, str]:
    """The kind of screen, what it is about, and the dialog that is open over it."""
    path = re.split("[?&]", unescaped(address))[0]
    kind, _slash, rest = path.lstrip("#/").partition("/")
    if kind == "shared":
        return kind, rest, ""
    kind, about, panel, *_more = [*re.sub(r"\W+$", "", path.lstrip("#/")).split("/"), "", ""]
    return kind, about, panel
