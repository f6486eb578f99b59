"""A game: its history, repetition and outcome."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from bohnen.errors import IllegalMoveError
from bohnen.rules import (
    TOTAL_BEANS,
    Outcome,
    Pit,
    Ply,
    Position,
    Side,
    Termination,
    announce,
    draw,
    is_iterable,
    whole_number,
)

__all__ = ["FINAL_REPETITION", "MAX_PLIES", "Game", "Outcome", "Termination"]

FINAL_REPETITION = 3
MAX_PLIES = 10_000
"""The longest game that is read from a file or a link."""


class Game:
    """A starting position and the moves played from it. Games are equal if both of these are."""

    def __init__(self, moves: Iterable[Pit] = (), start: Position | None = None) -> None:
        if not isinstance(start, Position | None):
            raise TypeError(f"start must be a Position, not {type(start).__name__}")
        if not is_iterable(moves):
            advice = ": write Game(start=position)" if isinstance(moves, Position) else ""
            raise TypeError(f"moves must be a list of pits, not {type(moves).__name__}{advice}")
        if isinstance(moves, str) and moves:
            raise IllegalMoveError(
                "moves must be a list of pits, not text: parse_moves reads that",
                "no-such-pit",
                pit=moves[0],
            )
        self._positions = [start or Position()]
        self._plies: list[Ply] = []
        # Stores only grow, so equal pits within one game imply equal stores.
        self._seen = Counter(self._positions)
        for pit in moves:
            self.play(pit)

    @property
    def start(self) -> Position:
        return self._positions[0]

    @property
    def position(self) -> Position:
        """The current position. In a finished game the remaining beans are in the stores."""
        last = self._positions[-1]
        return last.settled() if self._termination() else last

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start and the position after each move, with the last beans still on the board."""
        return tuple(self._positions)

    @property
    def plies(self) -> tuple[Ply, ...]:
        return tuple(self._plies)

    @property
    def moves(self) -> tuple[Pit, ...]:
        return tuple(ply.pit for ply in self._plies)

    @property
    def turn(self) -> Side:
        return self._positions[-1].turn

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it runs."""
        termination = self._termination()
        if termination is None:
            return None
        final = self._positions[-1].settled()
        return Outcome(termination, final.south_store, final.north_store)

    @property
    def decided_for(self) -> Side | None:
        """The side whose store has passed 36, though the game may still run."""
        position = self.position
        return next((side for side in Side if position.store(side) > TOTAL_BEANS // 2), None)

    def legal_moves(self) -> list[Pit]:
        return [] if self._termination() else self._positions[-1].legal_moves()

    def play(self, pit: Pit) -> Ply:
        """Make a move and return its steps."""
        if self._termination():
            raise IllegalMoveError("the game is already over", "game-over")
        ply = self._positions[-1].ply(pit)
        self._plies.append(ply)
        self._positions.append(ply.after)
        self._seen[ply.after] += 1
        return ply

    def undo(self) -> Ply:
        """Take the last move back and return it."""
        if not self._plies:
            raise IllegalMoveError("there is no move to take back", "nothing-to-undo")
        # A search that plays and undoes must not leave a count behind for each position.
        position = self._positions.pop()
        if count := self._seen.pop(position) - 1:
            self._seen[position] = count
        return self._plies.pop()

    def copy(self, plies: int | None = None) -> Game:
        """An independent game with the same history, or with its first `plies` moves."""
        if plies is not None and whole_number(plies) is None:
            raise TypeError(f"plies must be a whole number, not {plies!r}")
        twin = Game(start=self.start)
        twin._plies = self._plies[:plies]
        twin._positions = self._positions[: len(twin._plies) + 1]
        twin._seen = self._seen.copy() if plies is None else Counter(twin._positions)
        return twin

    def __copy__(self) -> Game:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.start == other.start and self.moves == other.moves

    def __repr__(self) -> str:
        start = "" if self.start == Position() else f", start={self.start!r}"
        return f"Game({list(self.moves)}{start})"

    def __str__(self) -> str:
        return draw(self.position, self._caption())

    def _repr_svg_(self) -> str:
        """How a notebook shows it."""
        return draw(self.position, self._caption(), as_svg=True)

    def _caption(self) -> str:
        if outcome := self.outcome:
            by_repetition = outcome.termination is Termination.REPETITION
            return announce(outcome) + (", after a repetition" if by_repetition else "")
        last = f", after pit {self._plies[-1].pit}" if self._plies else ""
        return f"{self.turn.name.title()} to move{last}"

    def _termination(self) -> Termination | None:
        last = self._positions[-1]
        if not any(last.row(last.turn)):
            return Termination.EMPTY_ROW
        if self._seen[last] >= FINAL_REPETITION:
            return Termination.REPETITION
        return None
