"""A puzzle's judge: at each turn just one move is right, and every other has its refutation."""

from dataclasses import dataclass

from bohnen.coach.counting import sown_over
from bohnen.coach.puzzles import Puzzle, Refutation, Theme
from bohnen.game import Game
from bohnen.rules import Pit, Position, Side
from bohnen.session.core.texts import Text, TextGroup, text
from bohnen.session.games.describe import describe_result
from bohnen.session.games.players import AGAINST_COMPUTER
from bohnen.session.games.reasons import Explanation, explanation
from bohnen.session.learn.judge import Judge, Ruling, accepted, refuted

THEME_ADVICE = TextGroup("puzzles.advice", Theme)


@dataclass
class PuzzleJudge(Judge):
    puzzle: Puzzle

    @property
    def start(self) -> Position:
        return self.puzzle.position

    def is_solved(self, game: Game) -> bool:
        return len(game.plies) == len(self.puzzle.letters)

    def solution(self, game: Game) -> Pit:
        return self.puzzle.line[len(game.plies)]

    def ruling(self, game: Game, pit: Pit) -> Ruling:
        ply = len(game.plies)
        if pit == self.solution(game):
            return accepted(self.puzzle.line[ply : ply + 2])
        wrong = self.puzzle.refutations()[ply // 2][pit]
        verdict = text("puzzles.loses" if self.puzzle.margin < wrong.cost else "puzzles.onlyDraws")
        return refuted(verdict, explained(wrong))

    def praise(self, game: Game) -> list[Text]:
        return [text("puzzles.solved" if self.is_solved(game) else "panel.right")]

    def task(self, game: Game) -> list[Text]:
        margin = self.puzzle.margin
        if not game.plies:
            return [text("puzzles.win" if margin else "puzzles.draw", count=self.puzzle.moves)]
        if not self.is_solved(game):
            return [text("puzzles.goOn")]
        if game.outcome:
            return describe_result(game, AGAINST_COMPUTER)
        if game.decided_for:
            return [text("exercise.decided", count=game.position.south_store)]
        result = text("puzzles.winsBy", count=margin) if margin else text("puzzles.drawn")
        return [text("puzzles.gained", count=_gain(game))] * (_gain(game) > 0) + [result]

    def hint(self, game: Game) -> list[Text]:
        """The theme is about the first move. Of a later one it tells what it does."""
        if not game.plies:
            return [THEME_ADVICE(self.puzzle.theme)]
        ply = game.position.ply(self.solution(game))
        if ply.won:
            return [text("puzzles.nowCapture", count=ply.won)]
        if sown_over(ply):
            return [text("puzzles.nowGive", count=sown_over(ply))]
        return [text("puzzles.nowWait")]

    def question(self, game: Game, miss: tuple[int, Pit] | None) -> Refutation:
        """The player's wrong move, or else the likeliest: of the last turn, if nothing is won."""
        turns = self.puzzle.refutations()
        if miss and miss[0] < len(turns) and miss[1] in turns[miss[0]]:
            return turns[miss[0]][miss[1]]
        is_plain = game.outcome or game.decided_for or _gain(game) > 0
        wrong = turns[0 if is_plain else -1].values()
        return max(wrong, key=lambda each: (each.start.ply(each.line[0]).won, -each.cost))


def explained(wrong: Refutation) -> Explanation:
    reason = wrong.reason()
    return explanation(AGAINST_COMPUTER, reason.line, reason.better_line, reason)


def _gain(game: Game) -> int:
    """South's captures less North's."""
    return sum(ply.won if ply.side is Side.SOUTH else -ply.won for ply in game.plies)
