"""The page's modules that are written for it. A .d.ts file in web/ stands in for each."""

import functools
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from bohnen.hosting.archives import Files, write_folder
from bohnen.hosting.errors import HostingError

FROM_PYTHON = {"python/first-views.js": "bohnen.bridge.first_views"}
"""For each module, the function of the page's wheel whose JSON value it exports."""


def text_modules(texts: Files) -> Files:
    """A module for each file of `bohnen/texts/`, since older browsers cannot import JSON."""
    modules, languages = {}, set()
    for path, content in texts.items():
        if path.endswith(".json"):
            try:
                modules[f"texts/{path.removesuffix('.json')}.js"] = exporting(json.loads(content))
            except ValueError as error:
                raise HostingError(f"bohnen/texts/{path} is not JSON: {error}") from error
            languages.add(path.partition("/")[0])
    return modules | {"texts/languages.js": exporting(sorted(languages))}


def python_modules(wheel: Files) -> Files:
    files = frozenset(wheel.items())
    return {path: exporting(_call(function, files)) for path, function in FROM_PYTHON.items()}


def exporting(value: object) -> bytes:
    """A JavaScript module whose default export is `value`."""
    literal = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return f"export default {literal};\n".encode()


@functools.lru_cache(maxsize=8)
def _call(function: str, wheel: frozenset[tuple[str, bytes]]) -> object:
    """In a process of its own, since this one has the modules as they were when it began."""
    module = function.rpartition(".")[0]
    script = f"import json, {module}; print(json.dumps({function}()))"
    with tempfile.TemporaryDirectory() as folder:
        write_folder(Path(folder), dict(wheel))
        command = [sys.executable, "-E", "-S", "-B", "-X", "utf8", "-c", script]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise HostingError(f"{function}() failed: {cause}")
    return json.loads(done.stdout)
