"""Describes files so that the browser can count their bytes and tell when one is damaged."""

import base64
import hashlib
from pathlib import Path
from typing import TypedDict


class SiteFile(TypedDict):
    url: str
    size: int
    integrity: str


def inventory(site: Path, folder: str = "") -> list[SiteFile]:
    paths = (path for path in (site / folder).rglob("*") if path.is_file())
    return [describe(site, url) for url in sorted(p.relative_to(site).as_posix() for p in paths)]


def describe(site: Path, url: str) -> SiteFile:
    content = (site / url).read_bytes()
    return {"url": url, "size": len(content), "integrity": integrity(content)}


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
