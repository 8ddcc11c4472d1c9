"""The built-in words, and the chance action that draws one."""

from dataclasses import dataclass
from functools import cache

from truhla.core.chance import Below
from truhla.core.refusal import IllegalAction, Refusals
from truhla.core.resources import read_resource

refuse = Refusals(__name__)

LONGEST_WORD = 120


@cache
def word_list(language: str, name: str) -> dict[str, tuple[str, ...]]:
    """A list's lines, by the `[heading]` that they stand under."""
    sections: dict[str, list[str]] = {}
    words = read_resource("truhla.games.charades", f"words/{language}/{name}.txt")
    for line in words.decode().splitlines():
        if line.startswith("["):
            section = sections[line.strip("[]")] = []
        elif line:
            section.append(line)
    return {heading: tuple(lines) for heading, lines in sections.items()}


@dataclass(frozen=True, slots=True)
class Word:
    """Any text is accepted, so that editing a list breaks no save."""

    pool: tuple[str, ...]
    secret: bool = True

    def outcomes(self) -> list[str]:
        return []

    def draw(self, below: Below) -> str:
        return f"word {self.pool[below(len(self.pool))]}"

    def accept(self, action: str) -> str:
        verb, _space, word = action.partition(" ")
        if verb != "word" or not word.strip():
            raise IllegalAction(action, refuse("First there must be something to mime"))
        if len(word) > LONGEST_WORD:
            raise IllegalAction(action, refuse("That is over {n} characters", n=LONGEST_WORD))
        return action
