"""Previews, hints, the review, the analysis board, the editor and lessons."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bohnen import Game, Side, parse_moves
from bohnen.coach import Reviewing
from bohnen.session.games.players import AGAINST_COMPUTER, Players
from bohnen.session.games.saved import GAME
from tests.browser.game.table import storage_of
from tests.session.tab import LOST_GAME, START, Tab, position_after

SOLVED_ENDING = "1-0-1-0-0-1-0-0-0-0-0-3-30-36-S"


def marked(table, kind):
    return table.page.locator(f"[data-mark={kind}]")


def test_pointing_focusing_or_holding_previews_a_move_unless_switched_off(open_table):
    table = open_table("#v=1&moves=Aa", options={"has_touch": True})
    preview = table.page.locator("[data-preview]")
    table.pit(6).hover()
    expect(preview).to_have_attribute("data-pit", "1")
    expect(preview).to_have_attribute("data-gain", "+2")
    table.page.mouse.move(0, 0)
    table.page.locator("#board").focus()
    table.key("Tab").key("Tab")
    expect(table.pit(10)).to_have_attribute("data-preview", "lands")

    box = table.pit(6).bounding_box()
    touch = table.page.context.new_cdp_session(table.page)
    finger = [{"x": box["x"] + 40, "y": box["y"] + 40}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(table.pit(1)).to_have_attribute("data-preview", "wins")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(preview).to_have_count(0)
    table.assert_shows(Game([1, 7]))

    table.menu("Settings")
    table.dialog.get_by_label("Preview").uncheck()
    table.key("Escape").pit(6).hover()
    expect(preview).to_have_count(0)
    table.pit(6).tap()
    expect(table.store("south")).to_have_attribute("data-beans", "2")


def test_a_hint_shows_the_best_move_with_its_reason(open_table):
    table = open_table("#v=1&from=0-1-0-4-5-6-0-1-3-5-2-5-20-20-S")
    expect(table.press("Hint").status).to_contain_text("Play pit 5, which captures 12 beans")
    expect(marked(table, "advice")).to_have_attribute("data-pit", "5")
    assert table.stored_game()["helped"]
    table.press("Show me").showing("why")
    expect(table.store("south")).to_have_attribute("data-beans", "32")
    expect(table.panel.locator(".better")).to_have_attribute("aria-pressed", "true")
    table.press("Stop").press("One move back")
    expect(table.button("Play on")).to_be_visible()
    table.back().play(5)
    expect(marked(table, "advice")).to_have_count(0)


def test_the_coachs_code_is_not_loaded_with_the_first_screen(table, server):
    late = re.compile(r"app/(analysis|editor|help|hint|lessons|mistakes|moves|puzzle|review|why)")
    assert not late.search(str(server.requests))
    table.screen("Analysis board", "analysis")
    assert late.search(str(server.requests))


def test_the_review_draws_its_graph_and_its_moves(open_table):
    table = open_table(f"#v=1&moves={LOST_GAME}")
    table.button("Review the game").click()
    expect(table.page.get_by_role("progressbar")).to_be_visible()
    native = Reviewing(Game(parse_moves(LOST_GAME))).run()
    expect(table.panel).to_contain_text(f"Accuracy: {native.summaries[Side.SOUTH].accuracy}%")
    table.panel.locator(".summary button").first.click()
    expect(marked(table, "mistake")).to_have_count(1)
    expect(table.panel.locator("path.proven")).to_have_attribute("d", re.compile("L"))
    expect(table.press("Move 18, South").panel).to_contain_text("by exactly")
    table.press("Summary").press("Learn from your mistakes").showing("mistakes")
    expect(table.press("Solution").panel).to_contain_text("comes back tomorrow")


def test_the_analysis_board_shows_values_on_the_pits(open_table):
    table = open_table(f"#/analysis/{SOLVED_ENDING}")
    expect(marked(table, "advice")).to_have_attribute("data-pit", "3")
    expect(marked(table, "advice").locator(".tag")).to_have_text("=0")
    expect(table.panel).to_contain_text("Best line: 3")
    table.play(3, 12)
    assert table.press("One move back").position() == position_after("C", SOLVED_ENDING)
    table.press("To the start").play(1)
    expect(table.reload().panel.locator(".variation [aria-current]")).to_contain_text("pit 1")
    table.press("Move 1, North").press("Link to this position")
    expect(table.dialog.get_by_role("textbox")).to_have_value(re.compile(f"{SOLVED_ENDING}/Cf$"))


def test_the_editors_fields_set_the_position(table):
    table.screen("Analysis board", "analysis")
    table.press("Set up a position").showing("editor")
    table.press("Clear").page.keyboard.type("1 0, 0,0 70")
    table.play(12)
    table.page.keyboard.type("2\n35 34")
    expect(table.rest().status).to_contain_text("70 beans too many")
    expect(table.store("north")).to_have_attribute("data-beans", "34")
    table.play(5)
    table.key("Backspace").panel.get_by_label("To move").select_option("North")
    assert table.rest().position() == "1-0-0-0-0-0-0-0-0-0-0-2-35-34-N"
    table.panel.get_by_label("As text").fill("5" + ", 6" * 11)
    expect(table.press("Analyse").status).to_contain_text("1 bean is missing")
    expect(table.reload().page.get_by_label("Beans in pit 1", exact=True)).to_have_value("5")
    expect(table.back("analysis").page.locator("#board input")).to_have_count(0)


def test_every_number_box_takes_a_click_and_all_keys_go_on_in_one_order(open_table):
    table = open_table("#/editor")
    names = [*(f"pit {pit}" for pit in range(1, 13)), "South's store", "North's store"]
    fields = [table.page.get_by_label(f"Beans in {name}", exact=True) for name in names]
    counts = [1, 2, 3, 4, 5, 7, 8, 9, 0, 1, 2, 3, 13, 14]
    for width, height in [(1280, 800), (390, 844), (360, 640)]:
        table.page.set_viewport_size({"width": width, "height": height})
        table.press("Clear")
        for field, count in reversed(list(zip(fields, counts, strict=True))):
            box = field.bounding_box()
            table.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            table.page.keyboard.type(str(count))
        assert table.rest().position() == "-".join(map(str, [*counts, "S"]))
    for key in ("Tab", "Space", "Enter"):
        fields[0].focus()
        for field in fields[1:]:
            table.page.keyboard.type("1")
            table.page.keyboard.press(key)
            expect(field).to_be_focused()


ARROW_PITS = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const path = [...document.querySelectorAll(".reason path")].at(-1);
  const length = path.getTotalLength();
  return [0, length - 24].map((at) => {
    const { x, y } = path.getPointAtLength(at).matrixTransform(path.getScreenCTM());
    return Number(document.elementFromPoint(x, y).closest(".pit").dataset.pit);
  });
}"""


@pytest.mark.parametrize(
    ("position", "source", "target"),
    [("0-1-0-4-5-6-0-1-3-5-2-5-20-20-S", 5, 10), ("0-1-3-5-2-5-0-1-0-4-5-6-20-20-N", 11, 4)],
)
def test_an_arrow_leads_to_its_target_on_every_board(open_table, position, source, target):
    tab = Tab(f"#v=1&from={position}")
    players = AGAINST_COMPUTER if source <= 6 else Players(*reversed(AGAINST_COMPUTER))
    tab.storage[tab.saved.key] = GAME.encode(replace(tab.saved, players=players))
    table = open_table(stored=storage_of(tab)).press("Hint")
    expect(table.page.locator("#board")).to_have_attribute("data-near", players.me.value)
    for width, height in [(1280, 800), (360, 640), (390, 844)]:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(ARROW_PITS) == [source, target]
    expect(table.pit(target - 1)).to_have_accessible_name(re.compile(f"pit {source} can capture"))
    table.play(source)
    expect(table.page.locator(".reason path")).to_have_count(0)


def test_the_focus_outlasts_a_deletion(open_table):
    table = open_table(f"#/analysis/{START}/AaBb")
    for control in (table.button("Delete from"), table.button("Bring them back")):
        control.focus()
        assert not table.key("Enter").page.evaluate("document.activeElement === document.body")
    table.button("Move 2, North").focus()
    expect(table.key("u").panel.locator(".move-list :focus")).to_have_count(1)


def test_a_lesson_is_played_and_another_can_be_chosen(table):
    table.button("New here").click()
    table.showing("lessons")
    table.play(1)
    expect(table.status).to_contain_text("landed in pit 3")
    table.press("Try again").play(2)
    expect(table.status).to_contain_text("Right!")
    table.panel.get_by_label("All lessons").select_option("3. Chains")
    expect(table.panel).to_contain_text("Chains (1/3)")
    table.panel.get_by_label("All lessons").select_option("6. Seeing threats")
    expect(table.panel).to_contain_text("Before you move")
    table.panel.get_by_label("All lessons").focus()
    table.key("1")
    expect(table.reload().status).to_contain_text("Good. The computer plays pit 7.")
    expect(table.back().button("New here")).to_have_count(0)
