"""Makes the site's own build of micropip, the installer of wheels. No start loads it."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from sitegen import cache
from sitegen.bytecode import compiled
from sitegen.node import BuildError
from truhla.cli.building.zips import pack_wheel, unpack

MICROPIP_VERSION = "0.11.1"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"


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
    files = compiled(micropip_files(), optimize=2)
    return pack_wheel(files, f"micropip-{MICROPIP_VERSION}.dist-info")
