"""The site's own scripts and styles, bundled by esbuild, and the page that loads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template

from sitegen.fonts import cut_fonts
from sitegen.node import run_tool
from sitegen.runtime import PYODIDE_SCRIPTS, package_lock, runtime_inventory
from sitegen.sources import PACKAGES, WEB, read_text
from truhla.cli.building.inventory import integrity, inventory
from truhla.cli.building.layout import MICROPIP, SERVICE_WORKER, with_facts
from truhla.core.languages import LANGUAGES

SCRIPT = "src/main.js"
PAINT_WORKER = "paint-worker.js"
STYLES = "styles/main.css"
CODE_READER = "zxing_reader.wasm"
FOR_THE_HOST = "web.config"
"""IIS reads it, and refuses to send it."""
NOT_DOWNLOADED = (FOR_THE_HOST, f"python/{MICROPIP}")
"""No visit asks for these, so the offline copy goes without them. Added games bring micropip."""


@dataclass(frozen=True)
class Bundle:
    names: dict[str, str]
    """What each entry became."""
    inputs: list[str]
    """Every file that went in, relative to web/."""


def bundle(
    entries: Mapping[str, str],
    folder: Path,
    *,
    hashed: bool = False,
    constants: Mapping[str, object] | None = None,
    outside: Mapping[str, str] | None = None,
) -> Bundle:
    request = {
        "entries": [{"in": source, "out": name} for source, name in entries.items()],
        "folder": str(folder),
        "hashed": hashed,
        "constants": constants or {},
        "outside": outside or {},
        "fonts": cut_fonts() if STYLES in entries else {},
    }
    return Bundle(**run_tool("bundle", request))


def write_boot(site: Path) -> None:
    outside = {
        "pyodide": f"./{PYODIDE_SCRIPTS['pyodide.mjs']}",
        "pyodide/pyodide.asm.mjs": f"./{PYODIDE_SCRIPTS['pyodide.asm.mjs']}",
    }
    constants = {"LOCK": package_lock(site)}
    bundle({"python/boot.mjs": "boot"}, site / "python", constants=constants, outside=outside)


def write_app(site: Path) -> Bundle:
    """The script holds the runtime's hashes, so python/ must be complete."""
    painter = bundle({PAINT_WORKER: "paint-worker"}, site, hashed=True)
    constants = {
        "RUNTIME": runtime_inventory(site),
        "PAINT_WORKER": painter.names[PAINT_WORKER],
        "LANGUAGES": LANGUAGES,
    }
    reader = PACKAGES / "zxing-wasm/dist/reader" / CODE_READER
    (site / CODE_READER).write_bytes(reader.read_bytes())
    app = bundle({SCRIPT: "app", STYLES: "styles"}, site, hashed=True, constants=constants)
    page = Template(read_text(WEB / "index.html").decode())
    fallback = read_text(WEB / "fallback.js")
    filled = page.substitute(
        script=app.names[SCRIPT],
        styles=app.names[STYLES],
        fallback=fallback.decode(),
        fallback_hash=integrity(fallback),
    )
    (site / "index.html").write_bytes(filled.encode())
    for name in ("fallback.css", "manifest.json", FOR_THE_HOST):
        (site / name).write_bytes(read_text(WEB / name))
    return app


def write_service_worker(site: Path, app: Bundle) -> None:
    """It lists every other file that browsers get, so it comes last."""
    files = [file for file in inventory(site) if file["url"] not in NOT_DOWNLOADED]
    bundle({SERVICE_WORKER: "service-worker"}, site)
    script, facts = site / SERVICE_WORKER, {"files": files, "bundle": app.names[SCRIPT]}
    script.write_bytes(with_facts("SITE", facts, script.read_bytes()))
