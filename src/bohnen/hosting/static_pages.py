"""The pages beside the game: the rules in each language, and the answer to a wrong address.

Each is one file, since a host shows the second at whatever address was asked for.
"""

import base64
import hashlib
from collections.abc import Iterable
from urllib.parse import urlsplit

from bohnen.hosting.archives import Files
from bohnen.hosting.examples import RulePicture, rule_pictures
from bohnen.hosting.markup import Markup, description_tags, element, rules_path, words
from bohnen.texts import languages, say

NOT_FOUND = "404.html"
SITEMAP = "sitemap.xml"
_STYLES = ("styles/theme.css", "static-pages/pages.css")
_BEAN = Markup(
    '<svg class="unseen" aria-hidden="true"><ellipse id="bean-cream" rx="11" ry="7"/></svg>'
)


def static_pages(web: Files, address: str) -> Files:
    """`address` is the site's own, or empty where it is not known."""
    style = "".join(web[path].decode() for path in _STYLES)
    pages = {rules_path(language): _rules(language, address, style) for language in languages()}
    if address:
        pages[SITEMAP] = _sitemap(address + path for path in ("", *pages))
    pages[NOT_FOUND] = _not_found(address, style, web["static-pages/not-found.js"].decode())
    return {path: page.encode() for path, page in pages.items()}


def _rules(language: str, address: str, style: str) -> str:
    def tag(name: str, key: str, **attributes: str) -> Markup:
        return element(name, attributes, words(key, language))

    title, description = (words(f"site.rules.{key}", language) for key in ("title", "description"))
    head = [
        *description_tags(title, description, language, address),
        element("link", {"rel": "icon", "href": "icons/icon.svg"}),
        *(
            element("link", {"rel": "alternate", "hreflang": to, "href": address + rules_path(to)})
            for to in languages()
        ),
    ]
    translations = [
        element("a", {"href": rules_path(to), "lang": to}, words("site.rules.link", to))
        for to in languages()
        if to != language
    ]
    rules = [
        element(
            "section",
            {},
            tag("h2", f"help.rules.{rule}.title"),
            tag("p", f"help.rules.{rule}.text"),
            element("div", {"class": "pictures"}, *(_figure(each, language) for each in pictures)),
        )
        for rule, pictures in rule_pictures().items()
    ]
    body = [
        tag("h1", "site.rules.heading"),
        tag("p", "help.intro"),
        element("nav", {}, _play_link(language, "./"), *translations),
        *rules,
        element("aside", {}, tag("h2", "site.carton.title"), tag("p", "site.carton.text")),
        _BEAN,
    ]
    if address:
        body.append(element("footer", {}, f"{words('site.play', language)}: {address}"))
    return _document(language, head, body, style)


def _figure(picture: RulePicture, language: str) -> Markup:
    label = say(picture["label"], language)
    board = {"viewBox": picture["viewBox"], "role": "img", "aria-label": label}
    return element(
        "figure",
        {},
        element("svg", board, *(element(*shape) for shape in picture["shapes"])),
        element("figcaption", {}, say(picture["caption"], language)),
    )


def _not_found(address: str, style: str, script: str) -> str:
    """It has every language, English first. Its script keeps the reader's."""
    sections = [
        element(
            "div",
            {"class": "not-found", "lang": language},
            element("h1", {}, words("site.notFound.title", language)),
            element("p", {}, words("site.notFound.text", language)),
            _play_link(language, urlsplit(address).path or "./"),
        )
        for language in sorted(languages(), key=lambda language: language != "en")
    ]
    return _document("en", [element("title", {}, "Bohnenspiel")], sections, style, script)


def _play_link(language: str, href: str) -> Markup:
    return element("a", {"class": "play", "href": href}, words("site.play", language))


def _document(
    language: str, head: list[Markup], body: list[Markup], style: str, script: str = ""
) -> str:
    policy = f"default-src 'none'; img-src 'self'; style-src {_hash_source(style)}"
    scripts = []
    if script:
        policy += f"; connect-src 'self'; script-src {_hash_source(script)}"
        scripts.append(element("script", {}, Markup(script)))
    head = [
        element("meta", {"charset": "utf-8"}),
        element("meta", {"http-equiv": "Content-Security-Policy", "content": policy}),
        element("meta", {"name": "viewport", "content": "width=device-width, initial-scale=1"}),
        *head,
        element("style", {}, Markup(style)),
    ]
    parts = element("head", {}, *head), element("body", {}, element("main", {}, *body), *scripts)
    return f"<!doctype html>\n{element('html', {'lang': language}, *parts)}\n"


def _hash_source(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _sitemap(addresses: Iterable[str]) -> str:
    entries = (element("url", {}, element("loc", {}, address)) for address in addresses)
    urlset = element("urlset", {"xmlns": "http://www.sitemaps.org/schemas/sitemap/0.9"}, *entries)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{urlset}\n'
