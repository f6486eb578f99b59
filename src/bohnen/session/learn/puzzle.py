"""One puzzle, and what it counts for: the rating, and the streak of days."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Self

from bohnen.coach.puzzle_record import PuzzleRecord
from bohnen.coach.puzzles import Puzzle, find_puzzle, puzzle_of_the_day
from bohnen.session.core.flow import call, go_to
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, action
from bohnen.session.games.reasons import why_route
from bohnen.session.learn.exercise import ExercisePanel, ExerciseScreen
from bohnen.session.learn.exercise_log import Help
from bohnen.session.learn.puzzle_judge import PuzzleJudge, explained
from bohnen.session.learn.puzzle_record import PUZZLE_RECORD
from bohnen.session.learn.puzzles import GRADE_NAME, THEME_CODES, THEME_NAME, next_puzzle
from bohnen.session.learn.solved import PROGRESS, mark_solved
from bohnen.session.routes import AnalysisRoute, PuzzleRoute, PuzzlesRoute


@dataclass
class PuzzleScreen(ExerciseScreen):
    name = "puzzle"
    help_steps = (Help.HINT, Help.PIT, Help.SOLUTION)
    route: PuzzleRoute

    def __post_init__(self) -> None:
        self.page.require_data("puzzles")

    @classmethod
    def open(cls, page: Page, route: PuzzleRoute) -> Self:
        screen = cls(page, route)
        if not route.puzzle or route.puzzle in THEME_CODES:
            route.theme = route.puzzle
            screen._set_next()
        elif not route.day:
            screen._set(route.puzzle)
        return screen

    @property
    def key(self) -> str:
        return self.route.puzzle

    @property
    def judge(self) -> PuzzleJudge:
        return PuzzleJudge(self._puzzle)

    @property
    def has_previews(self) -> bool:
        return False

    def about(self) -> ExercisePanel:
        panel: ExercisePanel = {
            "title": text("puzzles.daily" if self.route.day else "puzzles.one"),
            "facts": self._facts(),
            "words": [],
            "actions": [*self.skip_actions(), action(text("puzzles.all"), call(self.on_list))],
        }
        if self.is_solved:
            wrong = self.judge.question(self.game, self.log.miss)
            shown = why_route(wrong.start, self.players, explained(wrong))
            panel["actions"][:0] = [
                action(text("exercise.whyNot", pit=wrong.line[0]), go_to(shown)),
                action(text("panel.analyse"), go_to(AnalysisRoute(self.key))),
            ]
        return panel

    def ways_on(self) -> list[Action]:
        return [self.next_action(text("puzzles.next"), primary=True)]

    def note_miss(self) -> None:
        self._rate(0)

    def note_solved(self) -> None:
        self._rate(0.5 if self.log.help else 1)
        mark_solved(self.page.storage, "puzzles", self.key)
        if self.route.day:
            self._save(self._record.with_day(date.fromisoformat(self.route.day)))

    def go_on(self) -> None:
        if not self.is_solved:
            self.write_log(self.log._replace(left="skipped"))
        self._set_next()

    def on_list(self) -> None:
        """Without piling up screens, which would all have to be closed on the way to the game."""
        if self.route.is_from_list:
            self.page.go_back()
        else:
            self.page.go(PuzzlesRoute(), replace=True)

    @cached_property
    def _record(self) -> PuzzleRecord:
        return PUZZLE_RECORD.load(self.page.storage)

    @cached_property
    def _solved(self) -> set[str]:
        return set(PROGRESS.load(self.page.storage)["puzzles"])

    @property
    def _puzzle(self) -> Puzzle:
        return find_puzzle(self.route.puzzle)

    def _set_next(self) -> None:
        route = self.route
        self._set(next_puzzle(route.theme, self._record, self._solved, self.logs, route.puzzle).id)

    def _set(self, puzzle: str) -> None:
        route, daily = self.route, puzzle_of_the_day(date.fromisoformat(self.page.today)).id
        if puzzle != route.puzzle:
            route.rating_change = 0
        route.puzzle = daily if puzzle == "daily" else puzzle
        route.day = self.page.today if route.puzzle == daily else ""

    def _rate(self, score: float) -> None:
        if self.key not in self._record.results and self.key not in self._solved:
            before = self._record.rating
            self._save(self._record.with_result(self._puzzle, score))
            self.route.rating_change = self._record.rating - before

    def _save(self, record: PuzzleRecord) -> None:
        self._record = record
        PUZZLE_RECORD.save(self.page.storage, record)

    def _facts(self) -> list[Text]:
        puzzle, route, record = self._puzzle, self.route, self._record
        facts = [GRADE_NAME(puzzle.grade)]
        if self.log.help or route.theme or self.is_solved:
            facts.append(THEME_NAME(puzzle.theme))
        if not self.is_solved:
            if route.moves or self.log.help:
                facts.append(text("puzzles.toWin" if puzzle.margin else "puzzles.toDraw"))
            if puzzle.moves > 1:
                facts.append(text("puzzles.moveOf", number=self.turn + 1, count=puzzle.moves))
            return facts + [text("puzzles.solvedBefore")] * (self.key in self._solved)
        if route.rating_change:
            facts.append(text("puzzles.rated", rating=record.rating, change=route.rating_change))
        if route.day and (day := date.fromisoformat(route.day)) in record.days:
            facts.append(text("puzzles.days", count=record.streak(day)))
        return facts
