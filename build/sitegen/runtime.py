"""Writes the site's python/ folder: PyScript, Pyodide, the library and the engine's archives."""

import hashlib
import json
from pathlib import Path

from sitegen import archives, micropip
from sitegen.library import deflated_library
from sitegen.sources import PYODIDE, PYSCRIPT, WEB, read_text
from truhla.cli.building.copying import write_files
from truhla.cli.building.inventory import SiteFile, inventory
from truhla.cli.building.layout import LIBRARY, MICROPIP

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
MAIN = "main.txt"  # Some hosts refuse .py.


def pyscript_files() -> list[Path]:
    return [path for pattern in PYSCRIPT_FILES for path in sorted(PYSCRIPT.glob(pattern))]


def write_runtime(site: Path) -> None:
    files = {
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript_files()},
        **{name: (PYODIDE / source).read_bytes() for source, name in PYODIDE_SCRIPTS.items()},
        **archives.engine_archives(),
        WASM: (PYODIDE / WASM).read_bytes(),
        LIBRARY: deflated_library().read_bytes(),
        MICROPIP: micropip.micropip_wheel(),
        MAIN: read_text(WEB / "python/main.py"),
    }
    write_files(site / "python", files)


def package_lock(site: Path) -> dict[str, object]:
    """Pyodide's list of packages, cut down to our own build of micropip."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["micropip"] | {
        "file_name": MICROPIP,
        "version": micropip.MICROPIP_VERSION,
        "sha256": hashlib.sha256((site / "python" / MICROPIP).read_bytes()).hexdigest(),
    }
    return {"info": lock["info"], "packages": {"micropip": entry}}


def runtime_inventory(site: Path) -> dict[str, SiteFile | list[SiteFile]]:
    """RUNTIME, as web/modules.d.ts describes it."""
    files = {file["url"].removeprefix("python/"): file for file in inventory(site, "python")}
    del files[MICROPIP]
    on_demand = [name for name in files if name.startswith((archives.FAMILIES, archives.TABLES))]
    return {
        "wasm": files.pop(WASM),
        "library": files.pop(LIBRARY),
        "core": files.pop(archives.CORE + archives.SUFFIX),
        "archives": [files.pop(name) for name in on_demand],
        "scripts": list(files.values()),
    }
