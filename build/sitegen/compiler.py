"""Compiles Python to bytecode. This runs inside Pyodide, whose bytecode no other Python makes."""

import base64
import importlib.util
import marshal

UNCHECKED_HASH = (1).to_bytes(4, "little")


def main(modules: list[tuple[str, str, int]]) -> list[str]:
    """From each module's name, source and optimisation level to its .pyc file, all in base64."""
    return [
        base64.b64encode(pyc(name, base64.b64decode(source), level)).decode()
        for name, source, level in modules
    ]


def pyc(name: str, source: bytes, level: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)
