"""The benchmark's measurements, each in a browser profile of its own."""

import itertools
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, Page

from bohnen import Game, write_link
from bohnen.hosting.archives import Files
from tools.pages_server import Line, PagesServer, Request, pages_server
from tools.sitebuild.cache import CHECKOUT

PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
BOARD, STATUS = "#board", "#status-text"
OWN_PIT, STORE = "[data-pit]:not([data-beans='0'])", "[data-store='north']"
# For each press: what is clicked, and where its first response shows.
_BUTTONS = {
    "Power": ("#power", "#power"),
    "Change Beginner": ("#beginner", "#beginner"),
    "New Game": ("#new-game", BOARD),
    "Undo": ("#undo", BOARD),
    "Menu": ("#menu", "dialog[open]"),
}
PRESSES_AT_REST = {
    "a pit": ("[data-pit][data-inviting]", BOARD),
    "the store": (STORE, BOARD),
    "Hint": ("#hint", STATUS),
} | _BUTTONS
PRESSES_WHILE_THINKING = {"a pit": (OWN_PIT, STATUS), "the store": (STORE, STATUS)} | _BUTTONS


@dataclass(frozen=True)
class FirstVisit:
    board_bytes: int
    board_seconds: float
    layout_shift: float
    ready_bytes: int
    asked_before_ready: set[str]
    answer_seconds: float
    cpu_seconds: float
    """Of the tab's process, until the answer. Other programs hardly change it."""


@dataclass(frozen=True)
class Task:
    milliseconds: float
    cpu_milliseconds: float
    """Without the time in which the system ran something else."""


@contextmanager
def visit(
    browser: Browser, site: Files, motion: Literal["reduce", "no-preference"] = "reduce"
) -> Iterator[tuple[Page, PagesServer]]:
    """An empty tab in a new profile. With reduced motion, no time goes into animations."""
    with (
        pages_server(site) as server,
        browser.new_context(locale="en-GB", reduced_motion=motion) as context,
    ):
        context.set_default_timeout(120_000)
        context.add_init_script(PROBE)
        yield context.new_page(), server


def first_visit(browser: Browser, site: Files, line: Line) -> FirstVisit:
    with visit(browser, site) as (page, server):
        server.line = line
        page.context.add_init_script("window.times = probe.firstMove()")
        page.goto(server.url, wait_until="commit")
        times = page.evaluate("window.times")
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        tabs = [each for each in processes["processInfo"] if each["type"] == "renderer"]

    def asked_before(moment: str) -> list[Request]:
        return [request for request in server.requests if request.asked_at < times[moment]]

    return FirstVisit(
        board_bytes=sum(request.size for request in asked_before("drawn")),
        board_seconds=times["drawn"] - times["opened"],
        layout_shift=times["shift"],
        ready_bytes=sum(request.size for request in asked_before("ready")),
        asked_before_ready={request.path for request in asked_before("ready")},
        answer_seconds=times["answered"] - times["opened"],
        cpu_seconds=max(tab["cpuTime"] for tab in tabs),
    )


def return_visit(browser: Browser, site: Files) -> list[Request]:
    """What the server is asked when the browser's own cache has forgotten the site."""
    with visit(browser, site) as (page, server):
        page.goto(server.url)
        page.evaluate("navigator.serviceWorker.ready")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto("about:blank")
        server.requests.clear()
        page.goto(server.url)
        page.evaluate("probe.atRest()")
        page.wait_for_timeout(3000)
        return server.requests


def longest_tasks(browser: Browser, site: Files) -> dict[str, list[Task]]:
    """The main thread's tasks, longest first, in an animated game and in its review."""
    with visit(browser, site, "no-preference") as (page, server):
        page.goto(server.url)
        page.evaluate("probe.atRest()")
        return {
            "play": _tasks(browser, page, "probe.wholeGame()"),
            "review": _tasks(browser, page, "probe.review()"),
        }


def press_times(
    browser: Browser, site: Files, repeats: int, *, while_thinking: bool
) -> dict[str, list[float]]:
    """For each kind of press, the seconds until its first visible response, with animations on."""
    # Random games have left the opening book by their twelfth ply, so the computer has to think.
    games = itertools.cycle(moves for moves in random_games() if len(moves) > 30)
    presses = PRESSES_WHILE_THINKING if while_thinking else PRESSES_AT_REST
    with visit(browser, site, "no-preference") as (page, server):
        page.goto(server.url)
        page.evaluate("navigator.serviceWorker.ready")

        def press(target: str, watched: str) -> float:
            plies = 13 if while_thinking or target == STORE else 12
            request = {"target": target, "watched": watched, "whileThinking": while_thinking}
            for moves in itertools.islice(games, 10):
                link = {"link": write_link(Game(moves[:plies]))}
                if (seconds := page.evaluate("probe.press", request | link)) is not None:
                    return float(seconds)
            raise RuntimeError("the computer is never caught thinking")

        return {name: [press(*presses[name]) for _ in range(repeats)] for name in presses}


def review_seconds(browser: Browser, site: Files) -> float:
    """For a game of 50 plies."""
    game = Game(next(moves for moves in random_games() if len(moves) == 50))
    with visit(browser, site) as (page, server):
        page.goto(server.url + write_link(game))
        page.evaluate("navigator.serviceWorker.ready")
        return float(page.evaluate("probe.review()"))


def random_games() -> list[list[int]]:
    lines = (CHECKOUT / "tests/data/rules/games.txt").read_text("utf-8").splitlines()
    return [[int(pit) for pit in line.split()[1:]] for line in lines]


def _tasks(browser: Browser, page: Page, script: str) -> list[Task]:
    browser.start_tracing(page=page, categories=["toplevel"])
    page.evaluate(script)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = [
        Task(event["dur"] / 1000, event.get("tdur", 0) / 1000)
        for event in events
        if (event["pid"], event["tid"]) in main_threads and "dur" in event
        if event["name"] == "ThreadControllerImpl::RunTask"
    ]
    return sorted(tasks, key=lambda task: -task.milliseconds)
