"""Plain counting: every way in which a move can go on for four plies, by the rules alone."""

from __future__ import annotations

import enum
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bohnen.game import Game, Termination
from bohnen.rules import Pit, Ply, Position, Side

COUNTED_PLIES = 4
"""Two moves of each side."""


class Count(enum.Enum):
    """What is counted for a side, from the move in question on."""

    CAPTURED = "captured"
    SOWN_OVER = "sown-over"
    """The beans that it drops into the other row."""
    SWEPT = "swept"
    """The beans that it gets because the other row is empty."""
    LEAD = "lead"
    """Its store less the other."""
    HOLDING = "holding"
    """Its row and store."""


@dataclass(frozen=True, slots=True)
class Branch:
    """A line of plies from `start`, and all that can follow it."""

    start: Position
    plies: tuple[Ply, ...]
    ending: Termination | None
    replies: tuple[Branch, ...]

    @property
    def line(self) -> tuple[Pit, ...]:
        return tuple(ply.pit for ply in self.plies)

    @property
    def turn(self) -> Side:
        return self.plies[-1].after.turn

    def count(self, what: Count, side: Side) -> int:
        after = self.plies[-1].after
        match what:
            case Count.CAPTURED:
                return after.store(side) - self.start.store(side)
            case Count.SOWN_OVER:
                return sum(sown_over(ply) for ply in self.plies if ply.side is side)
            case Count.SWEPT:
                starves = self.ending is Termination.EMPTY_ROW and after.turn is not side
                return sum(after.pits) if starves else 0
            case Count.LEAD:
                return lead(after.settled() if self.ending else after, side)
        return holding(after, side)

    def forced(self, what: Count, side: Side, plies: int) -> int:
        """The count after so many plies, if `side` plays for it and the other side against it."""
        if len(self.plies) >= plies or self.ending:
            return self.count(what, side)
        return self._chooser(what, side)(each.forced(what, side, plies) for each in self.replies)

    def best_replies(self, what: Count, side: Side, plies: int) -> list[Branch]:
        """Those that keep to what is `forced`."""
        counts = [each.forced(what, side, plies) for each in self.replies]
        best = self._chooser(what, side)(counts)
        return [each for each, count in zip(self.replies, counts, strict=True) if count == best]

    def _chooser(self, what: Count, side: Side) -> Callable[..., int]:
        wants_more = (self.turn is side) != (what is Count.SOWN_OVER)
        return max if wants_more else min


def grow(game: Game, pit: Pit) -> Branch:
    """The move, with all that can follow it within the count."""
    game, start = game.copy(), game.position

    def branch(earlier: Sequence[Ply], pit: Pit) -> Branch:
        plies = (*earlier, game.play(pit))
        outcome = game.outcome
        following = game.legal_moves() if len(plies) < COUNTED_PLIES else []
        replies = tuple(branch(plies, reply) for reply in following)
        game.undo()
        return Branch(start, plies, outcome.termination if outcome else None, replies)

    return branch((), pit)


def sown_over(ply: Ply) -> int:
    """The beans that a move drops into the other row."""
    by_south = ply.pit <= 6
    return sum((pit <= 6) != by_south for pit in ply.sown)


def captures(position: Position) -> list[Ply]:
    """The mover's captures, the largest first."""
    plies = (ply for ply in map(position.ply, position.legal_moves()) if ply.won)
    return sorted(plies, key=lambda ply: -ply.won)


def threats(position: Position) -> list[Ply]:
    """What the side that has just moved could capture if it were its turn again."""
    return captures(replace(position, turn=position.turn.other))


def can_wait(position: Position) -> bool:
    """Whether the mover has a move that keeps all its beans in its own row."""
    return any(0 < beans <= 5 - index for index, beans in enumerate(position.row(position.turn)))


def holding(position: Position, side: Side) -> int:
    """A side's row and store: what it would have if the game stopped here."""
    return position.store(side) + sum(position.row(side))


def lead(position: Position, side: Side) -> int:
    return position.store(side) - position.store(side.other)
