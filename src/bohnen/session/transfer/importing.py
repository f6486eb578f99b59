"""Import: what records and backups would add, and adding it. All of it, or nothing."""

from collections import Counter
from collections.abc import Iterator

from bohnen.errors import BohnenError
from bohnen.notation import Record
from bohnen.notation.reader import iter_with_skipped
from bohnen.notation.skipped import Skipped
from bohnen.session.core.forms import Fields
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, text
from bohnen.session.games.saved import SavedGame, all_games, read_game
from bohnen.session.transfer.backup import CURRENT, SETTINGS, stored_values
from bohnen.session.transfer.game_records import BACKUP_TAG, from_record, rename
from bohnen.session.transfer.merging import Fate, Merger, twin


class Batch:
    """Merges one text after the other into the request's storage."""

    def __init__(self, page: Page, names: Fields) -> None:
        """`names` replace those of a text that holds a single game, by "south" and "north"."""
        self._page, self._names = page, names
        self._merger = Merger(page.storage, all_games(page.storage))
        self._fates = Counter[Fate]()
        self._current = ""
        self._has_progress = False
        self.games: list[SavedGame] = []
        self.skipped: list[Skipped] = []
        self.settings: Json = {}
        self.is_backup = False

    def read(self, written: str) -> Iterator[None]:
        has_values = self._read_values(written)
        records = []
        try:
            for found in iter_with_skipped(written):
                if isinstance(found, Record):
                    records.append(found)
                    yield None
                else:
                    self.skipped.append(found)
        except BohnenError as error:
            if not (has_values and error.code == "no-game"):
                raise
        self.is_backup |= any(BACKUP_TAG in record.tags for record in records)
        if len(records) == 1 and not self.is_backup:
            rename(records[0].tags, self._names)
        seen = Counter[str]()
        for record in records:
            saved = from_record(record)
            seen[saved.id] += 1
            saved, fate = self._merger.merge(twin(saved, n) if (n := seen[saved.id]) > 1 else saved)
            self.games.append(saved)
            self._fates[fate] += 1
            yield None

    @property
    def single(self) -> SavedGame | None:
        """The one game of a plain record."""
        return self.games[0] if len(self.games) == 1 and not self.is_backup else None

    def game_to_open(self) -> str:
        """That game, or the one that was on the backup's board if none has begun on this one."""
        if self.single:
            return self.single.id
        own = read_game(self._page.storage, self._page.game_id)
        is_free = own is None or own.is_blank
        return self._current if is_free and any(g.id == self._current for g in self.games) else ""

    def news(self, is_done: bool) -> list[Text]:
        added, updated, known = (self._fates[fate] for fate in ("added", "updated", "known"))
        is_to_go_on = self.single and self.single.players.computer and not self.single.is_over
        news = [
            is_done and self.games and text("transfer.imported", count=added),
            updated and text("transfer.updated", count=updated),
            known and text("transfer.alreadyHere", count=known),
            self._has_progress
            and text("transfer.progress" if is_done else "transfer.withProgress"),
            self.settings and text("transfer.settings" if is_done else "transfer.withSettings"),
            not is_done and is_to_go_on and text("transfer.againstComputer"),
        ]
        return [each for each in news if each]

    def _read_values(self, written: str) -> bool:
        storage, values = self._page.storage, list(stored_values(self._page, written))
        for slot, value in values:
            if slot is SETTINGS:
                self.settings = slot.merge(self.settings, value)
            elif slot is CURRENT:
                self._current = value.get("id", "")
            else:
                self._has_progress = True
                mine = slot.load(storage)
                if (merged := slot.merge(mine, value)) != mine:
                    slot.save(storage, merged)
        self.is_backup |= bool(values)
        return bool(values)
