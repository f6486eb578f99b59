"""The page as one request sees it: what it brought, and what it is to do besides drawing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, NotRequired, TypedDict, cast

from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.session.core.route import Place, Route
from bohnen.session.core.storage import Json, NeedsError, Slot, Storage, Unreadable
from bohnen.session.core.texts import Text, Words
from bohnen.session.core.views import SideName, Steps, steps_view

HistoryChange = Literal["stay", "push", "replace", "back"]


class Settings(TypedDict):
    """Those of the player's settings that bear on a flow."""

    power: int
    even: bool
    beginner: SideName
    autoMove: bool
    autoMoveOffered: bool
    newcomer: bool


class SettingsChange(TypedDict, total=False):
    power: int
    even: bool
    autoMove: bool
    autoMoveOffered: bool
    newcomer: bool


class Context(TypedDict):
    """What comes with every request."""

    settings: Settings
    game: str
    """The id of the player's game in this tab, or ""."""
    today: str
    """The local date, as in 2026-12-24."""
    data: dict[str, bool]
    """For some data files, whether they could be fetched."""
    faults: dict[str, Unreadable]
    """The keys in which this visit has found something unreadable."""
    stand_ins: dict[str, str]
    """The page's words for players without a name, which an exported record needs."""


class ExportedFile(TypedDict):
    name: str
    text: str


class Effects(TypedDict):
    notices: list[Text]
    settings: Json
    """Changes, which the page checks before it takes them."""
    steps: NotRequired[Steps]
    word: NotRequired[Text]
    """Stands in the status line, in place of its news, until the player's next action."""
    spoken: NotRequired[list[Words]]
    """For screen readers only."""
    game: NotRequired[str]
    """The id of the game that is now the player's."""
    downloads: NotRequired[list[ExportedFile]]


class Page:
    def __init__(
        self, context: Context, storage: Storage, all_slots: Callable[[], Sequence[Slot[Any]]]
    ) -> None:
        self.settings = context["settings"]
        self.game_id = context["game"]
        self.today = context["today"]
        self.known_faults = context["faults"]
        self.stand_ins = context["stand_ins"]
        self.storage = storage
        self.all_slots = all_slots
        """What the features store besides games. A backup needs it, and may not import them."""
        self.effects: Effects = {"notices": [], "settings": {}}
        self.navigations: list[tuple[HistoryChange, Place | None]] = []
        self._data = context["data"]

    def say(self, word: Text) -> None:
        self.effects["word"] = word

    def announce(self, *words: Words) -> None:
        self.effects["spoken"] = list(words)

    def notify(self, notice: Text) -> None:
        self.effects["notices"].append(notice)

    def animate(self, game: Game, plies: int = 1, *, hurried: bool = False) -> None:
        """Show a game's last plies, from the position before them."""
        if plies:
            self.effects["steps"] = steps_view(game, plies, hurried)

    def change_settings(self, changes: SettingsChange) -> None:
        self.settings = cast(Settings, {**self.settings, **changes})
        self.effects["settings"] |= changes

    def go(self, route: Route, *, replace: bool = False) -> None:
        """Open a place. Unless it replaces this one, Back leads here. A screen ends all dialogs."""
        self.navigations.append(("replace" if replace else "push", route.place()))

    def go_back(self) -> None:
        self.navigations.append(("back", None))

    def require_data(self, name: str) -> None:
        """Go on only once the data files whose names begin like this are here."""
        if name not in self._data:
            raise NeedsError("data", name)
        if not self._data[name]:
            raise BohnenError(f"the {name} could not be downloaded", "no-data")

    def require_knowledge(self) -> None:
        """Without these files a search would give other answers here than on the next device."""
        for name in ("network", "tables", "book"):
            self.require_data(name)
