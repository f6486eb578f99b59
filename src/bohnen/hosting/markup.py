"""Builds HTML in which text stays text, and the head's tags that every page of the site has."""

from collections.abc import Mapping
from html import escape

from bohnen.texts import say

PREVIEW = "icons/preview.jpg"
PREVIEW_SIZE = (1200, 630)
_WITHOUT_END_TAG = ("link", "meta")


class Markup(str):
    """HTML, as against text that has still to be escaped."""


def element(tag: str, attributes: Mapping[str, object] | None = None, *children: str) -> Markup:
    written = "".join(f' {name}="{escape(str(v))}"' for name, v in (attributes or {}).items())
    content = "".join(c if isinstance(c, Markup) else escape(c, quote=False) for c in children)
    return Markup(f"<{tag}{written}>" + ("" if tag in _WITHOUT_END_TAG else f"{content}</{tag}>"))


def words(key: str, language: str) -> str:
    return say({"key": key, "values": {}}, language)


def rules_path(language: str) -> str:
    return f"rules-{language}.html"


def description_tags(title: str, description: str, language: str, address: str) -> list[Markup]:
    """For search engines, and for the card that a messenger shows with a link.

    There is no `og:url`: a card would lead there, and so lose the game in a link's fragment.
    """
    card = {
        "type": "website",
        "title": title,
        "description": description,
        "image": address + PREVIEW,
        "image:width": PREVIEW_SIZE[0],
        "image:height": PREVIEW_SIZE[1],
        "image:alt": words("site.picture", language),
    }
    return [
        element("title", {}, title),
        element("meta", {"name": "description", "content": description}),
        *(element("meta", {"property": f"og:{name}", "content": card[name]}) for name in card),
        element("meta", {"name": "twitter:card", "content": "summary_large_image"}),
    ]
