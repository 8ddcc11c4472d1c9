"""Divides the engine into the packs that web/python/packs.py opens, each when it is first needed.

Each family of games makes one pack.
Each table of a bot is alone, so that new code does not download it again.
"""

import base64
import lzma
import marshal
import zlib
from collections import defaultdict
from functools import partial
from pathlib import Path, PurePosixPath

from sitegen import cache
from sitegen.bytecode import compiled, recipe, run_in_pyodide
from sitegen.library import standard_library
from sitegen.sources import ENGINE

NOT_FOR_THE_PAGE = ("cli", "__main__.py", "py.typed", "site")
SOURCES_OF_TEXTS = (".po", ".pot", ".md")
SUFFIX = ".pack.bin"  # Some hosts refuse an extension that they do not know.
CORE = "packs/core"
TABLES = "tables/"
METHODS = "truhla/methods.bin"
REHEARSAL = Path(__file__).with_name("rehearsal.py").read_text("utf-8")
PLAIN_MARSHAL = 2
"""The version that every Python reads, and whose bytes depend on the values alone."""


def engine_files() -> dict[str, bytes]:
    """What the page needs of the engine, by its path."""
    files = {}
    for path in sorted(ENGINE.rglob("*")):
        parts = path.relative_to(ENGINE).parts
        stray = any(part.startswith(".") or part == "__pycache__" for part in parts)
        unwanted = parts[0] in NOT_FOR_THE_PAGE or path.suffix in SOURCES_OF_TEXTS
        if not stray and not unwanted and path.is_file():
            files["/".join(("truhla", *parts))] = path.read_bytes()
    return files


def engine_packs() -> tuple[dict[str, list[str]], dict[str, bytes]]:
    """The names of the files in each pack, and its bytes."""
    sources = engine_files()
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    files = compiled(sources, standard_library())
    for name, content in sorted((files | {METHODS: written_methods(files)}).items()):
        packs[home_of(name) + SUFFIX][name] = content
    return (
        {pack: list(files) for pack, files in packs.items()},
        {pack: squeezed(files, quick=pack == CORE + SUFFIX) for pack, files in packs.items()},
    )


def written_methods(files: dict[str, bytes]) -> bytes:
    """Compiling what `dataclasses` writes would be a third of the engine's start."""
    modules = {
        it: base64.b64encode(files[it]).decode()
        for it in sorted(files)
        if it.endswith((".pyc", "languages.txt"))
    }

    def make() -> bytes:
        return base64.b64decode(run_in_pyodide(REHEARSAL, modules, standard_library()))

    slot = cache.slot("methods", recipe(), REHEARSAL, *modules.values())
    return cache.cached(slot, make).read_bytes()


def home_of(name: str) -> str:
    """The registry reads every family's entries at the start, so those and their names are core."""
    path = PurePosixPath(name)
    top, *folders = path.parent.parts[1:] or [""]
    depth = 2 if folders[:1] in (["board"], ["dice"]) else 1
    listing = len(folders) <= depth and path.stem in ("__init__", "entries", "measured")
    if top != "games" or listing or name.endswith(".names.mo"):
        return CORE
    if "bots" in folders and path.suffix not in (".py", ".pyc"):
        return TABLES + "-".join((*folders[:depth], path.name))
    return "packs/" + "-".join(folders[:depth])


def squeezed(files: dict[str, bytes], *, quick: bool) -> bytes:
    """A quick pack is larger, and opens sooner."""
    whole = marshal.dumps(files, PLAIN_MARSHAL)
    if quick:
        return zlib.compress(whole, 9)
    # The reader sets aside a whole dictionary, and WebAssembly never gives memory back.
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 20, "pb": 0, "lc": 2}]
    squeeze = partial(lzma.compress, whole, filters=filters)
    return cache.cached(cache.slot("pack", whole, repr(filters)), squeeze).read_bytes()
