"""What a reason is: why one move is worse than another, as sentences, lines and an arrow."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bohnen.coach.counting import can_wait, sown_over, threats
from bohnen.rules import CAPTURED_COUNTS, Pit, Ply, Position, Side

LINE_PLIES = 16
"""A difference must still be there after so many plies, or it is only a matter of order."""
BIG_PIT = 9

Line = tuple[Pit, ...]


class ReasonKind(enum.Enum):
    """What is wrong with the move."""

    MISSED_CAPTURE = "missed-capture"
    MISSED_THREAT = "missed-threat"
    BIG_PIT = "big-pit"
    IGNORED_THREAT = "ignored-threat"
    ALLOWED_CAPTURE = "allowed-capture"
    ALLOWED_THREAT = "allowed-threat"
    BAIT = "bait"
    WAITING_MOVES = "waiting-moves"
    GAVE_BEANS = "gave-beans"
    FED_ROW = "fed-row"
    STARVED = "starved"
    SWEEP = "sweep"


class Sentence(NamedTuple):
    """A key into `texts/*/coach.json`, and the facts for its gaps. `who` is its subject."""

    key: str
    values: dict[str, int | Side | tuple[int, ...]]


def sentence(key: str, **values: int | Side | tuple[int, ...]) -> Sentence:
    return Sentence(key, values)


class Arrow(NamedTuple):
    """What to draw: once the moves `after` are made, pit `source` aims at the `targets`."""

    after: Line
    source: Pit
    targets: Line
    is_capture: bool
    """If not, the targets are the pits of the other row that get beans."""


@dataclass(frozen=True, slots=True)
class Reason:
    """The lines begin with the move and with the better one, and end as the difference shows."""

    kind: ReasonKind
    start: Position
    line: Line
    better_line: Line
    is_countable: bool
    """Whether its sentences hold against every defence, and not only along the two lines."""
    facts: tuple[Sentence, ...]
    """What happens after one of the moves."""
    contrast: tuple[Sentence, ...]
    """How the other move differs."""
    clue: tuple[Sentence, ...]
    """What is wrong with the move, without naming the better one."""
    arrow: Arrow | None = None
    counts_rows: bool = False
    """Whether the difference is in the rows, and not yet in the stores."""

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return self.facts + self.contrast

    @property
    def shows_in_line(self) -> bool:
        """Whether the facts are about the move, and not about the better one."""
        return self.facts[0].values["pit"] == self.line[0]

    @property
    def plies(self) -> int:
        """How long it takes to show."""
        return max(len(self.line), len(self.better_line))

    @property
    def difficulty(self) -> tuple[bool, bool, bool, int]:
        """Sorts reasons from the plainest to the subtlest."""
        return not self.is_countable, self.plies > 2, self.counts_rows, self.plies


def targets_of(capture: Ply) -> Line:
    """The captured pits, in sowing order."""
    return tuple(pit for pit, _ in reversed(capture.captures))


def arrow_of(after: Sequence[Ply], ply: Ply, is_capture: bool = True) -> Arrow:
    over = tuple(dict.fromkeys(pit for pit in ply.sown if pit not in ply.side.pits))
    line = tuple(each.pit for each in after)
    return Arrow(line, ply.pit, targets_of(ply) if is_capture else over, is_capture)


def missed_kind(start: Position, move: Pit, better: Sequence[Ply]) -> ReasonKind:
    """The kind of an error after which the mover captures less than in the better line."""
    *before, capture = better
    if not before:
        return ReasonKind.MISSED_CAPTURE
    waited = all(ply.pit != capture.pit for ply in before)
    saved = waited and (capture.held > start.beans(capture.pit) or capture.pit == move)
    alone = not any(ply.won for ply in before[::2])
    is_big = capture.held >= BIG_PIT and capture.won > min(CAPTURED_COUNTS)
    return ReasonKind.BIG_PIT if saved and alone and is_big else ReasonKind.MISSED_THREAT


def allowed_kind(start: Position, line: Sequence[Ply], better: Ply) -> ReasonKind:
    """The kind of an error after which the opponent captures more than after the better move."""
    move, reply, *later = line
    if move.won > better.won:
        return ReasonKind.BAIT
    if later:
        return ReasonKind.ALLOWED_THREAT
    stood = any(each.pit == reply.pit and each.won >= reply.won for each in threats(start))
    return ReasonKind.IGNORED_THREAT if stood else ReasonKind.ALLOWED_CAPTURE


def giving_kind(line: Sequence[Ply], other: Sequence[Ply]) -> ReasonKind:
    """The kind of an error that shows as the last ply of `line` sows into the other row."""
    *before, last = line
    if not before:
        return ReasonKind.BIG_PIT if last.held >= BIG_PIT else ReasonKind.GAVE_BEANS
    could_wait = len(other) >= len(before) and can_wait(other[len(before) - 1].after)
    must_give = sown_over(last) and could_wait and not can_wait(before[-1].after)
    return ReasonKind.WAITING_MOVES if must_give else ReasonKind.GAVE_BEANS
