"""The lessons: each step says one thing, and sets an exercise on the board."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from bohnen.coach.lessons import LESSONS
from bohnen.coach.strategy import EXERCISES_A_LESSON, exercises_on
from bohnen.coach.topics import Topic
from bohnen.errors import BohnenError
from bohnen.session.core.flow import call
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Action, Status, action
from bohnen.session.games import current
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.saved import read_game
from bohnen.session.learn.course import LESSON_IDS, LESSON_TITLE, RULES_IDS, next_lesson
from bohnen.session.learn.exercise import ExercisePanel, ExerciseScreen
from bohnen.session.learn.exercise_log import Help
from bohnen.session.learn.judge import Judge
from bohnen.session.learn.lesson_judges import RulesJudge, StrategyJudge
from bohnen.session.learn.solved import PROGRESS, mark_solved
from bohnen.session.routes import LessonsRoute, PlayRoute

_RULES_STEPS = {lesson.id: lesson.steps for lesson in LESSONS}
_RULES_TEACHING = TextGroup(
    "lessons.teachings", [step.id for each in LESSONS for step in each.steps]
)
_RULE_OF_THUMB = TextGroup("strategy.rules", Topic)
_STRATEGY_TEACHING = TextGroup(
    "strategy.teachings",
    [f"{topic.value}-{step + 1}" for topic in Topic for step in range(EXERCISES_A_LESSON)],
)


@dataclass
class LessonsScreen(ExerciseScreen):
    name = "lessons"
    help_steps = (Help.PIT,)
    route: LessonsRoute

    @classmethod
    def open(cls, page: Page, route: LessonsRoute) -> Self:
        """The lesson of this id, or else the first that is not yet done."""
        if route.lesson and route.lesson not in LESSON_IDS:
            raise BohnenError("there is no such lesson", "no-such-lesson")
        page.change_settings({"newcomer": False})
        screen = cls(page, route)
        route.lesson = route.lesson or next_lesson(screen._done) or LESSON_IDS[0]
        page.announce(*screen._rule, screen._teaching)
        return screen

    @property
    def key(self) -> str:
        return f"{self.route.lesson}-{self.route.step + 1}"

    @property
    def judge(self) -> Judge:
        if self._is_on_rules:
            return RulesJudge(_RULES_STEPS[self.route.lesson][self.route.step])
        self.page.require_data("strategy")
        return StrategyJudge(exercises_on(Topic(self.route.lesson))[self.route.step])

    @property
    def has_previews(self) -> bool:
        """In the lessons on the rules, a preview would be the answer."""
        return not self._is_on_rules

    def status(self) -> Status:
        status = super().status()
        if self.is_solved and self._ends_a_part:
            learnt = text("lessons.rulesLearnt" if self._is_on_rules else "lessons.allLearnt")
            status["next"] = [*status["next"], learnt]
        return status

    def about(self) -> ExercisePanel:
        route, teaching = self.route, self._teaching
        is_past = route.moves and not self._is_on_rules
        title = LESSON_TITLE(route.lesson)
        return {
            "title": text("lessons.stepOf", title=title, step=route.step + 1, steps=self._steps),
            "rule": self._rule,
            "words": [text("strategy.atFirst", teaching=teaching) if is_past else teaching],
            "actions": [],
            "lessons": [
                text(
                    "lessons.solved" if each in self._done else "lessons.open",
                    number=number,
                    title=LESSON_TITLE(each),
                )
                for number, each in enumerate(LESSON_IDS, 1)
            ],
            "lesson": LESSON_IDS.index(route.lesson),
        }

    def help_actions(self) -> list[Action]:
        """Help is offered only after a miss, so that the first thought is the player's own."""
        miss = self.log.miss
        return super().help_actions() if miss and miss[0] == self.turn else []

    def ways_on(self) -> list[Action]:
        if not self._is_last_step:
            return super().ways_on()
        label, following = text("lessons.nextLesson"), LESSON_IDS.index(self.route.lesson) + 1
        if not self._ends_a_part:
            return [self.next_action(label, primary=True)]
        play = action(text("lessons.playNow"), call(self.on_play), primary=True)
        return [play, *[action(label, call(self.on_choose, index=following))] * self._is_on_rules]

    def note_solved(self) -> None:
        if self._is_last_step:
            mark_solved(self.page.storage, "lessons", self.route.lesson)

    def go_on(self) -> None:
        if self._is_last_step:
            self.on_choose(LESSON_IDS.index(self.route.lesson) + 1)
        else:
            self.route.step += 1
            self.page.announce(self._teaching)

    def on_space(self) -> None:
        if self.is_solved and self._ends_a_part:
            self.on_play()
        else:
            super().on_space()

    def on_choose(self, index: int) -> None:
        self.route = LessonsRoute(LESSON_IDS[index])
        self.page.announce(*self._rule, self._teaching)

    def on_play(self) -> None:
        own = read_game(self.page.storage, self.page.game_id)
        if own and own.is_at_its_end:
            current.begin(self.page, current.new_game(self.page, AGAINST_COMPUTER))
        self.page.go(PlayRoute())

    @cached_property
    def _done(self) -> list[str]:
        return PROGRESS.load(self.page.storage)["lessons"]

    @property
    def _is_on_rules(self) -> bool:
        return self.route.lesson in RULES_IDS

    @property
    def _rule(self) -> list[Text]:
        return [] if self._is_on_rules else [_RULE_OF_THUMB(self.route.lesson)]

    @property
    def _teaching(self) -> Text:
        if self._is_on_rules:
            return _RULES_TEACHING(_RULES_STEPS[self.route.lesson][self.route.step].id)
        return _STRATEGY_TEACHING(self.key)

    @property
    def _steps(self) -> int:
        return len(_RULES_STEPS[self.route.lesson]) if self._is_on_rules else EXERCISES_A_LESSON

    @property
    def _is_last_step(self) -> bool:
        return self.route.step == self._steps - 1

    @property
    def _ends_a_part(self) -> bool:
        """The rules and the strategy each end with a game."""
        return self._is_last_step and self.route.lesson in (RULES_IDS[-1], LESSON_IDS[-1])
