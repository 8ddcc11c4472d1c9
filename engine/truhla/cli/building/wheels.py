"""Packs an installed package as a wheel again, for micropip, since pip keeps none."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

from truhla.cli.building.zips import pack_wheel

TAG = "py3-none-any"
WHEEL = f"Wheel-Version: 1.0\nGenerator: truhla\nRoot-Is-Purelib: true\nTag: {TAG}\n"


def wheel_of(name: str, modules: Iterable[str]) -> tuple[str, bytes]:
    """The file name and the bytes of a wheel with the top packages of these modules.

    They are read from where they are imported, so an editable install works too.
    """
    installed = distribution(name)
    stem = f"{re.sub(r'[-_.]+', '_', name).lower()}-{installed.version}"
    info = f"{stem}.dist-info"
    files = dict(it for module in modules for it in _files_of(module.partition(".")[0]))
    files[f"{info}/WHEEL"] = WHEEL.encode()
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {installed.version}\n"
    files[f"{info}/METADATA"] = metadata.encode()
    for path in installed.files or ():
        if path.parts[0].endswith(".dist-info") and path.parts[1] == "licenses":
            files["/".join((info, *path.parts[1:]))] = path.read_binary()
    return f"{stem}-{TAG}.whl", pack_wheel(files, info)


def _files_of(package: str) -> Iterator[tuple[str, bytes]]:
    for folder in map(Path, import_module(package).__path__):
        for path in folder.rglob("*"):
            parts = path.relative_to(folder).parts
            stray = any(part.startswith(".") or part == "__pycache__" for part in parts)
            if path.is_file() and not stray:
                yield "/".join((package, *parts)), path.read_bytes()
