"""Imports the engine from the packs that build/sitegen/packs.py makes, opening each when needed."""

import builtins
import dataclasses
import io
import json
import lzma
import marshal
import os
import sys
import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

FOLDER = "/engine/"
PYC_HEADER = 16
XZ_HEADER = b"\xfd7zXZ"
METHODS = "truhla/methods.bin"


class Packs:
    """A finder and loader of modules, which also fills each data file as it is opened."""

    def __init__(self, contents: dict[str, list[str]], read: Callable[[str], bytes]) -> None:
        self._read = read
        self._homes = {name: pack for pack, names in contents.items() for name in names}
        self._opened: dict[str, dict[str, bytes]] = {}
        self._empty = {FOLDER + name for name in self._homes if not name.endswith(".pyc")}
        self._open = builtins.open

    def install(self) -> None:
        for folder in {os.path.dirname(path) for path in self._empty}:  # noqa: PTH120
            os.makedirs(folder, exist_ok=True)  # noqa: PTH103
        for path in self._empty:
            os.close(os.open(path, os.O_CREAT))
        sys.meta_path.insert(0, self)
        builtins.open = io.open = self.open
        # `dataclasses` writes each class's methods as a source, which the build may have compiled.
        ready = marshal.loads(self._content(METHODS))
        vars(dataclasses)["exec"] = lambda source, *spaces: exec(ready.get(source, source), *spaces)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}.py", f"{stem}/__init__.py"):
            if f"{file}c" in self._homes:
                loader: Any = self
                is_package = file.endswith("/__init__.py")
                spec = ModuleSpec(name, loader, origin=FOLDER + file, is_package=is_package)
                spec.has_location = True
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._content(f"{module.__file__}c")[PYC_HEADER:]), vars(module))

    def get_data(self, path: str) -> bytes:
        if path.removeprefix(FOLDER) not in self._homes:
            raise FileNotFoundError(path)
        return self._content(path)

    def open(self, file: Any, *arguments: Any, **options: Any) -> Any:
        if (path := str(file)) in self._empty:
            content = self._content(path)
            with self._open(path, "wb") as empty:
                empty.write(content)
            self._empty.remove(path)
        return self._open(file, *arguments, **options)

    def _content(self, path: str) -> bytes:
        name = path.removeprefix(FOLDER)
        pack = self._homes[name]
        if pack not in self._opened:
            packed = self._read(pack)
            inflate = lzma.decompress if packed.startswith(XZ_HEADER) else zlib.decompress
            self._opened[pack] = marshal.loads(inflate(packed))
        return self._opened[pack][name]


def install(read: Callable[[str], bytes]) -> None:
    """`read` gives a pack's bytes by its name."""
    loader: Any = __spec__.loader
    Packs(json.loads(loader.get_data(__file__.removesuffix("pyc") + "json")), read).install()
