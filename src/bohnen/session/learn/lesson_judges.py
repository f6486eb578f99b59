"""The judges of the lessons: the rules alone, or the tries that were proven in advance."""

from dataclasses import dataclass

from bohnen.coach import lessons, strategy
from bohnen.coach.counting import sown_over, threats
from bohnen.coach.lessons import Goal
from bohnen.coach.reasons import Line
from bohnen.coach.strategy import Aim
from bohnen.coach.topics import Topic
from bohnen.game import Game
from bohnen.rules import Pit, Position, Side
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.core.views import Mark
from bohnen.session.games.describe import describe_result
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.reasons import Explanation, capture_arrow, explanation
from bohnen.session.learn.judge import Judge, Ruling, accepted, answer_words, refuted, rejected

_GOAL = TextGroup("lessons.goals", Goal)
_MISS = TextGroup("lessons.misses", lessons.Miss)
_AIM = TextGroup("strategy.aims", Aim)


@dataclass
class RulesJudge(Judge):
    step: lessons.Step

    @property
    def start(self) -> Position:
        return self.step.position

    def solution(self, game: Game) -> Pit:
        return self.step.solution

    def ruling(self, game: Game, pit: Pit) -> Ruling:
        tried = self.step.attempt(pit)
        if not tried.miss:
            return accepted([pit])
        names = ("landed", "count", "won", "chain", "left")
        return rejected([pit], _MISS(tried.miss, **{name: getattr(tried, name) for name in names}))

    def task(self, game: Game) -> list[Text]:
        if not game.plies:
            return [_GOAL(self.step.goal, target=self.step.target)]
        ply = game.plies[0]
        effects = {
            Goal.LAND: text("lessons.landed", pit=ply.sown[-1]),
            Goal.STARVE: text("lessons.starved"),
        }
        return [effects.get(self.step.goal, text("strategy.captured", count=ply.won))]

    def marks(self, game: Game) -> list[Mark]:
        goal = text("lessons.target")
        target: Mark = {"hole": self.step.target, "kind": "chosen", "tag": goal, "spoken": goal}
        return [target] if self.step.goal is Goal.LAND else []


@dataclass
class StrategyJudge(Judge):
    exercise: strategy.Exercise

    @property
    def start(self) -> Position:
        return self.exercise.start

    def is_solved(self, game: Game) -> bool:
        return _line(game) in self.exercise.ends

    def solution(self, game: Game) -> Pit:
        return self.exercise.best(_line(game)).line[0]

    def ruling(self, game: Game, pit: Pit) -> Ruling:
        exercise, played = self.exercise, _line(game)
        cost, line = exercise.choice(played, pit)
        if not cost:
            return accepted(line[: 1 if (*played, pit) in exercise.ends else 2])
        why, ply = self._why(played, pit), game.position.ply(pit)
        match exercise.aim:
            case Aim.SAFE:
                reply = ply.after.ply(line[1])
                words = text("strategy.unsafe", count=reply.won, pit=reply.pit)
                if ply.won:
                    words = text("strategy.traded", count=ply.won, lost=reply.won, pit=reply.pit)
                return rejected([pit], words, why=why) | {"arrow": capture_arrow(reply)}
            case Aim.CAPTURE if self._moves_left(game) > 1:
                answer = answer_words(Game(line[:2], game.position))
                words = text("strategy.defended", beans=exercise.beans)
                return rejected(line[:2], answer, words, why=why)
            case Aim.CAPTURE:
                words = text("strategy.tooFew", count=_won(game) + ply.won, beans=exercise.beans)
            case Aim.OUTWAIT | Aim.STARVE if sown_over(ply):
                words = text("strategy.gave", count=sown_over(ply))
            case Aim.OUTWAIT:
                words = text("strategy.outOfWaits")
            case Aim.STARVE:
                words = text("strategy.notStarved")
            case Aim.WIN:
                words = text("strategy.notWon", count=exercise.final_beans(played, pit))
            case Aim.OPEN:
                return refuted(text("exercise.weaker"), why)
        return rejected([pit], words, why=why)

    def praise(self, game: Game) -> list[Text]:
        """The opening accepts moves that are nearly as good, even some that break its rule."""
        ply = (len(game.plies) - 1) // 2 * 2
        best = self.solution(game.copy(ply))
        is_other = self.exercise.aim is Aim.OPEN and best != game.moves[ply]
        praise = text("panel.right" if self.is_solved(game) else "strategy.good")
        return [praise, *[text("strategy.preferred", pit=best)] * is_other]

    def task(self, game: Game) -> list[Text]:
        aim = self.exercise.aim
        if not self.is_solved(game):
            return [_AIM(aim, count=self._moves_left(game), beans=self.exercise.beans - _won(game))]
        if game.outcome:
            return describe_result(game, AGAINST_COMPUTER)
        if aim is Aim.OUTWAIT:
            return [text("strategy.outwaited", count=sown_over(game.plies[-1]))]
        if aim is Aim.CAPTURE:
            return [text("strategy.captured", count=_won(game))]
        if aim is Aim.WIN:
            return [text("exercise.decided", count=game.position.store(Side.SOUTH))]
        return [text("strategy.safe" if aim is Aim.SAFE else "strategy.opened")]

    def marks(self, game: Game) -> list[Mark]:
        """The first threats, which the teaching names. The later ones are the exercise."""
        if game.plies or self.exercise.topic not in (Topic.THREATS, Topic.DEFENCE):
            return []
        return [
            {"hole": pit, "kind": "value", "tag": "!", "spoken": text("strategy.inDanger")}
            for pit in sorted({threat.sown[-1] for threat in threats(self.start)})
        ]

    def _moves_left(self, game: Game) -> int:
        return self.exercise.moves - len(game.plies) // 2

    def _why(self, played: Line, pit: Pit) -> Explanation:
        exercise = self.exercise
        if reason := exercise.reason(played, pit):
            return explanation(AGAINST_COMPUTER, reason.line, reason.better_line, reason)
        lines = exercise.choice(played, pit).line, exercise.best(played).line
        return explanation(AGAINST_COMPUTER, *lines, None)


def _line(game: Game) -> Line:
    return tuple(game.moves)


def _won(game: Game) -> int:
    return sum(ply.won for ply in game.plies[::2])
