"""Reading the typed fields of stored JSON, with a message that names what is damaged."""

from collections.abc import Container
from typing import Any, TypeVar

from truhla.core.json_input import DEEPEST, TooDeep, read_json
from truhla.text import Texts

_ = Texts(__name__)

FORMAT = 2

T = TypeVar("T")


class Unreadable(ValueError):
    """A record or a backup that is damaged or too new. Its message is for the user."""


def parse(text: str | bytes) -> dict[str, Any]:
    """The fields of a JSON object whose format this version knows."""
    try:
        fields: dict[str, Any] = read_json(text)
    except TooDeep:
        raise Unreadable(_("It is nested more than {n} levels deep.", n=DEEPEST)) from None
    except ValueError:
        raise Unreadable(_("It is cut short, or it is not JSON.")) from None
    check_format(fields)
    return fields


def check_format(fields: object) -> None:
    if field(fields, "format", int, range(1, 2**53)) > FORMAT:
        raise Unreadable(_("It comes from a newer version of Truhla."))


def listed(
    fields: object,
    name: str,
    kind: type[T],
    allowed: Container[T] | None = None,
    length: int | None = None,
) -> tuple[T, ...]:
    values = field(fields, name, list)
    field({name: length in (None, len(values))}, name, bool, (True,))
    return tuple(field({name: it}, name, kind, allowed) for it in values)


def field(fields: object, name: str, kind: type[T], allowed: Container[T] | None = None) -> T:
    value = fields.get(name) if isinstance(fields, dict) else None
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise Unreadable(_("Its “{name}” is missing or damaged.", name=name))
    return value


def optional(fields: dict[str, Any], name: str, default: T) -> T:
    """A field that is written only when it says something."""
    return field(fields, name, type(default)) if name in fields else default
