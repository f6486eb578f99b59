"""The moves of the root, with the alpha-beta search and the prover that work on them."""

from bohnen.ai.evaluator import Evaluator, ScoredMove
from bohnen.ai.network import BEAN
from bohnen.ai.prover import Prover
from bohnen.ai.root import Root
from bohnen.ai.search import Search, TranspositionTable
from bohnen.ai.task import NodeCounter, Work
from bohnen.rules import Pit

_LEAST_PROOF_NODES = 1000


class RootMoves:
    """The root's moves, searched and proven in turns. A proven move is searched no more."""

    def __init__(
        self, root: Root, evaluator: Evaluator, counter: NodeCounter, table: TranspositionTable
    ) -> None:
        self.search = Search(root, evaluator, counter, table)
        self._root = root
        self._counter = counter
        self._prover = Prover(root, evaluator, counter)
        self._proving = self._prover.prove_all()
        self._proof_nodes = 0
        allowed = (s for s in evaluator.scored_moves(root.board) if s.move not in root.excluded)
        self.ranked = sorted(map(self._prover.settle, allowed), reverse=True)
        counter.nodes += len(self.ranked)

    @property
    def is_proven(self) -> bool:
        return all(scored.exact for scored in self.ranked)

    def prove(self) -> Work[bool]:
        """Let the prover catch up with the search's nodes, and tell if that settled a move."""
        counter = self._counter
        searched = counter.nodes - self._proof_nodes
        goal = searched + max(searched, _LEAST_PROOF_NODES)
        if counter.nodes < goal:
            for _ in self._proving:
                yield
                if counter.nodes >= goal:
                    break
        self._proof_nodes = counter.nodes - searched
        before, self.ranked = self.ranked, list(map(self._prover.settle, self.ranked))
        return self.ranked != before

    def tie_break(self, scored: ScoredMove) -> tuple[bool, int, int]:
        return self._prover.tie_break((self._root.board, True), scored.move)

    def margin(self, value: int) -> float:
        """A search value as the mover's final margin in beans."""
        return self._root.lead + value / BEAN

    def line(self, scored: ScoredMove, depth: int) -> tuple[Pit, ...]:
        if scored.exact:
            return self._root.pits(self._prover.line(scored.move))
        return self._root.pits(self.search.line(scored, depth))
