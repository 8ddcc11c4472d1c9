"""The save format: JSON that names a game and lists its actions."""

import json
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from truhla.core.json_input import TooDeep, read_json
from truhla.core.options import Values
from truhla.core.refusal import quoted

FORMAT = 1
LONGEST = 20_000_000
"""In characters, or bytes."""
MOST_ACTIONS = 500_000

T = TypeVar("T")
_KINDS: dict[type, str] = {int: "a whole number", str: "a text", list: "a list", dict: "an object"}


@dataclass(frozen=True, slots=True)
class Save:
    game: str
    players: int
    preset: str
    options: Values
    seed: int
    actions: tuple[str, ...]
    typed: frozenset[int]
    """Which of the actions, by index, are chance outcomes that were typed in."""
    handicap: tuple[int, ...] = ()

    def dumps(self) -> str:
        fields = {
            "format": FORMAT,
            "game": self.game,
            "players": self.players,
            "preset": self.preset,
            "options": dict(self.options),
            "seed": self.seed,
            "actions": self.actions,
            "typed": sorted(self.typed),
        }
        if any(self.handicap):
            fields["handicap"] = self.handicap
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        """Read a save's fields. Whether they make a possible game is for the rules to say."""
        fields = _parse(text)
        version = _field(fields, "format", int)
        if version > FORMAT:
            raise ValueError(f"The save has format {version}, from a newer version of Truhla")
        if version < 1:
            raise ValueError(f"The save has the unknown format {version}")
        return cls(
            game=_field(fields, "game", str),
            players=_field(fields, "players", int),
            preset=_field(fields, "preset", str),
            options=_field(fields, "options", dict),
            seed=_field(fields, "seed", int),
            actions=tuple(_list(fields, "actions", str)),
            typed=frozenset(_list(fields, "typed", int) if "typed" in fields else ()),
            handicap=tuple(_list(fields, "handicap", int) if "handicap" in fields else ()),
        )


def _parse(text: str | bytes) -> dict[str, Any]:
    if not isinstance(text, str | bytes):
        raise ValueError(f"A save is a JSON text, not {quoted(text)}")
    if len(text) > LONGEST:
        raise ValueError(f"The save is too long: the limit is {LONGEST:,} characters")
    try:
        fields = read_json(text)
    except TooDeep as error:
        raise ValueError(f"The save is {error}") from None
    except ValueError as error:
        raise ValueError(f"The save is not valid JSON: {error}") from None
    if not isinstance(fields, dict):
        raise ValueError("The save is not a JSON object")
    return fields


def _field(fields: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in fields:
        raise ValueError(f"The save has no {name!r}")
    value = fields[name]
    if type(value) is not kind:
        raise ValueError(f"The save's {name!r} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def _list(fields: dict[str, Any], name: str, kind: type[T]) -> list[T]:
    values: list[T] = _field(fields, name, list)
    if len(values) > MOST_ACTIONS:
        raise ValueError(f"The save's {name!r} is too long: the limit is {MOST_ACTIONS:,}")
    for value in values:
        if type(value) is not kind:
            wanted = _KINDS[kind]
            raise ValueError(f"Each of the save's {name!r} must be {wanted}, not {quoted(value)}")
    return values
