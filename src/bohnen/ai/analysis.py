"""A value for every move: by alpha-beta and proof, or on a large board by best-first search."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from bohnen.ai.best_first import Edge, SearchTree
from bohnen.ai.evaluator import Evaluator
from bohnen.ai.knowledge import Knowledge
from bohnen.ai.network import BEAN
from bohnen.ai.root import Root
from bohnen.ai.root_moves import RootMoves
from bohnen.ai.search import TranspositionTable
from bohnen.ai.task import Limit, Task, Work
from bohnen.rules import Pit

ALPHA_BETA_BEANS = 44
"""Up to here, alpha-beta's main line ends in the tables, and best-first search cannot match it."""

# An analysis frees its memory in one go when it ends, which must not stall the page.
_ANALYSIS_GENERATION = 20_000
_LARGEST_TREE = 300_000
"""In nodes. A longer analysis needs a search that can forget."""
_FIRST_STEPS = 8
_ROUNDS_TO_DOUBLE = 5
_STEPS_FOR_A_LINE = 100


@dataclass(frozen=True, slots=True)
class MoveValue:
    """A move, the mover's expected final margin after it, whether that is exact, and the line."""

    pit: Pit
    value: float
    proven: bool
    line: tuple[Pit, ...]


Focus = Callable[[Sequence[MoveValue], int], Collection[Pit]]
"""From the values and the nodes so far, the moves to go on with. With none, the analysis ends.

Alpha-beta forgets the other moves. Best-first search keeps their values, and can return to them.
"""


class Analysis(Task):
    """Full strength, with no randomness. It ends early once every move is proven."""

    def __init__(
        self, root: Root, knowledge: Knowledge, limit: Limit, focus: Focus | None = None
    ) -> None:
        super().__init__(limit)
        self.moves: list[MoveValue] = []
        """Best first, as of the deepest finished search."""
        self._root = root
        self._knowledge = knowledge
        self._focus = focus

    def _begin(self) -> Work[None]:
        root, knowledge, limit = self._root, self._knowledge, self._limit
        is_large = root.beans > ALPHA_BETA_BEANS
        network = knowledge.large_network() if is_large else knowledge.network()
        evaluator = Evaluator(network, knowledge.tables())
        tree_fits = limit.nodes is not None and limit.nodes <= _LARGEST_TREE
        is_tree = is_large and tree_fits and limit.depth is None and not root.seen_twice
        # Unbound, since a bound method would hold the task itself in place of its weak proxy.
        return (Analysis._grow if is_tree else Analysis._deepen)(self, evaluator)

    def _grow(self, evaluator: Evaluator) -> Work[None]:
        """Best-first, in rounds that give the moves equal steps. The book outranks the tree."""
        root, book = self._root, self._knowledge.book()
        tree = SearchTree(evaluator, self._counter)
        moves = {root.pits([s.move])[0]: s for s in evaluator.scored_moves(root.board)}
        self._counter.nodes += len(moves)
        edges = {pit: Edge(scored) for pit, scored in moves.items()}
        booked = {pit: s.gain - e.value for pit, s in moves.items() if (e := book.get(s.child))}

        def valued(pit: Pit) -> MoveValue:
            edge = edges[pit]
            value = root.lead + booked.get(pit, edge.value) / BEAN
            return MoveValue(pit, value, not edge.doubt, root.pits(edge.line()))

        steps, kept = 1, set(edges)
        while True:
            self.moves = sorted(map(valued, edges), key=lambda move: (-move.value, move.pit))
            self.depth = max(self.depth, len(self.moves[0].line))
            if self._focus:
                kept = set(self._focus(self.moves, self.nodes))
            growing = [
                edge
                for pit, edge in edges.items()
                if pit in kept and edge.doubt and (pit not in booked or steps < _STEPS_FOR_A_LINE)
            ]
            if not growing:
                return
            steps += max(steps // _ROUNDS_TO_DOUBLE, _FIRST_STEPS)
            for edge in growing:
                yield from tree.grow(edge, steps)

    def _deepen(self, evaluator: Evaluator) -> Work[None]:
        """Alpha-beta, a ply deeper each time, in turns with the prover."""
        moves = RootMoves(
            self._root, evaluator, self._counter, TranspositionTable(_ANALYSIS_GENERATION)
        )
        values = {scored.move: scored.value for scored in moves.ranked}
        for depth in self._limit.depths():
            for scored in moves.ranked:
                guess = values[scored.move]
                values[scored.move] = yield from moves.search.aspiration_value(scored, depth, guess)
            self.depth = depth
            self._publish(moves, values)
            if (yield from moves.prove()):
                self._publish(moves, values)
            if self._focus:
                kept = self._focus(self.moves, self.nodes)
                moves.ranked = [m for m in moves.ranked if self._root.pits([m.move])[0] in kept]
            if moves.is_proven:
                return

    def _publish(self, moves: RootMoves, values: dict[int, int]) -> None:
        keyed = []
        for scored in moves.ranked:
            value = scored.value if scored.exact else values[scored.move]
            line = moves.line(scored, self.depth)
            judged = MoveValue(line[0], moves.margin(value), scored.exact, line)
            keyed.append(((value, moves.tie_break(scored), -line[0]), judged))
        self.moves = [judged for _, judged in sorted(keyed, reverse=True)]
