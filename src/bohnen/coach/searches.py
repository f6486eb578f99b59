"""The searches behind verdicts and reasons. They count nodes, so every device finds the same."""

from collections.abc import Collection, Sequence
from math import inf
from time import perf_counter
from typing import Generic, TypeVar

from bohnen.ai import Analysis, Engine, Limit, MoveValue
from bohnen.ai.analysis import ALPHA_BETA_BEANS
from bohnen.ai.task import Work
from bohnen.game import Game
from bohnen.rules import Pit

OPENING_BEANS = 56
"""With more beans on the board, no search that we can afford tells one step of cost from none."""

_MOST_NODES = {22: 40_000, 32: 30_000, OPENING_BEANS: 160_000, 72: 25_000}
"""By the most beans on the board. The first row lets the prover finish."""
_PROVABLE_BEANS = min(_MOST_NODES)
_FIRST_LOOK_NODES = 6_000
_ERROR_NODES = 20_000
"""A plain error is searched on, to be sure of the better move and of both lines."""
_CONTENDING = 5
_LAST_CONTENDING = 2
_HALF_A_STEP, _FIRST_DOUBT = 2, 5.5
# Best-first values lie between the steps, so there the question is where blame begins.
_NEARLY_A_STEP, _FIRST_DOUBT_IN_A_TREE = 3.5, 4.2

TRUSTED_PLIES = 6
"""The later plies of a search's line have had little thought."""
_ONWARD_NODES = 3_000
_ONWARD_PLIES = 3

_Result = TypeVar("_Result")


class Sliced(Generic[_Result]):
    """Work that is done a little at a time. To cancel it, stop stepping."""

    def __init__(self, work: Work[_Result]) -> None:
        self._work = work
        self._result: _Result | None = None

    def step(self, seconds: float) -> bool:
        """Work for about this long, and tell whether the work is done."""
        deadline = perf_counter() + seconds
        while self._result is None:
            try:
                next(self._work)
            except StopIteration as end:
                self._result = end.value
            if perf_counter() >= deadline:
                break
        return self._result is not None

    def run(self) -> _Result:
        """Work to the end, if that is still needed, and return the result."""
        while self._result is None:
            self.step(inf)
        return self._result


def finish(analysis: Analysis) -> Work[list[MoveValue]]:
    while not analysis.step(0):
        yield
    return analysis.moves


def most_nodes(beans: int) -> int:
    """What `weigh` may spend on a board with so many beans."""
    return next(nodes for most, nodes in _MOST_NODES.items() if beans <= most)


def weigh(
    engine: Engine, game: Game, pit: Pit, rival: Pit | None = None, effort: float = 1
) -> Work[list[MoveValue]]:
    """The values of a move and of those that may be the best, or of it and one rival. Best first.

    The search stops once the cost is clearly above or below the one that decides the verdict. What
    counts as clear narrows as the nodes run out.
    """
    beans = sum(game.position.pits)
    nodes = round(most_nodes(beans) * effort)
    is_tree = beans > ALPHA_BETA_BEANS
    bar = _NEARLY_A_STEP if is_tree else _HALF_A_STEP
    doubt = _FIRST_DOUBT_IN_A_TREE if is_tree else _FIRST_DOUBT

    def focus(moves: Sequence[MoveValue], spent: int) -> Collection[Pit]:
        if spent < _FIRST_LOOK_NODES * effort or beans <= _PROVABLE_BEANS:
            return [move.pit for move in moves]
        played = next(move for move in moves if move.pit == pit)
        others = [move for move in moves if move is not played and rival in (None, move.pit)]
        cost = others[0].value - played.value if others else -inf
        left = 1 - spent / nodes
        if abs(cost - bar) > doubt * left and (cost < bar or spent >= _ERROR_NODES * effort):
            return []
        # Only a tree can return to a move, so only it may let go of close ones.
        lag = max(_CONTENDING * left, _LAST_CONTENDING) if is_tree else _CONTENDING
        least = -inf if rival else moves[0].value - lag
        return [pit, *(move.pit for move in others if move is others[0] or move.value >= least)]

    return finish(engine.analyse(game, Limit(nodes=nodes), focus))


def play_on(
    engine: Engine, game: Game, move: MoveValue, plies: int, effort: float = 1
) -> Work[tuple[Pit, ...]]:
    """A move's line, continued by best play until it has so many plies or ends the game."""
    line = move.line if move.proven else move.line[:TRUSTED_PLIES]
    game = game.copy()
    for pit in line:
        game.play(pit)
    while len(line) < plies and not game.outcome:
        limit = Limit(nodes=round(_ONWARD_NODES * effort))
        best, *_ = yield from finish(engine.analyse(game, limit, _contenders))
        onward = best.line if best.proven else best.line[:_ONWARD_PLIES]
        for pit in onward:
            game.play(pit)
        line += onward
    return line


def _contenders(moves: Sequence[MoveValue], spent: int) -> Collection[Pit]:
    least = moves[0].value - _CONTENDING if spent > _ONWARD_NODES / 4 else -inf
    return [move.pit for move in moves if move.value >= least]
