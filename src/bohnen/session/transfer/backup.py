"""Export: one game as a record, or all that is stored as a backup.

A backup is a file of records. Each value that is no game stands above them on a line of its own,
which readers of records skip: `%Stored progress {"v":1,...}`.
"""

import re
from collections.abc import Generator, Iterator
from typing import Any

from bohnen.errors import BohnenError
from bohnen.notation import MAX_BYTES, write_records
from bohnen.notation.faults import located
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Format, Json, Slot, UnreadableError
from bohnen.session.games.saved import all_games, require_game
from bohnen.session.transfer.game_records import newer_backup, to_record


def _kept_by_the_page(name: str) -> Slot[Json]:
    """The page checks and stores such a value itself, since it needs it before Python runs."""

    def load(stored: Json) -> Json:
        if not all(isinstance(value, str | int) for value in stored.values()):
            raise ValueError("these are no plain values")
        return {key: value for key, value in stored.items() if key != "v"}

    return Slot(
        Format(name, load=load, dump=dict), empty=dict, merge=lambda mine, other: mine | other
    )


SETTINGS = _kept_by_the_page("settings")
CURRENT = _kept_by_the_page("current")
_STORED_LINE = re.compile(r"^[ \t]*+%Stored (\S+) (.*)", re.MULTILINE)


def backed_up(page: Page) -> list[Slot[Any]]:
    """All that a backup holds besides the games."""
    return [CURRENT, *page.all_slots(), SETTINGS]


def export_game(page: Page, game_id: str) -> None:
    record = to_record(require_game(page.storage, game_id), page.stand_ins, as_backup=False)
    name = f"bohnenspiel-{page.today}.ogn"
    page.effects["downloads"] = [{"name": name, "text": write_records(record)}]


def export_all(page: Page) -> Generator[float, None, int]:
    """A backup, in as many files as it takes to import them.

    It yields how far it has come, and returns how many games it had to leave out as damaged.
    """
    games = all_games(page.storage)
    parts = [
        f"%Stored {slot.format.name} {slot.format.encode(value)}\n"
        for slot in backed_up(page)
        if (value := slot.load(page.storage)) != slot.empty()
    ]
    damaged = 0
    for done, saved in enumerate(games):
        try:
            parts.append(write_records(to_record(saved.verified(), page.stand_ins, as_backup=True)))
        except BohnenError:
            damaged += 1
        yield done / len(games)
    page.effects["downloads"] = [
        {"name": f"bohnenspiel-backup-{page.today}{f'-{n}' * (n > 1)}.ogn", "text": "\n".join(file)}
        for n, file in enumerate(_in_files(parts), 1)
    ]
    return damaged


def stored_values(page: Page, text: str) -> Iterator[tuple[Slot[Any], Any]]:
    """The values in a backup's text that are no games."""
    slots = {slot.format.name: slot for slot in backed_up(page)}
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
