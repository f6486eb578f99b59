"""Checks the top of a proof by rules.py alone. It trusts nothing of the code that grew it."""

from collections import defaultdict
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from bohnen import BohnenError, Position, format_moves
from bohnen.notation import parse_move
from bohnen.rules import Pit
from tools.solver.proof.document import Document, Line, ProofError, Status


@dataclass(frozen=True)
class Graph:
    """A proof's top, with its transpositions merged."""

    moves: dict[Position, dict[Pit, Position]]
    leaves: dict[Position, Line]
    positions: dict[str, Position]
    """Where each beginning of a line leads."""

    def name(self, position: Position) -> str:
        return next(moves for moves, at in self.positions.items() if at == position) or "the start"


def checked(document: Document) -> Graph:
    """The top, if it is a strategy that proves the claim once all its leaves are proven."""
    graph, attacker = _merge(document), document.start.turn
    if not graph.leaves:
        raise ProofError("the proof has no leaves")
    for position, moves in graph.moves.items():
        if position in graph.leaves:
            raise ProofError(f"{graph.name(position)} is a leaf, and another line goes on from it")
        if position.turn is attacker and len(moves) > 1:
            raise ProofError(f"{graph.name(position)} has several moves: {format_moves(moves)}")
        missing = [pit for pit in position.legal_moves() if pit not in moves]
        if position.turn is not attacker and missing:
            raise ProofError(f"{graph.name(position)} lacks the reply {format_moves(missing)}")
    try:
        TopologicalSorter({at: moves.values() for at, moves in graph.moves.items()}).prepare()
    except CycleError as error:
        raise ProofError(f"{graph.name(error.args[1][0])} lies on a cycle") from None
    for position, leaf in graph.leaves.items():
        if position.turn is not attacker:
            raise ProofError(f"{leaf.moves} ends with the defender to move")
        if leaf.status is Status.PROVEN and not position.legal_moves():
            end = position.settled()
            if end.store(attacker) - end.store(attacker.other) < document.margin:
                raise ProofError(f"{graph.name(position)} ends the game short of the margin")
    return graph


def _merge(document: Document) -> Graph:
    graph = Graph(defaultdict(dict), {}, {"": document.start})

    def reach(moves: str) -> Position:
        if moves not in graph.positions:
            before, pit = reach(moves[:-1]), parse_move(moves[-1])
            graph.positions[moves] = graph.moves[before][pit] = before.play(pit)
        return graph.positions[moves]

    for leaf in document.leaves():
        try:
            first = graph.leaves.setdefault(reach(leaf.moves), leaf)
        except (BohnenError, RecursionError) as error:
            raise ProofError(f"{leaf.moves[:60]} cannot be played: {error}") from None
        if first.status is not leaf.status:
            raise ProofError(f"{first.moves} and {leaf.moves} are one leaf, both proven and open")
    return graph
