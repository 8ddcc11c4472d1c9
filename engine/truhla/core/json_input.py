"""Reading JSON that may have been re-saved or damaged, or be anything at all."""

import json
from itertools import accumulate
from typing import Any

DEEPEST = 64

_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_OTHER_BYTES = bytes(set(range(256)) - {*_STEPS, ord('"')})


class TooDeep(ValueError):
    """More than DEEPEST lists or objects, one inside another."""


def read_json(text: str | bytes) -> Any:
    """Takes UTF-8, 16 and 32, with or without a byte-order mark. Raises only ValueError."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "surrogatepass")
    # Some programs end a file with a zero byte or Ctrl-Z.
    text = text.strip("\ufeff\0\x1a \t\r\n")
    # In a browser, running out of stack kills the interpreter, so the parser must not find out.
    if text.count("[") + text.count("{") > DEEPEST and _is_too_deep(text):
        raise TooDeep(f"nested too deeply: the limit is {DEEPEST} levels")
    return json.loads(text)


def _is_too_deep(text: str) -> bool:
    plain = text.encode("ascii", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = plain.translate(None, _OTHER_BYTES).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return any(map(DEEPEST.__lt__, accumulate(map(_STEPS.__getitem__, brackets))))
