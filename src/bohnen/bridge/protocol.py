"""Every request and answer between the page and Python.

An operation's arguments and result are those of its function, after the `Page`. A flow's events
are its `on_` methods, and its panel is what `panel` returns. `tools/protocol.py` writes all of that
to `web/python/protocol.d.ts`.
"""

from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict

from bohnen.session import router
from bohnen.session.core.page import Context
from bohnen.session.core.storage import Json, Need, Unreadable
from bohnen.session.core.texts import Text

OperationName = Literal["open", "update", "work"]
OPERATIONS: dict[OperationName, Callable[..., Any]] = {
    "open": router.open_place,
    "update": router.update,
    "work": router.work,
}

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
    "too-long-to-study",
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
    stored: dict[str, str | None]
    covers: Literal["game", "all", "changes"]
    """What is `stored`: only the player's game, or all that the storage holds. This worker keeps
    that, so that its later requests bring only the changes."""


class Problem(TypedDict):
    code: ErrorCode
    text: Text
    message: str
    """In English, for when the page cannot fetch its words."""


class Needs(TypedDict):
    kind: Need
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
    faults: NotRequired[dict[str, Unreadable]]
    """The keys that were found to hold something unreadable."""
