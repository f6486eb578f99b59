"""Serves the game on this computer only."""

import contextlib
import errno
import functools
import os
import posixpath
import socket
import sys
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import unquote, urlsplit

from bohnen.hosting.archives import Files
from bohnen.hosting.errors import HostingError
from bohnen.hosting.page import PAGE
from bohnen.hosting.runtime import stock_runtime
from bohnen.hosting.site import HASHED_FOLDERS, assemble
from bohnen.hosting.sources import read_sources, sources_stamp
from bohnen.hosting.static_pages import NOT_FOUND
from bohnen.texts import catalogue

DEFAULT_PORT = 8672
SPARE_PORTS = 20

# Not the mimetypes module: on Windows it asks the registry, which may call .js plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
}


def media_type(path: str) -> str:
    return _MEDIA_TYPES.get(posixpath.splitext(path)[1], "application/octet-stream")


class LocalServer(ThreadingTCPServer):
    """Listens on the loopback address. (HTTPServer would first wait for a DNS look-up.)"""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let us share a port that is taken.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int, handler: type[BaseHTTPRequestHandler]) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.port = self.server_address[1]

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser hangs up whenever a tab is closed or reloaded.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]


class GameServer(LocalServer):
    """Assembles the site anew whenever a source file has changed, so that it is never stale."""

    def __init__(self, port: int, make_site: Callable[[], Files]) -> None:
        super().__init__(port, _Handler)
        self._make_site = make_site
        self._files: Files = {}
        self._stamp: object = None
        self._lock = threading.Lock()

    def read(self, path: str) -> bytes | None:
        with self._lock:
            if (stamp := sources_stamp()) != self._stamp:
                # Tabs that are still open may ask for an earlier wheel or data file.
                kept = {p: self._files[p] for p in self._files if p.startswith(HASHED_FOLDERS)}
                self._files, self._stamp = kept | self._make_site(), stamp
            return self._files.get(path)


class _Handler(BaseHTTPRequestHandler):
    server: GameServer

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path).removeprefix("/") or PAGE
        try:
            content = self.server.read(path)
        except HostingError as error:
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, explain=str(error))
            return
        status = HTTPStatus.OK
        if content is None:
            status, path = HTTPStatus.NOT_FOUND, NOT_FOUND
            content = self.server.read(path) or b""
        self.send_response(status)
        self.send_header("Content-Type", media_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for a line per file."""


def _require_unclaimed(port: int) -> None:
    """Raise if another program has the port on an address that `localhost` can lead to.

    Our own bind would not notice: browsers try IPv6 first, and macOS and Windows let
    the loopback address be bound beside a server that listens on all addresses.
    """
    for family, host in ((socket.AF_INET6, "::1"), (socket.AF_INET6, "::"), (socket.AF_INET, "")):
        try:
            with socket.socket(family) as trial:
                trial.setsockopt(
                    socket.SOL_SOCKET, socket.SO_REUSEADDR, LocalServer.allow_reuse_address
                )
                trial.bind((host, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def listen(port: int | None, make_site: Callable[[], Files]) -> GameServer:
    """A server on `port`, or else on the first free port from the default one."""
    if port is not None and not 0 <= port <= 65535:
        raise HostingError(f"there is no port {port}; choose one up to 65535")
    ports = range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS + 1) if port is None else [port]
    cause = ""
    for candidate in ports:
        try:
            _require_unclaimed(candidate)
            return GameServer(candidate, make_site)
        except OSError as error:
            taken = error.errno == errno.EADDRINUSE
            cause = "is taken" if taken else f"cannot be used ({error.strerror})"
    raise HostingError(f"port {ports[0]} {cause}; choose another with --port")


def serve(port: int | None = None) -> None:
    """Print the game's address, and serve it until Ctrl+C."""
    runtime = functools.cache(stock_runtime)

    def make_site() -> Files:
        catalogue.cache_clear()  # or the pages of rules would keep the words from before an edit
        return assemble(read_sources(), runtime())

    with contextlib.suppress(KeyboardInterrupt), listen(port, make_site) as server:
        server.read(PAGE)  # so that a failed download is reported here, not in the browser
        if port is None and server.port != DEFAULT_PORT:
            print(
                f"Port {DEFAULT_PORT} is taken, so this is port {server.port}. "
                "The browser keeps each port's saved games apart."
            )
        print(f"Bohnenspiel is at http://localhost:{server.port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
