"""Writes the site's python/ folder: PyScript, Pyodide, the library and the wheels."""

import hashlib
import json
from pathlib import Path

from sitegen import wheels
from sitegen.inventory import SiteFile, inventory
from sitegen.library import standard_library
from sitegen.sources import PYODIDE, PYSCRIPT, WEB, read_text

# All that PyScript fetches with our config.json. Its empty index_urls spares the package graph,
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
DATA = (".wasm", ".zip", ".whl", "pyodide-lock.json")


def pyscript_files() -> list[Path]:
    return [path for pattern in PYSCRIPT_FILES for path in sorted(PYSCRIPT.glob(pattern))]


def write_runtime(site: Path) -> None:
    micropip = wheels.micropip_wheel()
    config = json.loads((WEB / "python/config.json").read_bytes())
    files = {
        **{f"pyscript/{path.name}": path.read_bytes() for path in pyscript_files()},
        **{name: (PYODIDE / source).read_bytes() for source, name in PYODIDE_SCRIPTS.items()},
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": standard_library().read_bytes(),
        "pyodide-lock.json": lock_for(micropip),
        wheels.MICROPIP_WHEEL: micropip,
        wheels.ENGINE_WHEEL: wheels.engine_wheel(),
        "config.json": json.dumps(config | {"packages": [f"./{wheels.ENGINE_WHEEL}"]}).encode(),
        "main.py": read_text(WEB / "python/main.py"),
    }
    (site / "python/pyscript").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (site / "python" / name).write_bytes(content)


def lock_for(micropip: bytes) -> bytes:
    """Pyodide's list of packages, cut down to our own build of micropip."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["micropip"] | {
        "file_name": wheels.MICROPIP_WHEEL,
        "version": wheels.MICROPIP_VERSION,
        "sha256": hashlib.sha256(micropip).hexdigest(),
    }
    return json.dumps({"info": lock["info"], "packages": {"micropip": entry}}).encode()


def runtime_inventory(site: Path) -> dict[str, list[SiteFile]]:
    """RUNTIME, as web/modules.d.ts describes it."""
    files = inventory(site, "python")
    return {
        "data": [file for file in files if file["url"].endswith(DATA)],
        "scripts": [file for file in files if not file["url"].endswith(DATA)],
    }
