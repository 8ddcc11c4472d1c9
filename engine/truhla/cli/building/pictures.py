"""Shortens the frames of the tiles' pictures and the diagrams, a tenth of the download."""

import re
from typing import Any

from truhla.scenes.frame import Json

NEEDLESS_ZEROS = re.compile(r"(?:\.|(\.\d*[1-9]))0+(?![\d.])")


def compact(frame: Json) -> Json:
    """The same drawing, with short names and short numbers."""
    names = {key: f"{index:x}" for index, key in enumerate(frame["arts"])}
    sprites = [
        {**{name: it for name, it in sprite.items() if name != "keys"}, "art": names[sprite["art"]]}
        | {"id": ""}
        for sprite in frame["sprites"]
    ]
    arts = {names[key]: art for key, art in frame["arts"].items()}
    short: Json = _shortened({**frame, "arts": arts, "sprites": sprites})
    return short


def _shortened(value: Any, name: str = "") -> Any:
    match value:
        case dict():
            return {key: _shortened(it, key) for key, it in value.items()}
        case list() | tuple():
            return [_shortened(it) for it in value]
        case float():
            return int(value) if value.is_integer() else round(value, 4)
        case str() if name in ("d", "clip"):
            return NEEDLESS_ZEROS.sub(lambda found: found[1] or "", value)
    return value
