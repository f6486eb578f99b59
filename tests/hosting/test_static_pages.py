"""What search engines and messengers read: the heads, the pages of rules and the sitemap."""

import html
import re
from xml.etree import ElementTree

import pytest

from bohnen.hosting import HostingError
from bohnen.hosting.examples import rule_pictures
from bohnen.hosting.markup import element
from bohnen.hosting.site import assemble
from bohnen.texts import catalogue, languages, say
from tools.sitebuild.site import site_address

ADDRESS = "https://example.org/games/bohnen/"


@pytest.fixture
def site(sources, runtime):
    return assemble(sources, runtime, address=ADDRESS)


@pytest.mark.parametrize("path", ["index.html", "rules-en.html", "rules-de.html"])
def test_a_link_gets_a_card_with_a_picture_that_leads_where_the_link_does(site, path):
    page = site[path].decode()
    card = dict(re.findall('<meta property="og:([^"]+)" content="([^"]+)">', page))
    assert re.findall("<title>(.*?)</title>", page) == [card["title"]]
    assert re.findall('name="description" content="([^"]+)"', page) == [card["description"]]
    assert re.fullmatch("Bohnenspiel.{20,50}", card["title"])
    assert "url" not in card
    picture = site[card["image"].removeprefix(ADDRESS)]
    assert picture.startswith(b"\xff\xd8")
    assert len(picture) < 300_000  # or WhatsApp leaves it out


@pytest.mark.parametrize("language", languages())
def test_the_rules_are_the_helps_need_no_script_and_can_be_found(site, language):
    path = f"rules-{language}.html"
    page = html.unescape(site[path].decode())
    for key, wordings in catalogue(language).items():
        if key.startswith(("help.intro", "help.rules.", "site.carton.", "site.rules.heading")):
            assert wordings["other"] in page
    assert f'<html lang="{language}">' in page
    assert "<script" not in page
    assert f'<a href="{path}"' in site["index.html"].decode()
    assert ADDRESS + path in ElementTree.fromstring(site["sitemap.xml"]).itertext()
    for other in languages():
        assert f'hreflang="{other}" href="{ADDRESS}rules-{other}.html"' in page


def test_the_pictures_ring_the_move_and_then_what_it_sowed_or_won():
    def shown(picture):
        circles = [about for tag, about, _ in picture["shapes"] if tag == "circle"]
        return [pit for pit, about in enumerate(circles, 1) if about["class"]]

    assert {
        rule: (shown(before), shown(after), say(after["caption"]))
        for rule, (before, after) in rule_pictures().items()
    } == {
        "sowing": ([4], [5, 6, 7, 8], "Nothing is won."),
        "capture": ([5], [8], "You win 4 beans."),
        "chain": ([6], [8, 9, 10], "You win 12 beans."),
        "end": ([2], [1, 3, 5], "You win 6 beans."),
    }


def test_text_stays_text():
    link = element("a", {"href": '"><'}, "<b> & ", element("i", {}, "x"))
    assert link == '<a href="&quot;&gt;&lt;">&lt;b&gt; &amp; <i>x</i></a>'


@pytest.mark.parametrize("given", [ADDRESS, ADDRESS[:-1], f" {ADDRESS}index.html\n"])
def test_the_address_may_be_given_in_any_usual_form(monkeypatch, given):
    monkeypatch.setenv("BOHNEN_SITE_URL", given)
    assert site_address() == ADDRESS


@pytest.mark.parametrize("given", ["example.org/bohnen", "https://", f"{ADDRESS}#v=1"])
def test_what_is_no_address_is_refused(monkeypatch, given):
    monkeypatch.setenv("BOHNEN_SITE_URL", given)
    with pytest.raises(HostingError, match="BOHNEN_SITE_URL"):
        site_address()
