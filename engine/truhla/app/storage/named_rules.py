"""A family's own house rules for one game, kept by name."""

from dataclasses import dataclass
from dataclasses import field as default_of
from itertools import chain, count
from typing import Any, Self

from truhla.app.storage.fields import field
from truhla.app.storage.records import Record, Ruleset

NAMED = "named"


@dataclass(frozen=True, slots=True)
class NamedRules(Record):
    sets: dict[str, Ruleset] = default_of(default_factory=dict)
    default: str = ""
    """The name of those that set-up begins with. Empty for whichever were used last."""

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Self:
        sets = {name: Ruleset.read(it) for name, it in field(fields, "sets", dict).items()}
        return cls(sets, field(fields, "default", str, ("", *sets)))

    def merged(self, other: Self) -> Self:
        """Different rules of the same name both stay, the newcomer with a number."""
        sets, default = dict(self.sets), self.default
        for name, rules in sorted(other.sets.items()):
            names = chain([name], (f"{name} ({n})" for n in count(2)))
            free = next(it for it in names if sets.get(it, rules) == rules)
            sets[free] = rules
            if name == other.default and not self.sets:
                default = free
        return type(self)(sets, default)
