"""The engine's C twin as a player: it searches, makes training data and plays quick matches."""

from __future__ import annotations

import ctypes
import functools
import weakref
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np

from bohnen.ai import datafile, network, tables
from bohnen.ai.board import ROW_BITS, ROW_MASK, Board, Move
from bohnen.ai.knowledge import TABLES_FILE
from bohnen.ai.search import TUNED, SearchParams
from bohnen.ai.task import MAX_DEPTH
from tools.engine import native
from tools.engine.native import Array
from tools.engine.stats import Tally

if TYPE_CHECKING:
    from tools.solver.tables import Tables

SAMPLE = np.dtype([("pits", np.uint8, 12), ("value", np.float32)])

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Choice(NamedTuple):
    move: Move
    value: int
    depth: int
    nodes: int
    """Up to the end of that depth."""


class _Board(ctypes.Structure):
    _fields_ = (("own", ctypes.c_uint64), ("other", ctypes.c_uint64))


class _Choice(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_int) for name in Choice._fields)


def _rows(board: Board) -> _Board:
    return _Board(board & ROW_MASK, board >> ROW_BITS)


def _read(path: Path, version: int) -> datafile.Parts:
    parts = datafile.read(path, version)
    if parts is None:
        raise SystemExit(f"{path} is missing or damaged: build it first (docs/engine.md)")
    return parts


@functools.cache
def use_tables(folder: Path) -> Array:
    """Hand the tables to C, which every searcher needs. The cache keeps their memory alive."""
    parts = _read(folder / TABLES_FILE, tables.VERSION)
    codes = np.frombuffer(b"".join(parts[at] for at in range(len(tables.splits()))), np.uint8)
    native.call("use_tables", codes)
    return codes


class TwinNetwork:
    """Whole-number weights by feature and unit, and C's sums of them. Threads may share it."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights
        address = native.call("new_network", weights, weights.shape[1], returns=ctypes.c_void_p)
        self.native = ctypes.c_void_p(address)
        weakref.finalize(self, native.call, "free_network", self.native)

    def error(self, samples: Array) -> float:
        """The root mean square error, in beans."""
        count = len(samples)
        return float(native.call("error_of", self.native, samples, count, returns=ctypes.c_double))


def read_network(path: Path) -> TwinNetwork:
    stored = np.frombuffer(_read(path, network.VERSION)[0], np.uint8)
    return TwinNetwork((stored ^ 128).view(np.int8).reshape(network.FEATURES, -1))


def in_parallel(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int
) -> list[_Result]:
    """Threads are enough, since calls into C release the interpreter's lock."""
    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(work, items))


class Twin:
    """A searcher with a number of nodes for each move. It is for one thread at a time."""

    def __init__(
        self,
        net: TwinNetwork,
        nodes: int,
        params: SearchParams = TUNED,
        solved: Tables | None = None,
    ) -> None:
        """With `solved` it knows the solver's tables, which reach further than the engine's."""
        self._net, self._solved = net, solved
        tuned = np.array(params, np.float64)
        address = native.call("new_searcher", net.native, tuned, nodes, returns=ctypes.c_void_p)
        self.native = ctypes.c_void_p(address)
        weakref.finalize(self, native.call, "free_searcher", self.native)
        if solved:
            native.call("use_solver_tables", self.native, solved.beans, solved.native.levels)

    def choose(self, board: Board, moves: Iterable[Move], depth: int = MAX_DEPTH) -> Choice:
        """The best of these legal moves."""
        mask = sum(1 << move for move in moves)
        choice = native.call("choose", self.native, _rows(board), mask, depth, returns=_Choice)
        return Choice(choice.move, choice.value, choice.depth, choice.nodes)

    def estimate(self, board: Board, nodes: int) -> float:
        """The beans that the mover seems to gain on the opponent, by so many nodes."""
        budget = ctypes.byref(ctypes.c_long(nodes))
        return float(
            native.call("estimate", self.native, _rows(board), budget, returns=ctypes.c_float)
        )

    def generate(self, count: int, seed: int) -> Array:
        """Positions from self-play, with their values."""
        samples = np.zeros(count, SAMPLE)
        native.call("generate", self.native, samples, count, seed)
        return samples

    def duel(self, holder: Twin, seeds: Iterable[int]) -> Tally:
        """Play a pair of games from each seed's random opening."""
        tally, margins = Tally(), np.zeros(2, np.intc)
        for seed in seeds:
            native.call("play_pair", self.native, holder.native, seed, margins)
            tally.add(margins.tolist())
        return tally
