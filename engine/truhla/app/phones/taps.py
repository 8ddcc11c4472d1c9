"""What the host takes from a phone's screen, and turns into a message for that guest."""

from typing import Any, cast

from truhla.app.phones.checks import COMMAND, COUNT, maybe, number, record, row, text
from truhla.app.ui.messages import BoardMessage, Do

LONGEST_TYPED = 200
LEAST_SIDE, MOST_SIDE, MOST_OBLONG = 200, 3000, 3

_NAME, _PIXELS, _PLACE = text(1000), number(0, 100_000), number(-20_000, 20_000)
_KINDS = {
    "size": record({"type": _NAME, "width": _PIXELS, "height": _PIXELS}),
    "tick": record({"type": _NAME, "serial": COUNT}),
    "tap": record(
        {"type": _NAME, "serial": COUNT},
        target=_NAME,
        zone=COUNT,
        at=row(_PLACE, _PLACE),
        picked=maybe(_NAME),
    ),
    "do": record({"type": _NAME, "command": COMMAND}, value=text(LONGEST_TYPED)),
}


def checked(message: Any) -> Do | BoardMessage | None:
    """None unless it is a message that a table's page could have sent."""
    kind = message.get("type") if isinstance(message, dict) else None
    if not (isinstance(kind, str) and kind in _KINDS and _KINDS[kind](message)):
        return None
    if kind == "size":
        message["width"], message["height"] = _drawable(message["width"], message["height"])
    elif kind == "tap":
        message.setdefault("picked", None)
    elif "value" in message:
        message["value"] = message["value"].encode(errors="ignore").decode()
    return cast(Do | BoardMessage, message)


def _drawable(width: float, height: float) -> tuple[float, float]:
    width, height = (min(max(it, LEAST_SIDE), MOST_SIDE) for it in (width, height))
    return min(width, MOST_OBLONG * height), min(height, MOST_OBLONG * width)
