"""The list of puzzles: the themes, or one theme's puzzles by difficulty. The board has the next."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, Self, TypedDict

from bohnen.coach.puzzle_record import PuzzleRecord
from bohnen.coach.puzzles import GRADES, Puzzle, Theme, all_puzzles
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.session.core.flow import Screen, call
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Call, Hole, Scene, Status, action
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.learn.exercise_log import EXERCISE_LOGS, ExerciseLogs
from bohnen.session.learn.puzzle_judge import THEME_ADVICE
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.session.learn.solved import PROGRESS
from bohnen.session.routes import PuzzleRoute, PuzzlesRoute

THEME_NAME = TextGroup("puzzles.themes", Theme)
GRADE_NAME = TextGroup("puzzles.grades", GRADES)
THEME_CODES = frozenset(theme.value for theme in Theme)


class ListedPuzzle(TypedDict):
    id: str
    state: Literal["new", "missed", "solved"]


class PuzzleGroup(TypedDict):
    """A theme, which leads to its own list, or a grade, which unfolds."""

    id: str
    label: Text
    solved: int
    count: int
    event: Call
    puzzles: list[ListedPuzzle] | None
    """Empty while a grade is folded, and None for a theme."""


class PuzzlesPanel(TypedDict):
    title: Text
    advice: Text | None
    groups: list[PuzzleGroup]
    row: str
    """The id of the group or the puzzle to bring into view."""


def puzzles_of(theme: str) -> list[Puzzle]:
    """Those of a theme, or all for ""."""
    return [puzzle for puzzle in all_puzzles() if theme in ("", puzzle.theme.value)]


def next_puzzle(
    theme: str, record: PuzzleRecord, solved: Collection[str], logs: ExerciseLogs, last: str = ""
) -> Puzzle:
    """Never the `last` one, even where all are solved."""
    skipped = {key for key, log in logs.items() if log.left == "skipped"}
    return record.next_puzzle((p for p in puzzles_of(theme) if p.id != last), solved, skipped)


@dataclass
class PuzzlesScreen(Screen):
    name = "puzzles"
    route: PuzzlesRoute

    def __post_init__(self) -> None:
        self.page.require_data("puzzles")

    @classmethod
    def open(cls, page: Page, route: PuzzlesRoute) -> Self:
        if route.theme and route.theme not in THEME_CODES:
            raise BohnenError("there is no such theme", "no-such-puzzle")
        return cls(page, route)

    def scene(self) -> Scene:
        return AGAINST_COMPUTER.scene(Game(start=self._next.position))

    def status(self) -> Status:
        record, today = self._record, date.fromisoformat(self.page.today)
        # Puzzles of an earlier collection count too.
        words = [text("puzzles.solvedCount", count=len(self._solved))] * bool(self._solved)
        words += [text("puzzles.rating", rating=record.rating)] * bool(record.results)
        if days := record.streak(today):
            words.append(text("puzzles.streak", count=days))
        label = text("puzzles.next") if words else text("puzzles.start")
        daily = text("puzzles.dailyDone") if today in record.days else text("puzzles.daily")
        return {
            "next": words or [text("puzzles.welcome")],
            "actions": [
                action(label, call(self.on_space), primary=True),
                action(daily, call(self.on_daily)),
            ],
        }

    def panel(self) -> PuzzlesPanel:
        theme = self.route.theme
        groups = map(self._grade, GRADES) if theme else map(self._theme, Theme)
        return {
            "title": THEME_NAME(theme) if theme else text("puzzles.title"),
            "advice": THEME_ADVICE(theme) if theme else None,
            "groups": [group for group in groups if group["count"]],
            "row": self.route.row,
        }

    def on_press(self, hole: Hole) -> None:
        self.on_space()

    def on_space(self) -> None:
        self.page.go(PuzzleRoute(self._next.id, self.route.theme, is_from_list=True))

    def on_daily(self) -> None:
        self.page.go(PuzzleRoute("daily", is_from_list=True))

    def on_choose(self, puzzle: str) -> None:
        self.route.row = puzzle
        self.page.go(PuzzleRoute(puzzle, self.route.theme, is_from_list=True))

    def on_choose_theme(self, theme: str) -> None:
        self.route.row = theme
        self.page.go(PuzzlesRoute(theme))

    def on_unfold(self, grade: int | None) -> None:
        self.route.grade, self.route.row = grade, str(grade or "")

    @cached_property
    def _solved(self) -> set[str]:
        return set(PROGRESS.load(self.page.storage)["puzzles"])

    @cached_property
    def _record(self) -> PuzzleRecord:
        return PUZZLE_RECORD.load(self.page.storage)

    @cached_property
    def _next(self) -> Puzzle:
        logs = EXERCISE_LOGS.load(self.page.storage)
        return next_puzzle(self.route.theme, self._record, self._solved, logs)

    def _group(self, name: str, label: Text, puzzles: list[Puzzle], event: Call) -> PuzzleGroup:
        solved = sum(puzzle.id in self._solved for puzzle in puzzles)
        return PuzzleGroup(
            id=name, label=label, solved=solved, count=len(puzzles), event=event, puzzles=None
        )

    def _theme(self, theme: Theme) -> PuzzleGroup:
        event = call(self.on_choose_theme, theme=theme.value)
        return self._group(theme.value, THEME_NAME(theme), puzzles_of(theme.value), event)

    def _grade(self, grade: int) -> PuzzleGroup:
        puzzles = [puzzle for puzzle in puzzles_of(self.route.theme) if puzzle.grade == grade]
        is_open = grade == self.route.grade
        event = call(self.on_unfold, grade=None if is_open else grade)
        group = self._group(str(grade), GRADE_NAME(grade), puzzles, event)
        return group | {"puzzles": [self._listed(puzzle.id) for puzzle in puzzles if is_open]}

    def _listed(self, puzzle: str) -> ListedPuzzle:
        if puzzle in self._solved:
            return {"id": puzzle, "state": "solved"}
        return {"id": puzzle, "state": "missed" if puzzle in self._record.results else "new"}
