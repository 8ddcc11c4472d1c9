"""Numba, for the scripts that train: a typed decorator, and the two methods of `int` it lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic, overload_method

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    return cast(F, njit(fastmath=True)(function))


def _count_ones(_typing: Any, _number: Any) -> Any:
    return types.int64(types.int64), lambda _context, code, _kinds, given: code.ctpop(given[0])


def _count_leading_zeros(_typing: Any, _number: Any) -> Any:
    def write(context: Any, code: Any, _kinds: Any, given: Any) -> Any:
        return code.ctlz(given[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), write


_ones: Any = intrinsic(_count_ones)
_leading_zeros: Any = intrinsic(_count_leading_zeros)


def _bit_count(number: Any) -> Any:
    return _ones(number)


def _bit_length(number: Any) -> Any:
    return 64 - _leading_zeros(number)


# Unless it is told not to be strict, Numba takes the annotations for a difference in arguments.
_overload: Any = overload_method
_overload(types.Integer, "bit_count", strict=False)(lambda number: _bit_count)  # noqa: ARG005
_overload(types.Integer, "bit_length", strict=False)(lambda number: _bit_length)  # noqa: ARG005
