"""Every place that the page has, to and from its address. Features meet only here.

A `game` is the id of a stored game. Without one it is the player's game.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

from bohnen.errors import BohnenError
from bohnen.rules import Pit
from bohnen.session.core.route import DialogRoute, Place, Route
from bohnen.session.core.storage import Json
from bohnen.session.core.texts import Text
from bohnen.session.core.views import SideName


@dataclass
class BoardRoute(Route):
    """What the screens on which a game is played have in common."""

    game: str = ""
    ply: int | None = None
    """The ply on show while the player looks through the moves."""
    hinted: str = ""
    """The position for which a hint was asked."""


class PlayRoute(BoardRoute):
    """The player's game. Opening it with a `game` makes that the player's, and forgets the id."""

    name, path = "play", ("game",)

    def address(self) -> str:
        return ""


class MovesRoute(BoardRoute):
    name = "moves"


@dataclass
class TrialRoute(BoardRoute):
    """A game that is tried from another screen's board. Its first move gives it a `game`."""

    name, path = "trial", ("game",)
    start: str = ""
    moves: str = ""
    players: Json | None = None
    """Without them, the computer is North."""
    came_from: Literal["analysis", "editor", "review"] = "analysis"


@dataclass
class LinkRoute(Route):
    """A game's link. Opening it stores the game, and leads to `PlayRoute`."""

    name = "link"
    link: str = ""
    chosen: str | None = None
    """The id of the game that the player says it belongs to, or "" for a new one."""


@dataclass
class ReviewRoute(Route):
    name, path = "review", ("game",)
    game: str = ""
    ply: int | None = None
    """None for the summary."""
    side: SideName | None = None
    """Whose story is told, once the other's was asked for."""
    level: float | None = None
    """The player's when the review was done. It is kept, so that the story stays the same."""


@dataclass
class AnalysisRoute(Route):
    name, path = "analysis", ("start", "moves")
    start: str = ""
    """Without one, the board of the `game`."""
    moves: str = ""
    onward: str = ""
    """The moves that the arrows step along from here."""
    game: str = ""
    """The game whose variations these are. With a `start` and no game, they are the position's."""


@dataclass
class EditorRoute(Route):
    name, path = "editor", ("position",)
    position: str = ""
    """It gives way to the stored draft at the first change."""


@dataclass
class WhyRoute(Route):
    name, path = "why", ("position", "pair")
    position: str = ""
    pair: str = ""
    """The worse move and the better one, as letters."""
    explanation: Json | None = None
    """What the last screen has said of them. Without it, the reason is searched for."""
    values: Sequence[Json] = ()
    """Those of the two moves that the last screen has shown, which the search then goes by."""
    is_worse: bool = True
    """Whether the first move is, as far as is known."""
    players: Json | None = None
    shows_better: bool | None = None
    ply: int = 0


@dataclass(kw_only=True)
class ExerciseRoute(Route):
    """What lessons, puzzles and mistakes have in common. The help that was used is stored."""

    moves: str = ""
    """The right moves so far, with the computer's answers."""
    tried: Pit | None = None
    """The move on the board that is wrong, or still to be judged."""


@dataclass
class LessonsRoute(ExerciseRoute):
    name, path = "lessons", ("lesson",)
    lesson: str = ""
    step: int = 0


@dataclass
class PuzzlesRoute(Route):
    name, path = "puzzles", ("theme",)
    theme: str = ""
    grade: int | None = None
    """The one that is unfolded."""
    row: str = ""
    """The theme, grade or puzzle that was chosen last."""


@dataclass
class PuzzleRoute(ExerciseRoute):
    name, path = "puzzle", ("puzzle",)
    puzzle: str = ""
    """A puzzle's id, "daily", or a theme or nothing for the next puzzle."""
    theme: str = ""
    """That of the puzzles which follow."""
    is_from_list: bool = False
    day: str = ""
    """When it was opened, if it was that day's puzzle."""
    rating_change: int = 0


@dataclass
class MistakesRoute(ExerciseRoute):
    name, path = "mistakes", ("game",)
    game: str = ""
    """Here, no game means all mistakes that are due."""
    position: str = ""
    """That of the mistake, or nothing at the end of the round."""
    day: str = ""
    """When it was set. Without one, the round begins."""
    number: int = 0
    right: int = 0
    """How many before it were right at the first try."""
    better: Pit | None = None
    """A move that is better still than the right one which was found."""


class ProgressRoute(Route):
    name = "progress"


class MenuRoute(DialogRoute):
    name = "menu"


@dataclass
class ThisGameRoute(DialogRoute):
    name = "this_game"
    game: str = ""


class InviteRoute(DialogRoute):
    name = "invite"


@dataclass
class SendRoute(DialogRoute):
    name = "send"
    is_asked_for: bool = False
    """Opening forgets it, so that Forward and a reload bring no share sheet."""


@dataclass
class WhichGameRoute(DialogRoute):
    """A link without an id fits more than one game."""

    name = "which_game"
    link: str = ""


@dataclass
class GamesRoute(DialogRoute):
    name = "games"
    pages: int = 1
    news: Sequence[Text] = ()


class ImportRoute(DialogRoute):
    name = "import"


@dataclass
class ShareRoute(DialogRoute):
    name = "share"
    game: str = ""
    ply: int | None = None
    only_position: bool = False
    link: str = ""
    """An address to hand over in place of a game."""


SCREENS: tuple[type[Route], ...] = (
    *(PlayRoute, MovesRoute, TrialRoute),
    *(ReviewRoute, AnalysisRoute, EditorRoute, WhyRoute),
    *(LessonsRoute, PuzzlesRoute, PuzzleRoute, MistakesRoute, ProgressRoute),
)
DIALOGS: tuple[type[Route], ...] = (
    *(MenuRoute, ThisGameRoute, InviteRoute, SendRoute, WhichGameRoute),
    *(GamesRoute, ImportRoute, ShareRoute),
)
_ALL: tuple[type[Route], ...] = (*SCREENS, *DIALOGS, LinkRoute)
_BY_NAME = {route.name: route for route in _ALL}


def route_of(place: Place) -> Route:
    values = dict(place)
    try:
        return _BY_NAME[values.pop("route")](**values)
    except (KeyError, TypeError) as error:  # another release has written it
        raise BohnenError(f"there is no place {place}", "no-such-screen") from error


def route_at(address: str) -> Route:
    """A fragment that is neither a game's link nor a screen's is somebody's anchor."""
    if re.search("=|%3d|^#v$", address, re.IGNORECASE):
        return LinkRoute(address)
    if not address.startswith("#/"):
        return PlayRoute()
    name, *parts = map(unquote, address.removeprefix("#/").strip("/").split("/"))
    route = _BY_NAME.get(name or PlayRoute.name)
    if route not in SCREENS:
        raise BohnenError(f"there is no screen {name!r}", "no-such-screen")
    return route(**dict(zip(route.path, parts, strict=False)))
