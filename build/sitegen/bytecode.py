"""Swaps sources for bytecode, which more than halves the time that Python takes to start."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sitegen import cache
from sitegen.node import run_tool
from sitegen.sources import package_facts

COMPILER = Path(__file__).with_name("compiler.py").read_text("utf-8")
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    # Column numbers are a third of the compressed size. A traceback still names its lines.
    "PYTHONNODEBUGRANGES": "1",
}


def run_in_pyodide(script: str, argument: object, library: Path | None = None) -> Any:
    """What the script's main(argument) returns, with Pyodide's own library unless one is given."""
    request = {"script": script, "argument": argument, "env": ENVIRONMENT}
    return run_tool("pyodide", request | {"library": library and str(library)})


def recipe() -> str:
    """What bytecode depends on besides its source."""
    return f"{package_facts('pyodide')['version']}\n{ENVIRONMENT}\n{COMPILER}"


def compiled(files: Mapping[str, bytes], optimize: int = 0) -> dict[str, bytes]:
    """The files with a .pyc in place of each .py. Only those never seen before are compiled.

    `optimize` is as in Python's `compile`: 2 leaves out assertions and docstrings.
    """
    how = recipe()
    slots = {
        name: cache.slot("pyc", how, name, source, str(optimize))
        for name, source in files.items()
        if name.endswith(".py")
    }
    if new := [name for name, slot in slots.items() if not slot.exists()]:
        modules = [(name, base64.b64encode(files[name]).decode(), optimize) for name in new]
        for name, pyc in zip(new, run_in_pyodide(COMPILER, modules), strict=True):
            cache.fill(slots[name], base64.b64decode(pyc))
    data = {name: content for name, content in files.items() if name not in slots}
    return data | {f"{name}c": slot.read_bytes() for name, slot in slots.items()}
