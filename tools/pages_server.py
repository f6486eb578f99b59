"""A local stand-in for GitHub Pages, which tests can make misbehave and benchmarks can slow."""

import functools
import gzip
import socket
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Literal
from urllib.parse import unquote, urlsplit

from bohnen.hosting.archives import Files
from bohnen.hosting.server import LocalServer, media_type
from bohnen.hosting.static_pages import NOT_FOUND

Fault = Literal["missing", "unavailable", "damaged", "short", "broken", "stalled", "refused"]
"""404; 503; one wrong byte; half the file as if it were all; a hang-up half way; silence half
way, until the fault is lifted; a hang-up before any answer."""

GZIP_LEVEL = 5
SENT_AS_THEY_ARE = (".jpg", ".png", ".zip", ".whl")
PACKET_BYTES = 16_384


@dataclass(frozen=True)
class Request:
    path: str
    status: int
    size: int
    """Of the body, as sent."""
    asked_at: float
    """In seconds since the epoch, which is the one clock that we share with the browser."""


@dataclass
class Line:
    """A network line whose bandwidth all connections share."""

    bits_per_second: float = float("inf")
    round_trip_seconds: float = 0
    _free_at: float = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def carry(self, size: int) -> None:
        with self._lock:
            self._free_at = max(self._free_at, time.monotonic()) + 8 * size / self.bits_per_second
            arrival = self._free_at
        time.sleep(max(0, arrival - time.monotonic()))


class PagesServer(LocalServer):
    def __init__(self, files: Files, folder: str) -> None:
        super().__init__(0, _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.port}{folder}"
        self.files = files
        """Assign to it to publish another release."""
        self.faults: dict[str, Fault] = {}
        """By glob pattern for the path within the site, such as `*.wasm`."""
        self.requests: list[Request] = []
        self.line = Line()
        self.cache_control = "max-age=600"

    def fault_for(self, path: str) -> Fault | None:
        faults = list(self.faults.items())
        return next((fault for pattern, fault in faults if fnmatch(path, pattern)), None)


@contextmanager
def pages_server(files: Files, folder: str = "/games/bohnen/") -> Iterator[PagesServer]:
    with PagesServer(files, folder) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.faults.clear()
            server.shutdown()


@functools.cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, GZIP_LEVEL, mtime=0)


class _Handler(BaseHTTPRequestHandler):
    server: PagesServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        asked_at = time.time()
        path = unquote(urlsplit(self.path).path).removeprefix(self.server.folder)
        if not path or path.endswith("/"):
            path += "index.html"
        fault = self.server.fault_for(path)
        if fault == "refused":
            self._hang_up()
            return
        status, headers, body = self._answer(path, fault)
        self.server.requests.append(Request(path, status, len(body), asked_at))

        time.sleep(self.server.line.round_trip_seconds)
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        if fault not in ("broken", "stalled"):
            self._send(body)
            return
        self._send(body[: len(body) // 2])
        while self.server.fault_for(path) == "stalled":
            time.sleep(0.02)
        if fault == "broken":
            self._hang_up()
        else:
            self._send(body[len(body) // 2 :])

    def _answer(self, path: str, fault: Fault | None) -> tuple[int, dict[str, str], bytes]:
        body = self.server.files.get(path)
        if fault == "unavailable":
            return HTTPStatus.SERVICE_UNAVAILABLE, {}, b""
        if body is None or fault == "missing":
            page = self.server.files.get(NOT_FOUND, b"<h1>404</h1>")
            return HTTPStatus.NOT_FOUND, {"Content-Type": media_type(NOT_FOUND)}, page
        middle = len(body) // 2
        if fault == "short":
            body = body[:middle]
        elif fault == "damaged":
            body = body[:middle] + bytes([body[middle] ^ 0xFF]) + body[middle + 1 :]
        headers = {
            "Content-Type": media_type(path),
            "Cache-Control": self.server.cache_control,
            "ETag": f'W/"{zlib.crc32(body):x}"',
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            return HTTPStatus.NOT_MODIFIED, headers, b""
        if "gzip" in self.headers.get("Accept-Encoding", "") and not path.endswith(
            SENT_AS_THEY_ARE
        ):
            return HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, compressed(body)
        return HTTPStatus.OK, headers, body

    def _send(self, body: bytes) -> None:
        for start in range(0, len(body), PACKET_BYTES):
            packet = body[start : start + PACKET_BYTES]
            self.server.line.carry(len(packet))
            self.wfile.write(packet)

    def _hang_up(self) -> None:
        self.close_connection = True
        self.connection.shutdown(socket.SHUT_RDWR)

    def log_message(self, format: str, *args: object) -> None:
        """`PagesServer.requests` is the log."""
