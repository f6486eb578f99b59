"""Assembles a whole site in memory."""

import functools
import hashlib
import json
import posixpath
import zlib
from collections.abc import Callable

from bohnen.hosting.archives import Files, fingerprint
from bohnen.hosting.generated import exporting
from bohnen.hosting.markup import PREVIEW
from bohnen.hosting.page import PAGE, complete_page
from bohnen.hosting.runtime import Runtime
from bohnen.hosting.sources import Sources
from bohnen.hosting.static_pages import NOT_FOUND, SITEMAP, static_pages
from bohnen.hosting.wheel import pack_wheel

SERVICE_WORKER = "sw.js"
HASHED_FOLDERS = ("pyodide/", "packages/")
"""A path in them never changes its content."""
NOT_KEPT_OFFLINE = {NOT_FOUND, PREVIEW, SITEMAP}


def assemble(
    sources: Sources,
    runtime: Runtime,
    bundle: Callable[[Files], Files] | None = None,
    address: str = "",
) -> Files:
    """All files of the site, which works at any address. `address` serves those who link to it.

    Without `bundle`, the page's files keep their names when they change, and so the offline
    copy answers only when the server does not.
    """
    python, downloads = _python_files(sources, runtime)
    web = (
        sources.web
        | runtime.libraries
        | {
            PAGE: complete_page(sources.web[PAGE], address),
            "python/downloads.js": exporting(downloads),
        }
    )
    site = python | (bundle(web) if bundle else web) | static_pages(sources.web, address)
    worker = site.pop(SERVICE_WORKER)
    release = {
        "id": fingerprint(site),
        "networkFirst": not bundle,
        "files": {
            path: hashlib.sha256(site[path]).hexdigest()
            for path in sorted(site.keys() - NOT_KEPT_OFFLINE)
        },
        # Not as a file, since some hosts answer for it with its own status.
        "notFoundPage": site[NOT_FOUND].decode(),
    }
    header = f"const RELEASE = {json.dumps(release, separators=(',', ':'))};\n".encode()
    return site | {SERVICE_WORKER: header + worker}


def _python_files(sources: Sources, runtime: Runtime) -> tuple[Files, dict[str, object]]:
    """What the worker downloads, and its list of that (see web/python/downloads.d.ts)."""
    pyodide = f"pyodide/{fingerprint(runtime.interpreter)}"
    files = {f"{pyodide}/{name}": content for name, content in runtime.interpreter.items()}

    def add(path: str, content: bytes) -> dict[str, object]:
        files[path] = content
        return {"path": path, "size": len(content), "sha256": hashlib.sha256(content).hexdigest()}

    def add_pyodide(name: str) -> dict[str, object]:
        return add(f"{pyodide}/{name}", runtime.interpreter[name])

    def add_package(name: str, content: bytes) -> dict[str, object]:
        stem, extension = posixpath.splitext(name)
        return add(f"packages/{stem}.{fingerprint({name: content})}{extension}", content)

    wheel_name, wheel = pack_wheel(sources.wheel, sources.version)
    return files, {
        "lock": runtime.lock,
        "loader": add_pyodide("pyodide.js"),
        "glue": add_pyodide("pyodide.asm.js"),
        "wasm": add_pyodide("pyodide.asm.wasm"),
        "stdlib": add_package("python_stdlib.zlib", _deflated(runtime.stdlib)),
        "micropip": add_package("micropip.zlib", _deflated(runtime.micropip)),
        # A wheel's name has a fixed form, so its folder carries the hash.
        "wheel": add(f"packages/{fingerprint({wheel_name: wheel})}/{wheel_name}", wheel),
        "data": {
            path: add_package(posixpath.basename(path), content)
            for path, content in sorted(sources.data.items())
        },
    }


@functools.cache
def _deflated(archive: bytes) -> bytes:
    """For the browser to unpack, which is quicker at it than Python.

    It is not gzip, since some servers mark such files for unpacking on arrival, before our check.
    """
    return zlib.compress(archive, 9)
