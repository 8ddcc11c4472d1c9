"""A browser, and a plain static host for it to visit."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, BrowserType, Playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Each window would load the browser's own toolbar as web pages, which no test looks at.
_TOOLBAR = """InitialWebUI PreloadTopChromeWebUI WebUIOmniboxAimPopup WebUIOmniboxFullPopup
    WebUIOmniboxPopup WebUIReloadButton"""
# Chromium heeds only the last --disable-features, so what Playwright turns off is repeated.
_AS_IN_PLAYWRIGHT = """AimEnabled AvoidCorsURLLoaderRestartOnRedirect
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter NetworkTimeServiceQuerying
    OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
    TcpPortRandomizationWin ThirdPartyStoragePartitioning"""
# A hidden address would be announced to the whole network.
_MULTICAST = "WebRtcHideLocalIpsWithMdns"
_OFF = f"{_TOOLBAR} {_AS_IN_PLAYWRIGHT} {_MULTICAST} SpareRendererForSitePerProcess".split()
# A profile's pages share one process, and with it the code that has been compiled there.
LEAN = [f"--disable-features={','.join(_OFF)}", "--process-per-site"]
# Phones join over loopback, under the stricter rule on offers that Chrome means to bring in.
PHONES = [
    "--allow-loopback-in-peer-connection",
    "--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/",
]
# Only the types that every host knows. The site must manage with these.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


def find_browser(chromium: BrowserType) -> str:
    """The program in TRUHLA_BROWSER, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get("TRUHLA_BROWSER"):
        if path := shutil.which(chosen):
            return path
        raise FileNotFoundError(f"TRUHLA_BROWSER is {chosen!r}, and there is no such program")
    if path := next(filter(None, map(shutil.which, BROWSERS)), None):
        return path
    own = chromium.executable_path
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not Path(own).exists() and subprocess.call(install):
        raise FileNotFoundError("No browser: put Chromium or Chrome on PATH or in TRUHLA_BROWSER")
    return own


def launch(playwright: Playwright) -> Browser:
    chromium = playwright.chromium
    return chromium.launch(executable_path=find_browser(chromium), args=[*QUIET, *LEAN, *PHONES])


class Host:
    """Serves a folder under a sub-path, with no cache headers or any other special ones."""

    def __init__(self, folder: Path, path: str = "/family/games/") -> None:
        self.folder = folder
        self.path = path
        self.requests: list[str] = []
        """Every file asked for, by its name within the folder."""
        self.replaced: dict[str, bytes | None] = {}
        """What to send instead of a file; None for "not found"."""
        self.types = dict(TYPES)
        self.headers: dict[str, str] = {}
        self.refuses_unknown_types = False
        self._server = _Server(self)
        self.url = f"http://127.0.0.1:{self._server.server_port}{path}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        """From now on connections are refused. It may be called twice."""
        self._server.shutdown()
        self._server.server_close()

    def content(self, name: str) -> bytes | None:
        self.requests.append(name)
        if self.refuses_unknown_types and Path(name).suffix not in self.types:
            return None
        if name in self.replaced:
            return self.replaced[name]
        file = self.folder / name
        inside = file.resolve().is_relative_to(self.folder.resolve())
        return file.read_bytes() if inside and file.is_file() else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: Host) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = host
        self.stopped = False

    def server_close(self) -> None:
        self.stopped = True
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        if self.server.stopped:  # Browsers open spare connections, which outlive the listener.
            return
        host = self.server.host
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(host.path) + ("index.html" if path.endswith("/") else "")
        content = host.content(name) if path.startswith(host.path) else None
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        kind = host.types.get(Path(name).suffix, "application/octet-stream")
        for header, value in {"Content-Type": kind, **host.headers}.items():
            self.send_header(header, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A page closed during a download.
            super().handle()

    def log_message(self, *_: Any) -> None:
        """Requests are in Host.requests."""
