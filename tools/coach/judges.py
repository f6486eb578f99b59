"""Who says what a move costs: the solver or, in the opening, a long search."""

from functools import cache
from typing import Protocol

from bohnen import Game, Position
from bohnen.ai.board import pack
from bohnen.ai.knowledge import DATA, NETWORK_FILE
from bohnen.ai.network import BEAN
from bohnen.coach.reasons import LINE_PLIES, Line
from bohnen.rules import Pit
from tools.engine import twin
from tools.solver.solver import Solver

GOOD_ENOUGH = 3
"""An estimated cost below this may well be none, since exact costs lie 4 apart."""
_LINE_NODES = 50_000


class Judge(Protocol):
    def costs(self, position: Position) -> dict[Pit, int]:
        """The beans that each move costs against the best, best first."""

    def line(self, position: Position, first: Line) -> Line:
        """These moves and best play after them, as `find_reason` takes it."""


class Proof:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver

    def costs(self, position: Position) -> dict[Pit, int]:
        margins = self._solver.move_margins(position)
        ranked = sorted(margins, key=lambda pit: -margins[pit])
        return {pit: margins[ranked[0]] - margins[pit] for pit in ranked}

    def line(self, position: Position, first: Line) -> Line:
        game = Game(first, position)
        for pit in self._solver.best_line(game.positions[-1], LINE_PLIES - len(first)):
            if not game.outcome:
                game.play(pit)
        return game.moves


class LongSearch:
    """The engine's C twin, with so many nodes for each move."""

    def __init__(self, nodes: int) -> None:
        twin.use_tables(DATA)
        self._net, self._nodes = twin.read_network(DATA / NETWORK_FILE), nodes
        self.estimates = cache(self._estimates)

    def costs(self, position: Position) -> dict[Pit, int]:
        gaps = self.estimates(position)
        return {pit: 4 * round(gap / 4) * (gap >= GOOD_ENOUGH) for pit, gap in gaps.items()}

    def line(self, position: Position, first: Line) -> Line:
        game, searcher = Game(first, position), twin.Twin(self._net, _LINE_NODES)
        while len(game.moves) < LINE_PLIES and not game.outcome:
            pits = game.turn.pits
            choice = searcher.choose(pack(game.position), map(pits.index, game.legal_moves()))
            game.play(pits[choice.move])
        return game.moves

    def _estimates(self, position: Position) -> dict[Pit, float]:
        """Each move's estimated cost, best first."""
        searcher, pits = twin.Twin(self._net, self._nodes), position.turn.pits
        values = {
            pit: searcher.choose(pack(position), [pits.index(pit)]).value / BEAN
            for pit in position.legal_moves()
        }
        ranked = sorted(values, key=lambda pit: -values[pit])
        return {pit: values[ranked[0]] - values[pit] for pit in ranked}
