"""My mistakes: a round through the errors of one game, or through all that are due."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Self

from bohnen.coach.mistakes import RIGHT_ANSWERS, Mistake
from bohnen.coach.tries import JudgingTry, TryGrade
from bohnen.game import Game
from bohnen.rules import Pit, Position
from bohnen.session.core.flow import Job, call, engine, go_to, in_slices
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import Action, Call, Mark, action
from bohnen.session.games.reasons import explanation, question_route
from bohnen.session.games.reviews import MISTAKES, Mistakes, whats_waiting
from bohnen.session.learn.exercise import ExercisePanel, ExerciseScreen
from bohnen.session.learn.exercise_log import Help
from bohnen.session.learn.judge import Judge, Ruling, accepted, refuted, rejected
from bohnen.session.routes import MistakesRoute


@dataclass
class MistakeJudge(Judge):
    mistake: Mistake
    searched: Ruling | None
    better: Pit | None

    @property
    def start(self) -> Position:
        return self.mistake.position

    def solution(self, game: Game) -> Pit:
        return self.mistake.best

    def ruling(self, game: Game, pit: Pit) -> Ruling | None:
        if pit == self.mistake.best:
            return accepted([pit])
        return self.searched if self.searched and self.searched["line"][0] == pit else None

    def praise(self, game: Game) -> list[Text]:
        return [
            text("mistakes.goodEnough", pit=self.better) if self.better else text("panel.right")
        ]

    def task(self, game: Game) -> list[Text]:
        if not game.plies:
            return [text("mistakes.task", pit=self.mistake.played)]
        return [text("mistakes.better", pit=game.moves[0], played=self.mistake.played)] * (
            not self.better and game.moves[0] != self.mistake.played
        )

    def marks(self, game: Game) -> list[Mark]:
        played = text("mistakes.played")
        return [{"hole": self.mistake.played, "kind": "mistake", "tag": "?", "spoken": played}]


@dataclass
class EndOfRound(Judge):
    """Nothing is left to solve."""

    words: list[Text]

    @property
    def start(self) -> Position:
        return Position()

    def is_solved(self, game: Game) -> bool:
        return True

    def praise(self, game: Game) -> list[Text]:
        return []

    def task(self, game: Game) -> list[Text]:
        return self.words


@dataclass
class MistakesScreen(ExerciseScreen):
    name = "mistakes"
    help_steps = (Help.SOLUTION,)
    route: MistakesRoute
    searched: Ruling | None = None
    """On the last try that took a search."""

    def __post_init__(self) -> None:
        if self.route.position and not self._mistake:
            self.route = MistakesRoute(self.route.game, day=self.page.today)

    @classmethod
    def open(cls, page: Page, route: MistakesRoute) -> Self:
        screen = cls(page, route)
        if not route.day:
            screen._set_next()
        return screen

    @property
    def key(self) -> str:
        """On another day a mistake is a new exercise."""
        return f"{self.route.day}/{self.route.position}"

    @property
    def judge(self) -> Judge:
        if self._mistake:
            return MistakeJudge(self._mistake, self.searched, self.route.better)
        return EndOfRound(self._closing_words())

    def about(self) -> ExercisePanel:
        mistake, number = self._mistake, self.route.number
        title, about = text("mistakes.title"), text("mistakes.about")
        panel: ExercisePanel = {"title": title, "words": [about], "actions": self.skip_actions()}
        if not mistake:
            return panel
        panel["facts"] = [text("mistakes.number", number=number, count=number + len(self._to_come))]
        if self.is_solved or not self.log.is_clean:
            panel["words"] = [self._fate(mistake)]
        if self.is_solved and (found := self.game.moves[0]) != mistake.played:
            shown = question_route(mistake.position, self.players, mistake.played, found)
            panel["actions"] = [action(text("exercise.whyNot", pit=mistake.played), go_to(shown))]
        return panel

    def ways_on(self) -> list[Action]:
        if self._mistake:
            return super().ways_on()
        more = action(text("mistakes.practise"), call(self.on_practise_due), primary=True)
        back = action(text("panel.back"), call(self.on_escape), primary=not self._due)
        return [more, back] if self._due else [back]

    def job(self) -> Call | None:
        tried = self.route.tried
        if tried and not self.judge.ruling(self.game, tried):
            return call(self.job_judge, position=self.route.position, pit=tried)
        return None

    def job_judge(self, position: str, pit: Pit) -> Job:
        self.page.require_knowledge()
        mistake = self._stored[position]
        judging = JudgingTry(Game(start=mistake.position), pit, mistake.played, engine)
        yield from in_slices(judging)
        judged = judging.run()
        move, ruling = judged.move, accepted([pit])
        if not judged.is_right:
            verdict = {
                TryGrade.SAME: text("mistakes.same"),
                TryGrade.NO_BETTER: text("mistakes.noBetter", pit=mistake.played),
            }.get(judged.grade, text("exercise.weaker"))
            why = explanation(self.players, move.played_line, move.best_line, move.reason)
            ruling = refuted(verdict, why) if move.judgement.blames else rejected([pit], verdict)
        better = move.best if judged.grade is TryGrade.GOOD else None
        return call(self.on_judged, ruling=ruling, better=better)

    def on_judged(self, ruling: Ruling, better: Pit | None) -> None:
        """After Back or a reload, a wrong try is judged again. That changes nothing."""
        line = ruling["line"]
        if line[0] != self.route.tried:
            return
        self.searched, self.route.better = ruling, better
        if self.log.miss != (0, line[0]):
            self.page.animate(Game(line, self.judge.start), len(line) - 1)
        self.settle(ruling)

    def on_practise_due(self) -> None:
        self.page.go(MistakesRoute(), replace=True)

    def on_again(self) -> None:
        super().on_again()
        if not self.route.moves:
            self.route.better = None

    def note_miss(self) -> None:
        self._note_answer(is_right=False)

    def note_solved(self) -> None:
        self._note_answer(is_right=True)

    def go_on(self) -> None:
        if mistake := self._mistake:
            self.route.right += self.is_solved and mistake.needed < RIGHT_ANSWERS
            self._set_next()

    @cached_property
    def _stored(self) -> Mistakes:
        return MISTAKES.load(self.page.storage)

    @property
    def _today(self) -> date:
        return date.fromisoformat(self.page.today)

    @property
    def _mistake(self) -> Mistake | None:
        return self._stored.get(self.route.position)

    @property
    def _due(self) -> list[str]:
        return [key for key, mistake in self._stored.items() if mistake.is_due(self._today)]

    @property
    def _to_come(self) -> list[str]:
        """A round goes through the stored order, so its place is one position."""
        keys, game = list(self._stored), self.route.game
        later = keys[keys.index(self.route.position) + 1 :] if self._mistake else keys
        chosen = {key for key in keys if game in self._stored[key].games} if game else {*self._due}
        return [key for key in later if key in chosen]

    def _set_next(self) -> None:
        route = self.route
        route.position, route.day = next(iter(self._to_come), ""), self.page.today
        route.number += bool(route.position)
        self.searched = route.better = None

    def _note_answer(self, is_right: bool) -> None:
        """Only the first answer counts."""
        if self._mistake and self.log.is_clean:
            self._stored[self.route.position] = self._mistake.answered(is_right, self._today)
            MISTAKES.save(self.page.storage, self._stored)

    def _fate(self, mistake: Mistake) -> Text:
        if not mistake.needed:
            return text("mistakes.learnt")
        days = mistake.days_to_wait(self._today)
        return text("mistakes.comesBack", count=days) if days else text("mistakes.dueAgain")

    def _closing_words(self) -> list[Text]:
        count = self.route.number
        done = [text("mistakes.done", right=self.route.right, count=count)] * bool(count)
        return [*done, whats_waiting(self._stored, self._today)]
