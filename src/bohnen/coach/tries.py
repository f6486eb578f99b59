"""Judges another try at a position in which the player went wrong."""

import enum
from dataclasses import dataclass

from bohnen.ai import Engine
from bohnen.ai.task import Work
from bohnen.coach.hints import is_hinted
from bohnen.coach.review import review_move
from bohnen.coach.searches import Sliced, weigh
from bohnen.coach.steps import cost_between
from bohnen.coach.verdicts import Verdict
from bohnen.game import Game
from bohnen.rules import Pit


class TryGrade(enum.Enum):
    BEST = "best"
    GOOD = "good"
    """Better than the mistake and no error, though there is a better move still."""
    SAME = "same"
    """The mistake again."""
    NO_BETTER = "no-better"
    """The review would let it pass, but it loses as much as the mistake."""
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class JudgedTry:
    grade: TryGrade
    move: Verdict
    """The review's verdict, with a reason if it is an error."""

    @property
    def is_right(self) -> bool:
        return self.grade in (TryGrade.BEST, TryGrade.GOOD)


class JudgingTry(Sliced[JudgedTry]):
    """A try is right if the review would not blame it, and it is better than the mistake."""

    def __init__(self, game: Game, tried: Pit, mistake: Pit, engine: Engine | None = None) -> None:
        for pit in (tried, mistake):
            game.copy().play(pit)
        super().__init__(_judge(engine or Engine(), game.copy(), tried, mistake))


def _judge(engine: Engine, game: Game, tried: Pit, mistake: Pit) -> Work[JudgedTry]:
    _, move = yield from review_move(engine, game, tried)
    if tried == mistake:
        # An earlier release may have stored a move as a mistake that a hint names today.
        is_sound = not move.cost and (yield from is_hinted(engine, game, tried))
        return JudgedTry(TryGrade.BEST if is_sound else TryGrade.SAME, move)
    if move.judgement.blames:
        return JudgedTry(TryGrade.ERROR, move)
    values = {each.pit: each for each in (yield from weigh(engine, game, mistake, tried))}
    is_better = cost_between(game.position, values[tried], values[mistake]) > 0
    if is_better or (yield from is_hinted(engine, game, tried)):
        return JudgedTry(TryGrade.GOOD if move.cost else TryGrade.BEST, move)
    return JudgedTry(TryGrade.NO_BETTER, move)
