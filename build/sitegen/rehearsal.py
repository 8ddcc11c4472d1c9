"""Runs inside Pyodide: starts the engine, and notes the methods that `dataclasses` writes."""

import base64
import dataclasses
import marshal
import sys
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any

FOLDER = Path("/engine")


def main(files: dict[str, str]) -> str:
    """From the engine's files to each source's marshalled code, all in base64."""
    for name, content in files.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_bytes(base64.b64decode(content))
    written: dict[str, CodeType] = {}

    def noting(source: str, *spaces: dict[str, Any]) -> None:
        written[source] = compile(source, "<string>", "exec", dont_inherit=True)
        exec(written[source], *spaces)

    vars(dataclasses)["exec"] = noting
    sys.path.insert(0, str(FOLDER))
    import_module("truhla.app.worker")
    return base64.b64encode(marshal.dumps(written)).decode()
