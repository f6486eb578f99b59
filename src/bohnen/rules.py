"""A position and what one move does to it. `ai` has a packed twin for its search."""

from __future__ import annotations

import enum
import operator
from dataclasses import dataclass

from bohnen.errors import BohnenError, IllegalMoveError, InvalidPositionError

Pit = int
"""A pit's number, 1 to 12. A move is the pit that it empties."""

PITS = range(1, 13)
TOTAL_BEANS = 72
CAPTURED_COUNTS = (2, 4, 6)
_ROUND_AND_ROUND = tuple(range(12)) * 7
"""The pits' indices in sowing order, for as far as 72 beans reach."""


class Side(enum.Enum):
    """South owns pits 1 to 6, North pits 7 to 12."""

    SOUTH = "south"
    NORTH = "north"

    @property
    def other(self) -> Side:
        return _NORTH if self is _SOUTH else _SOUTH

    @property
    def pits(self) -> range:
        return range(1, 7) if self is _SOUTH else range(7, 13)


# A search plays millions of moves, and a plain name is found faster than an enum's member.
_SOUTH, _NORTH = Side
_SOUTH_PITS, _NORTH_PITS = (tuple(side.pits) for side in Side)


class Termination(enum.Enum):
    """Why a game ended."""

    EMPTY_ROW = "empty-row"
    REPETITION = "repetition"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended, and each side's final beans."""

    termination: Termination
    south: int
    north: int

    @property
    def winner(self) -> Side | None:
        if self.south == self.north:
            return None
        return Side.SOUTH if self.south > self.north else Side.NORTH

    def __str__(self) -> str:
        return f"{self.south}-{self.north}"


def announce(outcome: Outcome) -> str:
    result = f"{outcome.winner.name.title()} wins" if outcome.winner else "A draw"
    return f"{result}, {outcome}"


def owner(pit: Pit) -> Side:
    return Side.SOUTH if pit <= 6 else Side.NORTH


def next_pit(pit: Pit) -> Pit:
    return pit % 12 + 1


def previous_pit(pit: Pit) -> Pit:
    return (pit - 2) % 12 + 1


@dataclass(frozen=True, slots=True)
class Position:
    """The beans in pits 1 to 12 and in both stores, and the side to move."""

    pits: tuple[int, ...] = (6,) * 12
    south_store: int = 0
    north_store: int = 0
    turn: Side = Side.SOUTH

    def __post_init__(self) -> None:
        if isinstance(self.pits, str):
            raise InvalidPositionError(
                "pits must be 12 numbers, not text: parse_position reads that", "bean-count"
            )
        if not is_iterable(self.pits):
            raise TypeError(f"pits must be 12 numbers, not {type(self.pits).__name__}")
        # A list of pits would make the position mutable and unhashable.
        object.__setattr__(self, "pits", tuple(self.pits))
        counts = (*self.pits, self.south_store, self.north_store)
        if len(self.pits) != len(PITS):
            raise InvalidPositionError(
                f"a position has 12 pits, not {len(self.pits)}", "pit-count", count=len(self.pits)
            )
        if set(map(type, counts)) != {int} or min(counts) < 0:
            raise InvalidPositionError(
                "pits and stores count their beans in whole numbers (int) from 0", "bean-count"
            )
        if sum(counts) != TOTAL_BEANS:
            raise InvalidPositionError(
                f"the beans must total 72, not {sum(counts)}", "bean-total", total=sum(counts)
            )
        if not isinstance(self.turn, Side):
            raise InvalidPositionError("the turn must be Side.SOUTH or Side.NORTH", "turn")

    def __str__(self) -> str:
        return draw(self, self._caption())

    def _repr_svg_(self) -> str:
        """How a notebook shows it."""
        return draw(self, self._caption(), as_svg=True)

    @property
    def outcome(self) -> Outcome | None:
        """Who has won, once the side to move has no beans. Only a `Game` sees a repetition."""
        if self.legal_moves():
            return None
        end = self.settled()
        return Outcome(Termination.EMPTY_ROW, end.south_store, end.north_store)

    def beans(self, pit: Pit) -> int:
        """The beans in a pit."""
        return self.pits[as_pit(pit) - 1]

    def row(self, side: Side | str) -> tuple[int, ...]:
        """The beans in a side's six pits, in sowing order."""
        return self.pits[:6] if as_side(side) is _SOUTH else self.pits[6:]

    def store(self, side: Side | str) -> int:
        return self.south_store if as_side(side) is _SOUTH else self.north_store

    def legal_moves(self) -> list[Pit]:
        """The mover's non-empty pits. Without one, the game is over."""
        pits = self.pits
        own = _SOUTH_PITS if self.turn is _SOUTH else _NORTH_PITS
        return [pit for pit in own if pits[pit - 1]]

    def play(self, pit: Pit) -> Position:
        """The position after a move."""
        pits, by_south = [*self.pits], self.turn is _SOUTH
        own = _SOUTH_PITS if by_south else _NORTH_PITS
        if type(pit) is not int or pit not in own or not pits[pit - 1]:
            pit = self._as_legal(pit)

        # Sow: empty the pit into the following ones, skipping none.
        hand, pits[pit - 1] = pits[pit - 1], 0
        for index in _ROUND_AND_ROUND[pit : pit + hand]:
            pits[index] += 1

        # Capture: take 2, 4 or 6 from the last pit sown, then backwards while the chain holds.
        won = 0
        while pits[index] in CAPTURED_COUNTS:
            won += pits[index]
            pits[index] = 0
            index = (index - 1) % 12

        if by_south:
            return _unchecked(tuple(pits), self.south_store + won, self.north_store, _NORTH)
        return _unchecked(tuple(pits), self.south_store, self.north_store + won, _SOUTH)

    def ply(self, pit: Pit) -> Ply:
        """A move with every step that it takes."""
        after, pit = self.play(pit), as_pit(pit)
        sown = tuple([index + 1 for index in _ROUND_AND_ROUND[pit : pit + self.pits[pit - 1]]])
        # The beans that have left the board came from the last pit sown and those before it.
        captures, taken = [], sown[-1]
        missing = sum(self.pits) - sum(after.pits)
        while missing:
            beans = sown.count(taken) + (0 if taken == pit else self.pits[taken - 1])
            captures.append((taken, beans))
            missing -= beans
            taken = previous_pit(taken)
        return Ply(pit, sown, tuple(captures), after)

    def settled(self) -> Position:
        """The end of a game: each side has added the beans in its own row to its store."""
        south, north = self.south_store + sum(self.pits[:6]), self.north_store + sum(self.pits[6:])
        return _unchecked((0,) * 12, south, north, self.turn)

    def _caption(self) -> str:
        mover = self.turn.name.title()
        if outcome := self.outcome:
            return f"{announce(outcome)}. {mover} cannot move: game over"
        return f"{mover} to move"

    def _as_legal(self, pit: Pit) -> Pit:
        pit = as_pit(pit)
        if owner(pit) is not self.turn:
            mover, other = self.turn.name.title(), self.turn.other.name.title()
            raise IllegalMoveError(
                f"pit {pit} is {other}'s, but it is {mover}'s turn",
                "wrong-side",
                pit=pit,
                turn=self.turn.value,
            )
        if not self.pits[pit - 1]:
            raise IllegalMoveError(f"pit {pit} is empty", "empty-pit", pit=pit)
        return pit


class _Thawed:
    """A `Position`'s fields, still open to assignment."""

    __slots__ = Position.__slots__
    pits: tuple[int, ...]
    south_store: int
    north_store: int
    turn: Side


def _unchecked(pits: tuple[int, ...], south_store: int, north_store: int, turn: Side) -> Position:
    """A position that is known to be valid. The constructor would take longer than the move."""
    position = _Thawed()
    position.pits = pits
    position.south_store = south_store
    position.north_store = north_store
    position.turn = turn
    position.__class__ = Position  # type: ignore[assignment]
    return position  # type: ignore[return-value]


@dataclass(frozen=True, slots=True)
class Ply:
    """One side's move: the pit emptied, the pits sown and the pits captured, each in order."""

    pit: Pit
    sown: tuple[Pit, ...]
    captures: tuple[tuple[Pit, int], ...]
    after: Position

    @property
    def side(self) -> Side:
        return owner(self.pit)

    @property
    def held(self) -> int:
        return len(self.sown)

    @property
    def won(self) -> int:
        return sum(beans for _, beans in self.captures)


def as_pit(pit: object) -> Pit:
    """A pit's number as an `int`, also from one of NumPy's integers."""
    number = pit if type(pit) is int else whole_number(pit)
    if number is None or number not in PITS:
        raise IllegalMoveError(
            f"there is no pit {pit!r}: pits are numbered 1 to 12", "no-such-pit", pit=str(pit)
        )
    return number


def whole_number(value: object) -> int | None:
    """The `int` that a value is. `True` and `7.0` are none."""
    if isinstance(value, bool):
        return None
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def is_iterable(value: object) -> bool:
    return hasattr(value, "__iter__") or hasattr(value, "__getitem__")


def as_side(side: object) -> Side:
    """A side, also from its name."""
    if type(side) is Side:
        return side
    if isinstance(side, str) and side.lower() in ("south", "north"):
        return Side(side.lower())
    raise BohnenError(f"side must be Side.SOUTH or Side.NORTH, not {side!r}", "side")


def draw(position: Position, caption: str, as_svg: bool = False) -> str:
    # Imported late, since the page's wheel leaves it out.
    from bohnen import diagram

    drawer = diagram.as_svg if as_svg else diagram.as_text
    return drawer(position.pits, position.south_store, position.north_store, caption)


def perft(position: Position, depth: int) -> int:
    """The number of move sequences of exactly this length."""
    if depth == 0:
        return 1
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(perft(position.play(pit), depth - 1) for pit in moves)
