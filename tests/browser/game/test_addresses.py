"""The browser's history, whose entries hold places."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game.table import storage_of
from tests.session.tab import START, played, position_after

SAFARIS_LIMIT = """for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (...values) => {
    if (window.isAtTheLimit) throw new DOMException("", "SecurityError");
    write(...values);
  };
}"""


def test_back_escape_and_the_cross_find_each_screen_as_it_was_left(open_table, site_url):
    table = open_table("#v=1&moves=EfBc")
    table.screen("Review the game", "review")
    expect(table.panel.locator(".graph")).to_be_visible()
    expect(table.page).to_have_url(re.compile("#/review/"))
    table.key("End").key("ArrowLeft").key("ArrowLeft").press("Analyse").showing("analysis")
    table.play(1)
    table.press("Set up a position").press("Start position").reload().showing("editor")
    assert table.position() == START
    table.page.go_back()
    table.showing("analysis")
    assert table.position() == position_after("EfA")
    table.key("Escape").showing("review")
    assert table.position() == position_after("Ef")
    table.press("Try again").play(3)
    table.reload().press("Back to the review").showing("review")
    assert table.back().position() == position_after("EfBc")
    expect(table.page).to_have_url(site_url)
    table.page.go_forward()
    table.showing("review")
    assert table.position() == position_after("Ef")


def test_an_address_opens_its_screen_or_says_why_not_and_the_way_back_is_the_game(open_table):
    table = open_table("#/lessons/chain")
    expect(table.panel).to_contain_text("Chains (1/3)")
    assert table.back().position() == START
    table.page.evaluate("location.hash = '#/nowhere'")
    expect(table.notices).to_contain_text("nothing at that address")
    table.rest().play(3)


def test_a_step_of_a_screen_that_has_just_been_left_moves_no_beans_of_the_game(open_table):
    table = open_table("#v=1&moves=AaBbCcDdEe")
    table.screen("Move list", "moves")
    table.press("To the start")
    buttons = ["#panel .cross", ".stepper :nth-child(3)"]
    table.page.evaluate("all => all.forEach((s) => document.querySelector(s).click())", buttons)
    table.showing("play")
    table.assert_agrees_with_python()


def test_what_a_dialog_has_done_holds_however_soon_the_player_goes_on(open_table):
    table = open_table(stored=storage_of(played("Ef", two=True), played("Ab")))
    then_close = """(control, pit) => {
      if (control.matches("input")) control.value = "Ann";
      control.dispatchEvent(new Event(control.matches("input") ? "input" : "click"));
      document.querySelector("dialog .cross").click();
      if (pit) dispatchEvent(new KeyboardEvent("keydown", { key: pit }));
    }"""
    table.menu("This game").rest().dialog.locator("input").first.evaluate(then_close, "2")
    assert sorted(game["moves"] for game in table.rest().stored_games()) == ["Ab", "EfB"]
    assert table.stored_game()["players"]["south"]["name"] == "Ann"

    row = table.menu("Games").rest().dialog.get_by_role("listitem").filter(has_text="Computer")
    row.get_by_role("button", name="Open").evaluate(then_close)
    assert table.rest().position() == position_after("Ab")
    table.assert_agrees_with_python()


@pytest.mark.parametrize("way", ["Back", "Escape", "cross"])
def test_each_way_back_closes_one_dialog_and_a_reload_keeps_it(open_table, site_url, way):
    table = open_table("#v=1&moves=Ef")
    leave = {
        "Back": table.page.go_back,
        "Escape": lambda: table.key("Escape"),
        "cross": table.dialog.locator(".cross").click,
    }[way]
    table.menu("Games").rest().press("Import")
    table.dialog.locator("textarea").fill("1. E")
    expect(table.rest().reload().dialog.locator("textarea")).to_have_value("1. E")
    leave()
    expect(table.dialog.locator("h2")).to_have_text("Games")
    leave()
    expect(table.dialog).to_be_hidden()
    assert (table.rest().page.url, table.position()) == (site_url, position_after("Ef"))
    table.page.go_forward()
    expect(table.dialog.locator("h2")).to_have_text("Games")


def test_the_page_goes_on_while_the_browser_refuses_to_write_its_history(open_table):
    table = open_table("#v=1&moves=Ef", script=SAFARIS_LIMIT)
    table.page.evaluate("window.isAtTheLimit = true")
    table.screen("Lessons", "lessons")
    table.back().screen("Analysis board", "analysis")
    table.play(2)
    table.page.evaluate("window.isAtTheLimit = false")
    expect(table.page).to_have_url(re.compile("/EfB$"))
    table.page.go_back()
    table.showing("play")
    assert table.position() == position_after("Ef")
