"""Two players, links and records."""

import pytest
from playwright.sync_api import expect

from bohnen import Game, read_records
from tests.session.tab import LOST_GAME, position_after
from tests.support import DATA

HAND_OVER = """([kind, text]) => {
  const data = new DataTransfer();
  if (kind === "drop") data.items.add(new File([text], "game.ogn"));
  else data.setData("text/plain", text);
  const event = kind === "drop"
    ? new DragEvent(kind, { dataTransfer: data, bubbles: true })
    : new ClipboardEvent(kind, { clipboardData: data, bubbles: true });
  document.body.dispatchEvent(event);
}"""


def follow(table, link):
    table.page.goto(link)
    expect(table.page).to_have_url(link.split("#")[0])
    return table.rest()


def test_a_link_keeps_the_visitors_game_and_a_reload_keeps_the_moves_since(table, site_url):
    table.play(3)
    follow(table, f"{site_url}#moves=Ef&v=1").play(2)
    table.reload().assert_shows(Game([5, 12, 2]))
    table.reply()
    assert sorted(game["moves"][:3] for game in table.stored_games()) == ["C", "EfB"]


def test_a_damaged_link_opens_as_far_as_is_certain_or_names_its_fault(table, site_url):
    for fragment, notice, moves in [
        ("#v=1&n=6&moves=EfB", "cut short", "EfB"),
        ("#v=1&amp;n=2&amp;moves=Ef).", "extra characters", "Ef"),
        ("#v=1&moves=CaC", "Pit 3 is empty", "Ef"),
        ("#v=2&moves=A", "newer version", "Ef"),
        ("#v=1&moves=A&from=6-6-6", "before its game begins", "Ef"),
    ]:
        expect(follow(table, site_url + fragment).notices).to_contain_text(notice)
        assert table.position() == position_after(moves)


def test_files_are_previewed_then_imported_or_refused_and_a_game_is_exported(table, axe):
    expected = dict(
        line.split("\t") for line in (DATA / "records/expected.tsv").read_text("utf-8").splitlines()
    )
    before = table.stored_games()
    table.choose(DATA / "records/note-after-last-move.txt")
    expect(table.dialog.get_by_role("alert")).to_contain_text("(line 6)")
    expect(table.dialog.locator(".faulty")).to_have_text("f Abbruch")
    axe(table.page)
    table.key("Escape")
    table.choose(DATA / "records/utf16.ogn")
    expect(table.dialog.get_by_role("listitem")).to_contain_text("18–54")
    assert table.stored_games() == before
    table.button("Import 1 game").click()
    expect(table.body).to_have_attribute("data-state", "over")
    assert table.position() == expected["utf16.ogn"].split()[0]
    for name, news in [
        ("two-games.ogn", "Games imported: 1. Already here: 1."),
        ("two-games.txt", "Games imported: 2."),
    ]:
        table.choose(DATA / "records" / name).button("Import 2 games").click()
        expect(table.dialog.get_by_role("alert")).to_have_text(news)
        table.key("Escape")
    table.press("New Game").play(3)
    (record,) = read_records(
        table.download(table.menu("Share or export").button("Export this game").click)
    )
    assert (record.game.moves, record.tags["South"]) == ((3,), "Player")


def test_a_draft_survives_escape_a_stray_tap_and_a_reload_and_keeps_its_names(table):
    draft = "Anna - Ben\n1. E f\n2. B"
    table.menu("Import")
    field = table.dialog.get_by_label("Record as text")
    field.fill(draft)
    for leave in (lambda: table.key("Escape"), lambda: table.page.mouse.click(2, 2), table.reload):
        table.rest()
        leave()
        table.rest()
        if leave != table.reload:
            table.menu("Import")
        expect(field).to_have_value(draft)
    expect(table.dialog.get_by_label("South’s name")).to_have_value("Anna")
    table.dialog.get_by_label("North’s name").fill("Benno")
    table.button("Import 1 game").click()
    expect(table.page.locator("[data-name=north]")).to_have_text("Benno")
    table.rest().page.evaluate(HAND_OVER, ["paste", "Your turn!\nx.org/#v=1&n=1&mode=two&moves=C"])
    expect(table.body).to_have_attribute("data-me", "north")
    expect(table.dialog).to_be_hidden()


def test_the_preview_marks_what_is_skipped_and_no_button_covers_it(open_table):
    table = open_table(options={"viewport": {"width": 667, "height": 375}})
    table.menu("Import").dialog.locator("textarea").fill("Sunday at the lake\n1. E (1. A) f")
    expect(table.dialog.locator("mark")).to_have_text(["Sunday at the lake", "(1. A)"])
    table.page.evaluate(HAND_OVER, ["paste", "2. B"])
    expect(table.dialog.get_by_role("listitem")).to_contain_text("2 moves")
    preview, bar = (
        table.dialog.locator(part).last.bounding_box() for part in (".preview", ".actions")
    )
    assert preview["y"] + preview["height"] <= bar["y"]


def test_names_and_comments_stay_text_and_records_arrive_by_paste_or_drop(table):
    name, comment = "<img src=x onerror=alert(1)>", "<b>bold</b> & more"
    record = f'[South "{name}"]\n[North "Nord"]\n1. E {{{comment}}} *'
    table.page.evaluate(HAND_OVER, ["paste", record])
    table.button("Import 1 game").click()
    expect(table.page.locator("[data-name=south]")).to_have_text(name)
    table.screen("Move list", "moves")
    expect(table.panel).to_contain_text(comment)
    table.back().menu("Games")
    expect(table.dialog).to_contain_text(name)
    (exported,) = read_records(table.download(table.button("Export$").click))
    assert (exported.tags["South"], exported.comments) == (name, {1: comment})
    expect(table.page.locator("img")).to_have_count(0)
    table.key("Escape").page.evaluate(HAND_OVER, ["drop", LOST_GAME])
    table.button("Import 1 game").click()
    expect(table.body).to_have_attribute("data-state", "over")


@pytest.mark.parametrize(
    ("language", "entry", "cause"),
    [
        ("en", "Import", "Pit 3 is empty (line 2"),
        ("de", "Importieren", "Mulde 3 ist leer (Zeile 2"),
    ],
)
def test_a_faulty_text_stays_in_its_box_and_a_huge_file_is_refused(
    open_table, language, entry, cause
):
    table = open_table(language=language)
    table.menu(entry)
    table.dialog.locator("textarea").fill("1. C a\n2. C")
    expect(table.dialog.get_by_role("alert")).to_contain_text(cause)
    expect(table.dialog.locator("textarea")).to_have_value("1. C a\n2. C")
    huge = {"name": "huge.ogn", "mimeType": "text/plain", "buffer": b" " * 7_000_000}
    table.dialog.locator("[type=file]").set_input_files(huge)
    expect(table.dialog.get_by_role("alert")).to_contain_text("5 MB")
