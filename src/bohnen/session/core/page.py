"""The page as one request sees it: what it brought, and what it is to do besides drawing."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.session.core.storage import Json, NeedsError, Storage
from bohnen.session.core.texts import Text, Words
from bohnen.session.core.views import SideName, Steps, steps_view


class Settings(TypedDict):
    """Those of the player's settings that bear on a screen's flow."""

    power: int
    even: bool
    beginner: SideName
    autoMove: bool
    newcomer: bool


class SettingsChange(TypedDict, total=False):
    power: int
    even: bool
    newcomer: bool


class Context(TypedDict):
    """What comes with every request."""

    settings: Settings
    game: str
    """The id of this tab's game, or ""."""
    today: str
    """The local date, as in 2026-12-24."""
    stored: dict[str, dict[str, str]]
    """For some beginnings of keys, all that is stored under such keys."""
    data: dict[str, bool]
    """For some data files, whether they could be fetched."""


class Trip(TypedDict):
    how: Literal["push", "replace", "back"]
    address: str
    seed: Json
    """What the next screen gets besides its address."""


class Dialog(TypedDict):
    name: Literal["send", "paste", "name"]
    value: str


class Effects(TypedDict):
    notices: list[Text]
    settings: SettingsChange
    steps: NotRequired[Steps]
    word: NotRequired[Text]
    """Stands in the status line, in place of its news, until the player's next action."""
    spoken: NotRequired[list[Words]]
    """For screen readers only."""
    trip: NotRequired[Trip]
    dialog: NotRequired[Dialog]
    game: NotRequired[str]
    """The id of the game that is now this tab's."""


class Page:
    def __init__(self, context: Context) -> None:
        self.settings = context["settings"]
        self.game_id = context["game"]
        self.today = context["today"]
        self.storage = Storage(context["stored"])
        self.effects: Effects = {"notices": [], "settings": {}}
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

    def go(self, address: str, seed: Json | None = None, *, replace: bool = False) -> None:
        """Open a screen. Unless it replaces this one, Back leads here again."""
        how: Literal["push", "replace"] = "replace" if replace else "push"
        self.effects["trip"] = {"how": how, "address": address, "seed": seed or {}}

    def go_back(self) -> None:
        self.effects["trip"] = {"how": "back", "address": "", "seed": {}}

    def require_data(self, name: str) -> None:
        """Go on only once the data files whose names begin like this are here."""
        if name not in self._data:
            raise NeedsError("data", name)
        if not self._data[name]:
            raise BohnenError(f"the {name} could not be downloaded", "no-data")
