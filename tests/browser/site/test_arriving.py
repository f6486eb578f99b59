"""Links that a messenger has encoded, wrong addresses, and the rules on screen and on paper."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from bohnen.texts import languages
from tests.browser.site.steps import LOAD_FAILED, expect_state, install, open_game
from tools.pages_server import pages_server

LINK = "#v=1&n=2&moves=Ef"


def expect_the_links_game(page):
    expect_state(page, "ready")
    expect(page.locator("[data-last-move=north]")).to_have_attribute("data-from", "12")
    expect(page.locator("#notices")).to_be_empty()


def sheets(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.mark.parametrize("folder", ["/", "/bohnen/", "/games/my%20beans/"])
def test_every_encoding_of_a_link_leads_to_its_fragment(page, site_files, complaints, folder):
    files = {"404.html": site_files["404.html"], "index.html": b"<link rel=icon href=data:,>"}
    with pages_server(files, folder.replace("%20", " ")) as server:
        root = server.url.replace(" ", "%20")
        complaints.allow("status of 404", f"other origin: http://127.0.0.1:{server.port}/")
        for ending, fragment in [
            (LINK.replace("#", "%23"), LINK),
            (quote(LINK), LINK),
            (quote(quote(LINK)), LINK),
            (f"index.html{quote(LINK)}", LINK),
            ("%23/analysis/a/b", "#/analysis/a/b"),
            ("%23%2fpuzzles?grade=2", "#/puzzles?grade=2"),
        ]:
            page.goto("about:blank")
            page.goto(root + ending, wait_until="commit")
            expect(page).to_have_url(root + fragment)
        page.go_back()
        expect(page).to_have_url("about:blank")


def test_an_encoded_link_opens_its_game(page, site_url, complaints):
    complaints.allow("404.* at .*%23")
    page.goto(site_url + quote(LINK), wait_until="commit")
    expect_the_links_game(page)


def test_the_offline_copy_opens_an_encoded_link_and_has_the_rules(tab, server, complaints):
    complaints.allow(*LOAD_FAILED)
    install(tab, server.url)
    server.faults["*"] = "refused"
    tab.goto(f"{server.url}rules-de.html")
    expect(tab.get_by_role("heading", name="Ketten")).to_be_visible()
    tab.goto(f"{server.url}index.html{quote(LINK)}", wait_until="commit")
    expect_the_links_game(tab)


@pytest.mark.parametrize(
    ("locale", "ending", "heading"),
    [
        ("fr", "nothing", "There is no page here"),
        ("de-AT", "a/b/c.html", "Hier ist keine Seite"),
        ("en", f"gone/{quote(LINK)}", "There is no page here"),
    ],
)
def test_a_wrong_address_leads_to_the_game(
    new_context, site_url, complaints, axe, locale, ending, heading
):
    complaints.allow("status of 404")
    page = new_context(locale=locale).new_page()
    page.goto(site_url + ending, wait_until="commit")
    expect(page.get_by_role("heading")).to_have_text([heading])
    expect(page.get_by_role("link")).to_have_attribute("href", site_url)
    axe(page)


@pytest.mark.parametrize("language", languages())
def test_the_rules_fit_a_phone_and_one_sheet(new_context, site_url, axe, language):
    page = new_context(viewport={"width": 320, "height": 640}, color_scheme="dark").new_page()
    page.goto(f"{site_url}rules-{language}.html")
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert [sheets(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [1, 1]
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(51, 38, 26)")


def test_without_scripts_the_game_leads_to_the_rules(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    page.get_by_role("link", name="Regeln auf Deutsch").click()
    page.get_by_role("link", name="Rules in English").click()
    expect(page.get_by_role("img")).to_have_count(8)


def test_the_help_prints_whole_and_leads_to_the_sheet(new_context, site_url):
    page = open_game(new_context(locale="de").new_page(), site_url)
    expect(page).to_have_title(re.compile("Mancala spielen"))
    page.locator("#menu").click()
    help_ = page.get_by_role("dialog")
    help_.get_by_role("button", name=re.compile("Regeln")).click()
    with page.expect_popup() as opened:
        help_.get_by_role("link", name="Ausdrucken").click()
    expect(opened.value).to_have_url(f"{site_url}rules-de.html")
    assert sheets(page.pdf(format="A4")) > 1
    page.emulate_media(media="print")
    expect(page.locator("#board")).to_be_hidden()
    assert help_.evaluate("(help) => help.scrollHeight - help.clientHeight") == 0
