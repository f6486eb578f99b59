"""Exact values of positions and moves."""

from ctypes import pointer
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bohnen.ai import datafile
from bohnen.rules import Pit, Position
from tools.solver.library import CBoard, CClaim, CSearch, library
from tools.solver.memory import huge_pages
from tools.solver.tables import Tables

DEFAULT_NODES = 20_000_000
_BUCKET_BYTES = 64
_GUIDE_FILE = Path(__file__).with_name("guide.bin")
_GUIDE_VERSION = 2
_GUIDE_SHAPE = (1360, 192)
"""Features and units, as in native/guide.h."""


class UnsolvedError(Exception):
    """The nodes ran out, or all ways that were left went round in circles."""


class Solver:
    """Proves final margins: the mover's beans at the end of the game, less the opponent's.

    Each question may take `nodes` nodes, and raises `UnsolvedError` beyond that. What one question
    proves is kept for the next ones.
    """

    def __init__(self, tables: Tables | None = None, megabytes: int = 256) -> None:
        self.tables = tables or Tables()
        self._guide = _read_guide()
        self._buckets = huge_pages(megabytes << 20)
        self.native = CSearch(
            tables=pointer(self.tables.native),
            guide=self._guide.ctypes.data,
            buckets=self._buckets.ctypes.data,
            bucket_count=len(self._buckets) // _BUCKET_BYTES,
        )

    @property
    def nodes(self) -> int:
        """The nodes searched so far."""
        return int(self.native.nodes)

    def margin(self, position: Position, nodes: int = DEFAULT_NODES) -> int:
        """The mover's final margin under best play."""
        self._allow(nodes)
        return self._margin(position)

    def move_margins(self, position: Position, nodes: int = DEFAULT_NODES) -> dict[Pit, int]:
        """The mover's final margin after each legal move."""
        self._allow(nodes)
        return {pit: -self._margin(position.play(pit)) for pit in position.legal_moves()}

    def reaches(self, position: Position, margin: int, nodes: int = DEFAULT_NODES) -> bool:
        """Whether the mover can force this margin or more: 1 for a win, 0 for at least a draw."""
        self._allow(nodes)
        return self._reaches(position, margin)

    def moves_reaching(
        self, position: Position, margin: int, nodes: int = DEFAULT_NODES
    ) -> list[Pit]:
        """The moves that force this margin or more. That is far cheaper than their exact values."""
        self._allow(nodes)
        moves = position.legal_moves()
        return [pit for pit in moves if not self._reaches(position.play(pit), 1 - margin)]

    def best_line(self, position: Position, plies: int, nodes: int = DEFAULT_NODES) -> list[Pit]:
        """Best play by both sides. Of equal moves it takes a new position, then the most beans."""
        self._allow(nodes)
        line: list[Pit] = []
        seen, margin = {position}, self._margin(position)
        while len(line) < plies and position.legal_moves():
            options = sorted(
                map(position.ply, position.legal_moves()),
                key=lambda ply: (ply.after in seen, -ply.won, -ply.pit),
            )
            best = next(ply for ply in options if not self._reaches(ply.after, 1 - margin))
            line.append(best.pit)
            position, margin = best.after, -margin
            seen.add(position)
        return line

    def likely_margin(self, position: Position) -> int:
        """A guess without search, which is exact within the tables."""
        pairs = library().first_guess(self.native, _board(position))
        return int(_worst_margin(position) + 4 * pairs)

    def _allow(self, nodes: int) -> None:
        self.native.node_limit = self.nodes + nodes

    def _margin(self, position: Position) -> int:
        margin = self.likely_margin(position)
        if self._reaches(position, margin):
            while self._reaches(position, margin + 4):
                margin += 4
            return margin
        while not self._reaches(position, margin - 4):
            margin -= 4
        return margin - 4

    def _reaches(self, position: Position, margin: int) -> bool:
        verdict = library().decide(self.native, _board(position), _need(position, margin))
        if not verdict:
            raise UnsolvedError("the position was not solved within the limit of nodes")
        return bool(verdict > 0)


def claim_of(position: Position, margin: int) -> CClaim:
    """That the mover can force a margin, as the C code puts it."""
    return CClaim(_board(position), _need(position, margin))


def _read_guide() -> NDArray[np.int8]:
    parts = datafile.read(_GUIDE_FILE, _GUIDE_VERSION)
    if not parts:
        raise FileNotFoundError(f"{_GUIDE_FILE} is missing or damaged")
    return (np.frombuffer(parts[0], np.uint8) ^ 128).view(np.int8).reshape(_GUIDE_SHAPE)


def _board(position: Position) -> CBoard:
    if sum(position.pits) % 2:
        raise ValueError("the solver needs an even number of beans on the board, as in any game")
    rows = position.row(position.turn), position.row(position.turn.other)
    return CBoard(*(int.from_bytes(bytes(row), "little") for row in rows))


def _worst_margin(position: Position) -> int:
    """The mover's margin if it gets no more beans. Each pair that it does get adds 4."""
    mover = position.turn
    return position.store(mover) - position.store(mover.other) - sum(position.pits)


def _need(position: Position, margin: int) -> int:
    """The pairs of beans that the mover needs for a margin."""
    return -((_worst_margin(position) - margin) // 4)
