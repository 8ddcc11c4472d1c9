"""The ids of players, games and game nights, and the seeds of games."""

import os
from hashlib import sha256


def new_id() -> str:
    return os.urandom(8).hex()


def seed_mark(seed: int) -> str:
    """Tells one device's copy of a game from another's, and is too short to give the seed away."""
    return sha256(f"mark {seed}".encode()).hexdigest()[:6]


def new_seed() -> int:
    return int(new_id()[:13], 16)  # 52 bits survive any JSON reader


def derived_seed(source: str) -> int:
    """The same each time, and it tells nothing of its source."""
    return int(sha256(ascii(source).encode()).hexdigest()[:13], 16)
