"""Export: one game as a record, or all that is stored as a backup.

A backup is a file of records. Each value that is no game stands above them on a line of its own,
which readers of records skip: `%Stored progress {"v":1,...}`.
"""

import re
from collections.abc import Generator, Iterator
from typing import Any, TypedDict

from bohnen.errors import BohnenError
from bohnen.notation import MAX_BYTES, write_records
from bohnen.notation.faults import located
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Format, Json, Slot, UnreadableError
from bohnen.session.games.reviews import MISTAKES, REVIEWS
from bohnen.session.games.saved import all_games, require_game
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.session.learn.solved import PROGRESS
from bohnen.session.study.draft import DRAFT
from bohnen.session.transfer.game_records import newer_backup, to_record


def _kept_by_the_page(name: str) -> Slot[Json]:
    """The page checks and stores such a value itself, since it needs it before Python runs."""
    kind = Format(name, load=lambda value: {k: v for k, v in value.items() if k != "v"}, dump=dict)
    return Slot(kind, empty=dict, merge=lambda mine, other: mine | other)


SETTINGS = _kept_by_the_page("settings")
CURRENT = _kept_by_the_page("current")
SLOTS: list[Slot[Any]] = [
    CURRENT,
    DRAFT,
    MISTAKES,
    PROGRESS,
    PUZZLE_RECORD,
    REVIEWS,
    SETTINGS,
]
"""All that is stored besides the games."""

_STORED_LINE = re.compile(r"^[ \t]*+%Stored (\S+) (.*)", re.MULTILINE)


class Exported(TypedDict):
    files: list[str]
    damaged: int


def export_games(
    page: Page, game: str | None, stand_ins: dict[str, str]
) -> Generator[None, None, Exported]:
    """One game, or with None a backup, in as many files as it takes to import them."""
    storage = page.storage
    games = [require_game(storage, game)] if game else all_games(storage)
    values = {} if game else {slot: slot.load(storage) for slot in SLOTS}
    parts = [
        f"%Stored {slot.format.name} {slot.format.encode(value)}\n"
        for slot, value in values.items()
        if value != slot.empty()
    ]
    damaged = 0
    for saved in games:
        try:
            parts.append(write_records(to_record(saved.verified(), stand_ins, game is None)))
        except BohnenError:
            damaged += 1
        yield None
    return {"files": ["\n".join(file) for file in _in_files(parts)], "damaged": damaged}


def stored_values(text: str) -> Iterator[tuple[Slot[Any], Any]]:
    """The values in a backup's text that are no games."""
    slots = {slot.format.name: slot for slot in SLOTS}
    for found in _STORED_LINE.finditer(text):
        try:
            if found[1] not in slots:
                raise UnreadableError("newer")
            yield slots[found[1]], slots[found[1]].format.decode(found[2])
        except UnreadableError as error:
            damaged = BohnenError("the backup is damaged", "damaged-backup")
            line = text.count("\n", 0, found.start()) + 1
            raise located(
                newer_backup() if error.fault == "newer" else damaged, line=line
            ) from None


def _in_files(parts: list[str]) -> list[list[str]]:
    files: list[list[str]] = []
    size = 0
    for part in parts:
        length = len(part.encode(errors="replace")) + 1
        if not files or size + length > MAX_BYTES:
            files.append([])
            size = 0
        files[-1].append(part)
        size += length
    return files
