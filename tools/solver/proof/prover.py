"""The proof's jobs: prove, refute or split a leaf, and vet a move of the top."""

import ctypes
import functools
import math
import threading
import time
from ctypes import POINTER, byref, c_float, c_int64, c_void_p, pointer
from dataclasses import dataclass, field
from pathlib import Path

from bohnen.ai.knowledge import DATA, LARGE_NETWORK_FILE
from bohnen.rules import Pit, Position
from tools.engine import native, twin
from tools.solver.library import CACHE, MAX_TABLE_BEANS, CBoard, CSearch, CTables, library
from tools.solver.memory import huge_pages
from tools.solver.proof.forecast import read_forecast
from tools.solver.proof.vetting import Advisers, Opinion
from tools.solver.solver import claim_of
from tools.solver.tables import Tables

LEAST_MEGABYTES = 16
"""A smaller ledger's entries would have no room for the rest of their keys."""
_BUCKET_BYTES = 64
_COARSEST = 63
_GRAIN_STEP, _FINEST_PLAN = 3, 4
_PLAN_SHARE, _OVERRUN, _LONGEST_JOB = 1 / 64, 8, 100
"""A job's nodes are this share of the forecast plus so many leaves' costs, but at most so many."""
_DISAPPOINTING = 2
"""A job ends once its cost has grown so much, since the top may then prefer another move."""
_VETTING_LEAVES, _LONGEST_VETTING = 20, 2_000_000
"""The advisers' nodes for one move are at most so many leaves' costs, and at most so many."""


@dataclass(frozen=True)
class Settings:
    table_beans: int = MAX_TABLE_BEANS
    megabytes: int = 512
    """For the ledger, which all jobs of a process share. It is rounded down to a power of 2."""
    leaf_cost: float = 100_000
    """A position whose proof seems to take more nodes is split."""
    cache: Path | None = None
    """The tables' folder, if it is not the usual one of the machine that runs the job."""


@dataclass(frozen=True)
class Result:
    cost: float
    """The nodes that seem to be left: 0 for a proven position, and infinity for a refuted one."""
    nodes: int
    seconds: float
    moves: dict[Pit, float] = field(default_factory=dict)
    """If it is neither, the cost after each move."""
    replies: dict[Pit, float] = field(default_factory=dict)
    """And the cost after each reply to the cheapest of them."""


class _CProver(ctypes.Structure):
    _fields_ = (
        ("tables", POINTER(CTables)),
        ("forecast", c_void_p),
        ("estimate", c_void_p),
        ("engine", c_void_p),
        ("solver", POINTER(CSearch)),
        ("entries", c_void_p),
        ("bits", c_int64),
        ("nodes", c_int64),
        ("node_limit", c_int64),
        ("vetting_limit", c_int64),
        ("grain", c_int64),
        ("path", CBoard * 200),
    )


class Prover:
    """Proves that the mover can force a margin. Several threads may use it at the same time."""

    def __init__(self, settings: Settings) -> None:
        if settings.megabytes < LEAST_MEGABYTES:
            raise ValueError(f"the prover needs {LEAST_MEGABYTES} megabytes or more")
        self._tables = Tables(settings.table_beans, settings.cache or CACHE)
        self._forecast = read_forecast()
        network = twin.read_network(DATA / LARGE_NETWORK_FILE)
        twin.use_tables(DATA)
        self.advisers = Advisers(network, self._tables, settings.megabytes)
        self._bits = ((settings.megabytes << 20) // _BUCKET_BYTES).bit_length() - 1
        self._ledger = huge_pages(_BUCKET_BYTES << self._bits)

    def attempt(
        self, position: Position, margin: int, leaf_cost: float, nodes: float = math.inf
    ) -> Result:
        """Makes ever finer passes. A position that is too dear gets only the coarse ones."""
        began, search = time.thread_time(), self._new_search()
        search.vetting_limit = int(min(_VETTING_LEAVES * leaf_cost, _LONGEST_VETTING, nodes))
        cost, moves = _make_pass(search, position, margin, _COARSEST)
        limit = max(leaf_cost, _DISAPPOINTING * cost)
        if 0 < cost < math.inf:
            grain, share = int(math.log2(cost)), _PLAN_SHARE * cost + _OVERRUN * leaf_cost
            search.node_limit = int(min(share, _LONGEST_JOB * leaf_cost, nodes))
        while 0 < cost < math.inf and cost <= limit and search.nodes < search.node_limit:
            grain = grain - _GRAIN_STEP if grain - _GRAIN_STEP >= _FINEST_PLAN else 0
            if not grain and cost > leaf_cost:
                break
            cost, moves = _make_pass(search, position, margin, grain, limit)
            if not grain or (cost > leaf_cost and cost > 8**grain):
                break
        if cost in (0, math.inf):
            return Result(cost, search.nodes, time.thread_time() - began)
        after = position.play(min(moves, key=moves.__getitem__))
        replies = {
            pit: _make_pass(search, after.play(pit), margin, _COARSEST)[0]
            for pit in after.legal_moves()
        }
        return Result(cost, search.nodes, time.thread_time() - began, moves, replies)

    def _new_search(self) -> _CProver:
        return _CProver(
            tables=pointer(self._tables.native),
            forecast=self._forecast.ctypes.data,
            estimate=ctypes.cast(native.library().estimate, c_void_p),
            engine=self.advisers.engine.native,
            solver=pointer(self.advisers.solver.native),
            entries=self._ledger.ctypes.data,
            bits=self._bits,
        )


def _make_pass(
    search: _CProver, position: Position, margin: int, grain: int, limit: float = math.inf
) -> tuple[float, dict[Pit, float]]:
    search.grain, costs = grain, (c_float * 6)()
    cost = library().make_pass(byref(search), claim_of(position, margin), limit, costs)
    return cost, {pit: costs[(pit - 1) % 6] for pit in position.legal_moves()}


shared_prover = functools.cache(Prover)
_making_a_prover = threading.Lock()


def _prover(settings: Settings) -> Prover:
    """The first job of a process makes the prover, and builds the tables if they are missing."""
    with _making_a_prover:
        return shared_prover(settings)


def run_job(settings: Settings, position: Position, margin: int) -> Result:
    return _prover(settings).attempt(position, margin, settings.leaf_cost)


def run_vetting(settings: Settings, after: Position, margin: int, nodes: int) -> Opinion:
    return _prover(settings).advisers.vet(after, margin, nodes)
