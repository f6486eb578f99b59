"""Best-first search, which estimates the values of a large board better than alpha-beta does.

It keeps its whole tree. A *step* goes down along the moves that look best or are least explored,
and adds a board at the end. A board's value leans towards the network's own opinion of it while
few steps have passed, so the network's errors along a line partly cancel.

Floats meet only arithmetic and square roots here, which give the same result on every device.
"""

from __future__ import annotations

from math import inf, sqrt

from bohnen.ai.board import Board, Move
from bohnen.ai.evaluator import Evaluator, ScoredTuple
from bohnen.ai.network import BEAN
from bohnen.ai.task import MAX_DEPTH, NodeCounter, Work

_CURIOSITY = 2.4 * BEAN
"""The bonus for a move without a step. It falls with its steps and rises with its board's."""
_LEANING = 0.4
"""The weight of the network's opinion after a board's first step."""
_OPTIMISM = BEAN // 2
"""The best of several noisy values is too high, so that opinion is lowered by this much."""
# Steps go down in batches, which saves most visits. A batch doubles the steps that a move has had.
_LEAST_BATCH = 3
_LARGEST_BATCH = 96
_LONGEST_LINE = 20


class Edge:
    """A move in the tree, with its value for the mover."""

    __slots__ = ("doubt", "node", "scored", "steps", "value")

    def __init__(self, scored: ScoredTuple) -> None:
        self.scored = scored
        self.value: float = scored[0]
        self.doubt = 0.0 if scored[-1] else _CURIOSITY
        """It is 0 only if the value is exact."""
        self.steps = 0
        self.node: _Node | None = None

    def line(self) -> list[Move]:
        """The expected moves, beginning with this one."""
        line, edge = [self.scored[2]], self
        while edge.node and len(line) < _LONGEST_LINE:
            choices = edge.node.edges or map(Edge, edge.node.moves)
            edge = max(choices, key=lambda choice: choice.value)
            line.append(edge.scored[2])
        return line


class _Node:
    """A board in the tree. Half of them get only one step, and so never need their edges."""

    __slots__ = ("edges", "moves", "opinion", "steps", "value")

    def __init__(self, moves: tuple[ScoredTuple, ...], opinion: int) -> None:
        self.moves = moves
        self.opinion = opinion
        self.steps = 1
        self.edges: list[Edge] | None = None
        best = moves[0][0]
        self.value = best + _LEANING * (opinion - best)


class SearchTree:
    """Values are the mover's net future beans, times `BEAN`. It knows no repetitions."""

    def __init__(self, evaluator: Evaluator, counter: NodeCounter) -> None:
        self._evaluate = evaluator.scored_tuples
        self._counter = counter
        self._nodes: dict[Board, _Node] = {}

    def grow(self, edge: Edge, steps: int) -> Work[None]:
        """Go on below a move of the root, until it has had so many steps."""
        while edge.doubt and edge.steps < steps:
            self._descend(edge, min(steps - edge.steps, _LARGEST_BATCH), MAX_DEPTH)
            yield

    def _descend(self, edge: Edge, steps: int, plies: int) -> None:
        edge.steps += steps
        edge.doubt = _CURIOSITY / sqrt(edge.steps + 1)
        static, gain, _, board, _ = edge.scored
        node = edge.node
        if node is None:
            node = self._nodes.get(board)
            if node is None:
                moves = self._evaluate(board)
                node = self._nodes[board] = _Node(moves, gain - static - _OPTIMISM)
                self._counter.nodes += len(moves) + 1
            edge.node = node
            steps -= 1
        if steps and plies:
            edges = node.edges
            if edges is None:
                edges = node.edges = list(map(Edge, node.moves))
            while steps:
                self._counter.nodes += 1
                urge, highest = sqrt(sqrt(node.steps + 1)), -inf
                for choice in edges:
                    if (promise := choice.value + urge * choice.doubt) > highest:
                        highest, chosen = promise, choice
                batch = chosen.steps + _LEAST_BATCH
                if batch > steps or not chosen.doubt:
                    batch = steps
                if chosen.doubt:
                    self._descend(chosen, batch, plies - 1)
                node.steps += batch
                steps -= batch
            best = -inf
            for choice in edges:
                if choice.value > best:
                    best = choice.value
            node.value = best + _LEANING / sqrt(node.steps) * (node.opinion - best)
        edge.value = gain - node.value
