"""Putting games in the order of their names."""

import re
from unicodedata import combining, normalize


def alphabetical(name: str) -> str:
    """A key to sort by, without case, accents or punctuation."""
    plain = "".join(it for it in normalize("NFD", name.lower()) if not combining(it))
    return " ".join(re.findall(r"[a-z0-9]+", plain))
