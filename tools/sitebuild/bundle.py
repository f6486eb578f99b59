"""Has esbuild bundle, split, minify and hash the page, and points index.html at the result."""

import json
import re
from fnmatch import fnmatch
from typing import Any

from bohnen.hosting.archives import Files
from bohnen.hosting.downloads import from_npm
from bohnen.hosting.imports import reachable
from bohnen.hosting.page import PAGE
from tools.sitebuild.node import run_job

# The WebAssembly build is one file for every system.
ESBUILD = from_npm(
    "esbuild-wasm", "0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa"
)
NEEDED_FOR_THE_FIRST_PAINT = ("main.js", "texts/*/play.js")
"""The language is known only in the browser, and a few KB cost less than a round trip."""

_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>\s*')


def bundle(web: Files) -> Files:
    """The files that are published in place of `web`."""
    page = web[PAGE].decode()
    sheets = "".join(f'@import "./{path}";\n' for path in _STYLE_SHEET.findall(page))
    inputs = web | {"styles.css": sheets.encode()}
    output = run_job("bundle", "bundle.js", ESBUILD, {f"web/{p}": inputs[p] for p in inputs})
    outputs = json.loads(output["metafile.json"])
    unbundled = {path: web[path] for path in web if not path.endswith((".js", ".css"))}
    return unbundled | {path: output[path] for path in outputs} | {PAGE: _link(page, outputs)}


def _link(page: str, outputs: dict[str, Any]) -> bytes:
    """`outputs` is that part of esbuild's metafile."""
    names = {about["entryPoint"]: path for path, about in outputs.items() if "entryPoint" in about}

    def static_imports(path: str) -> list[str]:
        imports = outputs[path]["imports"]
        return [target["path"] for target in imports if target["kind"] == "import-statement"]

    first = [
        names[source]
        for source in names
        if any(fnmatch(source, pattern) for pattern in NEEDED_FOR_THE_FIRST_PAINT)
    ]
    # All modules in one round trip, however deeply they are imported.
    preloads = "".join(
        f'<link rel="modulepreload" href="{path}">\n'
        for path in sorted(reachable(first, static_imports) - {names["main.js"]})
    )
    one_sheet = iter([f'<link rel="stylesheet" href="{names["styles.css"]}">\n'])
    page = _STYLE_SHEET.sub(lambda _: next(one_sheet, ""), page)
    for source, path in names.items():
        page = page.replace(f'="{source}"', f'="{path}"')
    page = page.replace("</head>", f"{preloads}</head>", 1)
    return re.sub(r"\n\s+", "\n", page).encode()
