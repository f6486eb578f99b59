"""Faults during play, and long runs. Those of the download are in `tests/browser/site`."""

import random

import psutil
import pytest
from playwright.sync_api import expect

from bohnen import Game
from bohnen.notation import parse_position
from tests.browser.game.table import WATCH_REQUESTS

MIDDLE_GAME = "#v=1&moves=EfBcCbDdE"

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

CLICKABLE_POINTS = """() => {
  const place = document.querySelector("dialog[open]") ?? document;
  return [...place.querySelectorAll("button, [type=checkbox], .graph svg")]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width && top >= 0 && bottom <= innerHeight)
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
}"""

PLAY_GAMES = """async (count) => {
  const { dataset } = document.body;
  const click = async (element) => {
    element.click();
    while (dataset.state === "busy") await new Promise((changed) => {
      new MutationObserver((_, observer) => changed(observer.disconnect()))
        .observe(document.body, { attributes: true });
    });
  };
  for (let game = 0, turn = 0; game < count; game++) {
    while (dataset.state !== "over") {
      const holes = document.querySelectorAll("[data-inviting]");
      await click(holes[turn++ % 7 % holes.length]);
    }
    await click(document.querySelector("#new-game"));
  }
}"""


@pytest.mark.parametrize("death", ["terminate()", "dispatchEvent(new ErrorEvent('error'))"])
def test_a_worker_that_dies_in_a_search_is_replaced_and_the_move_arrives(open_table, death):
    table = open_table(MIDDLE_GAME, script=WATCH_REQUESTS, power=7)
    table.page.evaluate(
        f"document.querySelector('#power').click(); worker.{death};"
        "document.querySelector('[data-store=north]').click()"
    )
    expect(table.body).to_have_attribute("data-turn", "south")
    assert table.rest().stored_game()["moves"].startswith("EfBcCbDdE")
    table.assert_agrees_with_python()


@pytest.mark.parametrize("fault", ["stalled", "damaged"])
def test_the_computer_plays_on_without_tables_and_book(open_table, server, complaints, fault):
    complaints.allow(r"\.bin")
    server.faults["*.bin"] = fault
    table = open_table("#v=1&from=1-1-0-1-0-0-1-1-1-0-0-0-34-32-N", power=8)
    table.reply()
    table.press("New Game").play(3)
    table.reply()
    table.assert_agrees_with_python()
    assert sorted(len(game["moves"]) for game in table.stored_games()) == [1, 2]
    if fault == "damaged":
        table.menu("Puzzles")
        expect(table.notices).to_contain_text("could not be downloaded")
    server.faults.clear()
    table.screen("Puzzles", "puzzles")


def test_a_part_of_the_page_that_does_not_arrive_is_named_and_play_goes_on(
    table, server, complaints
):
    complaints.allow("app/moves")
    server.faults["app/moves.*"] = "missing"
    table.menu("Move list")
    expect(table.notices).to_contain_text("could not be loaded")
    table.play(3)
    table.assert_shows(Game([3]))


def test_a_tab_that_sleeps_during_an_animation_wakes_with_the_move_made(open_table):
    start = "1-1-40-1-1-1-1-1-1-1-1-22-0-0-S"
    table = open_table(f"#v=1&from={start}", speed="slow")
    table.pit(3).click()
    expect(table.status).to_contain_text("Sowing")
    table.page.evaluate(HIDE_TAB)
    browser = table.page.context.new_cdp_session(table.page)
    for state in ("frozen", "active"):
        browser.send("Page.setWebLifecycleState", {"state": state})
    assert table.body.get_attribute("data-state") == "ready"
    table.assert_shows(Game([3], parse_position(start)))


def test_1000_random_clicks_and_keys_leave_a_sound_game(open_table):
    table = open_table(speed="fast", options={"viewport": {"width": 800, "height": 600}})
    page, rng = table.page, random.Random(72)
    keys = [
        *"123456rhu",
        "Space",
        "Space",
        "Enter",
        "Tab",
        "Escape",
        "ArrowLeft",
        "ArrowRight",
        "End",
    ]
    page.on("filechooser", lambda _: None)
    for action in range(1, 1001):
        if rng.random() < 0.4:
            page.keyboard.press(rng.choice(keys))
        else:
            anywhere = [rng.randrange(800), rng.randrange(600)]
            x, y = rng.choice([*page.evaluate(CLICKABLE_POINTS), anywhere])
            page.mouse.click(x, y, click_count=rng.choice([1] * 9 + [2]))
        if action % 250 == 0:
            page.wait_for_timeout(1000)  # for a screen whose code is still on its way
            table.rest().page.evaluate("location.hash = '#/play'")
            table.showing("play")
            table.assert_agrees_with_python()


def test_memory_levels_off_over_40_games(open_table, browser):
    table = open_table(power=7, options={"viewport": {"width": 400, "height": 300}})
    megabytes = []
    for _ in range(5):
        table.page.evaluate(PLAY_GAMES, 8)
        table.page.request_gc()
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")[
            "processInfo"
        ]
        renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
        memory = max((each.memory_info() for each in renderers), key=lambda memory: memory.rss)
        # Pages that are shared with the rest of the browser are its code, not our page.
        megabytes.append((memory.rss - getattr(memory, "shared", 0)) // 10**6)
    print("MB after every 8 games:", megabytes)
    assert sum(game["end"]["over"] for game in table.stored_games()) == 40
    assert max(megabytes) < 300
    assert megabytes[-1] < max(megabytes[:3]) + 20
