"""The signs of arithmetic, as they are taught at school: Czech divides with a colon."""

from truhla.text import Texts

_ = Texts(__name__)


def written(sign: str) -> str:
    """How `+`, `-`, `*` or `/` is written. Anything else stays as it is."""
    return {"-": "−", "*": "×", "/": _.within("division", "÷")}.get(sign, sign)
