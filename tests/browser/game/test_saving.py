"""Saving, the list of games, take-backs and decided games."""

import json
import re

from playwright.sync_api import expect

from bohnen import Game
from bohnen.coach.puzzles import all_puzzles
from tests.browser.game.table import Table, storage_of
from tests.session.tab import LOST_GAME, START, played, position_after
from tests.support import DATA, data_lines

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
INSTALLED_ON_IOS = """navigator.standalone = true;
window.asked = 0;
Object.defineProperty(navigator, "storage", { value: { persist: async () => ++asked } });"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage[`other${key++}`] = "x".repeat(size); } catch { size /= 2; }
  }
}"""


def test_the_game_and_the_settings_survive_and_are_drawn_before_python(table, site_url):
    table.press("Power").play(3)
    table.reply()
    position = table.position()
    context = table.page.context
    table.page.close()
    context.route("**/*.wasm", lambda route: None)
    again = Table.open(context, site_url, wait=False)
    expect(again.button("Power")).to_have_text("Power 3")
    assert (again.position(), again.body.get_attribute("data-state")) == (position, "loading")
    again.menu("Games")
    expect(again.dialog).to_contain_text("Loading the game")
    context.unroute("**/*.wasm")
    expect(again.reload().dialog.get_by_role("listitem")).to_contain_text("Player – Computer")
    again.key("Escape").assert_agrees_with_python()
    assert again.position() == position


def test_new_game_keeps_the_old_one_to_reopen_or_delete(table):
    table.press("New Game").play(3)
    table.press("New Game").press("New Game").menu("Games")
    expect(table.dialog.get_by_role("listitem")).to_have_text([re.compile("unfinished")])
    table.press("Open").assert_shows(Game([3]))
    table.menu("Games")
    expect(table.press("Delete").dialog.get_by_role("button", name="Undo")).to_be_focused()
    assert [game["moves"] for game in table.stored_games()] == [""]
    table.key("Enter").key("Escape").assert_shows(Game([3]))


def test_the_samples_of_version_1_open_and_a_backup_restores_the_score(open_table):
    table = open_table(stored=json.loads((DATA / "stored/v1/storage.json").read_text("utf-8")))
    assert table.position() == position_after("Ef")
    expect(table.button("Power")).to_have_text("Power 5")
    table.screen("Lessons", "lessons")
    expect(table.panel).to_contain_text("Capturing (1/3)")
    table.back().menu("Games")
    score = ["4", "0", "0", "2 (1 with help)"]
    expect(table.dialog.locator("tbody :is(th, td)")).to_have_text(score)
    backup = table.download(table.button("Export all").click)

    fresh = open_table()
    own = {"name": "backup.ogn", "mimeType": "text/plain", "buffer": backup.encode()}
    for file, news in [
        (DATA / "stored/v1/backup.ogn", "Games imported: 5."),
        (own, "Games imported: 0. Already here: 5. Lessons"),
    ]:
        fresh.choose(file).button("Import the backup").click()
        expect(fresh.dialog.get_by_role("alert")).to_contain_text(news)
        expect(fresh.dialog.locator("tbody :is(th, td)")).to_have_text(score)
        fresh.key("Escape")
    assert fresh.reload().position() == table.position()
    for key in ("bohnenspiel:progress", "bohnenspiel:settings"):
        assert json.loads(fresh.storage()[key]).items() >= json.loads(table.storage()[key]).items()
    assert {game["id"] for game in table.stored_games()} == {g["id"] for g in fresh.stored_games()}


def test_two_tabs_keep_their_own_games(table, site_url):
    table.play(3)
    table.reply()
    other = Table.open(table.page.context, site_url)
    table.play(1)
    other.play(2)
    positions = table.position(), other.position()
    assert sorted(game["moves"][-1] for game in table.stored_games()) == ["A", "B"]
    assert (table.reload().position(), other.reload().position()) == positions


def test_with_storage_blocked_play_goes_on_and_the_page_says_so(open_table):
    table = open_table(script=BLOCKED)
    expect(table.notices).to_contain_text("cannot save")
    table.play(3)
    table.press("New Game").menu("Games")
    table.press("Open").assert_shows(Game([3]))


def test_with_storage_full_nothing_is_half_saved_and_all_is_saved_once_there_is_room(table):
    table.page.evaluate("localStorage.room = 'x'.repeat(1200)")
    table.page.evaluate(FILL_STORAGE)
    table.page.evaluate("delete localStorage.room")
    table.choose(DATA / "records/two-games.ogn").button("Import 2 games").click()
    expect(table.dialog.get_by_text("Not saved yet")).to_be_visible()
    expect(table.key("Escape").notices).to_contain_text("cannot save")
    assert len(table.stored_games()) == 1
    table.page.evaluate(FILL_STORAGE)
    table.play(3)
    table.assert_shows(Game([3]))
    assert table.download(table.button("Export all").click).count("[Backup ") == 3

    table.page.evaluate("delete localStorage.other0")
    expect(table.notices).to_be_empty()
    assert len(table.reload().stored_games()) == 3
    table.assert_shows(Game([3]))


def test_with_storage_full_two_tabs_each_keep_what_they_have_solved(table, site_url):
    other = Table.open(table.page.context, site_url)
    table.page.evaluate(FILL_STORAGE)
    puzzles = all_puzzles()[:2]
    for tab, puzzle in zip((table, other), puzzles, strict=True):
        tab.visit(f"#/puzzle/{puzzle.id}", "puzzle").play(*puzzle.line[::2])
    table.page.evaluate("delete localStorage.other0")
    for tab in (table, other):
        expect(tab.notices).to_be_empty()
    expect(table.visit("#/puzzles", "puzzles").status).to_contain_text("2 solved")


def test_storage_is_asked_to_persist_once_there_is_something_to_keep(open_table, browser):
    table = open_table(script=INSTALLED_ON_IOS)
    expect(table.notices).to_contain_text("the game starts empty")
    assert table.page.evaluate("asked") == 0
    table.play(3)
    expect(table.notices).to_be_empty()
    assert table.page.evaluate("asked") == (browser.browser_type.name != "firefox")


def test_damaged_and_newer_data_is_kept_and_reported(open_table):
    tabs = [played("Ef") for _ in range(3)]
    for tab, changes in zip(tabs, [{"moves": "EE"}, {"origin": "nwe"}, {"v": 99}], strict=True):
        key = tab.saved.key
        tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | changes)
    unreadable = {key: text for key, text in storage_of(*tabs).items() if ":game:" in key}
    unreadable |= {
        "bohnenspiel:game:cut": '{"v":1,"id',
        "bohnenspiel:settings": '{"v":2,"power":9}',
    }
    table = open_table(stored=storage_of(*tabs) | unreadable)
    expect(table.notices).to_contain_text("is damaged")
    expect(table.notices).to_contain_text("newer version")
    assert table.position() == START
    table.press("Power").press("New Game").menu("Games")
    expect(table.dialog.get_by_role("listitem")).to_have_count(5)
    cut = table.dialog.get_by_role("listitem").filter(has_text="game:cut")
    assert table.download(cut.get_by_role("button", name="Export").click) == '{"v":1,"id'
    expect(table.reload().button("Power")).to_have_text("Power 3")
    assert unreadable.items() <= table.storage().items()


def test_the_games_and_links_of_version_1_open(open_table, server):
    stored = json.loads((DATA / "stored/v1/storage-by-link.json").read_text("utf-8"))
    table = open_table(stored=stored)
    assert table.position() == position_after("EfB")
    games = [game for key, game in stored.items() if ":game:" in key]
    addresses = [(f"#/play/{game['id']}", position_after(game["moves"])) for game in games]
    for address, position in [*addresses, *data_lines("stored/v1/links.txt")]:
        table.rest().page.evaluate("(address) => { location.hash = address; }", address)
        expect(table.page).to_have_url(server.url)
        if address == "#v=1&mode=two&n=0":  # any of the stored games may have begun with it
            table.press("A new game")
        assert table.rest().position() == position
    expect(table.notices).to_be_empty()


def test_the_move_list_steps_through_the_game_and_leaves_it_where_it_stood(open_table):
    table = open_table(f"#v=1&moves={LOST_GAME}")
    table.screen("Move list", "moves")
    assert table.press("Move 3, South").position() == position_after(LOST_GAME[:5])
    assert table.key("ArrowRight").position() == position_after(LOST_GAME[:6])
    assert table.press("One move back").position() == position_after(LOST_GAME[:5])
    expect(table.panel.locator("[aria-current]")).to_have_accessible_name(
        "Move 3, South, pit 3, Won 2"
    )
    assert table.press("To the start").position() == START
    assert table.back().position() == position_after(LOST_GAME)
