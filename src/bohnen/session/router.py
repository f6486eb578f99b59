"""The one loop: a place opens a screen or a dialog, and an event turns it into the next view."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import fields
from typing import Any, NotRequired, TypedDict, cast, get_args

from bohnen.session import routes
from bohnen.session.core.flow import Flow, Job, Screen
from bohnen.session.core.page import Context, Effects, HistoryChange, Page
from bohnen.session.core.route import Place, Route
from bohnen.session.core.storage import Json, Slot, Storage
from bohnen.session.core.views import Call, Scene, SideName, Status
from bohnen.session.play.play import PlayScreen


class View(TypedDict):
    """A dialog or a screen as it stands."""

    place: Place
    cache: Json
    renderer: str
    panel: Any
    """Its type follows from the renderer."""
    job: Call | None


class ScreenView(View):
    address: str
    scene: Scene
    status: Status


class Change(TypedDict):
    """Going back has no view."""

    history: HistoryChange
    screen: NotRequired[ScreenView]
    dialog: NotRequired[View]


class Update(TypedDict):
    changes: list[Change]
    """First that of the flow which was asked, and then the places that it leads to."""
    effects: Effects
    has_written: bool


class Finished(TypedDict):
    event: Call
    effects: Effects


def flow_class(route: type[Route]) -> type[Flow]:
    """Imported late, since only the game is needed for the first move."""
    match route:
        case routes.MovesRoute:
            from bohnen.session.play.moves import MovesScreen

            return MovesScreen
        case routes.TrialRoute:
            from bohnen.session.play.trial import TrialScreen

            return TrialScreen
        case routes.MenuRoute:
            from bohnen.session.play.menu import MenuDialog

            return MenuDialog
        case routes.ThisGameRoute:
            from bohnen.session.play.this_game import ThisGameDialog

            return ThisGameDialog
        case routes.InviteRoute:
            from bohnen.session.play.friend_dialogs import InviteDialog

            return InviteDialog
        case routes.SendRoute:
            from bohnen.session.play.friend_dialogs import SendDialog

            return SendDialog
        case routes.WhichGameRoute:
            from bohnen.session.play.friend_dialogs import WhichGameDialog

            return WhichGameDialog
        case routes.ReviewRoute:
            from bohnen.session.study.review import ReviewScreen

            return ReviewScreen
        case routes.AnalysisRoute:
            from bohnen.session.study.analysis import AnalysisScreen

            return AnalysisScreen
        case routes.EditorRoute:
            from bohnen.session.study.editor import EditorScreen

            return EditorScreen
        case routes.WhyRoute:
            from bohnen.session.study.why import WhyScreen

            return WhyScreen
        case routes.LessonsRoute:
            from bohnen.session.learn.lessons import LessonsScreen

            return LessonsScreen
        case routes.PuzzlesRoute:
            from bohnen.session.learn.puzzles import PuzzlesScreen

            return PuzzlesScreen
        case routes.PuzzleRoute:
            from bohnen.session.learn.puzzle import PuzzleScreen

            return PuzzleScreen
        case routes.MistakesRoute:
            from bohnen.session.learn.mistakes import MistakesScreen

            return MistakesScreen
        case routes.ProgressRoute:
            from bohnen.session.learn.progress import ProgressScreen

            return ProgressScreen
        case routes.GamesRoute:
            from bohnen.session.transfer.game_list import GamesDialog

            return GamesDialog
        case routes.ImportRoute:
            from bohnen.session.transfer.import_dialog import ImportDialog

            return ImportDialog
        case routes.ShareRoute:
            from bohnen.session.transfer.share import ShareDialog

            return ShareDialog
    return PlayScreen


def all_slots() -> list[Slot[Any]]:
    """All that the features store besides games, and that a backup therefore holds."""
    from bohnen.session.games.reviews import MISTAKES, REVIEWS
    from bohnen.session.learn.exercise_log import EXERCISE_LOGS
    from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
    from bohnen.session.learn.solved import PROGRESS
    from bohnen.session.study.draft import DRAFT
    from bohnen.session.study.variations import VARIATIONS

    return [DRAFT, EXERCISE_LOGS, MISTAKES, PROGRESS, PUZZLE_RECORD, REVIEWS, VARIATIONS]


def open_place(page: Page, place: Place | str, history: HistoryChange) -> Update:
    """A place, or the address of one."""
    route = routes.route_at(place) if isinstance(place, str) else routes.route_of(place)
    return _follow(_opened(page, route), history)


def update(page: Page, place: Place, cache: Json, event: Call) -> Update:
    flow = _rebuilt(page, place, cache)
    _invoke(flow, "on", event)
    return _follow(flow, "stay")


def work(
    page: Page, place: Place, cache: Json, job: Call
) -> Generator[Call | None, None, Finished]:
    event = yield from cast(Job, _invoke(_rebuilt(page, place, cache), "job", job))
    return {"event": event, "effects": page.effects}


def first_views() -> dict[SideName, ScreenView]:
    """A new game for each beginner. The build supplies them, to be drawn while Python loads."""

    def first_view(beginner: SideName) -> ScreenView:
        flags = dict.fromkeys(("even", "autoMove", "autoMoveOffered"), False) | {"newcomer": True}
        context = {"settings": {"power": 1, "beginner": beginner, **flags}, "game": "", "today": ""}
        empty: Json = {"data": {}, "faults": {}, "stand_ins": {}}
        page = Page(cast(Context, context | empty), Storage({}), all_slots)
        view = _change(PlayScreen.open(page, routes.PlayRoute()), "stay")["screen"]
        return view | {"job": None, "cache": {}}

    return {side: first_view(side) for side in get_args(SideName)}


def _follow(flow: Flow, history: HistoryChange) -> Update:
    page = flow.page
    changes = [_change(flow, history)]
    while page.navigations:
        history, place = page.navigations.pop(0)
        changes.append(
            _change(_opened(page, routes.route_of(place)), history)
            if place
            else {"history": history}
        )
    return {"changes": changes, "effects": page.effects, "has_written": bool(page.storage.writes)}


def _opened(page: Page, route: Route) -> Flow:
    return flow_class(type(route)).open(page, route)


def _rebuilt(page: Page, place: Place, cache: Json) -> Flow:
    route = routes.route_of(place)
    return flow_class(type(route))(page, route, **cache)


def _invoke(flow: Flow, kind: str, called: Call) -> object:
    arguments = dict(called)
    return getattr(flow, f"{kind}_{arguments.pop('type')}")(**arguments)


def _change(flow: Flow, history: HistoryChange) -> Change:
    cached = (each.name for each in fields(flow) if each.name not in ("page", "route"))
    view: View = {
        "place": flow.route.place(),
        "cache": {name: getattr(flow, name) for name in cached},
        "renderer": flow.name,
        "panel": flow.panel(),
        "job": flow.job(),
    }
    if not isinstance(flow, Screen):
        return {"history": history, "dialog": view}
    address, scene, status = flow.route.address(), flow.scene(), flow.status()
    return {
        "history": history,
        "screen": {**view, "address": address, "scene": scene, "status": status},
    }
