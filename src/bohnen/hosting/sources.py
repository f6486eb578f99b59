"""Our own files that go into a site, from a checkout or from the installed package."""

import ast
import importlib.metadata
import os
import tomllib
from dataclasses import dataclass
from pathlib import Path

from bohnen.hosting.archives import Files, read_folder
from bohnen.hosting.errors import HostingError
from bohnen.hosting.examples import rule_pictures
from bohnen.hosting.generated import exporting, python_modules, text_modules
from bohnen.hosting.imports import (
    imported_by,
    module_paths,
    reachable,
    running_nodes,
    with_packages,
)

PACKAGE = Path(__file__).resolve().parents[1]
CHECKOUT = PACKAGE.parents[1]
IS_INSTALLED = (PACKAGE / "web").is_dir()
WEB = (PACKAGE if IS_INSTALLED else CHECKOUT) / "web"

PAGE_MODULE = "bohnen.bridge"
NEVER_RUN_IN_THE_PAGE = {"bohnen.diagram"}
"""Modules that only functions import which the page does not call."""
NEEDED_FOR_THE_FIRST_MOVE = "bohnen/ai/data/network.bin"
BARE_ROOT = {"bohnen/__init__.py": b'"""The parts of Bohnenspiel that its web page runs."""\n'}
"""The library's own root exports much that the page must neither download nor import."""


@dataclass(frozen=True)
class Sources:
    version: str
    web: Files
    wheel: Files
    """What the page imports, by its path in site-packages."""
    data: Files
    """What the page fetches after its start, likewise."""


def read_sources() -> Sources:
    if IS_INSTALLED:
        version = importlib.metadata.version("bohnen")
    else:
        project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
        version = project["version"]
    package = {f"bohnen/{path}": content for path, content in read_folder(PACKAGE).items()}
    wheel, data = split_package(package)
    web = {path: content for path, content in read_folder(WEB).items() if not path.endswith(".ts")}
    web |= text_modules(read_folder(PACKAGE / "texts")) | python_modules(wheel)
    web["texts/rule-pictures.js"] = exporting(rule_pictures())
    return Sources(version, web, wheel, data)


def sources_stamp() -> object:
    """A value that changes when a source file does, and is quicker than reading them."""
    stamps = set()
    for root in (PACKAGE, WEB):
        for folder, inner, names in os.walk(root):
            inner[:] = set(inner) - {"__pycache__"}
            for path in (Path(folder, name) for name in names):
                if path.is_file():
                    status = path.stat()
                    stamps.add((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return stamps


def split_package(package: Files) -> tuple[Files, Files]:
    """The files of the page's wheel, and the data files that lie beside it."""
    package = package | BARE_ROOT
    paths = module_paths(package)
    if PAGE_MODULE not in paths:
        raise HostingError(f"the package has no module {PAGE_MODULE}")

    def imports(module: str) -> list[str]:
        path = paths[module]
        try:
            nodes = running_nodes(ast.parse(package[path], path))
        except SyntaxError as error:
            raise HostingError(f"{path}, line {error.lineno}: {error.msg}") from error
        names = [name for node in nodes for name in imported_by(node, path)]
        for name in names:
            if name.rpartition(".")[0] == "bohnen" and name not in paths:
                raise HostingError(
                    f"{path} imports {name}, which is no module; "
                    "the page's Python must import each name from the module that defines it"
                )
        return [name for name in names if name in paths and name not in NEVER_RUN_IN_THE_PAGE]

    wheel = {paths[module] for module in reachable(with_packages(PAGE_MODULE), imports)}
    data = {
        path
        for path in package
        if "/data/" in path and not path.endswith(".py")
        if f"{path.partition('/data/')[0]}/__init__.py" in wheel
    }
    wheel |= data & {NEEDED_FOR_THE_FIRST_MOVE}
    return {path: package[path] for path in wheel}, {path: package[path] for path in data - wheel}
