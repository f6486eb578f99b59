"""A game by link between two browser profiles."""

from playwright.sync_api import expect

from bohnen import Game, parse_moves
from tests.browser.game.table import Table

SHORT_GAME = "CaAaDaBaFaEaFa"
SHARE_SHEET = "navigator.share = async ({ url }) => { window.shared = url; };"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def sent(table):
    table.button("Send my move").click()
    field = table.dialog.get_by_label("Link", exact=True)
    expect(field).not_to_have_value("")
    link = field.input_value()
    table.key("Escape")
    return link


def test_two_friends_play_a_whole_game_by_link(open_table, site_url, axe):
    ann = open_table(options=CLIPBOARD)
    ann.menu("Invite a friend")
    ann.dialog.get_by_label("Your name").fill("<i>Änn</i>")
    expect(ann.rest().reload().dialog.get_by_label("Your name")).to_have_value("<i>Änn</i>")
    axe(ann.page)
    ann.press("Start the game").play(3)
    ann.button("Send my move").click()
    expect(ann.dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(ann.dialog).to_contain_text("Copied")
    link = ann.page.evaluate("navigator.clipboard.readText()")
    expect(ann.key("Escape").status).to_contain_text("Waiting for your friend")

    ben = open_table(link.removeprefix(site_url), script=SHARE_SHEET)
    expect(ann.body).to_have_attribute("data-me", "south")
    expect(ben.body).to_have_attribute("data-me", "north")
    expect(ben.page.locator("[data-name=south]")).to_have_text("<i>Änn</i>")
    ben.play(7)
    link = sent(ben)
    assert ben.page.evaluate("shared") == link
    Table.open(ann.page.context, link).page.close()
    expect(ann.body).to_have_attribute("data-turn", "south")
    ann.rest().play(1)
    ben.press("Paste the answer").dialog.locator("textarea").fill(f"Your turn! {sent(ann)}")
    ben.press("Open the link")
    expect(ben.dialog).to_be_hidden()
    ben.rest()

    game, mover, other = Game([3, 7, 1]), ben, ann
    for pit in parse_moves(SHORT_GAME[3:]):
        mover.assert_shows(game)
        mover.play(game.play(pit).pit)
        other.page.evaluate("(link) => { location.href = link; }", sent(mover))
        expect(other.page).to_have_url(site_url)
        mover, other = other.rest(), mover
    for table in (ann, ben.reload()):
        table.assert_shows(game)
        expect(table.button("Rematch")).to_be_visible()
        assert [len(stored["moves"]) for stored in table.stored_games()] == [len(game.moves)]


def test_a_cancelled_share_sheet_leaves_the_move_unsent(open_table):
    cancelled = "navigator.share = async () => { throw new DOMException('', 'AbortError'); };"
    table = open_table("#v=1&mode=two&n=1&moves=C", script=cancelled)
    table.play(7)
    sent(table)
    expect(table.status).to_contain_text("Now send your move")
    table.press("Undo").assert_shows(Game([3]))
