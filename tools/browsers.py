"""Plays a whole game, its review, a lesson and a puzzle in Chromium, Firefox and WebKit.

It drives installed browsers through WebDriver: python build.py browsers [NAME ...]
"""

import argparse
import json
import math
import os
import shutil
import sys
from collections.abc import Callable

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from bohnen import Game, Position, format_position
from bohnen.coach.lessons import LESSONS
from bohnen.coach.puzzles import all_puzzles
from bohnen.hosting.archives import Files, read_folder
from tools.pages_server import pages_server
from tools.sitebuild.site import SITE

PATIENCE_SECONDS = 300

READ_BEANS = """
const pits = Array.from({ length: 12 }, (_, index) => `[data-pit="${index + 1}"]`);
return [...pits, "[data-store=south]", "[data-store=north]"].map(
  (hole) => Number(document.querySelector(hole).dataset.beans));"""
NO_ANIMATION = """
const key = "bohnenspiel:settings";
localStorage[key] = JSON.stringify({ v: 1, speed: "instant" });"""

# Before the worker's own script: counts the modules with `ref.test` that it really compiles.
WASM_GC_SPY = b"""{
  let count = 0;
  const note = (bytes) => count += bytes.length < 1e4 && /,251,20,/.test(bytes.join());
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [b]) => (note(b), new Module(b)) });
  const channel = new BroadcastChannel("wasm-gc");
  channel.onmessage = () => channel.postMessage(count);
}"""
WASM_GC_COUNT = """new Promise((resolve) => {
  window.channel = new BroadcastChannel("wasm-gc");
  channel.onmessage = ({ data }) => resolve(data);
  channel.postMessage("");
})"""


def count_wasm_gc(site: Files) -> Files:
    """A site in whose page `WASM_GC_COUNT` can be evaluated."""
    return site | {path: WASM_GC_SPY + site[path] for path in site if "/worker." in path}


def chromium() -> WebDriver:
    options = webdriver.ChromeOptions()
    options.add_argument("--headless")
    options.add_argument("--disable-background-networking")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit() -> WebDriver:
    if sys.platform == "darwin":
        return webdriver.Safari()
    if not (driver := shutil.which("WebKitWebDriver")):
        raise WebDriverException("WebKitWebDriver is not installed (Debian: webkit2gtk-driver)")
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver))


BROWSERS: dict[str, Callable[[], WebDriver]] = {
    "chromium": chromium,
    "firefox": firefox,
    "webkit": webkit,
}


class Table:
    """The page, as a player uses it."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver

    def read(self, selector: str, attribute: str) -> str:
        script = "return document.querySelector(arguments[0])?.getAttribute(arguments[1])"
        return self.driver.execute_script(script, selector, attribute) or ""

    def text(self, selector: str) -> str:
        return self.driver.find_element(By.CSS_SELECTOR, selector).text

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.1)
        wait.until(lambda _: condition(), f"waited in vain for {what}")

    def come_to_rest(self) -> None:
        self.wait_until(lambda: self.read("body", "data-state") not in ("loading", "busy"), "rest")
        if self.read("body", "data-state") == "error":
            raise WebDriverException(f"the page says: {self.text('body')}")

    def click(self, selector: str) -> None:
        self.driver.find_element(By.CSS_SELECTOR, selector).click()
        self.come_to_rest()

    def play(self, pit: int) -> None:
        self.click(f'[data-pit="{pit}"]')

    def type(self, key: str) -> None:
        webdriver.ActionChains(self.driver).send_keys(key).perform()
        self.come_to_rest()

    def open(self, screen: str, name: str = "") -> None:
        self.driver.execute_script("location.hash = arguments[0]", f"#/{screen}/{name}")
        self.wait_until(lambda: self.read("body", "data-screen") == screen, f"#/{screen}")
        self.come_to_rest()

    def require_position(self, position: Position) -> None:
        shown = self.driver.execute_script(READ_BEANS)
        if shown != [*position.pits, position.south_store, position.north_store]:
            raise WebDriverException(f"the board shows {shown}, not {format_position(position)}")

    def require_solved(self, kind: str, name: str) -> None:
        stored = self.driver.execute_script("return localStorage['bohnenspiel:progress']")
        if name not in json.loads(stored or "{}").get(kind, []):
            raise WebDriverException(f"{name} is not among the solved {kind}")


def play(table: Table, game: Game, plies: float = math.inf) -> None:
    """Click on in a game, and hold the board to the native rules after every move."""
    while table.read("body", "data-state") != "over" and len(game.moves) < plies:
        if table.read("body", "data-turn") == "south":
            pit = game.legal_moves()[0]
            table.play(pit)
        else:
            table.click('[data-store="north"]')
            pit = int(table.read('[data-last-move="north"]', "data-from"))
        game.play(pit)
        table.require_position(game.position)


def review(table: Table, game: Game) -> None:
    """Wait for the summary, and look at the first move."""
    table.open("review")
    table.wait_until(lambda: "%" in table.text("#panel"), "the review's accuracy")
    table.type(Keys.HOME)
    table.type(Keys.ARROW_RIGHT)
    table.require_position(Game(game.moves[:1]).position)


def take_lesson(table: Table) -> None:
    lesson = LESSONS[0]
    table.open("lessons", lesson.id)
    for step in lesson.steps:
        table.require_position(step.position)
        table.play(step.solution)
        table.click("#status .primary")
    table.require_solved("lessons", lesson.id)


def solve_puzzle(table: Table) -> None:
    puzzle = next(puzzle for puzzle in all_puzzles() if puzzle.moves > 1)
    table.open("puzzle", puzzle.id)
    for pit in puzzle.line[::2]:
        table.play(pit)
    table.require_solved("puzzles", puzzle.id)


def check_wasm_gc(driver: WebDriver, is_webkit: bool) -> None:
    """See web/python/wasm-gc.js. The other browsers show that the count works."""
    with pages_server(count_wasm_gc(read_folder(SITE))) as server:
        driver.get(server.url)
        Table(driver).come_to_rest()
        count = driver.execute_script(f"return {WASM_GC_COUNT}")
        driver.get("about:blank")
    if (count == 0) != is_webkit:
        raise WebDriverException(f"Pyodide compiled {count} modules with wasm-gc")


def check(driver: WebDriver) -> str:
    """The first moves are animated and online. All the rest has only the offline copy."""
    table, game = Table(driver), Game()
    with pages_server(read_folder(SITE)) as server:
        server.cache_control = "no-store"  # so that only the offline copy can stand in for it
        driver.set_window_size(1100, 800)
        driver.get(server.url)
        table.come_to_rest()
        play(table, game, plies=2)

        controlled = "return Boolean(navigator.serviceWorker.controller)"
        table.wait_until(lambda: driver.execute_script(controlled), "the offline copy")
        driver.execute_script(NO_ANIMATION)
        server.faults["*"] = "refused"
        driver.get("about:blank")  # Firefox's refresh() would go past the service worker
        driver.get(server.url)
        table.come_to_rest()
        table.require_position(game.position)
        play(table, game)
        review(table, game)
        take_lesson(table)
        solve_puzzle(table)
    return (
        f"{driver.capabilities['browserVersion']}: a game of {len(game.moves)} plies, "
        "its review, a lesson and a puzzle, offline"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py browsers", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BROWSERS))
    names = parser.parse_args().names or list(BROWSERS)
    if unknown := set(names) - BROWSERS.keys():
        parser.error(f"unknown browser: {', '.join(sorted(unknown))}")
    os.environ.setdefault("SE_AVOID_STATS", "true")
    failed = False
    for name in names:
        try:
            with BROWSERS[name]() as driver:
                check_wasm_gc(driver, is_webkit=name == "webkit")
                print(name, check(driver), flush=True)
        except WebDriverException as error:
            failed = True
            print(name, "FAILED:", error.msg, flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
