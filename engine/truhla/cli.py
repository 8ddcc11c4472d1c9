"""The `truhla` command: serves the ready-built site, or copies it for another host."""

import argparse
import contextlib
import errno
import hashlib
import os
import socketserver
import sys
import threading
import webbrowser
from collections.abc import Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

SITE = Path(__file__).with_name("site")

# Browsers keep saved games for each address, port included, so the port must not wander.
DEFAULT_PORT = 8110

# A copy of the site lists its files here, with their hashes, so that the next copy knows its own.
LEDGER = ".truhla-files"

# Not from the system, which on Windows often calls scripts plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class CommandError(Exception):
    """A failure whose message says all that the user needs."""


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab closed during a download.
            super().handle()

    def log_message(self, *_: Any) -> None:
        """Keep the address on the screen."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.


def built_site() -> Path:
    if not (SITE / "index.html").is_file():
        raise CommandError("the site has not been built; in a checkout, run: python dev.py serve")
    return SITE


def serve(port: int, *, open_browser: bool) -> None:
    handler = partial(Handler, directory=str(built_site()))
    try:
        server = Server(("127.0.0.1", port), handler)
    except OSError as error:
        why = "is in use, perhaps by Truhla itself"
        if error.errno != errno.EADDRINUSE:
            why = f"cannot be used ({error.strerror})"
        raise CommandError(f"port {port} {why}; choose another with --port") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_address[1]}/"
        print(f"Truhla is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # With some browsers the call returns only when they close.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()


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


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="truhla", description="A chest of family games.")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="run the app on this computer")
    serving.add_argument(
        "--port",
        metavar="N",
        type=port_number,
        default=DEFAULT_PORT,
        help="%(default)s unless given, 0 for any free one; saved games belong to their port",
    )
    serving.add_argument("--no-open", action="store_true", help="do not open a browser")
    building = commands.add_parser("build", help="write the static site, for any web host")
    building.add_argument("folder", metavar="DIR", type=Path)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    given = make_parser().parse_args(arguments)
    try:
        if given.command == "serve":
            serve(given.port, open_browser=not given.no_open)
        else:
            copy_site(built_site(), given.folder)
            print(f"The site is in {given.folder}")
    except CommandError as error:
        sys.exit(f"truhla: {error}")
