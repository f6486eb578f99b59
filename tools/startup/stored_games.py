"""What the page costs when much is stored."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import cycle, islice
from statistics import median

import psutil
from playwright.sync_api import Browser, Page

from bohnen import Game
from bohnen.hosting.archives import Files
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.saved import GAME, SavedGame
from tools.startup.visits import random_games, visit

SLOWDOWN = 6
_RUNNING_SECONDS = 0.01
_SETTLING_MS = 3000
"""For the downloads after the start."""
_FILL = """(texts) => {
  for (const [index, [key, text]] of texts.entries()) {
    try { localStorage.setItem(`bohnenspiel:${key}`, text); } catch { return index; }
  }
  return texts.length;
}"""


def costs(
    browser: Browser, site: Files, counts: Sequence[int], repeats: int
) -> dict[str, list[float]]:
    """The seconds until each press is answered, for each number of stored games."""
    rounds = [[_costs(browser, site, count) for count in counts] for _ in range(repeats)]
    return {
        name: [median(each[name] for each in visits) for visits in zip(*rounds, strict=True)]
        for name in rounds[0][0]
    }


def _costs(browser: Browser, site: Files, count: int) -> dict[str, float]:
    with _with_games(browser, site, count) as (page, _count):
        page.wait_for_timeout(_SETTLING_MS)
        seconds: dict[str, float] = page.evaluate("probe.finishAndPlayAgain()")
        # Each is timed as the first to read the games.
        for name, place in (("Games", "games"), ("My progress", "progress")):
            page.reload()
            page.wait_for_timeout(_SETTLING_MS)
            seconds[name] = page.evaluate("probe.fromTheMenu", [name, place])
        return seconds


def when_full_and_slow(browser: Browser, site: Files) -> tuple[int, float, float]:
    """How many games fill the storage, and the seconds for Games and for Export all."""
    with _with_games(browser, site, 10_000) as (page, count), _slowed(browser):
        listing = page.evaluate("probe.fromTheMenu", ["Games", "games"])
        began = time.monotonic()
        with page.expect_download(timeout=1_800_000) as download:
            page.get_by_role("button", name="Export all").last.click()
        exported = download.value.path().read_text("utf-8").count("[Backup ")
        if exported != count or page.evaluate("probe.workers()") != 1:
            raise RuntimeError(
                f"{exported} of {count} games were exported, or Python was restarted"
            )
        return count, listing, time.monotonic() - began


@contextmanager
def _with_games(browser: Browser, site: Files, count: int) -> Iterator[tuple[Page, int]]:
    """The game on the board is an even one, one move before it is decided and ends."""
    players = AGAINST_COMPUTER.at_level(2, even=True)
    games = [Game(moves) for moves in random_games()[:100]]
    texts = [GAME.encode(replace(SavedGame.of(g, players, "new"), id="ID", power=2)) for g in games]
    last = next(
        g
        for g in games
        if g.plies[-1].side is players.me and not g.copy(len(g.moves) - 1).decided_for
    )
    own = replace(SavedGame.of(last.copy(len(last.moves) - 1), players, "new"), power=2)
    stored = [
        ("settings", '{"v":1,"even":true,"newcomer":false}'),
        ("current", f'{{"v":1,"id":"{own.id}"}}'),
        (own.key, GAME.encode(own)),
    ]
    for number, text in enumerate(islice(cycle(texts), count - 1)):
        stored.append((f"game:{number:012}", text.replace('"ID"', f'"{number:012}"')))
    with visit(browser, site) as (page, server):
        page.goto(f"{server.url}rules-en.html")
        fitting = page.evaluate(_FILL, stored) - 2
        page.context.add_init_script(f"window.lastPit = {last.moves[-1]}")
        page.goto(server.url)
        page.evaluate("navigator.serviceWorker.ready")
        yield page, fitting


@contextmanager
def _slowed(browser: Browser) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so the tabs' processes are halted instead."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [psutil.Process(each["id"]) for each in found if each["type"] == "renderer"]
    done = threading.Event()

    def throttle() -> None:
        while not done.wait(_RUNNING_SECONDS):
            for halt, seconds in (
                (psutil.Process.suspend, _RUNNING_SECONDS * (SLOWDOWN - 1)),
                (psutil.Process.resume, 0),
            ):
                for tab in tabs:
                    with suppress(psutil.NoSuchProcess):
                        halt(tab)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
