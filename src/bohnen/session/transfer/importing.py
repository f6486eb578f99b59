"""Import: what records and backups would add, and adding it. All of it, or nothing."""

import base64
from collections import Counter
from collections.abc import Generator, Iterator
from typing import TypedDict

from bohnen.errors import BohnenError
from bohnen.notation import Record, iter_records, read_link
from bohnen.notation.decoding import plain_text
from bohnen.notation.limits import require_size
from bohnen.notation.links import holds_link
from bohnen.session.core.page import Page
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text, problem_text, text
from bohnen.session.core.views import SideName
from bohnen.session.games.describe import number_of
from bohnen.session.games.saved import PREFIX, SavedGame, read_game
from bohnen.session.games.score import ListedGame, listed
from bohnen.session.transfer.backup import CURRENT, SETTINGS, SLOTS, stored_values
from bohnen.session.transfer.game_records import BACKUP_TAG, from_record
from bohnen.session.transfer.merging import Fate, Merger, twin

PREVIEWED_GAMES = 5
MOST_SHOWN_LINES = 2000
MOST_SHOWN_CHARACTERS = 200_000
_LINES_AROUND_A_FAULT = 5
_LONGEST_LINE_AROUND_A_FAULT = 1000

PlayerNames = dict[SideName, str]


class Source(TypedDict):
    """Typed text, or a file with its name and its bytes in base64."""

    name: str | None
    content: str


class FileText(TypedDict):
    text: str
    first_line: int
    editable: bool
    """Whether it is all that was chosen, and so can take the files' place."""


class Imported(TypedDict):
    problem: Text | None
    faulty_line: int | None
    file: FileText | None
    games: list[ListedGame]
    """The first few."""
    count: int
    player_names: PlayerNames | None
    """Those of a single game, which the player may change."""
    news: list[Text]
    game_to_open: str | None
    link: str | None
    """If the text is a link to follow, and no record to import."""
    is_backup: bool
    settings: Json
    """For the page to check and apply."""


def import_games(
    page: Page, sources: list[Source], player_names: PlayerNames | None, preview: bool
) -> Generator[None, None, Imported]:
    """Store what the sources hold or, as a `preview`, only say what that would do."""
    storage = page.storage
    # Asked for now, so that the sources need not be read again for want of them.
    for beginning in (PREFIX, *(slot.format.name for slot in SLOTS)):
        storage.keys_from(beginning)
    batch = _Batch(page, player_names)
    for source in sources:
        try:
            data = batch.decode(source)
            if len(sources) == 1 and (link := _link_in(batch.text)):
                return {**batch.summary(preview), "link": link}
            yield from batch.read(data)
        except BohnenError as error:
            storage.writes.clear()
            return _refusal(page, error, source, batch.text, is_alone=len(sources) == 1)
    answer = batch.summary(preview)
    if preview:
        storage.writes.clear()
    if len(sources) == 1 and sources[0]["name"] is not None and not batch.is_backup:
        answer["file"] = _whole(batch.text)
    return answer


class _Batch:
    """Merges one source after the other into the storage."""

    def __init__(self, page: Page, player_names: PlayerNames | None) -> None:
        self._page, self._player_names = page, player_names
        self._games: list[tuple[SavedGame, Fate]] = []
        self._merger = Merger(page.storage)
        self._settings: Json = {}
        self._current = ""
        self._has_progress = False
        self.is_backup = False
        self.text = ""

    def decode(self, source: Source) -> str | bytes:
        self.text = ""
        data = source["content"] if source["name"] is None else base64.b64decode(source["content"])
        require_size(data)
        self.text = plain_text(data)
        return data

    def read(self, data: str | bytes) -> Iterator[None]:
        has_values = self._read_values()
        seen = Counter[str]()
        try:
            for record in iter_records(data, with_names=True):
                self.is_backup |= BACKUP_TAG in record.tags
                saved = from_record(self._renamed(record))
                seen[saved.id] += 1
                if seen[saved.id] > 1:
                    saved = twin(saved, seen[saved.id])
                self._games.append(self._merger.merge(saved))
                yield None
        except BohnenError as error:
            if not (has_values and error.code == "no-game"):
                raise

    def summary(self, preview: bool) -> Imported:
        games = [saved for saved, _ in self._games]
        fates = Counter(fate for _, fate in self._games)
        added, updated, known = fates["added"], fates["updated"], fates["known"]
        news = [
            not preview and games and text("transfer.imported", count=added),
            updated and text("transfer.updated", count=updated),
            known and text("transfer.alreadyHere", count=known),
            self._has_progress
            and text("transfer.withProgress" if preview else "transfer.progress"),
            self._settings and text("transfer.withSettings" if preview else "transfer.settings"),
        ]
        single = games[0] if len(games) == 1 and not self.is_backup else None
        if preview and single and single.players.computer and not single.end["over"]:
            news.append(text("transfer.againstComputer"))
        return {
            "problem": None,
            "faulty_line": None,
            "file": None,
            "games": [_previewed(saved) for saved in games[:PREVIEWED_GAMES]],
            "count": len(games),
            "player_names": _names_of(single) if single else None,
            "news": [each for each in news if each],
            "game_to_open": single.id if single else self._game_played_last(games),
            "link": None,
            "is_backup": self.is_backup,
            "settings": self._settings,
        }

    def _read_values(self) -> bool:
        storage, values = self._page.storage, list(stored_values(self.text))
        for slot, value in values:
            if slot is SETTINGS:
                self._settings = slot.merge(self._settings, value)
            elif slot is CURRENT:
                self._current = value.get("id", "")
            else:
                self._has_progress = True
                mine = slot.load(storage)
                if (merged := slot.merge(mine, value)) != mine:
                    slot.save(storage, merged)
        self.is_backup |= bool(values)
        return bool(values)

    def _renamed(self, record: Record) -> Record:
        for side, name in (self._player_names or {}).items():
            if name.strip():
                record.tags[side.title()] = name.strip()
            else:
                record.tags.pop(side.title(), None)
        return record

    def _game_played_last(self, games: list[SavedGame]) -> str | None:
        """The game that was on the backup's board, if none has begun on this one."""
        own = read_game(self._page.storage, self._page.game_id)
        is_free = own is None or own.is_blank
        return self._current if is_free and any(g.id == self._current for g in games) else None


def _link_in(read: str) -> str | None:
    """A link that stands alone, or the latest from a friend in a text without other games."""
    lines = read.split("\n")
    links = [line for line in lines if holds_link(line)]
    if len(links) == 1 == len(read.split()):
        return links[0].strip()
    try:
        opened = {line: read_link(line) for line in links}
        latest = max(opened, key=lambda line: len(opened[line].game.moves))
        moves = opened[latest].game.moves
        if all(
            link.two_players and moves[: len(link.game.moves)] == link.game.moves
            for link in opened.values()
        ) and not _holds_game("\n".join(line for line in lines if line not in opened)):
            return latest.strip()
    except ValueError:  # there is no link, or a faulty one, which the reader will name
        pass
    return None


def _holds_game(read: str) -> bool:
    try:
        return bool(next(iter_records(read)))
    except BohnenError:
        return False


def _previewed(saved: SavedGame) -> ListedGame:
    moves = number_of(saved.line, len(saved.moves) - 1) if saved.moves else 0
    game = listed(saved)
    game["facts"].insert(0, text("transfer.moves", count=moves))
    return game


def _names_of(saved: SavedGame) -> PlayerNames:
    return {"south": saved.tags.get("South", ""), "north": saved.tags.get("North", "")}


def _refusal(page: Page, error: BohnenError, source: Source, read: str, is_alone: bool) -> Imported:
    answer, cause, name = _Batch(page, None).summary(True), problem_text(error), source["name"]
    answer["problem"] = cause if name is None else text("transfer.inFile", name=name, cause=cause)
    if line := int(error.details.get("line", 0)):
        answer["faulty_line"] = line
        if name is not None:
            answer["file"] = (_whole(read) if is_alone else None) or _around(read, line)
    return answer


def _whole(read: str) -> FileText | None:
    is_small = len(read) <= MOST_SHOWN_CHARACTERS and read.count("\n") < MOST_SHOWN_LINES
    return {"text": read, "first_line": 1, "editable": True} if is_small else None


def _around(read: str, line: int) -> FileText:
    first = max(1, line - _LINES_AROUND_A_FAULT)
    lines = read.split("\n")[first - 1 : line + _LINES_AROUND_A_FAULT]
    shown = "\n".join(each[:_LONGEST_LINE_AROUND_A_FAULT] for each in lines)
    return {"text": shown, "first_line": first, "editable": False}
