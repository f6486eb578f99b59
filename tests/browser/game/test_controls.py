"""The original game: whole games, each control, and every kind of click on the board."""

import datetime
import json
import random
import re

import pytest
from playwright.sync_api import expect

from bohnen import Game, Position, Side
from bohnen.notation import parse_position
from tests.browser.game.table import WATCH_REQUESTS
from tests.session.tab import START, position_after
from tests.support import DATA

THOUGHTS = "requests.filter(({ op }) => op === 'work').map((each) => each.arguments.job.level)"
YELLOW = "rgb(255, 225, 0)"

# As on iOS, where both clicks call themselves the first. Their times hold on a busy machine too.
UNCOUNTED_DOUBLE_TAP = """async ([clientX, clientY]) => {
  const options = { clientX, clientY, bubbles: true, cancelable: true, detail: 1 };
  for (const click of [1, 2].map(() => new MouseEvent("click", options))) {
    const target = document.elementFromPoint(clientX, clientY);
    target.dispatchEvent(new PointerEvent("pointerdown", { ...options, pointerType: "touch" }));
    target.dispatchEvent(click);
    await new Promise((later) => setTimeout(later, 150));
  }
}"""

RECORD_COUNTS = """() => {
  window.seen = [];
  const note = () => {
    const counts = [...document.querySelectorAll("[data-beans]")].map((e) => +e.dataset.beans);
    const line = [counts, document.querySelector("#status-text").textContent];
    if (JSON.stringify(line) !== JSON.stringify(seen.at(-1))) seen.push(line);
  };
  new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
}"""


def test_a_whole_game_agrees_with_the_rules_at_every_move(table):
    expect(table.press("Change Beginner").status).to_contain_text("Computer begins this game")
    expect(table.button("Change Beginner")).to_contain_text("Computer begins")
    game, rng = Game(start=Position(turn=Side.NORTH)), random.Random(1)
    while not game.outcome:
        table.assert_shows(game)
        if game.turn is Side.SOUTH:
            table.play(game.play(rng.choice(game.legal_moves())).pit)
        else:
            table.reply()
            game.play(table.last_move(Side.NORTH)[0])
    table.assert_shows(game)
    score = sorted([game.outcome.south, game.outcome.north], reverse=True)
    expect(table.status).to_contain_text("{}–{}".format(*score))
    table.press("New Game").assert_shows(Game(start=Position(turn=Side.NORTH)))


def test_the_first_screen_is_calm_and_starts_at_power_2(page, site_url):
    page.goto(site_url)
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    expect(page.locator("button:visible:not(.hole)")).to_have_text(
        [
            "New here? Five short lessons",
            "Power 2",
            "Change Beginner Player begins",
            "New Game",
            "Undo",
            "Hint",
            "Menu",
        ]
    )
    north, south = (
        page.locator(f"[data-store={side}]").bounding_box() for side in ("north", "south")
    )
    name = page.locator("[data-name=north]").bounding_box()
    assert page.locator("#last-moves").bounding_box()["x"] < north["x"] < south["x"]
    assert name["y"] >= north["y"] + north["height"]


def test_the_computer_thinks_at_once_but_waits_for_a_click_on_its_store(open_table):
    table = open_table(script=WATCH_REQUESTS)
    expect(table.page.locator("[data-name=south]")).to_have_css("color", YELLOW)
    table.play(3)
    assert table.page.evaluate(THOUGHTS) == [2]
    expect(table.page.locator("[data-name=north]")).to_have_css("color", YELLOW)
    expect(table.page.locator("[data-name=south]")).not_to_have_css("color", YELLOW)
    expect(table.status).to_contain_text("the computer's glowing store")
    table.page.wait_for_timeout(500)
    table.assert_shows(Game([3]))
    table.reply()
    assert table.page.evaluate(THOUGHTS) == [2]
    assert table.position().endswith("S")


def test_the_computer_can_move_by_itself(table):
    table.play(3)
    table.menu("Settings")
    table.dialog.get_by_label("The computer moves by itself").check()
    table.key("Escape")
    expect(table.body).to_have_attribute("data-turn", "south")
    table.rest().play(1)
    assert table.stored_game()["ply"] == 4


def test_power_steps_round_and_restarts_the_thinking_without_losing_the_game(open_table):
    table = open_table(script=WATCH_REQUESTS)
    table.play(3)
    for power in (3, 4, 5, 6, 7, 8, 1):
        expect(table.press("Power").button("Power")).to_have_text(f"Power {power}")
    assert table.page.evaluate(THOUGHTS) == [2, 3, 4, 5, 6, 7, 8, 1]
    table.assert_shows(Game([3]))
    table.reply()
    assert table.stored_game()["power"] == 1
    expect(table.press("New Game").button("Power")).to_have_text("Power 1")


def test_no_move_of_an_old_game_arrives_after_new_game(open_table):
    table = open_table("#v=1&moves=EfBcCbDdE", power=8)
    table.store().click()
    table.press("New Game")
    table.page.wait_for_timeout(2000)
    table.assert_shows(Game())


def test_a_double_click_plays_one_move_and_skips_nothing(open_table):
    table = open_table(speed="slow")
    clock = table.page.clock
    clock.pause_at(datetime.datetime.now() + datetime.timedelta(days=1))
    table.pit(3).dblclick()
    expect(table.status).to_contain_text("Sowing")
    assert table.pit(4).get_attribute("data-beans") == "6"
    clock.resume()
    table.rest().assert_shows(Game([3]))
    table.button("Power").dblclick()
    expect(table.button("Power")).to_have_text("Power 4")


def test_a_click_skips_the_animation_and_on_the_store_also_asks_for_the_move(open_table):
    table = open_table("#v=1&from=1-1-40-1-1-1-1-1-1-1-1-22-0-0-S", speed="slow")
    table.pit(3).click()
    expect(table.status).to_contain_text("Sowing")
    table.pit(1).click()
    assert table.pit(4).get_attribute("data-beans") == "5"
    assert table.rest().stored_game()["moves"] == "C"
    table.press("Undo").pit(3).click()
    expect(table.status).to_contain_text("Sowing")
    table.store().click()
    expect(table.pit(3)).not_to_have_attribute("data-last", "from")
    table.store().click()
    assert len(table.rest().stored_game()["moves"]) == 2
    table.assert_agrees_with_python()


def test_beans_fall_one_by_one_and_the_last_reach_the_store_before_the_result(open_table):
    table = open_table("#v=1&from=3-0-0-1-0-2-0-0-0-0-0-0-33-33-S", speed="fast")
    table.page.evaluate(RECORD_COUNTS)
    table.play(1)
    seen = table.page.evaluate("seen")
    sowing = [counts[:7] for counts, text in seen if text.startswith("Sowing")]
    for step in (
        [0, 1, 0, 1, 0, 2, 33],
        [0, 1, 1, 1, 0, 2, 33],
        [0, 1, 1, 2, 0, 2, 33],
        [0, 1, 1, 0, 0, 2, 35],
        [0, 0, 1, 0, 0, 2, 36],
    ):
        sowing = sowing[sowing.index(step) :]
    assert {counts[6] for counts, text in seen if "You win, 39–33" in text} == {39}


def test_beans_stay_where_they_fell_and_the_last_move_stays_marked(table):
    beans = table.page.locator("#board .bean")
    places = "(beans) => beans.map((bean) => bean.outerHTML)"
    before = set(beans.evaluate_all(places))
    table.play(1)
    assert len(before & set(beans.evaluate_all(places))) == 72 - 6
    expect(table.page.locator("[data-last=from]")).to_have_attribute("data-pit", "1")


def test_a_pit_clicked_while_python_loads_is_marked_and_then_played(open_table, server):
    server.faults["*.wasm"] = "stalled"
    table = open_table(wait=False)
    assert table.position() == START
    table.pit(2).click()
    table.pit(4).click()
    expect(table.page.locator("[data-mark=chosen]")).to_have_attribute("data-pit", "4")
    expect(table.body).to_have_attribute("data-state", "loading")
    expect(table.page.get_by_role("progressbar")).to_be_visible()
    table.button("Change Beginner").click()
    table.button("Power").click()
    expect(table.button("Power")).to_have_text("Power 3")
    server.faults.clear()
    assert table.rest().position() == position_after("D")
    expect(table.status).to_contain_text("Computer begins the next game")
    expect(table.button("Power")).to_have_text("Power 3")


def test_the_language_follows_the_browser_and_can_be_switched(open_table):
    table = open_table(options={"locale": "de-AT"})
    expect(table.status).to_contain_text("Du bist dran")
    expect(table.page.locator("#controls button")).to_have_text(
        ["Power 2", "Change Beginner Spieler beginnt", "New Game", "Rückgängig", "Tipp", "Menü"]
    )
    table.menu("Einstellungen").dialog.locator("#setting-language").focus()
    table.dialog.locator("#setting-language").select_option("en")
    expect(table.dialog.get_by_label("Language")).to_be_focused()
    table.key("Escape").reload()
    expect(table.status).to_contain_text("Your turn")
    expect(table.page.locator("html")).to_have_attribute("lang", "en")


def test_the_helps_pictures_follow_the_rules_and_it_carries_the_thanks(table):
    table.menu("Help and rules")
    expect(table.dialog).to_contain_text("Martin Würkert")
    expect(table.dialog.locator("ol li")).to_have_count(8)
    expect(table.page.locator("[data-pit]")).to_have_count(12)
    pairs = table.dialog.locator(".pictures").all()
    assert len(pairs) == 4
    for pair in pairs:
        before, after = (
            json.loads(f"[{picture.get_attribute('aria-label').split('hold')[1]}]")
            for picture in pair.get_by_role("img").all()
        )
        pit, *won = map(
            int, re.findall(r"\d+", " ".join(pair.locator("figcaption").all_inner_texts()))
        )
        start = parse_position("-".join(map(str, [*before, 0, 72 - sum(before), "S"])))
        position = Game([pit], start).position
        assert (list(position.pits), position.south_store) == (after, sum(won))


def test_the_buttons_and_the_menu_answer_while_python_loads(open_table, server):
    server.faults["*.wasm"] = "stalled"
    table = open_table(wait=False)
    table.pit(2).click()
    table.button("Undo").click()
    expect(table.page.locator("[data-mark]")).to_have_count(0)
    table.pit(8).click()
    expect(table.status).to_contain_text("no move")
    table.button("Change Beginner").click()
    expect(table.body).to_have_attribute("data-turn", "north")
    table.store().click()
    table.menu("Help and rules")
    expect(table.dialog).to_contain_text("Sowing")
    server.faults.clear()
    assert re.fullmatch("[a-f]", table.rest().stored_game()["moves"])


def test_a_quick_second_tap_after_a_skip_is_a_move_and_one_on_the_menu_is_none(open_table):
    table = open_table("#v=1&moves=C", speed="slow")
    table.store().click()
    expect(table.status).to_contain_text("Sowing")
    table.pit(1).dblclick()
    table.page.wait_for_timeout(300)
    assert table.key("Escape").stored_game()["moves"][2:] == "A"
    for size in ({"width": 1280, "height": 720}, {"width": 360, "height": 640}):
        table.page.set_viewport_size(size)
        table.page.locator("#menu").dblclick(delay=60)
        table.page.wait_for_timeout(300)
        expect(table.dialog.locator("h2")).to_have_text("Menu")
        table.key("Escape")


@pytest.mark.parametrize("finger", ["mouse", "touch"])
def test_a_double_tap_deletes_once_and_presses_nothing_that_takes_the_buttons_place(
    open_table, finger
):
    table = open_table("#v=1&moves=CaBb", options={"has_touch": finger == "touch"})

    def double_tap(control):
        box, page = control.bounding_box(), table.page
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if finger == "mouse":
            page.mouse.dblclick(*point, delay=50)
        else:
            page.evaluate(UNCOUNTED_DOUBLE_TAP, point)
        table.rest()

    table.screen("Analysis board", "analysis")
    double_tap(table.button("Delete"))
    assert table.position() == position_after("CaB")
    double_tap(table.button("One move back"))
    assert table.position() == position_after("C")
    double_tap(table.panel.locator(".cross"))
    table.showing("play")
    table.choose(DATA / "stored/v1/backup.ogn")
    expect(table.button("Import the backup")).to_be_visible()
    double_tap(table.button("Import the backup"))
    expect(table.dialog.get_by_role("alert")).to_contain_text("Games imported: 5.")


def test_keys_work_wherever_the_focus_is_and_an_extra_space_plays_no_pit(table):
    assert table.key("3").key("Space").stored_game()["ply"] == 2
    table.press("Power").key("h")
    expect(table.page.locator("[data-mark=advice]")).to_have_count(1)
    table.page.mouse.click(2, 2)
    assert table.key("ArrowLeft").position() == position_after("C")
    assert table.key("End").key("u").position() == START
    table.play(1)
    assert table.key("Space").key("Space").key("Space").stored_game()["ply"] == 2
    table.pit(2).focus()
    assert table.key("Space").stored_game()["ply"] == 2
    table.play(2)
    assert table.press("Power").key("Space").stored_game()["ply"] == 4
    expect(table.button("Power")).to_have_text("Power 4")
    expect(table.key("?").dialog).to_contain_text("Show a hint")
    assert table.key("u").stored_game()["ply"] == 4
