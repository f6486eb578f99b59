"""Every request and answer between the page and Python.

An operation's arguments and result are those of its function, after the `Page`. A screen's events
are its `on_` methods, and its panel is what `panel` returns. `tools/protocol.py` writes all of that
to `web/python/protocol.d.ts`.
"""

from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict

from bohnen.session import router
from bohnen.session.core.page import Context
from bohnen.session.core.storage import Fault, Json
from bohnen.session.core.texts import Text

OperationName = Literal[
    "export",
    "games",
    "import",
    "my-name",
    "open",
    "share",
    "update",
    "work",
]

ErrorCode = Literal[
    "advice-off",
    "bad-link",
    "bad-move",
    "bad-position",
    "bean-total",
    "damaged-backup",
    "damaged-game",
    "empty-pit",
    "game-over",
    "internal",
    "link-cut",
    "link-decorated",
    "link-lost",
    "maybe-moves",
    "maybe-two-games",
    "newer-backup",
    "newer-link",
    "no-data",
    "no-game",
    "no-moves",
    "no-puzzles",
    "no-such-game",
    "no-such-lesson",
    "no-such-pit",
    "no-such-puzzle",
    "no-such-screen",
    "not-text",
    "too-big",
    "too-long",
    "unclosed",
    "wrong-capture",
    "wrong-number",
    "wrong-result",
    "wrong-row",
    "wrong-side",
    "wrong-variant",
]


class Request(TypedDict):
    id: int
    op: OperationName
    arguments: Json
    context: Context


class Problem(TypedDict):
    code: ErrorCode
    text: Text
    message: str
    """In English, for when the page cannot fetch its words."""


class Needs(TypedDict):
    kind: Literal["stored", "data"]
    name: str


class Answer(TypedDict):
    """It has one of `progress`, `result`, `needs` and `error`. Only `progress` is not the last."""

    id: int
    progress: NotRequired[Any]
    result: NotRequired[Any]
    needs: NotRequired[Needs]
    error: NotRequired[Problem]
    writes: NotRequired[dict[str, str | None]]
    """With a result: the texts to store, all or none. None removes a key."""
    faults: NotRequired[dict[str, Fault]]
    """The keys that were found to hold something unreadable."""


def operation(name: OperationName) -> Callable[..., Any]:
    """Those that the first move does not need are imported late."""
    match name:
        case "export":
            from bohnen.session.transfer.backup import export_games

            return export_games
        case "games":
            from bohnen.session.games.score import list_games

            return list_games
        case "import":
            from bohnen.session.transfer.importing import import_games

            return import_games
        case "my-name":
            from bohnen.session.play.links import my_name

            return my_name
        case "open":
            return router.open_address
        case "share":
            from bohnen.session.play.links import share

            return share
        case "update":
            return router.update
        case "work":
            return router.work
