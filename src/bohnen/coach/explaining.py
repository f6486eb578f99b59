"""Holds a move against a better one: by counting if that shows enough, else by best play."""

from collections.abc import Sequence
from dataclasses import dataclass

from bohnen.ai import Engine, MoveValue
from bohnen.ai.task import Work
from bohnen.coach.best_play import best_play_reason
from bohnen.coach.countable import countable_reason
from bohnen.coach.reasons import LINE_PLIES, Line, Reason
from bohnen.coach.searches import TRUSTED_PLIES, Sliced, play_on, weigh
from bohnen.coach.steps import cost_between
from bohnen.game import Game
from bohnen.rules import Pit


@dataclass(frozen=True, slots=True)
class Comparison:
    """A move and a better one, each at the head of its line. A reason ends them as it shows."""

    cost: int
    """0 if the move is no worse."""
    is_equal: bool
    """Whether neither is worse than the other."""
    proven: bool
    line: Line
    better_line: Line
    reason: Reason | None


class Explaining(Sliced[Comparison]):
    """Why a move is worse than another, or than the best.

    Given the `values` that the player sees, it explains those, and does not search for its own.
    """

    def __init__(
        self,
        game: Game,
        move: Pit,
        better: Pit | None = None,
        engine: Engine | None = None,
        values: Sequence[MoveValue] = (),
    ) -> None:
        for pit in (move, better or move):
            game.copy().play(pit)
        super().__init__(_explain(engine or Engine(), game.copy(), move, better, values))

    @property
    def comparison(self) -> Comparison | None:
        """The result, once `step` has said that the work is done."""
        return self._result


def _explain(
    engine: Engine, game: Game, pit: Pit, better: Pit | None, values: Sequence[MoveValue]
) -> Work[Comparison]:
    values = values or (yield from weigh(engine, game, pit, better))
    played = next(move for move in values if move.pit == pit)
    rivals = [move for move in values if better in (None, move.pit)]
    best = rivals[0]
    cost = cost_between(game.position, best, played)
    is_equal = not (cost or cost_between(game.position, played, best))
    reason = yield from search_reason(engine, game, played, rivals)
    proven = played.proven and all(move.proven for move in rivals)
    if reason:
        return Comparison(cost, is_equal, proven, reason.line, reason.better_line, reason)
    lines = played.line[:TRUSTED_PLIES], best.line[:TRUSTED_PLIES]
    return Comparison(cost, is_equal, proven, *lines, None)


def find_reason(
    game: Game, line: Sequence[Pit], better_line: Sequence[Pit], cost: int
) -> Reason | None:
    """The plainest reason why `line[0]` is `cost` beans worse than `better_line[0]`, if any.

    Both lines are best play from the game's position, for `LINE_PLIES` or to the game's end.
    """
    found = countable_reason(game, line, better_line, cost)
    return found or best_play_reason(game, line, better_line, cost)


def search_reason(
    engine: Engine, game: Game, played: MoveValue, rivals: Sequence[MoveValue], effort: float = 1
) -> Work[Reason | None]:
    """The plainest reason against a move that a best rival gives. The rivals come best first."""
    position = game.position
    cost = cost_between(position, rivals[0], played)
    if not cost:
        return None
    best = [rival for rival in rivals if cost_between(position, rivals[0], rival) == 0]
    found = []
    for rival in best:
        found.append(countable_reason(game, played.line, rival.line, cost))
        yield
    if not any(found):
        line = yield from play_on(engine, game, played, LINE_PLIES, effort)
        for rival in best:
            better_line = yield from play_on(engine, game, rival, LINE_PLIES, effort)
            found.append(best_play_reason(game, line, better_line, cost))
    return plainest(found)


def plainest(reasons: Sequence[Reason | None]) -> Reason | None:
    return min(filter(None, reasons), key=lambda reason: reason.difficulty, default=None)
