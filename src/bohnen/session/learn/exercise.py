"""The one flow of lessons, puzzles and mistakes: try, refute, again, why, help, next."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NotRequired, TypedDict

from bohnen.game import Game
from bohnen.notation import format_moves, parse_moves
from bohnen.rules import Pit, Side
from bohnen.session.core.flow import Screen, call, go_to
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Action, Hole, Mark, Scene, Status, action, previews
from bohnen.session.games.describe import why_no_move
from bohnen.session.games.players import AGAINST_COMPUTER, Players
from bohnen.session.games.reasons import why_route
from bohnen.session.learn.exercise_log import (
    EXERCISE_LOGS,
    ExerciseLog,
    ExerciseLogs,
    Help,
    with_log,
)
from bohnen.session.learn.judge import Judge, Ruling, answer_words
from bohnen.session.routes import ExerciseRoute

_HELP_NAME = TextGroup("exercise.help", list(Help)[1:])


class ExercisePanel(TypedDict):
    title: Text
    facts: NotRequired[list[Text]]
    rule: NotRequired[list[Text]]
    """A rule of thumb."""
    words: list[Text]
    actions: list[Action]
    lessons: NotRequired[list[Text]]
    lesson: NotRequired[int]


@dataclass
class ExerciseScreen(Screen):
    """A subclass says which exercise is set, what counts for the player, and what comes next."""

    help_steps: ClassVar[tuple[Help, ...]]
    route: ExerciseRoute

    @property
    def key(self) -> str:
        """Names the exercise that is set."""
        raise NotImplementedError

    @property
    def judge(self) -> Judge:
        raise NotImplementedError

    @property
    def has_previews(self) -> bool:
        return True

    def about(self) -> ExercisePanel:
        """What the panel says of the exercise."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Set the next exercise."""
        raise NotImplementedError

    def note_miss(self) -> None:
        """A try was wrong, or the move has been told. The `log` does not have it yet."""

    def note_solved(self) -> None:
        """The player has made the last move."""

    def ways_on(self) -> list[Action]:
        return [self.next_action(text("exercise.next"), primary=True)]

    def help_actions(self) -> list[Action]:
        step = self._next_help
        return [action(_HELP_NAME(step), call(self.on_help, step=step))] if step else []

    def scene(self) -> Scene:
        game, ruling = self.game, self._ruling
        if tried := self.route.tried:
            for pit in ruling["line"] if ruling else [tried]:
                game.play(pit)
            wrong: Mark = {
                "hole": tried,
                "kind": "mistake",
                "tag": "?",
                "spoken": text("why.worseMove"),
            }
            scene = self.players.scene(game)
            return scene | {"marks": [wrong], "arrow": ruling["arrow"]} if ruling else scene
        if self.is_solved:
            return self.players.scene(game)
        marks = self.judge.marks(game)
        if self.help >= Help.PIT:
            pit, right = self.judge.solution(game), text("exercise.rightPit")
            marks = [mark for mark in marks if mark["hole"] != pit]
            marks.append({"hole": pit, "kind": "advice", "tag": "★", "spoken": right})
        return self.players.scene(game) | {
            "inviting": game.legal_moves(),
            "marks": marks,
            "previews": previews(game) if self.has_previews else [],
        }

    def status(self) -> Status:
        game, judge = self.game, self.judge
        if self.route.tried:
            return self._objection()
        if self.is_solved:
            again = action(text("exercise.tryMyself"), call(self.on_again))
            praise = [text("exercise.shown")] if self.is_shown else judge.praise(game)
            return {
                "next": praise + judge.task(game),
                "actions": self.ways_on() + [again] * self.is_shown,
            }
        news, actions = [answer_words(game)] if game.plies else [], self.help_actions()
        if self.help == Help.SOLUTION:
            words = [text("exercise.solutionIs", pit=judge.solution(game))]
            actions = [action(text("exercise.nextMove"), call(self.on_space), primary=True)]
        elif self.help == Help.PIT:
            news, words = [], [text("exercise.playPit", pit=judge.solution(game))]
        elif self.help == Help.HINT:
            news, words = [], judge.hint(game)
        else:
            news, words = news and judge.praise(game) + news, judge.task(game)
        return {"news": news, "next": words, "actions": actions, "speaks_while_sowing": True}

    def panel(self) -> ExercisePanel:
        details = self._ruling and self._ruling["details"]
        return self.about() | {"words": details} if details else self.about()

    def on_press(self, hole: Hole) -> None:
        if self.route.tried:
            self.on_undo()
        elif self.is_solved:
            return
        elif isinstance(hole, int) and hole in self.game.legal_moves():
            self._try(hole)
        else:
            self.page.say(why_no_move(self.game, hole))

    def on_space(self) -> None:
        if self.route.tried:
            self.on_undo()
        elif self.is_solved:
            self.on_next(self.key)
        elif self.help == Help.SOLUTION:
            self._try(self.judge.solution(self.game))

    def on_undo(self) -> None:
        """A try that is still being judged stays."""
        if not self.job():
            self.on_again()

    def on_again(self) -> None:
        if self.is_solved and self.is_shown:
            self.route.moves = ""
        self.route.tried = None

    def on_hint(self) -> None:
        if self._next_help:
            self.on_help(self._next_help)

    def on_help(self, step: int) -> None:
        if self.is_solved or step != self._next_help:
            return
        self.route.tried = None
        if step >= Help.PIT:
            self.note_miss()
        self.write_log(self.log.with_help(self.turn, step))
        if step == Help.SOLUTION:
            self.on_space()

    def on_next(self, leaving: str) -> None:
        """A second press names an exercise that is gone, and so skips nothing."""
        if leaving == self.key:
            self.go_on()
            self.route.moves, self.route.tried = "", None

    def next_action(self, label: Text, *, primary: bool = False) -> Action:
        return action(label, call(self.on_next, leaving=self.key), primary=primary)

    def skip_actions(self) -> list[Action]:
        return [] if self.is_solved else [self.next_action(text("exercise.skip"))]

    def settle(self, ruling: Ruling) -> None:
        """Let the try on the board count."""
        if not ruling["is_right"]:
            if ruling["details"]:
                self.page.announce(*ruling["details"])
            self.note_miss()
            self.write_log(ExerciseLog(self.log.help, (self.turn, ruling["line"][0])))
            return
        log = self.log
        self.route.moves += format_moves(ruling["line"])
        self.route.tried = None
        if self.is_solved:
            self.write_log(log._replace(left="finished"))
            if not self.is_shown:
                self.note_solved()

    def write_log(self, log: ExerciseLog) -> None:
        if (logs := with_log(self.logs, self.key, log)) != self.logs:
            self.logs = logs
            EXERCISE_LOGS.save(self.page.storage, logs)

    @cached_property
    def logs(self) -> ExerciseLogs:
        return EXERCISE_LOGS.load(self.page.storage)

    @property
    def log(self) -> ExerciseLog:
        """An exercise that was finished begins afresh."""
        log = self.logs.get(self.key, ExerciseLog())
        return ExerciseLog() if log.left == "finished" and not self.is_solved else log

    @property
    def game(self) -> Game:
        """Without a wrong try."""
        return Game(parse_moves(self.route.moves), self.judge.start)

    @property
    def players(self) -> Players:
        is_south = self.judge.start.turn is Side.SOUTH
        return AGAINST_COMPUTER if is_south else Players(*reversed(AGAINST_COMPUTER))

    @property
    def turn(self) -> int:
        return len(self.route.moves) // 2

    @property
    def help(self) -> Help:
        return self.log.help_at(self.turn)

    @property
    def is_solved(self) -> bool:
        return self.judge.is_solved(self.game)

    @property
    def is_shown(self) -> bool:
        return Help.SOLUTION in self.log.help

    @property
    def _next_help(self) -> Help:
        return next((step for step in self.help_steps if step > self.help), Help.NONE)

    @cached_property
    def _ruling(self) -> Ruling | None:
        """For the view, which is made after the event."""
        return self.judge.ruling(self.game, self.route.tried) if self.route.tried else None

    def _try(self, pit: Pit) -> None:
        game, self.route.tried = self.game, pit
        ruling = self.judge.ruling(game, pit)
        line = ruling["line"] if ruling else [pit]
        self.page.animate(Game([*game.moves, *line], game.start), len(line))
        if ruling:
            self.settle(ruling)

    def _objection(self) -> Status:
        if not self._ruling:
            return {"next": [text("exercise.checking")], "waiting": True, "silent": True}
        actions = [action(text("panel.again"), call(self.on_again), primary=True)]
        if why := self._ruling["why"]:
            shown = why_route(self.game.position, self.players, why)
            actions.append(action(text("why.show"), go_to(shown)))
        return {"next": self._ruling["words"], "actions": actions, "speaks_while_sowing": True}
