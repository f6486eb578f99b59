"""Proves some leaves again, by judges that share more or less with the prover."""

import math
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from ctypes import byref, c_int
from pathlib import Path
from random import Random

from bohnen import Position, format_position
from tools.solver.library import CACHE, library
from tools.solver.proof.check import Graph
from tools.solver.proof.document import ProofError, Status
from tools.solver.proof.prover import Prover, Settings
from tools.solver.tables import DEFAULT_BEANS, Tables

Verdicts = Iterator[bool | None]
"""Whether each position holds. None means that the nodes ran out, which is no agreement."""
Judge = Callable[[Sequence[Position], int], Verdicts]

_ASK_SOLVER = """
import sys
from pathlib import Path
from bohnen import parse_position
from tools.solver.solver import Solver, UnsolvedError
from tools.solver.tables import Tables

margin, nodes, beans = map(int, sys.argv[1:4])
solver = Solver(Tables(beans, Path(sys.argv[4])), megabytes=1024)
for position in sys.stdin.read().split():
    try:
        print(solver.reaches(parse_position(position), margin, nodes), flush=True)
    except UnsolvedError:
        print(None, flush=True)
"""


def prover_judge(settings: Settings, nodes: int) -> Judge:
    """The same code with an empty ledger. It finds a damaged file or a machine's slip."""

    def judge(positions: Sequence[Position], margin: int) -> Verdicts:
        prover = Prover(settings)
        for position in positions:
            result = prover.attempt(position, margin, leaf_cost=math.inf, nodes=nodes)
            yield None if result.moves else result.cost == 0

    return judge


def solver_judge(settings: Settings, nodes: int, checkout: Path) -> Judge:
    """The `Solver` of some copy of the repository, in a process of its own."""

    def judge(positions: Sequence[Position], margin: int) -> Verdicts:
        beans, cache = min(settings.table_beans, DEFAULT_BEANS), settings.cache or CACHE
        script = f"import sys; sys.path[:0] = ['src', '.']{_ASK_SOLVER}"
        command = [sys.executable, "-c", script, *map(str, (margin, nodes, beans, cache.resolve()))]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True) as solver:
            assert solver.stdin and solver.stdout
            solver.stdin.write(" ".join(map(format_position, positions)))
            solver.stdin.close()
            for answer in solver.stdout:
                yield {"True": True, "False": False, "None": None}[answer.strip()]
        if solver.returncode:
            raise ProofError(f"the solver in {checkout} failed")

    return judge


def plain_judge(settings: Settings, nodes: int) -> Judge:
    """An alpha-beta search with rules of its own, which shares only the tables."""

    def judge(positions: Sequence[Position], margin: int) -> Verdicts:
        tables = Tables(settings.table_beans, settings.cache or CACHE)
        for position in positions:
            mover = position.turn
            pits = (c_int * 12)(*position.row(mover), *position.row(mover.other))
            goal = margin - position.store(mover) + position.store(mover.other)
            verdict = library().plain_verdict(byref(tables.native), pits, goal, nodes)
            yield verdict > 0 if verdict else None

    return judge


def draw_leaves(graph: Graph, count: int, most_beans: int, seed: int) -> list[Position]:
    """A random sample of the proven leaves with at most so many beans on the board."""
    leaves = [
        position
        for position, leaf in graph.leaves.items()
        if leaf.status is Status.PROVEN and sum(position.pits) <= most_beans
    ]
    return Random(seed).sample(leaves, min(count, len(leaves)))


def confirm(graph: Graph, leaves: Sequence[Position], margin: int, judge: Judge) -> int:
    """How many leaves the judge confirms. The first that it refutes is an error."""
    confirmed = 0
    for position, verdict in zip(leaves, judge(leaves, margin), strict=True):
        moves = graph.leaves[position].moves
        if verdict is False:
            raise ProofError(f"the leaf {moves} is false: the judge refutes it")
        confirmed += bool(verdict)
        print(moves, "confirmed" if verdict else "stays open", flush=True)
    return confirmed
