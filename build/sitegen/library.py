"""The part of the standard library that ships. Modules written in C are always there."""

import json
import zlib
from pathlib import Path

from sitegen import cache
from sitegen.bytecode import compiled, recipe
from sitegen.sources import PYODIDE, PYSCRIPT, WEB, read_text
from truhla.cli.building.zips import pack_solid, unpack

FOR_GAMES = """
    __future__ abc base64 bisect collections colorsys contextlib copy dataclasses datetime decimal
    enum fractions functools gettext hashlib heapq html importlib io json numbers operator os
    pathlib pkgutil random re string struct textwrap traceback types typing
    warnings weakref
"""
# What Pyodide, PyScript, micropip and the modules above import in their turn.
FOR_THE_RUNTIME = """
    _ast_unparse _collections_abc _colorize _markupbase _opcode_metadata _py_warnings _pylong
    _pyodide _sitebuiltins _sysconfigdata__emscripten_wasm32-emscripten _weakrefset annotationlib
    ast asyncio codecs codeop compression concurrent contextvars copyreg dis fnmatch genericpath
    glob inspect ipaddress keyword linecache locale logging lzma ntpath opcode platform posixpath
    pyodide reprlib selectors shutil signal site socket stat subprocess sysconfig tarfile tempfile
    threading token tokenize zipfile
"""
KEPT = frozenset((FOR_GAMES + FOR_THE_RUNTIME).split())
KEPT_PARTS = """
    email/__init__ urllib/__init__ urllib/parse encodings/__init__ encodings/aliases encodings/ascii
    encodings/cp437 encodings/latin_1 encodings/unicode_escape encodings/utf_8 encodings/utf_16
    encodings/utf_32 encodings/cp1250 encodings/cp1251
"""
DROPPED_PARTS = """
    asyncio/proactor asyncio/tools asyncio/windows concurrent/futures/interpreter
    concurrent/futures/process concurrent/futures/thread concurrent/interpreters
    importlib/_bootstrap importlib/readers importlib/resources importlib/simple json/tool
    logging/config logging/handlers pyodide/_nodesock pyodide/console
"""
OWN_MODULES = ("sitecustomize.py", "archives.py")
"""From web/python/. They are needed before the engine can be imported."""


def is_kept(name: str) -> bool:
    """The parts are named by how their paths begin."""
    whole = name.removesuffix(".py").partition("/")[0] in KEPT
    wanted = whole or name.startswith(tuple(KEPT_PARTS.split()))
    dropped = name.startswith(tuple(DROPPED_PARTS.split())) or name.endswith("__main__.py")
    return wanted and not dropped and name.endswith(".py")


def pyscript_package() -> dict[str, bytes]:
    """The sources of PyScript's Python package, which its worker imports at every start."""
    script = (PYSCRIPT.parent / "src/stdlib/pyscript.js").read_text("utf-8")
    files = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in files.items()}


def deflated_library() -> Path:
    """The trimmed and compiled library as the site has it, in the cache."""
    own = {name: read_text(WEB / "python" / name) for name in OWN_MODULES}
    added = own | pyscript_package()

    def make() -> bytes:
        whole = unpack(PYODIDE / "python_stdlib.zip")
        kept = {name: source for name, source in whole.items() if is_kept(name)}
        return pack_solid(compiled(kept | added, optimize=2))

    slot = cache.slot("library", recipe(), *added.values(), Path(__file__).read_bytes())
    return cache.cached(slot, make)


def standard_library() -> Path:
    """The same as a zip, for Pyodide under Node."""
    deflated = deflated_library()
    slot = cache.slot("library", deflated.name)
    return cache.cached(slot, lambda: zlib.decompress(deflated.read_bytes()))
