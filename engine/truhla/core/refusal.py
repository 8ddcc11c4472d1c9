"""Why an action is not allowed."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Refusal:
    """An English sentence with blanks, which the app looks up in its module's catalogue."""

    module: str
    template: str
    blanks: "tuple[tuple[str, str | int | Refusal], ...]"
    """One that is itself a refusal, such as a name, is translated too."""

    def __str__(self) -> str:
        return self.template.format_map(dict(self.blanks))


@dataclass(frozen=True, slots=True)
class Refusals:
    """Makes a module's refusals. Name the instance `refuse`, so that its texts are extracted."""

    module: str

    def __call__(self, template: str, /, **blanks: str | int | Refusal) -> Refusal:
        return Refusal(self.module, template, tuple(blanks.items()))


class IllegalAction(ValueError):
    """An action that the rules do not allow now."""

    def __init__(self, action: object, reason: Refusal) -> None:
        super().__init__(action, reason)
        self.action = action
        self.reason = reason

    def __str__(self) -> str:
        return f"Cannot play {quoted(self.action)}: {self.reason}"


class Refused(ValueError):
    """A position or a record that cannot be used, with a reason that the app can translate."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def quoted(value: object) -> str:
    """A value for an error message, cut short because it may come from a damaged file."""
    text = repr(value)
    return text if len(text) <= 60 else text[:59] + "…"
