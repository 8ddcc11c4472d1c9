"""Imports the engine's modules, and reads its resources, from the site's zip archives.

build/sitegen/archives.py makes them. Each is opened when one of its files is first needed.
"""

import json
import lzma
from collections.abc import Callable
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from io import BytesIO
from zipfile import ZipFile

FOLDER = "/engine/"
"""Where the engine's files appear to be. Nothing is there in the file system."""


class Archives:
    """A finder for `sys.meta_path`."""

    def __init__(self, core: bytes, read_archive: Callable[[str], bytes]) -> None:
        """`core` is a zip. `read_archive` gives any other by its name, compressed with xz."""
        self._read_archive = read_archive
        self._opened = {"core": ZipFile(BytesIO(core))}
        index = json.loads(self._opened["core"].read("index.json"))
        index["core"] = self._opened["core"].namelist()
        self._archive_of = {file: archive for archive, files in index.items() for file in files}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}/__init__.pyc", f"{stem}.pyc"):
            if file in self._archive_of:
                return spec_from_file_location(name, loader=ArchiveLoader(name, file, self))
        return None

    def read(self, file: str) -> bytes:
        if file not in self._archive_of:
            raise FileNotFoundError(file)
        archive = self._archive_of[file]
        if archive not in self._opened:
            self._opened[archive] = ZipFile(BytesIO(lzma.decompress(self._read_archive(archive))))
        return self._opened[archive].read(file)


class ArchiveLoader(SourcelessFileLoader):
    """Both `import` and `pkgutil.get_data` get their bytes through `get_data`."""

    def __init__(self, name: str, file: str, archives: Archives) -> None:
        super().__init__(name, FOLDER + file)
        self._archives = archives

    def get_data(self, path: str) -> bytes:
        return self._archives.read(path.removeprefix(FOLDER))
