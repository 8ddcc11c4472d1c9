"""Divides the engine into zip archives, from which web/python/archives.py imports.

The core holds all that the start needs. Each family of games has an archive that is opened when one
of its games is. Each table of a bot has its own, so that new code does not download it again.
"""

import json
import lzma
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath

from sitegen import cache
from sitegen.bytecode import compiled
from sitegen.sources import ENGINE
from truhla.cli.building.zips import pack, pack_solid

NOT_FOR_THE_PAGE = ("cli", "cli.py", "__main__.py", "py.typed", "site")
SOURCES_OF_TEXTS = (".po", ".pot")
SUFFIX = ".bin"  # Some hosts refuse an extension that they do not know.
CORE = "core"
FAMILIES = "families/"
TABLES = "tables/"
INDEX = "index.json"
"""In the core: the names of the files in each of the other archives."""
READ_AT_THE_START = ("__init__", "entries", "measured")
"""The modules of a family that the registry imports."""
NAMES = ".names.mo"
"""The translated names of a family's games, which any list of games may need."""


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


def engine_archives() -> dict[str, bytes]:
    """Each archive, by its path in the site's python/ folder."""
    divided: dict[str, dict[str, bytes]] = defaultdict(dict)
    for name, content in sorted(compiled(engine_files()).items()):
        divided[archive_of(name) + SUFFIX][name] = content
    core = divided.pop(CORE + SUFFIX)
    core[INDEX] = json.dumps({name: list(files) for name, files in divided.items()}).encode()
    others = {name: zip_in_xz(files) for name, files in divided.items()}
    return {CORE + SUFFIX: pack_solid(core), **others}


def archive_of(name: str) -> str:
    """Which archive holds a file of the engine."""
    path = PurePosixPath(name)
    top, *folders = path.parent.parts[1:] or [""]
    depth = 2 if folders[:1] in (["board"], ["dice"]) else 1
    family, within = folders[:depth], folders[depth:]
    is_listing = not within and path.stem in READ_AT_THE_START
    if top != "games" or not family or is_listing or name.endswith(NAMES):
        return CORE
    if "bots" in within and path.suffix not in (".py", ".pyc"):
        return TABLES + "-".join((*family, path.stem))
    return FAMILIES + "-".join(family)


def zip_in_xz(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed whole, which makes it far smaller than compressing each file."""
    whole = pack(files)
    # The reader sets aside a whole dictionary, and WebAssembly never gives memory back.
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 20, "nice_len": 273, "pb": 0, "lc": 2}]
    compress = partial(lzma.compress, whole, filters=filters)
    return cache.cached(cache.slot("xz", whole, repr(filters)), compress).read_bytes()
