"""Builds the site and writes it to disk."""

import os
import re
from pathlib import Path

from bohnen.hosting import HostingError
from bohnen.hosting.archives import Files, read_folder, write_folder
from bohnen.hosting.runtime import Runtime, stock_runtime
from bohnen.hosting.site import assemble
from bohnen.hosting.sources import Sources, read_sources
from tools.sitebuild.bundle import bundle
from tools.sitebuild.cache import CHECKOUT
from tools.sitebuild.precompile import precompile

SITE = CHECKOUT / "site"


def optimised_parts() -> tuple[Sources, Runtime]:
    return precompile(read_sources(), stock_runtime())


def write_site(site: Files, folder: Path) -> None:
    """Update `folder` in place, since a server may be running in it."""
    before = read_folder(folder)
    write_folder(folder, {path: data for path, data in site.items() if before.get(path) != data})
    for path in before.keys() - site.keys():
        (folder / path).unlink()
    for inner in sorted(folder.rglob("*"), reverse=True):
        if inner.is_dir() and not any(inner.iterdir()):
            inner.rmdir()


def site_address() -> str:
    """Where the site will be published, if the environment says so."""
    address = os.environ.get("BOHNEN_SITE_URL", "").strip()
    if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        raise HostingError(
            f"BOHNEN_SITE_URL is {address!r}, and not an address like https://example.org/bohnen/"
        )
    return address and f"{address.removesuffix('index.html').rstrip('/')}/"


def build_site() -> Files:
    address = site_address()
    site = assemble(*optimised_parts(), bundle, address)
    write_site(site, SITE)
    return site
