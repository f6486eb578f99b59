"""A lesson's exercise after some moves: how it stands, and what is to be said about it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from bohnen.coach import lessons, strategy
from bohnen.coach.counting import sown_over
from bohnen.coach.lessons import Goal
from bohnen.coach.reasons import Line
from bohnen.coach.strategy import Aim
from bohnen.coach.topics import Topic
from bohnen.game import Game
from bohnen.rules import Pit, Side
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Mark
from bohnen.session.games.describe import describe_result
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.reasons import Explanation, explanation, without_the_answer

_GOAL = TextGroup("lessons.goals", Goal)
_MISS = TextGroup("lessons.misses", lessons.Miss)
_AIM = TextGroup("strategy.aims", Aim)


@dataclass
class RulesExercise:
    """One move, which the rules alone judge."""

    step: lessons.Step
    moves: Line

    @cached_property
    def game(self) -> Game:
        return Game(self.moves, self.step.position)

    @property
    def is_solved(self) -> bool:
        return self.moves == (self.step.solution,)

    @property
    def is_missed(self) -> bool:
        return bool(self.moves) and not self.is_solved

    @property
    def solution(self) -> Pit:
        return self.step.solution

    def after(self, pit: Pit) -> Line:
        return (pit,)

    def before_the_try(self) -> Line:
        return ()

    def marks(self) -> list[Mark]:
        goal = text("lessons.target")
        target: Mark = {"hole": self.step.target, "kind": "chosen", "tag": goal, "spoken": goal}
        return [target] if self.step.goal is Goal.LAND else []

    def words(self) -> list[Text]:
        step = self.step
        if not self.moves:
            return [_GOAL(step.goal, target=step.target)]
        tried = step.attempt(self.moves[0])
        if tried.miss:
            names = ("landed", "count", "won", "chain", "left")
            return [_MISS(tried.miss, **{name: getattr(tried, name) for name in names})]
        effect = {
            Goal.LAND: text("lessons.landed", pit=tried.landed),
            Goal.STARVE: text("lessons.starved"),
        }.get(step.goal, text("play.youWon", count=tried.won))
        return [text("panel.right"), effect]

    def why(self) -> Explanation | None:
        return None


@dataclass
class StrategyExercise:
    """Several moves. The computer answers a right one, and a wrong one if that shows its fault."""

    exercise: strategy.Exercise
    moves: Line

    @cached_property
    def game(self) -> Game:
        return Game(self.moves, self.exercise.start)

    @property
    def is_solved(self) -> bool:
        return self.moves in self.exercise.ends

    @property
    def is_missed(self) -> bool:
        return not self.is_solved and self.moves not in self.exercise.turns

    @property
    def solution(self) -> Pit:
        return self.exercise.best(self.moves).line[0]

    def after(self, pit: Pit) -> Line:
        exercise = self.exercise
        cost, line = exercise.choice(self.moves, pit)
        if cost:
            is_answered = exercise.aim is Aim.SAFE or (
                exercise.aim is Aim.CAPTURE and self._moves_left(self.moves) > 1
            )
        else:
            is_answered = (*self.moves, pit) not in exercise.ends
        return self.moves + line[: 1 + is_answered]

    def before_the_try(self) -> Line:
        return self.moves[: (len(self.moves) - 1) // 2 * 2]

    def marks(self) -> list[Mark]:
        if self.is_missed:
            wrong = text("why.worseMove")
            return [{"hole": self._tried, "kind": "mistake", "tag": "?", "spoken": wrong}]
        if self.moves or self.exercise.topic not in (Topic.THREATS, Topic.DEFENCE):
            return []
        # The first threats are shown, as the teaching names them. The later ones are the exercise.
        passed = replace(self.exercise.start, turn=Side.NORTH)
        threats = (ply for ply in map(passed.ply, passed.legal_moves()) if ply.won)
        return [
            {"hole": pit, "kind": "value", "tag": "!", "spoken": text("strategy.inDanger")}
            for pit in sorted({threat.sown[-1] for threat in threats})
        ]

    def words(self) -> list[Text]:
        if self.is_missed:
            return self._objection()
        if self.is_solved:
            return [text("panel.right"), *self._preference(), *self._success()]
        if not self.moves:
            return [self._task()]
        return [text("strategy.good"), *self._preference(), self._answer(), self._task()]

    def why(self) -> Explanation | None:
        """The wrong try against the best move."""
        if not self.is_missed:
            return None
        exercise, played = self.exercise, self.before_the_try()
        if reason := exercise.reason(played, self._tried):
            return explanation(AGAINST_COMPUTER, reason.line, reason.better_line, reason)
        lines = exercise.choice(played, self._tried).line, exercise.best(played).line
        return explanation(AGAINST_COMPUTER, *lines, None)

    @property
    def _tried(self) -> Pit:
        return self.moves[len(self.before_the_try())]

    @property
    def _won(self) -> int:
        return sum(ply.won for ply in self.game.plies[::2])

    def _moves_left(self, played: Line) -> int:
        return self.exercise.moves - len(played) // 2

    def _task(self) -> Text:
        beans = self.exercise.beans - self._won
        return _AIM(self.exercise.aim, count=self._moves_left(self.moves), beans=beans)

    def _preference(self) -> list[Text]:
        """The opening accepts moves that are nearly as good, even some that break its rule."""
        best = self.exercise.best(self.before_the_try()).line[0]
        is_other = self.exercise.aim is Aim.OPEN and best != self._tried
        return [text("strategy.preferred", pit=best)] * is_other

    def _answer(self) -> Text:
        ply = self.game.plies[-1]
        if ply.won:
            return text("strategy.answerWins", pit=ply.pit, count=ply.won)
        return text("strategy.answer", pit=ply.pit)

    def _success(self) -> list[Text]:
        game, aim = self.game, self.exercise.aim
        if game.outcome:
            return describe_result(game, AGAINST_COMPUTER)
        if aim is Aim.OUTWAIT:
            return [text("strategy.outwaited", count=sown_over(game.plies[-1]))]
        if aim is Aim.CAPTURE:
            return [text("strategy.captured", count=self._won)]
        if aim is Aim.WIN:
            return [text("strategy.decided", count=game.position.store(Side.SOUTH))]
        return [text("strategy.safe" if aim is Aim.SAFE else "strategy.opened")]

    def _objection(self) -> list[Text]:
        """How the try misses the aim, in words that do not name the solution."""
        exercise, played = self.exercise, self.before_the_try()
        ply, last = self.game.plies[len(played)], self.game.plies[-1]
        match exercise.aim:
            case Aim.SAFE if ply.won:
                return [text("strategy.traded", count=ply.won, lost=last.won, pit=last.pit)]
            case Aim.SAFE:
                return [text("strategy.unsafe", count=last.won, pit=last.pit)]
            case Aim.CAPTURE if last is ply:
                return [text("strategy.tooFew", count=self._won, beans=exercise.beans)]
            case Aim.CAPTURE:
                return [self._answer(), text("strategy.defended", beans=exercise.beans)]
            case Aim.OUTWAIT | Aim.STARVE if sown_over(ply):
                return [text("strategy.gave", count=sown_over(ply))]
            case Aim.OUTWAIT:
                return [text("strategy.outOfWaits")]
            case Aim.STARVE:
                return [text("strategy.notStarved")]
            case Aim.WIN:
                mine = exercise.final_beans(played, ply.pit)
                return [text("strategy.notWon", count=mine)]
        why = self.why()
        return [text("strategy.weaker"), *(without_the_answer(why) if why else [])]
