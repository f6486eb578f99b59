"""Reads records: strictly as far as a text is `.ogn`, and from there on as a typed sheet."""

import os
from collections.abc import Iterator

from bohnen.errors import BohnenError, NotationError
from bohnen.notation.decoding import plain_text
from bohnen.notation.faults import wrong_type
from bohnen.notation.limits import MAX_BYTES, require_size
from bohnen.notation.links import find_links, newest_link
from bohnen.notation.ogn import read_ogn
from bohnen.notation.records import Record
from bohnen.notation.replay import WrittenGame
from bohnen.notation.skipped import SkipFinder, Skipped

Readable = bytes | str | os.PathLike[str]


def read_records(data: Readable) -> list[Record]:
    """Every game in a text, a file's content or the file at a `Path`. One fault refuses all."""
    return list(iter_records(data))


def iter_records(data: Readable, with_names: bool = False) -> Iterator[Record]:
    """The games one by one. A fault is raised when it is reached, after the games before it.

    `with_names`, a typed game's heading, such as `Anna - Ben`, stands in for missing tags.
    """
    return (record for record, _ in _games(_text(data), with_names))


def iter_with_skipped(data: Readable) -> Iterator[Record | Skipped]:
    """As `iter_records` with names, and in the text's order all that was not played.

    Lines and columns count in `plain_text(data)`. A backup's `%Stored` lines are left out.
    """
    text = _text(data)
    finder = SkipFinder(text)
    for record, written in _games(text, with_names=True):
        skipped = finder.around([*written.tags.values(), *written.tokens])
        yield from (each for each in skipped if not each.text.startswith("%Stored "))
        yield record
    yield from (each for each in finder.before(len(text)) if not each.text.startswith("%Stored "))


def link_to_follow(text: str) -> str | None:
    """The `newest_link` of a text that holds no game besides its links, not even a faulty one."""
    if not (link := newest_link(text := _text(text))):
        return None
    try:
        next(iter_records("\n".join(line for line in text.split("\n") if not find_links(line))))
    except BohnenError as error:
        return link if error.code in ("no-game", "maybe-moves") else None
    return None


def _games(text: str, with_names: bool) -> Iterator[tuple[Record, WrittenGame]]:
    offset = yield from read_ogn(text)
    is_found = offset > 0
    if offset < len(text):
        # Its many patterns take a while to compile, and files that programs wrote need none.
        from bohnen.notation.sheets.games import read_sheets

        for game in read_sheets(text, offset, with_names):
            is_found = True
            yield game
    if not is_found:
        raise NotationError("no game found: the text has no moves and no tags", "no-game")


def _text(data: Readable) -> str:
    if isinstance(data, os.PathLike):
        with open(data, "rb") as file:  # noqa: PTH123 (the page's Python need not load pathlib)
            data = file.read(MAX_BYTES + 1)
    if not isinstance(data, str | bytes | bytearray | memoryview):
        advice = "pass file.read()" if hasattr(data, "read") else ""
        raise wrong_type("data", "bytes, a str or a Path", data, advice)
    require_size(data)
    return plain_text(data)
