"""The tag pairs, such as `[Event "Cup"]`, with which files of games describe each one."""

import re

# Some programs leave quotes unescaped. Their number is bounded to keep the search linear.
TAG = (
    r"\[[^\S\n]*+(?P<name>\w[\w -]{0,60}+)[^\S\n]*+"
    r'"(?P<value>[^"\n]*+(?:(?:(?<=\\)"|"(?![^\S\n]*+\]))[^"\n]*+){0,32})"[^\S\n]*+\]'
)

_ESCAPE = re.compile(r'\\(["\\])')


def tag_value(written: str) -> str:
    return (_ESCAPE.sub(r"\1", written) if "\\" in written else written).strip()


def tag_line(name: str, value: str) -> str:
    """A tag on one line, whatever its value holds."""
    if not re.fullmatch(r"\w[\w -]{0,60}", name):
        raise ValueError(f"A tag's name is made of letters and digits, unlike {name!r}")
    escaped = " ".join(str(value).splitlines()).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'
