"""The site's own scripts and styles, bundled by esbuild, and the page that loads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template

from sitegen.fonts import cut_fonts
from sitegen.inventory import inventory
from sitegen.node import run_tool
from sitegen.runtime import PYODIDE_SCRIPTS, package_lock, runtime_inventory
from sitegen.sources import WEB, read_text

SCRIPT = "src/main.js"
STUDIO = "studio.js"
STYLES = "styles/main.css"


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
    studio = bundle({STUDIO: "studio"}, site, hashed=True)
    constants = {"RUNTIME": runtime_inventory(site), "STUDIO": studio.names[STUDIO]}
    app = bundle({SCRIPT: "app", STYLES: "styles"}, site, hashed=True, constants=constants)
    page = Template(read_text(WEB / "index.html").decode())
    filled = page.substitute(script=app.names[SCRIPT], styles=app.names[STYLES])
    (site / "index.html").write_bytes(filled.encode())
    for name in ("fallback.css", "manifest.webmanifest"):
        (site / name).write_bytes(read_text(WEB / name))
    return app


def write_service_worker(site: Path, app: Bundle) -> None:
    """It lists every other file, so it comes last."""
    constants = {"SITE": {"files": inventory(site), "bundle": app.names[SCRIPT]}}
    bundle({"service-worker.js": "service-worker"}, site, constants=constants)
