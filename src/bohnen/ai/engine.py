"""How a move is chosen, from the top down.

`Engine` is the entry point. `Thinking` takes a novice's move or the book's, or else deepens a
search over the `RootMoves`.
"""

from __future__ import annotations

from collections.abc import Collection
from random import Random

from bohnen.ai.analysis import Analysis, Focus
from bohnen.ai.evaluator import Evaluator, ScoredMove
from bohnen.ai.knowledge import NO_TABLES, SHIPPED, Knowledge
from bohnen.ai.network import BEAN
from bohnen.ai.powers import POWERS, Strength, strength_of
from bohnen.ai.root import Root
from bohnen.ai.root_moves import RootMoves
from bohnen.ai.search import INFINITY, TranspositionTable
from bohnen.ai.task import Limit, Task, Work
from bohnen.game import Game
from bohnen.rules import Pit

_FORCED_MOVE_DEPTH = 6


class Engine:
    """Hands out tasks, which take a snapshot of the game and may run side by side.

    With a seed, the same calls give the same answers under any limit but one of time.
    """

    def __init__(self, seed: int | None = None, knowledge: Knowledge = SHIPPED) -> None:
        self._rng = Random(seed)
        self._knowledge = knowledge
        self._table = TranspositionTable()

    def think(
        self,
        game: Game,
        power: float = POWERS[-1],
        limit: Limit | None = None,
        only: Collection[Pit] = (),
    ) -> Thinking:
        """Begin to choose a move, at a Power or at any level from 0 to 8.

        Without a limit, it thinks as it does in the page. `only` narrows its choice to some of
        the legal moves.
        """
        root, strength = Root(game, only), strength_of(power, self._rng, limit)
        # Only a search by the clock, which is not repeatable anyway, builds on earlier ones.
        limit = strength.limit
        by_clock = limit.depth is None and limit.nodes is None and limit.seconds
        table = self._table if by_clock else TranspositionTable()
        return Thinking(root, strength, self._knowledge, table, Random(self._rng.getrandbits(64)))

    def analyse(self, game: Game, limit: Limit, focus: Focus | None = None) -> Analysis:
        """Begin to value every legal move, or those that a focus keeps."""
        return Analysis(Root(game), self._knowledge, limit, focus)


class Thinking(Task):
    """One Power's choice of a move. From the first step on it holds the best answer so far."""

    def __init__(
        self,
        root: Root,
        strength: Strength,
        knowledge: Knowledge,
        table: TranspositionTable,
        rng: Random,
    ) -> None:
        super().__init__(strength.limit, strength.least_nodes)
        self.line: tuple[Pit, ...] = ()
        """The move and the play that is expected to follow."""
        self.value = 0.0
        """The mover's expected final margin in beans."""
        self._root = root
        self._strength = strength
        self._knowledge = knowledge
        self._table = table
        self._rng = rng

    @property
    def move(self) -> Pit:
        if not self.line:
            self.step(0)
        return self.line[0]

    def _begin(self) -> Work[None]:
        root, strength = self._root, self._strength
        if strength.novice:
            self.depth = self._limit.depths()[-1]
            beans, line = strength.novice.judge(
                root.board, self.depth, self._rng, self._counter, root.excluded
            )
            self.value, self.line = float(root.lead + beans), root.pits(line)
        elif (
            strength.knows_book
            and not root.excluded
            and (entry := self._knowledge.book().get(root.board))
        ):
            self.depth, self.value = entry.depth, root.lead + entry.value / BEAN
            self.line = root.pits([self._rng.choice(entry.moves)])
        else:
            yield from self._search()

    def _search(self) -> Work[None]:
        tables = self._knowledge.tables() if self._strength.knows_endgames else NO_TABLES
        evaluator = Evaluator(self._knowledge.network(), tables)
        moves = RootMoves(self._root, evaluator, self._counter, self._table)
        if not moves.is_proven:
            yield from self._deepen(moves)
        if moves.is_proven:
            self._choose_proven(moves)

    def _deepen(self, moves: RootMoves) -> Work[None]:
        lucky = [self._rng.getrandbits(1) for _ in range(6)]
        value = moves.ranked[0].value
        is_forced = len(moves.ranked) == 1 and not self._limit.depth
        for depth in self._limit.depths():
            bonus = int(self._strength.noise_at(moves.margin(value)) * BEAN)
            value = yield from self._search_root(
                moves, depth, value, [bonus * luck for luck in lucky]
            )
            self.depth = depth
            if self._strength.knows_endgames:
                yield from moves.prove()
            if moves.is_proven or (is_forced and depth >= _FORCED_MOVE_DEPTH):
                return

    def _search_root(
        self, moves: RootMoves, depth: int, guess: int, bonuses: list[int]
    ) -> Work[int]:
        """Search the leader, and let each other move try to beat it. Returns the best value."""
        search = moves.search
        leader, *challengers = moves.ranked
        best = yield from search.aspiration_value(leader, depth, guess)
        self._adopt(moves, leader, best, depth)
        for scored in challengers:
            bar = best + bonuses[leader.move] - bonuses[scored.move]
            if (yield from search.value(scored, depth, bar, bar + 1)) <= bar:
                continue
            value = yield from search.value(scored, depth, bar, INFINITY)
            if value > bar:
                leader, best = scored, value
                moves.ranked.remove(scored)
                moves.ranked.insert(0, scored)
                self._adopt(moves, scored, value, depth)
        return best

    def _choose_proven(self, moves: RootMoves) -> None:
        """Choose among exact values: the best, then the surest to be collected, then by chance."""
        self._rng.shuffle(moves.ranked)
        best = max(moves.ranked, key=lambda scored: (scored.value, moves.tie_break(scored)))
        self.depth = max(self.depth, 1)
        self._adopt(moves, best, best.value, self.depth)

    def _adopt(self, moves: RootMoves, scored: ScoredMove, value: int, depth: int) -> None:
        self.value, self.line = moves.margin(value), moves.line(scored, depth)
