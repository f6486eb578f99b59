"""Keeps the proof from moves that fail, which the forecast makes look only a little dear."""

import math
import threading
import time
from dataclasses import dataclass

from bohnen.ai.board import pack
from bohnen.rules import Position
from tools.engine.twin import Twin, TwinNetwork
from tools.solver.solver import Solver, UnsolvedError, claim_of
from tools.solver.tables import Tables

_ENGINE_MEMORY = 4_000_000
"""In nodes."""
_SOLVER_MEGABYTES = 256
_SOLVER_SHARE = 0.25
"""Of the engine's nodes. Both then take about as long."""
_DOUBT = 1000
"""For a move that seems to fail. Its leaves alone hide that: most are soon proven, and the one that
fails gets smaller with each split."""
_CLEAR_FAILURE = 2.5
"""In beans that seem to be lacking. The next worse margin lacks 4."""


@dataclass(frozen=True)
class Opinion:
    doubt: float
    """How many times dearer a move counts: infinity if it is refuted."""
    seconds: float


class Advisers(threading.local):
    """Each thread keeps its own, since neighbouring jobs ask them about the same positions."""

    def __init__(self, network: TwinNetwork, tables: Tables, megabytes: int) -> None:
        self.engine = Twin(network, _ENGINE_MEMORY, solved=tables)
        self.solver = Solver(tables, min(megabytes, _SOLVER_MEGABYTES))

    def vet(self, after: Position, margin: int, nodes: int) -> Opinion:
        """The solver's verdict on the attacker's move if it is soon found, or else the engine's."""
        began = time.thread_time()
        try:
            is_refuted = self.solver.reaches(after, 1 - margin, int(_SOLVER_SHARE * nodes))
            doubt = math.inf if is_refuted else 1
        except UnsolvedError:
            doubt = _DOUBT if self._seems_to_fail(after, margin, nodes) else 1
        return Opinion(doubt, time.thread_time() - began)

    def _seems_to_fail(self, after: Position, margin: int, nodes: int) -> bool:
        """A false alarm is dear, so a deeper search has to confirm one."""
        allowed = 4 * (claim_of(after, 1 - margin).need - 1) - sum(after.pits)
        return all(
            self.engine.estimate(pack(after), budget) - allowed > _CLEAR_FAILURE
            for budget in (nodes, 2 * nodes)
        )
