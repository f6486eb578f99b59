"""The top of the proof while it grows: one move for the attacker, and every reply to it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from bohnen import Position
from bohnen.notation import format_move, parse_move
from bohnen.rules import Pit
from tools.solver.proof.check import checked
from tools.solver.proof.document import Document, Line, ProofError, Status
from tools.solver.proof.prover import Result
from tools.solver.proof.vetting import Opinion

_PATIENCE, _LONG_PATIENCE, _LARGE = 1.3, 2, 5e6
"""How much dearer than a spare move the chosen one may come to look. A small task that grows is
mostly misjudged. Large ones all grow as they are worked on, so there a change gains less."""
_SUSPICION = 0.3
"""Where moves were given up, the next is apt to disappoint too, by this share of their nodes."""
_VETTING_SHARE, _VETTING_GROWTH = 0.25, 4
_LEAST_VETTING, _MOST_VETTING = 3, 50
"""The engine's nodes, in leaves' costs. The jobs' own vetting is enough for a smaller fork."""


@dataclass(eq=False)
class Fork:
    """A position with the attacker to move. Without a move, it is a leaf."""

    position: Position
    cost: float = 1
    """The nodes that seem to be left: 0 if it is proven, and infinity if it fails."""
    nodes: int = 0
    wasted: dict[Pit, int] = field(default_factory=dict)
    """The nodes spent on moves that it gave up."""
    move: Pit | None = None
    replies: dict[Pit, Fork] = field(default_factory=dict)
    spares: dict[Pit, float] = field(default_factory=dict)
    vetted: dict[Pit, int] = field(default_factory=dict)
    """The engine's nodes for each move that it was asked about."""
    doubts: dict[Pit, float] = field(default_factory=dict)

    def vetting_due(self, leaf_cost: float) -> int:
        """The engine's nodes for the move, if it is new or has grown much dearer. Or else 0."""
        nodes = int(min(_VETTING_SHARE * self.cost, _MOST_VETTING * leaf_cost))
        if self.move is None or nodes < _LEAST_VETTING * leaf_cost:
            return 0
        return nodes if nodes > _VETTING_GROWTH * self.vetted.get(self.move, 0) else 0


class Top:
    def __init__(self, document: Document) -> None:
        self.margin, self.nodes, self.seconds = document.margin, document.nodes, document.seconds
        self._forks: dict[Position, Fork] = {}
        graph = checked(document)
        for position, leaf in graph.leaves.items():
            if leaf.status is Status.PROVEN:
                self._forks[position] = Fork(position, 0, int(leaf.nodes))
            else:
                self._fork(position, leaf.nodes)
        for position, [move, *_] in graph.moves.items():
            if position.turn is document.start.turn:
                self._choose(self._fork(position), move, {})
        for moves, status, cost in document.lines:
            if status is Status.SPARE:
                self._add_spare(graph.positions.get(moves[:-1]), moves, cost)
        self.root = self._forks[document.start]
        self.open_forks()

    def record(self, leaf: Fork, result: Result) -> None:
        """Takes in a job's result. A leaf that stayed open is split."""
        self.nodes += result.nodes
        self.seconds += result.seconds
        leaf.cost, leaf.nodes = result.cost, result.nodes
        if result.moves:
            leaf.spares = dict(result.moves)
            self._choose(leaf, min(result.moves, key=result.moves.__getitem__), result.replies)

    def hear(self, fork: Fork, move: Pit, nodes: int, opinion: Opinion) -> None:
        """Takes in the vetting of a move."""
        self.seconds += opinion.seconds
        fork.vetted[move], fork.doubts[move] = nodes, opinion.doubt

    def open_forks(self) -> list[Fork]:
        """Replaces the moves that failed or grew too dear, and lists what is then left to prove."""
        self._weigh(self.root, {})
        seen: dict[Fork, None] = {}
        waiting = [self.root]
        while waiting:
            fork = waiting.pop()
            if fork not in seen and 0 < fork.cost < math.inf:
                seen[fork] = None
                # The cheapest reply is finished first, so that a part of the proof says the most.
                waiting += sorted(fork.replies.values(), key=lambda reply: -reply.cost)
        return list(seen)

    def document(self) -> Document:
        self._weigh(self.root, {})
        lines = list(_lines(self.root, "", set()))
        return Document(self.root.position, self.margin, self.nodes, self.seconds, lines)

    def _fork(self, position: Position, cost: float = 1) -> Fork:
        """Only a job can prove a new leaf, so its cost is above 0."""
        return self._forks.setdefault(position, Fork(position, max(cost, 1)))

    def _add_spare(self, position: Position | None, moves: str, cost: float) -> None:
        fork = self._forks.get(position) if position else None
        if not fork or moves[-1:] not in map(format_move, fork.position.legal_moves()):
            raise ProofError(f"the spare move {moves} does not branch off the proof")
        fork.spares[parse_move(moves[-1])] = cost

    def _choose(self, fork: Fork, move: Pit, costs: dict[Pit, float]) -> None:
        after, cost = fork.position.play(move), fork.spares.pop(move, 1)
        replies = after.legal_moves()
        fork.move = move
        fork.replies = {
            pit: self._fork(after.play(pit), costs.get(pit, cost / len(replies))) for pit in replies
        }

    def _weigh(self, fork: Fork, costs: dict[Fork, float]) -> float:
        if fork.move is None or fork.cost == 0:
            return fork.cost
        if fork in costs:
            return costs[fork]
        # A line that comes back here goes round in a circle, and proves nothing.
        costs[fork] = math.inf
        while True:
            cost = sum(self._weigh(reply, costs) for reply in fork.replies.values())
            cost *= fork.doubts.get(fork.move, 1)
            spare = min(fork.spares, key=fork.spares.__getitem__, default=None)
            patience = _PATIENCE if cost < _LARGE else _LONG_PATIENCE
            if spare is None or cost <= patience * fork.spares[spare]:
                break
            fork.spares[fork.move] = cost
            fork.wasted[fork.move] = _spent_below(fork, set())
            self._choose(fork, spare, {})
        if cost == math.inf:
            fork.move, fork.replies = None, {}
        if cost in (0, math.inf):
            fork.spares = {}
        else:
            cost += _SUSPICION * sum(fork.wasted[move] for move in fork.wasted.keys() - {fork.move})
        fork.cost = costs[fork] = cost
        return cost


def _spent_below(fork: Fork, seen: set[Fork]) -> int:
    spent = 0
    for reply in fork.replies.values():
        if reply not in seen:
            seen.add(reply)
            spent += reply.nodes + sum(reply.wasted.values()) + _spent_below(reply, seen)
    return spent


def _lines(fork: Fork, moves: str, seen: set[Fork]) -> Iterator[Line]:
    """A line through every reply. One that joins an earlier line goes on to a single leaf."""
    if fork.move is None:
        yield (
            Line(moves, Status.OPEN, fork.cost)
            if fork.cost
            else Line(moves, Status.PROVEN, fork.nodes)
        )
        return
    replies = list(fork.replies.items())
    if fork in seen:
        del replies[1:]
    else:
        seen.add(fork)
        for pit, cost in fork.spares.items():
            yield Line(moves + format_move(pit), Status.SPARE, cost)
    for pit, reply in replies:
        yield from _lines(reply, moves + format_move(fork.move) + format_move(pit), seen)
