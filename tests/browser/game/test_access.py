"""Themes, sound, keyboards and screen readers."""

import re

import pytest
from playwright.sync_api import expect

from bohnen.coach.puzzles import find_puzzle
from bohnen.notation import parse_moves
from tests.browser.game.table import storage_of
from tests.session.tab import LOST_GAME, played, position_after

DIALOGS = (
    *("Share or export", "Games", "Import", "Settings", "Help and rules"),
    *("This game", "Choose the opponent", "Invite a friend"),
)
COUNT_KNOCKS = """{
  window.knocks = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) { knocks++; start.apply(this, when); };
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_view(open_table, axe, scheme):
    size = {"light": {"width": 1280, "height": 720}, "dark": {"width": 390, "height": 844}}[scheme]
    stored = storage_of(played("EfBc"), played(LOST_GAME)) | {"bohnenspiel:game:cut": "{"}
    table = open_table(
        stored=stored, options={"color_scheme": scheme, "viewport": size}, wait=False
    )
    axe(table.page)
    axe(table.rest().press("Hint").page)
    table.page.locator("#menu").click()
    expect(table.dialog).to_be_visible()
    axe(table.page)
    for entry in DIALOGS:
        table.key("Escape").menu(entry)
        expect(table.dialog.locator("h2")).to_have_text(entry)
        axe(table.rest().page)
    table.key("Escape")
    for address, last_part in [
        ("moves", ".move-list button"),
        ("review", ".graph"),
        ("analysis", "[data-mark=advice]"),
        ("editor", "#board input"),
        ("lessons", ".teaching"),
        ("puzzles", ".puzzle-list button"),
        ("puzzle/daily", ".panel .actions button"),
    ]:
        table.visit(f"#/{address}", address.partition("/")[0])
        expect(table.page.locator(last_part).first).to_be_visible()
        axe(table.rest().page)
        table.back()


def test_themes_change_the_page_but_not_the_yellow_on_its_dark_plate(table):
    backgrounds = set()
    table.menu("Settings")
    for theme in ("light", "dark"):
        table.dialog.get_by_label("Colours").select_option(theme)
        backgrounds.add(table.body.evaluate("(body) => getComputedStyle(body).backgroundColor"))
        expect(table.page.locator("[data-name=south]")).to_have_css("color", "rgb(255, 225, 0)")
        expect(table.store("south").locator(".plate")).to_have_css(
            "background-color", "rgb(46, 33, 24)"
        )
    assert len(backgrounds) == 2


def test_forced_colours_keep_the_turn_marked_and_reduced_motion_means_no_animation(
    new_context, site_url
):
    page = new_context(forced_colors="active", reduced_motion="reduce").new_page()
    page.goto(site_url)
    arrow = "(plate) => getComputedStyle(plate, '::before').backgroundColor"
    assert page.locator("[data-to-move] .plate").evaluate(arrow) == "rgb(0, 0, 0)"
    page.evaluate("() => { Element.prototype.animate = () => { throw new Error('animated'); }; }")
    page.locator("[data-pit='3']").click()
    expect(page.locator("body")).to_have_attribute("data-turn", "north")


def test_beans_are_silent_until_sound_is_switched_on(open_table):
    table = open_table(script=COUNT_KNOCKS, speed="fast")
    table.menu("Two players")
    table.rest().play(3)
    assert table.page.evaluate("knocks") == 0
    table.menu("Settings")
    table.dialog.get_by_label("Sound").check()
    table.key("Escape").play(12)
    assert table.page.evaluate("knocks") == 6


def tab_to(table, name):
    for _ in range(60):
        if table.key("Tab").button(name).and_(table.page.locator(":focus")).count():
            return table.key("Enter")
    pytest.fail(f"Tab never reaches {name}")


def test_a_game_a_review_and_a_puzzle_by_keyboard_alone(table):
    board = table.page.locator("#board")
    tab_to(table, "New Game")
    expect(board).to_be_focused()
    while table.body.get_attribute("data-state") != "over":
        table.key(str(table.legal_moves()[0]) if table.position().endswith("S") else "Space")
    moves = table.stored_game()["moves"]
    assert table.key("ArrowLeft").position() == position_after(moves[:-1])
    table.key("End").assert_agrees_with_python()

    tab_to(table, "Review the game")
    expect(table.panel).to_contain_text("Accuracy")
    reply = f"Pit {parse_moves(moves)[1]} was"
    expect(table.key("Home").key("ArrowRight").status).to_contain_text(reply)
    table.key("Escape").showing("play")
    tab_to(table, "Menu")
    expect(table.dialog).to_be_visible()
    tab_to(table, "Puzzles").showing("puzzles")
    table.key("Space").showing("puzzle")
    puzzle = find_puzzle(table.position())
    for pit in puzzle.line[::2]:
        table.key(str(pit))
    expect(table.status).to_contain_text("Solved!")
    assert find_puzzle(table.key("Space").position()) is not puzzle


def test_a_screen_reader_hears_pits_the_board_and_every_move(open_table):
    table = open_table()
    log = table.page.get_by_role("log").locator("p")
    expect(table.store("south")).to_have_accessible_name("Player, store, 0 beans, to move")
    table.play(3)
    expect(table.pit(4)).to_have_accessible_name("Pit 4, 7 beans")
    table.press("Undo").play(3)
    expect(log).to_have_text(["Player sowed 6 beans from pit 3 and won none."] * 2)
    table.key("r")
    expect(log.last).to_have_text(re.compile("^Player: Pit 1, 6 beans; .*Computer: Pit 7, 7 beans"))
    table.menu("Read the board (screen reader)")
    expect(log).to_have_count(4)
