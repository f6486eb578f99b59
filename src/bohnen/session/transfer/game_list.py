"""The dialog with the score and the list of games, to reopen, export or delete."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypedDict, get_args

from bohnen.session.core.flow import Dialog, Job, call, go_to
from bohnen.session.core.storage import Unreadable, UnreadableError
from bohnen.session.core.texts import Text, TextGroup, Words, text
from bohnen.session.core.views import Action, Call, action, offered
from bohnen.session.games import current
from bohnen.session.games.saved import GAME, PREFIX, SavedGame, Winner, all_games
from bohnen.session.games.score import ScoreRow, counting_games, score
from bohnen.session.routes import GamesRoute, ImportRoute, PlayRoute
from bohnen.session.transfer.backup import export_all, export_game
from bohnen.session.transfer.listing import facts_of, title_of

GAMES_A_PAGE = 20

_RESULT = TextGroup("menu.verdicts", get_args(Winner))
_ORIGIN = TextGroup("menu.origins", ("link", "import", "edit", "copy"))
_UNREADABLE = TextGroup("menu.faults", get_args(Unreadable))


class GameRow(TypedDict):
    key: str
    title: Text
    facts: list[Words]
    actions: list[Action]
    is_deleted: bool


class GameList(TypedDict):
    news: list[Text]
    score: list[ScoreRow]
    actions: list[Action]
    progress: float | None
    """Of Export all."""
    rows: list[GameRow]
    """What is unreadable comes first, then running games with friends, and else the newest."""
    more: list[Action]


@dataclass
class GamesDialog(Dialog):
    name = "games"
    route: GamesRoute
    deleted: dict[str, str] = field(default_factory=dict)
    """The texts by their keys. Each keeps its row, from which it can be brought back."""
    left_game: str = ""
    """The player's game, if it is among them."""
    progress: float | None = None
    news: list[Text] = field(default_factory=list)

    def panel(self) -> GameList:
        readable, faults = all_games(self.page.storage), self._faults()
        games = [saved for saved in readable if saved.key not in faults]
        counting = counting_games(games)
        counted = {saved.id for saved in counting}
        for key, stored in self.deleted.items():
            try:
                games.append(GAME.decode(stored))
            except UnreadableError as error:
                faults[key] = error.fault
        games.sort(key=lambda saved: (_whose_turn(saved) is None, -saved.created))
        shown = games[: self.route.pages * GAMES_A_PAGE]
        more = action(text("menu.showMore"), call(self.on_show_more))
        return {
            "news": self.news or list(self.route.news),
            "score": score(counting),
            "actions": [
                action(text("menu.exportAll"), call(self.on_export_all)),
                action(text("menu.import"), go_to(ImportRoute())),
            ],
            "progress": self.progress,
            "rows": [
                *(self._fault_row(key, fault) for key, fault in sorted(faults.items())),
                *(self._game_row(saved, saved.id in counted) for saved in shown),
            ],
            "more": offered((len(shown) < len(games), more)),
        }

    def job(self) -> Call | None:
        return None if self.progress is None else call(self.job_export)

    def on_show_more(self) -> None:
        self.route.pages += 1

    def on_export(self, game: str) -> None:
        export_game(self.page, game)

    def on_export_unreadable(self, key: str) -> None:
        stored = self.page.storage.text(key) or ""
        self.page.effects["downloads"] = [{"name": "bohnenspiel-unreadable.txt", "text": stored}]

    def on_delete(self, key: str) -> None:
        if stored := self.page.storage.text(key):
            self.deleted[key] = stored
            self.page.storage.remove(key)
            if key == PREFIX + self.page.game_id:
                self.left_game = self.page.game_id

    def on_restore(self, key: str) -> None:
        storage = self.page.storage
        if (stored := self.deleted.pop(key, None)) and storage.text(key) is None:
            storage.writes[key] = stored
            if key == PREFIX + self.left_game:
                current.adopt(self.page, self.left_game)

    def on_export_all(self) -> None:
        self.progress = self.progress or 0

    def job_export(self) -> Job:
        exporting, reported = export_all(self.page), 0.0
        try:
            while True:
                share = round(next(exporting), 1)
                yield call(self.on_progress, share=share) if share > reported else None
                reported = share
        except StopIteration as finished:
            return call(self.on_exported, damaged=finished.value)

    def on_progress(self, share: float) -> None:
        self.progress = share

    def on_exported(self, damaged: int) -> None:
        self.progress = None
        self.news = [text("menu.notExported", count=damaged)] if damaged else []

    def _faults(self) -> dict[str, Unreadable]:
        """The list replays no game, so damaged moves are known only from an earlier request."""
        storage = self.page.storage
        found = self.page.known_faults | storage.faults
        return {key: fault for key, fault in found.items() if storage.text(key) is not None}

    def _row(self, key: str, title: Text, facts: list[Words], actions: list[Action]) -> GameRow:
        if is_deleted := key in self.deleted:
            restore = action(text("play.undo"), call(self.on_restore, key=key))
            facts, actions = [text("menu.deleted")], [restore]
        else:
            actions.append(action(text("menu.delete"), call(self.on_delete, key=key)))
        return {
            "key": key,
            "title": title,
            "facts": facts,
            "actions": actions,
            "is_deleted": is_deleted,
        }

    def _fault_row(self, key: str, fault: Unreadable) -> GameRow:
        export = action(text("menu.export"), call(self.on_export_unreadable, key=key))
        return self._row(key, _UNREADABLE(fault), [key], [export])

    def _game_row(self, saved: SavedGame, counts: bool) -> GameRow:
        could_count = saved.origin == "new" and saved.players.computer and not saved.counts
        facts = [
            text("menu.date", created=saved.created),
            _whose_turn(saved),
            saved.power is not None and text("menu.power", power=saved.power),
            counts and saved.verdict and _RESULT(saved.verdict),
            *facts_of(saved),
            saved.helped and text("menu.helped"),
            saved.origin != "new" and _ORIGIN(saved.origin),
            not (counts or could_count or saved.players.friend) and text("menu.uncounted"),
            saved.id == self.page.game_id and text("menu.onBoard"),
        ]
        actions = [
            action(text("menu.open"), go_to(PlayRoute(saved.id))),
            action(text("menu.export"), call(self.on_export, game=saved.id)),
        ]
        return self._row(saved.key, title_of(saved), [fact for fact in facts if fact], actions)


def _whose_turn(saved: SavedGame) -> Text | None:
    """In a running game with a friend."""
    if not saved.players.friend or saved.allows_advice:
        return None
    if saved.is_unsent:
        return text("friend.unsent")
    return text("friend.yourMove" if saved.keeps_a_friend_waiting else "friend.awaited")
