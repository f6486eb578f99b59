"""What screens and dialogs are: a place, the events that change it, and the view that follows."""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, ClassVar, ParamSpec, Protocol, Self

from bohnen.ai import Engine
from bohnen.session.core.page import Page
from bohnen.session.core.route import Place, Route
from bohnen.session.core.views import Call, Hole, Scene, Status

Job = Generator[Call | None, None, Call]
"""It yields between slices, an event if it has news, and returns its result as an event."""
_Arguments = ParamSpec("_Arguments")

# A press waits for the slice that is running.
SLICE_SECONDS = 0.01

engine = Engine()


@dataclass
class Flow:
    """A screen or a dialog, rebuilt from its fields for every request.

    The `route` is kept in the history. The other fields are a cache: they hold only what JSON
    can, and are lost on leaving or reloading. What must not be lost goes into the storage.

    A method `on_NAME` is the event of that name, and a generator `job_NAME` is long work that
    `job` can ask for.
    """

    name: ClassVar[str]
    """That of the page's renderer."""
    page: Page
    route: Route

    @classmethod
    def open(cls, page: Page, route: Any) -> Self:
        """Called on every arrival, also by Back or a reload. A `BohnenError` refuses the place."""
        return cls(page, route)

    def panel(self) -> object:
        """What the renderer draws. The return type goes into the page's types."""
        raise NotImplementedError

    def job(self) -> Call | None:
        """The work that should run now. It goes on for as long as the answer stays the same."""
        return None

    def on_refresh(self) -> None:
        """A setting has changed, or another tab has written to the storage."""

    def on_escape(self) -> None:
        self.page.go_back()

    def on_go(self, place: Place) -> None:
        self.page.navigations.append(("push", place))


class Dialog(Flow):
    pass


class Screen(Flow):
    def scene(self) -> Scene:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    def on_press(self, hole: Hole) -> None:
        """A pit or a store was pressed."""

    def on_skip(self, hole: Hole) -> None:
        """A press that has cut an animation short."""

    def on_step(self, plies: int) -> None:
        """An arrow. Home and End step further than any game is long."""

    def on_space(self) -> None:
        """The key that goes on."""

    def on_hint(self) -> None:
        """The key, or the button, for help."""

    def on_undo(self) -> None:
        """The key, or the button, that takes back."""

    def on_resume(self) -> None:
        """A dialog over the screen has written to the storage."""


def call(
    method: Callable[_Arguments, object], *unnamed: _Arguments.args, **named: _Arguments.kwargs
) -> Call:
    """A flow's event or job with its arguments, for the page to hand back."""
    if unnamed:
        raise TypeError("the arguments of an event or a job go by name")
    return {"type": method.__name__.partition("_")[2], **named}


def go_to(route: Route) -> Call:
    """The event that opens a place."""
    return {"type": "go", "place": route.place()}


class Resumable(Protocol):
    def step(self, seconds: float, /) -> bool: ...


def in_slices(work: Resumable) -> Generator[None, None, None]:
    while not work.step(SLICE_SECONDS):
        yield None
