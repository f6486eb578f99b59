"""The list of puzzles: the themes, or one theme's puzzles by difficulty. The board has the next."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Self, TypedDict

from bohnen.coach.puzzle_record import PuzzleRecord
from bohnen.coach.puzzles import GRADES, Puzzle, Theme, all_puzzles
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.session.core.flow import Screen, call
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Action, Call, Hole, Scene, Status, action
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.session.learn.solved import solved
from bohnen.session.routes import (
    PuzzleRoute,
    PuzzlesRoute,
)

THEME_NAME = TextGroup("puzzles.themes", Theme)
THEME_ADVICE = TextGroup("puzzles.advice", Theme)
GRADE_NAME = TextGroup("puzzles.grades", GRADES)
THEME_CODES = frozenset(theme.value for theme in Theme)


class PuzzleTally(TypedDict):
    label: Text
    solved: int
    count: int


class ThemeRow(PuzzleTally):
    event: Call


class ListedPuzzle(TypedDict):
    id: str
    is_solved: bool


class GradeGroup(PuzzleTally):
    puzzles: list[ListedPuzzle]


class PuzzlesPanel(TypedDict):
    title: Text
    advice: Text | None
    themes: list[ThemeRow]
    grades: list[GradeGroup]
    actions: list[Action]


def show_list(page: Page, is_from_list: bool) -> None:
    """Without piling up screens, which would all have to be closed on the way to the game."""
    if is_from_list:
        page.go_back()
    else:
        page.go(PuzzlesRoute(), replace=True)


def puzzles_of(theme: str) -> list[Puzzle]:
    """Those of a theme, or all for ""."""
    return [puzzle for puzzle in all_puzzles() if theme in ("", puzzle.theme.value)]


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
        return {
            **AGAINST_COMPUTER.scene(Game(start=self._next.position)),
            "inviting": [],
        }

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
                *[action(daily, call(self.on_choose, puzzle="daily"))] * (not self.route.theme),
            ],
        }

    def panel(self) -> PuzzlesPanel:
        theme = self.route.theme
        return {
            "title": THEME_NAME(theme) if theme else text("puzzles.title"),
            "advice": THEME_ADVICE(theme) if theme else None,
            "themes": [] if theme else [self._row(each.value) for each in Theme],
            "grades": self._groups() if theme else [],
            "actions": [action(text("puzzles.all"), call(self.on_list))] * bool(theme),
        }

    def on_press(self, hole: Hole) -> None:
        self.on_space()

    def on_space(self) -> None:
        self.on_choose(self._next.id)

    def on_choose(self, puzzle: str) -> None:
        self.page.go(PuzzleRoute(puzzle, self.route.theme, is_from_list=True))

    def on_choose_theme(self, theme: str) -> None:
        self.page.go(PuzzlesRoute(theme, is_from_list=True))

    def on_list(self) -> None:
        show_list(self.page, self.route.is_from_list)

    @cached_property
    def _solved(self) -> set[str]:
        return solved(self.page.storage, "puzzles")

    @cached_property
    def _record(self) -> PuzzleRecord:
        return PUZZLE_RECORD.load(self.page.storage)

    @cached_property
    def _next(self) -> Puzzle:
        return self._record.next_puzzle(puzzles_of(self.route.theme), self._solved)

    def _tally(self, label: Text, puzzles: list[Puzzle]) -> PuzzleTally:
        done = sum(puzzle.id in self._solved for puzzle in puzzles)
        return {"label": label, "solved": done, "count": len(puzzles)}

    def _row(self, theme: str) -> ThemeRow:
        event = call(self.on_choose_theme, theme=theme)
        return {**self._tally(THEME_NAME(theme), puzzles_of(theme)), "event": event}

    def _groups(self) -> list[GradeGroup]:
        puzzles = puzzles_of(self.route.theme)
        return [
            {
                **self._tally(GRADE_NAME(grade), alike),
                "puzzles": [{"id": p.id, "is_solved": p.id in self._solved} for p in alike],
            }
            for grade in GRADES
            if (alike := [puzzle for puzzle in puzzles if puzzle.grade == grade])
        ]
