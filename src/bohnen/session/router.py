"""The one loop: an address opens a screen, and an event turns its state into the next view."""

from __future__ import annotations

from dataclasses import fields
from typing import Any, Literal, TypedDict, cast, get_args
from urllib.parse import unquote

from bohnen.errors import BohnenError
from bohnen.session.core.flow import Screen, Work
from bohnen.session.core.page import Effects, Page, Settings
from bohnen.session.core.storage import Json
from bohnen.session.core.views import Call, Scene, SideName, Status
from bohnen.session.play.play import Play

ScreenName = Literal[
    "analysis",
    "editor",
    "lessons",
    "mistakes",
    "moves",
    "play",
    "progress",
    "puzzle",
    "puzzles",
    "review",
    "why",
]


class View(TypedDict):
    screen: ScreenName
    address: str
    scene: Scene
    status: Status
    panel: Any
    """Its type follows from the screen."""
    job: Call | None


class Outcome(TypedDict):
    state: Json
    view: View
    effects: Effects


def screen_class(name: ScreenName) -> type[Screen]:
    """Imported late, since only the game is needed for the first move."""
    match name:
        case "analysis":
            from bohnen.session.study.analysis import Analysis

            return Analysis
        case "editor":
            from bohnen.session.study.editor import Editor

            return Editor
        case "lessons":
            from bohnen.session.learn.lessons import Lessons

            return Lessons
        case "mistakes":
            from bohnen.session.learn.mistakes import Mistakes

            return Mistakes
        case "moves":
            from bohnen.session.play.moves import Moves

            return Moves
        case "play":
            return Play
        case "progress":
            from bohnen.session.learn.progress import Progress

            return Progress
        case "puzzle":
            from bohnen.session.learn.puzzle import Puzzle

            return Puzzle
        case "puzzles":
            from bohnen.session.learn.puzzles import Puzzles

            return Puzzles
        case "review":
            from bohnen.session.study.review import Review

            return Review
        case "why":
            from bohnen.session.study.why import Why

            return Why


def open_address(page: Page, address: str, seed: Json) -> Outcome:
    """Open `#/SCREEN` or `#/SCREEN/NAME`. Any other address leads to the game."""
    if not address.startswith("#/") or "=" in address:
        return _outcome(Play.open(page, "", seed))
    screen, _, name = unquote(address.removeprefix("#/")).strip("/").partition("/")
    if screen and screen not in get_args(ScreenName):
        raise BohnenError(f"there is no screen {screen!r}", "no-such-screen")
    return _outcome(screen_class(cast(ScreenName, screen or "play")).open(page, name, seed))


def update(page: Page, screen: ScreenName, state: Json, event: Call) -> Outcome:
    current = screen_class(screen)(page, **state)
    _invoke(current, "on", event)
    return _outcome(current)


def work(page: Page, screen: ScreenName, state: Json, job: Call) -> Work:
    return cast(Work, _invoke(screen_class(screen)(page, **state), "job", job))


def first_views() -> dict[SideName, View]:
    """A new game for each beginner. The build supplies them, to be drawn while Python loads."""

    def first_view(beginner: SideName) -> View:
        settings: Settings = {
            "power": 1,
            "even": False,
            "beginner": beginner,
            "autoMove": False,
            "newcomer": False,
        }
        page = Page({"settings": settings, "game": "", "today": "", "stored": {"": {}}, "data": {}})
        return _view(Play.open(page, "", {})) | {"job": None}

    return {side: first_view(side) for side in get_args(SideName)}


def _view(screen: Screen) -> View:
    return {
        "screen": cast(ScreenName, screen.name),
        "address": screen.address(),
        "scene": screen.scene(),
        "status": screen.status(),
        "panel": screen.panel(),
        "job": screen.job(),
    }


def _invoke(screen: Screen, kind: str, called: Call) -> object:
    arguments = dict(called)
    return getattr(screen, f"{kind}_{arguments.pop('type')}")(**arguments)


def _outcome(screen: Screen) -> Outcome:
    state = {
        each.name: getattr(screen, each.name) for each in fields(screen) if each.name != "page"
    }
    return {"state": state, "view": _view(screen), "effects": screen.page.effects}
