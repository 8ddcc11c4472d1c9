"""Compiles Python to bytecode. This runs inside Pyodide, whose bytecode no other Python makes."""

import base64
import py_compile
from pathlib import Path


def main(modules: list[tuple[str, str, int]]) -> list[str]:
    """Takes each module's name, source and level of optimisation, and returns its .pyc.

    Sources and results are in base64.
    """
    source, target = Path("module.py"), Path("module.pyc")
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    results = []
    for name, content, optimize in modules:
        source.write_bytes(base64.b64decode(content))
        py_compile.compile(str(source), str(target), name, True, optimize, unchecked)
        results.append(base64.b64encode(target.read_bytes()).decode())
    return results
