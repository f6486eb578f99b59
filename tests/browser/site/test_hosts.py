"""The game runs wherever its files are put, and from the installed package."""

import functools
import os
import re
import subprocess
import sys
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from bohnen.hosting.server import LocalServer
from tests.browser.site.steps import expect_state, open_game, play_a_round, wait_until
from tools.sitebuild.cache import CHECKOUT
from tools.sitebuild.site import SITE

URL = r"http://localhost:\d+/"


def test_plain_http_on_a_home_network(chromium_with, server, complaints):
    page = chromium_with("--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server")
    url = server.url.replace("127.0.0.1", "laptop.test")
    complaints.allow(f"other origin: {url}")
    open_game(page, url)
    assert not page.evaluate("isSecureContext")
    play_a_round(page)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("needs the internet to start")


@pytest.mark.parametrize("folder", [SITE, CHECKOUT / "web"], ids=["site", "web"])
def test_opened_as_a_file_the_page_says_how_to_serve_it(page, complaints, folder):
    complaints.allow("CORS policy", "net::ERR_FAILED")
    page.goto((folder / "index.html").as_uri())
    expect_state(page, "error")
    expect(page.locator("body")).to_contain_text("python build.py serve")


class TestPythonsOwnServer:
    @pytest.fixture
    def site_url(self):
        with LocalServer(0, functools.partial(SimpleHTTPRequestHandler, directory=SITE)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.port}/"
            server.shutdown()

    def test_serves_the_game_at_the_root(self, tab, site_url):
        play_a_round(open_game(tab, site_url))


class TestTheInstalledPackage:
    @pytest.fixture
    def installed(self, tmp_path):
        build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", tmp_path]
        subprocess.run(build, cwd=CHECKOUT, check=True)
        with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
            wheel.extractall(tmp_path / "site-packages")
        return tmp_path / "site-packages"

    @pytest.fixture
    def site_url(self, installed):
        command = [sys.executable, "-m", "bohnen", "serve", "--port", "0"]
        variables = os.environ | {"PYTHONPATH": str(installed)}
        with subprocess.Popen(
            command, cwd=installed.parent, env=variables, stdout=subprocess.PIPE, text=True
        ) as serving:
            try:
                yield next(found[0] for line in serving.stdout if (found := re.search(URL, line)))
            finally:
                serving.kill()

    def test_serves_the_game_and_is_never_stale(self, tab, site_url, installed, complaints):
        complaints.allow("404.* at .*%23")
        open_game(tab, f"{site_url}%23v=1&moves=Ef")
        expect(tab.locator("[data-last-move=north]")).to_have_attribute("data-from", "12")
        play_a_round(tab)
        wait_until(tab, "() => navigator.serviceWorker.ready")

        for path, addition in {
            "index.html": "<p id='page-edited'></p>",
            "python/launch.js": "document.documentElement.id = 'module-edited';",
        }.items():
            with (installed / "bohnen" / "web" / path).open("a") as file:
                file.write(addition)
        tab.reload()
        expect(tab.locator("#page-edited")).to_be_attached()
        expect(tab.locator("html")).to_have_id("module-edited")
        expect_state(tab, "ready")

        texts = installed / "bohnen/texts/en/help.json"
        texts.write_bytes(texts.read_bytes().replace(b'"Sowing"', b'"Planting"'))
        tab.goto(f"{site_url}rules-en.html")
        expect(tab.get_by_role("heading", name="Planting")).to_be_visible()
