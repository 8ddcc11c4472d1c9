"""Zip files and wheels whose bytes depend on their contents alone."""

import base64
import hashlib
import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

UNIX = 3


def unpack(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def pack(files: Mapping[str, bytes]) -> bytes:
    """A zip whose files are stored as they are."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def pack_solid(files: Mapping[str, bytes]) -> bytes:
    """A zip deflated whole: it is smaller, and the browser inflates it faster than Python."""
    return zlib.compress(pack(files), 9)


def pack_wheel(files: Mapping[str, bytes], dist_info: str) -> bytes:
    """Pack the files with a fresh RECORD of them."""
    record = f"{dist_info}/RECORD"
    lines = []
    for name in sorted(files.keys() - {record}):
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[name]).digest()).rstrip(b"=")
        lines.append(f"{name},sha256={digest.decode()},{len(files[name])}\n")
    listing = "".join([*lines, f"{record},,\n"]).encode()
    return pack({**files, record: listing})
