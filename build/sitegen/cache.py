"""Keeps the results of slow steps under a hash of all that went into them."""

import hashlib
import uuid
from collections.abc import Callable
from pathlib import Path

from sitegen.sources import ROOT

FOLDER = ROOT / ".cache" / "sitegen"


def slot(kind: str, *ingredients: str | bytes) -> Path:
    digest = hashlib.sha256()
    for part in ingredients:
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return FOLDER / kind / digest.hexdigest()[:32]


def fill(path: Path, content: bytes) -> None:
    """Write a slot so that a build running at the same time sees all of it or nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{uuid.uuid4().hex}")
    draft.write_bytes(content)
    try:
        draft.replace(path)
    except PermissionError:
        # Windows will not replace a file that is being read, but then it is already right.
        draft.unlink()
        if not path.exists():
            raise


def cached(path: Path, make: Callable[[], bytes]) -> Path:
    if not path.exists():
        fill(path, make())
    return path
