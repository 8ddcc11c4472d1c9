"""Calls that any seat may make while the buzzers are open."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from truhla.core.events import Event
from truhla.core.refusal import Refusal, Refusals

refuse = Refusals(__name__)

TIMEOUT = "timeout"


@dataclass(frozen=True, slots=True)
class Called(Event):
    number: int


def call(seat: int, number: int) -> str:
    return f"call {seat} {number}"


def open_calls(seats: Iterable[int], numbers: Collection[int]) -> list[str]:
    return [*(call(seat, number) for seat in seats for number in numbers), TIMEOUT]


def called(action: str, players: int, numbers: range) -> Called | Refusal:
    """Parse any text as a call, or say why it is not one."""
    words = action.split(" ")
    if len(words) != 3 or words[0] != "call" or words[1] not in map(str, range(players)):
        return refuse("The buzzers are open: a player calls a number, or the time runs out")
    if words[2] not in map(str, numbers):
        return refuse("Call a number from {low} to {high}", low=numbers[0], high=numbers[-1])
    return Called(int(words[1]), int(words[2]))
