"""Writes the site's python/ folder: PyScript, Pyodide, the library, the wheels and the packs."""

import hashlib
import json
import re
from pathlib import Path

from sitegen import wheels
from sitegen.inventory import SiteFile, inventory
from sitegen.library import deflated_library
from sitegen.packs import SUFFIX, engine_packs
from sitegen.sources import PYODIDE, PYSCRIPT, WEB, read_text

# All that PyScript fetches with our settings. Their empty index_urls spares the package graph,
# and leaves micropip no other origin to ask.
PYSCRIPT_FILES = (
    "core.js",
    "core-*.js",
    "deprecations-manager-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
)
# Some servers give .mjs a type that browsers will not run, so the site has only .js.
PYODIDE_SCRIPTS = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
WASM = "pyodide.asm.wasm"
LIBRARY = "library.bin"
# Some hosts refuse .py and .whl. The page hands the wheels over under their proper names.
MAIN = "main.txt"
MICROPIP = f"{wheels.MICROPIP_WHEEL}.bin"
LOADER = f"{wheels.LOADER_WHEEL}.bin"
WHOLE_FUNCTION = re.compile(rb"(async function (\w+)\(.*})export default \2;\s*", re.DOTALL)


def pyscript_files() -> list[Path]:
    return [path for pattern in PYSCRIPT_FILES for path in sorted(PYSCRIPT.glob(pattern))]


def pyodide_script(name: str) -> bytes:
    """A function in brackets is compiled as it is read, and this one is a megabyte long."""
    script = (PYODIDE / name).read_bytes()
    if found := WHOLE_FUNCTION.fullmatch(script):
        return b"export default(%s);\n" % found[1]
    return script


def write_runtime(site: Path) -> None:
    contents, packed = engine_packs()
    files = {
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript_files()},
        **{name: pyodide_script(source) for source, name in PYODIDE_SCRIPTS.items()},
        **packed,
        WASM: (PYODIDE / WASM).read_bytes(),
        LIBRARY: deflated_library().read_bytes(),
        MICROPIP: wheels.micropip_wheel(),
        LOADER: wheels.loader_wheel(contents),
        MAIN: read_text(WEB / "python/main.py"),
    }
    for name, content in files.items():
        path = site / "python" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def package_lock(site: Path) -> dict[str, object]:
    """Pyodide's list of packages, cut down to our own build of micropip."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["micropip"] | {
        "file_name": wheels.MICROPIP_WHEEL,
        "version": wheels.MICROPIP_VERSION,
        "sha256": hashlib.sha256((site / "python" / MICROPIP).read_bytes()).hexdigest(),
    }
    return {"info": lock["info"], "packages": {"micropip": entry}}


def runtime_inventory(site: Path) -> dict[str, SiteFile | list[SiteFile]]:
    """RUNTIME, as web/modules.d.ts describes it."""
    files = {file["url"].removeprefix("python/"): file for file in inventory(site, "python")}
    return {
        "wasm": files.pop(WASM),
        "library": files.pop(LIBRARY),
        "micropip": files.pop(MICROPIP),
        "loader": files.pop(LOADER),
        "packs": [file for name, file in files.items() if name.endswith(SUFFIX)],
        "scripts": [file for name, file in files.items() if not name.endswith(SUFFIX)],
    }
