"""Describes JSON from another device. A check says whether a value is of its kind and size."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

Check = Callable[[Any], bool]


def number(least: float, most: float) -> Check:
    return lambda it: type(it) in (int, float) and least <= it <= most


def whole(most: int) -> Check:
    return lambda it: type(it) is int and 0 <= it <= most


def flag(value: object) -> bool:
    return type(value) is bool


def text(longest: int) -> Check:
    return lambda it: type(it) is str and len(it) <= longest


def matching(pattern: str) -> Check:
    matches = re.compile(pattern, re.ASCII).fullmatch
    return lambda it: type(it) is str and matches(it) is not None


def one_of(words: Collection[str]) -> Check:
    return lambda it: type(it) is str and it in words


def either(first: Check, second: Check) -> Check:
    return lambda it: first(it) or second(it)


def maybe(check: Check) -> Check:
    return lambda it: it is None or check(it)


def many(check: Check, most: int) -> Check:
    return lambda it: type(it) is list and len(it) <= most and all(map(check, it))


def row(*checks: Check) -> Check:
    def fits(value: Any) -> bool:
        whole_row = type(value) is list and len(value) == len(checks)
        return whole_row and all(check(it) for check, it in zip(checks, value, strict=True))

    return fits


def keyed(key: Check, value: Check, most: int) -> Check:
    def fits(it: Any) -> bool:
        sized = type(it) is dict and len(it) <= most
        return sized and all(map(key, it)) and all(map(value, it.values()))

    return fits


def record(needed: Mapping[str, Check], **optional: Check) -> Check:
    """An object with these fields and no others."""
    every, names = {**needed, **optional}, needed.keys()

    def fits(value: Any) -> bool:
        if type(value) is not dict or not names <= value.keys() <= every.keys():
            return False
        return all(every[name](it) for name, it in value.items())

    return fits


COUNT = whole(2**31)
COMMAND = many(maybe(either(either(flag, COUNT), text(400))), 8)
"""What a control sends."""
