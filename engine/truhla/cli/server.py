"""`truhla serve`: a web server for the built site, reachable only from this computer."""

import contextlib
import errno
import os
import signal
import socketserver
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

from truhla.cli.errors import CommandError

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
        """Log nothing, so that the address stays on the screen."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    handler = partial(Handler, directory=str(site))
    try:
        server = Server(("127.0.0.1", port), handler)
    except OSError as error:
        why = "is in use, perhaps by Truhla itself"
        if error.errno != errno.EADDRINUSE:
            why = f"cannot be used ({error.strerror})"
        raise CommandError(f"port {port} {why}; choose another with --port") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        # So that `kill` ends it as Ctrl+C does, and a temporary site is removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        url = f"http://127.0.0.1:{server.server_address[1]}/"
        print(f"Truhla is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # With some browsers the call returns only when they close.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()
