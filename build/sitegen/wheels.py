"""The two wheels that the page installs: micropip, and with it the engine."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from sitegen import cache
from sitegen.archives import pack_wheel, unpack
from sitegen.bytecode import compiled
from sitegen.library import standard_library
from sitegen.node import BuildError
from sitegen.sources import ENGINE, VERSION

MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
ENGINE_WHEEL = f"truhla-{VERSION}-py3-none-any.whl"

NOT_FOR_THE_PAGE = ("cli.py", "__main__.py", "py.typed", "site")
SOURCES_OF_TEXTS = (".po", ".pot", ".md")


def micropip_files() -> dict[str, bytes]:
    return unpack(cache.cached(cache.slot("micropip", MICROPIP_SHA256), download_micropip))


def download_micropip() -> bytes:
    # Pyodide's npm package comes without it, and it asks for a newer Python than the build needs.
    options = ["--no-deps", "--python-version", "3.14", "--only-binary", ":all:"]
    with tempfile.TemporaryDirectory() as folder:
        command = ["download", *options, "--dest", folder, f"micropip=={MICROPIP_VERSION}"]
        done = subprocess.run(
            [sys.executable, "-m", "pip", *command], capture_output=True, text=True, check=False
        )
        if done.returncode:
            raise BuildError(f"pip could not download micropip:\n{done.stderr}")
        wheel = (Path(folder) / MICROPIP_WHEEL).read_bytes()
    if (digest := hashlib.sha256(wheel).hexdigest()) != MICROPIP_SHA256:
        raise BuildError(f"{MICROPIP_WHEEL} has the SHA-256 {digest}, not the pinned one")
    return wheel


def micropip_wheel() -> bytes:
    files = compiled(micropip_files(), standard_library())
    return pack_wheel(files, f"micropip-{MICROPIP_VERSION}.dist-info")


def engine_files() -> dict[str, bytes]:
    """What the page needs of the engine, by its name in the wheel."""
    files = {}
    for path in sorted(ENGINE.rglob("*")):
        parts = path.relative_to(ENGINE).parts
        stray = any(part.startswith(".") or part == "__pycache__" for part in parts)
        unwanted = parts[0] in NOT_FOR_THE_PAGE or path.suffix in SOURCES_OF_TEXTS
        if not stray and not unwanted and path.is_file():
            files["/".join(("truhla", *parts))] = path.read_bytes()
    return files


def engine_wheel() -> bytes:
    dist_info = f"truhla-{VERSION}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: truhla\nVersion: {VERSION}\n"
    layout = "Wheel-Version: 1.0\nGenerator: sitegen\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files = compiled(engine_files(), standard_library())
    files |= {f"{dist_info}/METADATA": metadata.encode(), f"{dist_info}/WHEEL": layout.encode()}
    return pack_wheel(files, dist_info)
