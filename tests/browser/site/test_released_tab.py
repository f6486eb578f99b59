"""A tab that was open in the page of commit cb998d1 gets this release when it is reloaded."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.game.table import Table
from tests.session.tab import position_after
from tests.support import DATA

AS_IT_WAS_LEFT = """(tab) => {
  Object.assign(localStorage, tab.localStorage);
  Object.assign(sessionStorage, tab.sessionStorage);
  const { frames } = JSON.parse(tab.sessionStorage["bohnenspiel:v1:frames"]);
  const earlier = frames.filter(({ depth }) => depth < tab.historyState.depth);
  for (const { key, depth, address } of [...earlier, { ...tab.historyState, ...tab }]) {
    history[depth ? "pushState" : "replaceState"]({ key, depth }, "", location.pathname + address);
  }
}"""


@pytest.fixture
def reloaded(page, server, site_files):
    def reload(name, **written_by_another_tab):
        tab = json.loads((DATA / f"stored/v2/tab/{name}.json").read_text("utf-8"))
        for key, text in written_by_another_tab.items():
            tab["localStorage"][f"bohnenspiel:{key}"] = text
        server.files = {"index.html": b"<link rel=icon href=data:,>"}
        page.goto(server.url)
        page.evaluate(AS_IT_WAS_LEFT, tab)
        server.files = site_files
        return Table(page).reload(), tab["position"]

    return reload


def test_the_tab_keeps_its_own_game_and_its_draft(reloaded):
    table, position = reloaded("playing", current='{"v":1,"id":"a92c0309fb1d"}')
    assert table.position() == position
    table.menu("Import")
    expect(table.dialog.locator("textarea")).to_have_value("Anna - Ben\n1. E f\n2. B")


def test_the_analysis_board_keeps_its_place_and_leads_back_to_the_game(reloaded):
    table, position = reloaded("analysing")
    assert table.position() == position
    assert table.back().position() == position_after("EbBc")
