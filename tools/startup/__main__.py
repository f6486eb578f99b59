"""Measures the page's start beside stock Pyodide, and its responses, and prints two tables."""

import argparse
import os
import platform
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bohnen.hosting import HostingError
from bohnen.hosting.archives import Files
from tools.pages_server import Line, compressed
from tools.sitebuild.chromium import launch_chromium
from tools.startup.sites import ours_and_baseline, site_of
from tools.startup.stored_games import SLOWDOWN, costs, when_full_and_slow
from tools.startup.visits import (
    FirstVisit,
    first_visit,
    longest_tasks,
    press_times,
    return_visit,
    review_seconds,
)

LONG_TASK_MS = 50
Sites = dict[str, Files]


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def head(*columns: str) -> None:
    print()
    row("", *columns, "target")
    row(*["---"] * (len(columns) + 2))


def report_start(browser: Browser, sites: Sites, runs: int) -> None:
    def cells(name: str, value: Callable[[list[FirstVisit]], str], target: str = "") -> None:
        row(name, *(value(visits[site]) for site in sites), target)

    def largest(value: Callable[[FirstVisit], float], form: str) -> Callable[..., str]:
        return lambda own: form.format(max(map(value, own)))

    def seconds(value: Callable[[FirstVisit], float]) -> Callable[..., str]:
        return lambda own: f"{median(map(value, own)):.2f} s"

    def with_share(value: Callable[[FirstVisit], float]) -> Callable[..., str]:
        stock = median(map(value, visits["baseline"]))
        return lambda own: f"{seconds(value)(own)} ({median(map(value, own)) / stock:.0%})"

    head(*sites)
    first_visit(browser, sites["ours"], Line())  # the browser's first page is slower than the rest
    visits = by_turns(browser, sites, Line(), runs)
    kilobytes = largest(lambda v: v.board_bytes / 1e3, "{:.1f} KB")
    cells("downloaded before the board is drawn", kilobytes, "60 KB")
    cells("layout shift", largest(lambda v: v.layout_shift, "{:.4f}"), "0")
    megabytes = largest(lambda v: v.ready_bytes / 1e6, "{:.2f} MB")
    cells("downloaded before the first move", megabytes, "5.8 MB")
    cells("background files asked for before `ready`", background_files, "none")
    cells("board drawn", seconds(lambda v: v.board_seconds))
    cells("first answered move", with_share(lambda v: v.answer_seconds), "50%")
    cells("the tab's processor time until then", with_share(lambda v: v.cpu_seconds))
    # The line sets the pace here, so fewer visits will do.
    if runs >= 3:
        visits = by_turns(browser, sites, Line(10e6, round_trip_seconds=0.04), 3)
        cells("board drawn, 10 Mbit/s", seconds(lambda v: v.board_seconds))
        cells("first answered move, 10 Mbit/s", with_share(lambda v: v.answer_seconds))


def by_turns(browser: Browser, sites: Sites, line: Line, runs: int) -> dict[str, list[FirstVisit]]:
    rounds = [
        {name: first_visit(browser, sites[name], line) for name in sites} for _ in range(runs)
    ]
    return {name: [visits[name] for visits in rounds] for name in sites}


def background_files(visits: list[FirstVisit]) -> str:
    asked = {path for visit in visits for path in visit.asked_before_ready}
    return ", ".join(sorted(path for path in asked if path.endswith((".bin", "sw.js")))) or "none"


def report_return(browser: Browser, ours: Files, _runs: int) -> None:
    paths = sorted({request.path for request in return_visit(browser, ours)})
    row("asked for on a return visit", ", ".join(paths) or "nothing", "`sw.js`")


def report_presses(browser: Browser, ours: Files, runs: int) -> None:
    for thinking, when in ((False, "at rest"), (True, "while Power 8 thinks")):
        times = press_times(browser, ours, min(runs, 5), while_thinking=thinking)
        medians = {name: 1000 * median(times[name]) for name in times}
        overall = 1000 * median(seconds for each in times.values() for seconds in each)
        by_kind = ", ".join(f"{name} {medians[name]:.0f}" for name in medians)
        row(f"press to first response, {when}", f"{overall:.0f} ms ({by_kind})", "50 ms")


def report_review(browser: Browser, ours: Files, _runs: int) -> None:
    row("review of a 50-ply game", f"{review_seconds(browser, ours):.1f} s", "20 s")


def report_tasks(browser: Browser, ours: Files, _runs: int) -> None:
    for activity, tasks in longest_tasks(browser, ours).items():
        long = sum(task.milliseconds > LONG_TASK_MS for task in tasks)
        cpu = max(task.cpu_milliseconds for task in tasks)
        longest = f"{tasks[0].milliseconds:.0f} ms (CPU: {cpu:.0f} ms); {long} of {len(tasks)} over"
        row(f"longest main-thread task, {activity}", longest, f"{LONG_TASK_MS} ms")


def report_stored(browser: Browser, ours: Files, runs: int) -> None:
    for name, (few, many) in costs(browser, ours, (20, 2000), min(runs, 5)).items():
        target = "1 s" if name in ("Games", "My progress") else "the same"
        both = f"{1000 * few:.0f} ms and {1000 * many:.0f} ms"
        row(f"{name}, with 20 and with 2,000 stored games", both, target)


def report_full(browser: Browser, ours: Files, _runs: int) -> None:
    count, listing, export = when_full_and_slow(browser, ours)
    seconds = f"Games {listing:.1f} s, Export all {export:.0f} s"
    row(f"full storage ({count:,} games), {SLOWDOWN} times slower", seconds, "both work")


OURS_ALONE = {
    "return": report_return,
    "presses": report_presses,
    "review": report_review,
    "tasks": report_tasks,
    "stored": report_stored,
    "full": report_full,
}


def main() -> None:
    parts = ["start", *OURS_ALONE]
    parser = argparse.ArgumentParser(prog="build.py benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="first visits to each site")
    parser.add_argument("--against", metavar="COMMIT", help="also start the site of this commit")
    parser.add_argument("--only", choices=parts, nargs="+", default=parts, help="just these parts")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    try:
        other = {options.against: site_of(options.against)} if options.against else {}
        ours, baseline = ours_and_baseline()
    except HostingError as error:
        parser.exit(2, f"build.py: {error}\n")
    sites = {"ours": ours, "baseline": baseline} | other
    for site in sites.values():
        for content in site.values():
            compressed(content)  # now, and not while the clock runs
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        print(f"Chromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores")
        if "start" in options.only:
            report_start(browser, sites, options.runs)
        if reports := [OURS_ALONE[name] for name in OURS_ALONE if name in options.only]:
            head("ours")
        for report in reports:
            report(browser, ours, options.runs)


if __name__ == "__main__":
    main()
