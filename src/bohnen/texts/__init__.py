"""Every word of the product, in a folder of JSON files for each language, and their formatter.

The page reads the same files with `web/texts/texts.js`, and a test holds the two formatters
equal. docs/development.md describes the entries and their gaps.
"""

import functools
import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
GAP = re.compile(r"\{(\w+)(?:\|(\w+))?\}")
_BIDI_CONTROLS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)

Wordings = dict[str, str]
"""An entry's words by plural form or by pointer. A plain sentence has the one form `other`."""


def languages() -> list[str]:
    return sorted({path.parent.name for path in FOLDER.glob("*/*.json")})


@functools.cache
def catalogue(language: str) -> dict[str, Wordings]:
    """Every entry of a language by its whole key, such as `play.names.south`."""
    return {
        key: wordings
        for path in sorted((FOLDER / language).glob("*.json"))
        for key, wordings in _entries(path.stem, json.loads(path.read_bytes()))
    }


def say(words: object, language: str = "en", form: str | None = None) -> str:
    """Put into words a text (a `key` with its `values`), a string, a number or a list of these."""
    return words if isinstance(words, str) else _written(words, language, form)


def _written(words: object, language: str, form: str | None = None) -> str:
    entries = catalogue(language)
    match words:
        case {"key": str(key), "values": Mapping() as values}:
            wording = _chosen(entries[key], values.get("count"))
            return GAP.sub(lambda gap: _written(values[gap[1]], language, gap[2]), wording)
        case [*first, last] if first and form == "and":
            listed = ", ".join(_written(each, language) for each in first)
            return f"{listed} {entries['play.and']['other']} {_written(last, language)}"
        case [*items]:
            return ("\u00a0→ " if form == "line" else " ").join(
                _written(i, language) for i in items
            )
        case int() | float() if form == "date":
            # Only a browser knows its reader's calendar and time zone.
            return f"{datetime.fromtimestamp(words / 1000, UTC):%Y-%m-%d %H:%M} UTC"
        case int() | float():
            digits = _digits(words, form).replace(".", entries["play.decimalMark"]["other"])
            unit = entries.get(f"play.units.{form}")
            return _chosen(unit, words).replace("#", digits) if unit else digits
        case str():
            return _isolated(words)
    raise TypeError(f"there are no words for {words!r}")


def _entries(key: str, entry: Any) -> Iterator[tuple[str, Wordings]]:
    if isinstance(entry, str):
        yield key, {"other": entry}
    elif isinstance(entry.get("other"), str) or "mouse" in entry:
        yield key, entry
    else:
        for name, inner in entry.items():
            yield from _entries(f"{key}.{name}", inner)


def _chosen(wordings: Wordings, count: object) -> str:
    """By the plural rule of English and German."""
    return wordings.get("mouse") or (count == 1 and wordings.get("one")) or wordings["other"]


def _isolated(text: str) -> str:
    """Keeps a user's right-to-left text from reordering its sentence. Other text gets no marks."""
    plain = _BIDI_CONTROLS.sub("", text)
    return f"\u2068{plain}\u2069" if _RIGHT_TO_LEFT.search(plain) else plain


def _digits(number: float, form: str | None) -> str:
    step = {"signed": "1", "tenths": "0.1"}.get(form or "")
    rounded = Decimal(str(number)).quantize(Decimal(step or "0.001"), ROUND_HALF_UP)
    if not step:
        return f"{rounded.normalize():f}"
    return f"{rounded:+}".replace("-", "−") if rounded else str(abs(rounded))
