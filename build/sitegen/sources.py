"""Where the site's ingredients are."""

import json
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "engine" / "truhla"
WEB = ROOT / "web"
PACKAGES = WEB / "node_modules"
PYODIDE = PACKAGES / "pyodide"
PYSCRIPT = PACKAGES / "@pyscript" / "core" / "dist"

VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def package_facts(name: str) -> dict[str, Any]:
    """An installed npm package's package.json."""
    facts: dict[str, Any] = json.loads((PACKAGES / name / "package.json").read_bytes())
    return facts


def read_text(path: Path) -> bytes:
    """A text file with the same line ends in every checkout."""
    return path.read_bytes().replace(b"\r\n", b"\n")
