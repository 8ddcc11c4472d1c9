"""`truhla build`: copies the built site into a folder without harming the files already there."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from truhla.cli.errors import CommandError

# A copy of the site lists its files here, with their hashes, so that the next copy knows its own.
LEDGER = ".truhla-files"


def copy_site(source: Path, target: Path) -> None:
    """Copy a site, replacing or removing only files that an earlier copy left as they are."""
    # pip compiles the site's main.py as it installs.
    strays = {source / LEDGER, *source.rglob("__pycache__/*")}
    files = [path for path in source.rglob("*") if path.is_file() and path not in strays]
    new = {path.relative_to(source).as_posix(): fingerprint(path) for path in files}
    try:
        old = untouched_files(target)
        for name, digest in new.items():
            if name not in old and (obstacle := in_the_way(target / name, digest)):
                raise CommandError(
                    f"{obstacle} is in the way, and is not Truhla's or has been changed; "
                    "move it or choose another folder"
                )
        target.mkdir(parents=True, exist_ok=True)
        # Both versions are listed at first, so that an interrupted copy can be repeated.
        write_ledger(target, [*old.items(), *new.items()])
        for name, digest in new.items():
            if old.get(name) != digest:
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                draft = target / f"{LEDGER}.part"
                draft.write_bytes((source / name).read_bytes())
                draft.replace(target / name)
        for name in old.keys() - new.keys():
            (target / name).unlink()
        write_ledger(target, list(new.items()))
    except OSError as error:
        raise CommandError(f"cannot write to {target}: {error.strerror}") from error


def write_files(site: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


def fingerprint(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def untouched_files(target: Path) -> dict[str, str]:
    """The hashes of the files that are still as an earlier copy wrote them."""
    if not (target / LEDGER).is_file():
        return {}
    files = {}
    for line in (target / LEDGER).read_text("utf-8", errors="replace").splitlines():
        digest, _, name = line.partition("  ")
        path = target / name
        inside = path.is_file() and path.resolve().is_relative_to(target.resolve())
        if inside and fingerprint(path) == digest:
            files[name] = digest
    return files


def in_the_way(path: Path, digest: str) -> Path | None:
    if os.path.lexists(path):
        return None if path.is_file() and fingerprint(path) == digest else path
    return next((folder for folder in path.parents if folder.is_file()), None)


def write_ledger(target: Path, files: list[tuple[str, str]]) -> None:
    lines = (f"{digest}  {name}\n" for name, digest in sorted(files))
    (target / LEDGER).write_bytes("".join(lines).encode())
