"""The lessons: each step says one thing, and sets an exercise on the board."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self, TypedDict

from bohnen.coach.lessons import LESSONS
from bohnen.coach.strategy import EXERCISES_A_LESSON, exercises_on
from bohnen.coach.topics import Topic
from bohnen.errors import BohnenError
from bohnen.rules import Pit
from bohnen.session.core.flow import Screen, call
from bohnen.session.core.page import Page
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import (
    Action,
    Hole,
    Scene,
    Status,
    action,
    offered,
    previews,
)
from bohnen.session.games import current
from bohnen.session.games.describe import why_no_move
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.reasons import why_route
from bohnen.session.games.saved import read_game
from bohnen.session.learn.course import (
    LESSON_IDS,
    RULES_IDS,
    lesson_title,
    next_lesson,
)
from bohnen.session.learn.exercises import RulesExercise, StrategyExercise
from bohnen.session.learn.solved import mark_solved, solved
from bohnen.session.routes import (
    LessonsRoute,
    PlayRoute,
)

_RULES_STEPS = {lesson.id: lesson.steps for lesson in LESSONS}
_RULES_TEACHING = TextGroup(
    "lessons.teachings", [step.id for each in LESSONS for step in each.steps]
)
_RULE_OF_THUMB = TextGroup("strategy.rules", Topic)
_STRATEGY_TEACHING = TextGroup(
    "strategy.teachings",
    [f"{topic.value}-{step + 1}" for topic in Topic for step in range(EXERCISES_A_LESSON)],
)


class LessonsPanel(TypedDict):
    title: Text
    rule: list[Text]
    """A strategy lesson's rule of thumb."""
    teaching: Text
    choices: list[Text]
    chosen: int


@dataclass
class LessonsScreen(Screen):
    name = "lessons"
    route: LessonsRoute
    has_missed: bool = False
    """At this turn. Help is offered only then, so that the first thought is the player's own."""
    is_helped: bool = False

    @classmethod
    def open(cls, page: Page, route: LessonsRoute) -> Self:
        """The lesson of this id, or else the first that is not yet done."""
        if route.lesson and route.lesson not in LESSON_IDS:
            raise BohnenError("there is no such lesson", "no-such-lesson")
        page.change_settings({"newcomer": False})
        route.lesson = route.lesson or next_lesson(page.storage) or LESSON_IDS[0]
        screen = cls(page, route)
        page.announce(*screen._rule, screen._teaching)
        return screen

    def scene(self) -> Scene:
        exercise = self._exercise
        game, marks = exercise.game, exercise.marks()
        is_open = not (exercise.is_solved or exercise.is_missed)
        if self.is_helped and is_open:
            pit, right = exercise.solution, text("lessons.rightPit")
            marks = [mark for mark in marks if mark["hole"] != pit]
            marks.append({"hole": pit, "kind": "advice", "tag": "★", "spoken": right})
        return {
            **AGAINST_COMPUTER.scene(game),
            "inviting": game.legal_moves() if is_open else [],
            "marks": marks,
            # In the lessons on the rules, a preview would be the answer.
            "previews": previews(game) if is_open and self.route.lesson not in RULES_IDS else [],
        }

    def status(self) -> Status:
        exercise = self._exercise
        words = exercise.words()
        if exercise.is_solved:
            if self._ends_a_part:
                is_rules = self.route.lesson in RULES_IDS
                words.append(text("lessons.rulesLearnt" if is_rules else "lessons.allLearnt"))
            return {"next": words, "actions": self._ways_on()}
        if exercise.is_missed:
            again = action(text("panel.again"), call(self.on_again), primary=True)
            why = action(text("why.show"), call(self.on_why))
            return {"next": words, "actions": [again, *offered((exercise.why(), why))]}
        if self.is_helped:
            return {"next": [*words[-1:], text("lessons.playPit", pit=exercise.solution)]}
        hint = action(text("lessons.help"), call(self.on_hint))
        return {"next": words, "actions": offered((self.has_missed, hint))}

    def panel(self) -> LessonsPanel:
        done, title = solved(self.page.storage, "lessons"), lesson_title(self.route.lesson)
        return {
            "title": text(
                "lessons.stepOf", title=title, step=self.route.step + 1, steps=self._steps
            ),
            "rule": self._rule,
            "teaching": self._teaching,
            "choices": [
                text(
                    "lessons.solved" if each in done else "lessons.open",
                    number=number,
                    title=lesson_title(each),
                )
                for number, each in enumerate(LESSON_IDS, 1)
            ],
            "chosen": LESSON_IDS.index(self.route.lesson),
        }

    def on_choose(self, index: int) -> None:
        self._show(LESSON_IDS[index], 0)

    def on_press(self, hole: Hole) -> None:
        exercise = self._exercise
        if exercise.is_solved or exercise.is_missed:
            self.on_space()
        elif isinstance(hole, int) and hole in exercise.game.legal_moves():
            self._play(hole)
        else:
            self.page.say(why_no_move(exercise.game, hole))

    def on_space(self) -> None:
        """What follows a try."""
        if not self._exercise.is_solved:
            self.on_again()
        elif not self._is_last_step:
            self._show(self.route.lesson, self.route.step + 1)
        elif self._ends_a_part:
            own = read_game(self.page.storage, self.page.game_id)
            if own and own.is_at_its_end:
                current.begin(self.page, current.new_game(self.page, AGAINST_COMPUTER))
            self.page.go(PlayRoute())
        else:
            self.on_choose(LESSON_IDS.index(self.route.lesson) + 1)

    def on_again(self) -> None:
        if self._exercise.is_missed:
            self.route.moves = list(self._exercise.before_the_try())

    def on_undo(self) -> None:
        self.on_again()

    def on_hint(self) -> None:
        self.on_again()
        self.is_helped = True

    def on_why(self) -> None:
        if why := self._exercise.why():
            self.on_again()
            self.page.go(why_route(self._exercise.game.position, AGAINST_COMPUTER, why))

    def _show(self, lesson: str, step: int) -> None:
        self.route.lesson, self.route.step, self.route.moves = lesson, step, []
        self.has_missed = self.is_helped = False
        self.page.announce(*(self._rule if not step else []), self._teaching)

    def _play(self, pit: Pit) -> None:
        before, self.route.moves = len(self.route.moves), list(self._exercise.after(pit))
        exercise = self._exercise
        self.page.animate(exercise.game, len(self.route.moves) - before)
        self.has_missed, self.is_helped = exercise.is_missed, False
        if exercise.is_solved and self._is_last_step:
            mark_solved(self.page.storage, "lessons", self.route.lesson)

    @property
    def _exercise(self) -> RulesExercise | StrategyExercise:
        if self.route.lesson in RULES_IDS:
            return RulesExercise(
                _RULES_STEPS[self.route.lesson][self.route.step], tuple(self.route.moves)
            )
        self.page.require_data("strategy")
        return StrategyExercise(
            exercises_on(Topic(self.route.lesson))[self.route.step], tuple(self.route.moves)
        )

    @property
    def _rule(self) -> list[Text]:
        return [] if self.route.lesson in RULES_IDS else [_RULE_OF_THUMB(self.route.lesson)]

    @property
    def _teaching(self) -> Text:
        if self.route.lesson in RULES_IDS:
            return _RULES_TEACHING(_RULES_STEPS[self.route.lesson][self.route.step].id)
        teaching = _STRATEGY_TEACHING(f"{self.route.lesson}-{self.route.step + 1}")
        exercise = self._exercise
        has_moved_on = exercise.before_the_try() if exercise.is_missed else self.route.moves
        return text("strategy.atFirst", teaching=teaching) if has_moved_on else teaching

    @property
    def _steps(self) -> int:
        return (
            len(_RULES_STEPS[self.route.lesson])
            if self.route.lesson in RULES_IDS
            else EXERCISES_A_LESSON
        )

    @property
    def _is_last_step(self) -> bool:
        return self.route.step == self._steps - 1

    @property
    def _ends_a_part(self) -> bool:
        """The rules and the strategy each end with a game."""
        return self._is_last_step and self.route.lesson in (RULES_IDS[-1], LESSON_IDS[-1])

    def _ways_on(self) -> list[Action]:
        if not self._is_last_step:
            return [action(text("lessons.next"), call(self.on_space), primary=True)]
        following = LESSON_IDS.index(self.route.lesson) + 1
        onward = call(self.on_choose, index=following)
        return offered(
            (self._ends_a_part, action(text("lessons.playNow"), call(self.on_space), primary=True)),
            (
                following < len(LESSON_IDS),
                action(text("lessons.nextLesson"), onward, primary=not self._ends_a_part),
            ),
        )
