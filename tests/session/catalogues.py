"""Checks that the texts which Python sends have words."""

from pathlib import Path

from bohnen.texts import GAP, catalogue, languages

WEB = Path(__file__).parents[2] / "web"
LANGUAGES = languages()


def gaps(wordings):
    return {gap[1] for wording in wordings.values() for gap in GAP.finditer(wording)}


def check_texts(part):
    """Every text within an answer has words in every language, and values for all their gaps."""
    if isinstance(part, dict) and part.keys() == {"key", "values"}:
        for language in LANGUAGES:
            entries = catalogue(language)
            assert part["key"] in entries, f"{language} lacks {part['key']}"
            assert gaps(entries[part["key"]]) <= part["values"].keys(), (language, part)
    for inner in part.values() if isinstance(part, dict) else part if type(part) is list else ():
        check_texts(inner)
