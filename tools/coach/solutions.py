"""Makes a puzzle's solution of a position, and refutes each wrong move, with the solver."""

from collections.abc import Sequence
from dataclasses import dataclass

from bohnen import Game, Position
from bohnen.coach.puzzles import Refutation
from bohnen.coach.reasons import LINE_PLIES
from bohnen.rules import TOTAL_BEANS, Pit
from tools.solver.solver import Solver

MOST_MOVES = 5
PLAIN_GAIN = 4

Line = tuple[Pit, ...]


@dataclass(frozen=True)
class Solution:
    position: Position
    margin: int
    line: Line
    sequel: Line
    """Best play after the line."""
    refutations: list[Refutation]


def lead(position: Position) -> int:
    return position.south_store - position.north_store


def largest_capture(position: Position) -> int:
    return max((position.ply(pit).won for pit in position.legal_moves()), default=0)


def is_plain(start: Position, line: Sequence[Pit], goal: int) -> bool:
    """Whether anyone can see after this line what it has achieved. The goal is a margin."""
    game = Game(line, start)
    before, end = game.positions[-2], game.position
    if game.outcome or 2 * end.south_store - TOTAL_BEANS >= goal:
        return True
    kept = lead(end) - largest_capture(end)
    if game.plies[-1].won:
        return kept >= max(goal, lead(start) + PLAIN_GAIN)
    # A quiet move is plain if it alone allows no capture.
    others = [before.ply(pit) for pit in before.legal_moves() if pit != line[-1]]
    losses = [largest_capture(other.after) - other.won for other in others]
    is_safe = kept == lead(end) >= max(goal, lead(start))
    return is_safe and len(losses) > 1 and min(losses) >= PLAIN_GAIN


class Composer:
    """Its methods raise `UnsolvedError` if a question takes the solver more than `nodes`."""

    def __init__(self, solver: Solver, nodes: int) -> None:
        self._solver, self._nodes = solver, nodes

    def first_move(self, position: Position) -> tuple[Pit, int] | None:
        """The only move that wins and 1, or the only one that draws and 0."""
        for goal in (1, 0):
            if moves := self._solver.moves_reaching(position, goal, self._nodes):
                return (moves[0], goal) if len(moves) == 1 else None
        return None

    def plain_line(self, start: Position, line: Line, goal: int) -> Line | None:
        """Goes on with only moves until the gain is plain, and past a first move if it can."""
        plain = is_plain(start, line, goal)
        if plain and len(line) > 1:
            return line
        game = Game(line, start)
        decided = game.outcome or 2 * game.position.south_store - TOTAL_BEANS >= goal
        if decided or len(line) == 2 * MOST_MOVES - 1:
            return line if plain else None
        longer = []
        for answer in self._best_answers(game.position):
            position = game.position.play(answer)
            if position in game.positions or len(position.legal_moves()) < 2:
                continue
            moves = self._solver.moves_reaching(position, goal, self._nodes)
            if len(moves) == 1:
                longer.append(self.plain_line(start, (*line, answer, moves[0]), goal))
        return min(filter(None, longer), key=len, default=line if plain else None)

    def solution(self, start: Position, line: Line) -> Solution:
        margin = self._solver.margin(start, self._nodes)
        positions = Game(line, start).positions
        sequel = self._best_play(positions[-1])
        refutations = []
        for ply in range(0, len(line), 2):
            position, better = positions[ply], (line + sequel)[ply : ply + LINE_PLIES]
            for pit, reached in self._solver.move_margins(position, self._nodes).items():
                if pit != line[ply]:
                    wrong = pit, *self._best_play(position.play(pit))
                    refutations.append(
                        Refutation(position, margin, margin - reached, wrong, better)
                    )
        return Solution(start, margin, line, sequel, refutations)

    def _best_answers(self, position: Position) -> list[Pit]:
        margin = self._solver.margin(position, self._nodes)
        return self._solver.moves_reaching(position, margin, self._nodes)

    def _best_play(self, position: Position) -> Line:
        return tuple(self._solver.best_line(position, LINE_PLIES - 1, self._nodes))
