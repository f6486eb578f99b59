"""The puzzles: South is to move, and at each turn just one move keeps the result.

The file's first part has a row of text for each puzzle, easiest first: `POSITION THEME RATING
MARGIN SOLUTION`. The second has a matching row of the solver's best play: what follows the
solution, and then, for each wrong move in turn, its cost in fours and what follows it.
Those lines are all in small letters, which packs better.
"""

from __future__ import annotations

import enum
import re
import zlib
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bohnen.ai import datafile
from bohnen.coach.explaining import find_reason
from bohnen.coach.reasons import LINE_PLIES, Reason, ReasonKind, sentence
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_moves, parse_moves, parse_position
from bohnen.rules import TOTAL_BEANS, Pit, Position, Side

if TYPE_CHECKING:
    from datetime import date

VERSION = 2
PUZZLE_FILE = Path(__file__).with_name("data") / "puzzles.bin"
GRADES = range(1, 6)
GRADE_LIMITS = (900, 1200, 1500, 1800)
"""The ratings at which the second and the later grades begin."""
DAILY_GRADES = (2, 3)

_LETTERS = "abcdef"
_COST_STEP = 4


class Theme(enum.Enum):
    """What the solution does."""

    CAPTURE = "capture"
    """It begins by capturing one pit."""
    CHAIN = "chain"
    """It begins by capturing several pits."""
    LAP = "lap"
    """It captures after sowing 12 beans or more."""
    THREAT = "threat"
    """It begins quietly, and captures later."""
    DEFENCE = "defence"
    """It begins quietly, by stopping a capture or by not allowing one."""
    BAIT = "bait"
    """It passes over a larger capture."""
    BIG_PIT = "big-pit"
    """It leaves a big pit alone at first, and captures with it later."""
    WAITING = "waiting"
    """It begins quietly within South's row, where another move loses beans to North's row."""
    STARVE = "starve"
    """It leaves North without a move."""
    ENDGAME = "endgame"
    """It begins quietly, with few beans left."""


@dataclass(frozen=True, slots=True)
class Refutation:
    """A wrong move at the head of best play, and the solution's move at the head of its own."""

    start: Position
    margin: int
    """South's final margin after the solution's move."""
    cost: int
    line: tuple[Pit, ...]
    better_line: tuple[Pit, ...]

    def shown_reason(self) -> Reason | None:
        """What the two lines show, if anything."""
        return find_reason(Game(start=self.start), self.line, self.better_line, self.cost)

    def reason(self) -> Reason:
        """Where the lines end too soon to show one, it is the result that the solver has proven."""
        if shown := self.shown_reason():
            return shown
        who, beans = self.start.turn, (TOTAL_BEANS + self.margin) // 2
        ends = sentence("later-ends", pit=self.line[0], who=who, beans=beans - self.cost // 2)
        more = sentence("later-holds-more", pit=self.better_line[0], who=who, beans=beans)
        lines = self.line, self.better_line
        return Reason(ReasonKind.SWEEP, self.start, *lines, False, (ends,), (more,), (ends,))


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Its texts are read only on demand, since a list needs none of them."""

    id: str
    """The position as text, so that a solved puzzle stays solved in any later collection."""
    theme: Theme
    rating: int
    margin: int
    """South's final margin under best play. The goal is to win, or at 0 to hold the draw."""
    letters: str
    """The solution: South's moves, with North's answers between them."""
    best_play: str

    @property
    def position(self) -> Position:
        return parse_position(self.id)

    @property
    def line(self) -> tuple[Pit, ...]:
        return tuple(parse_moves(self.letters))

    @property
    def moves(self) -> int:
        """How many moves South has to find."""
        return (len(self.letters) + 1) // 2

    @property
    def grade(self) -> int:
        return GRADES[bisect(GRADE_LIMITS, self.rating)]

    def refutations(self) -> list[dict[Pit, Refutation]]:
        """For each of South's turns, the wrong moves."""
        sequel, *stored = re.split(r"(\d+)", self.best_play)
        wrong = zip(stored[::2], stored[1::2], strict=True)
        best = self.line + _read_sequel(sequel)
        turns = []
        for ply, start in list(enumerate(Game(self.line, self.position).positions))[:-1:2]:
            turn = {}
            for pit in start.legal_moves():
                if pit != best[ply]:
                    steps, letters = next(wrong)
                    lines = (pit, *_read_sequel(letters)), best[ply : ply + LINE_PLIES]
                    turn[pit] = Refutation(start, self.margin, _COST_STEP * int(steps), *lines)
            turns.append(turn)
        return turns


def _read_sequel(letters: str) -> tuple[Pit, ...]:
    """The moves after one of South's."""
    sides = Side.NORTH, Side.SOUTH
    return tuple(sides[at % 2].pits[_LETTERS.index(letter)] for at, letter in enumerate(letters))


def format_best_play(sequel: Sequence[Pit], refutations: Iterable[Refutation]) -> str:
    """`Puzzle.best_play`, from what follows the solution and all wrong moves in turn."""
    wrong = (f"{each.cost // _COST_STEP}{format_moves(each.line[1:])}" for each in refutations)
    return "".join([format_moves(sequel), *wrong]).lower()


@cache
def all_puzzles(path: Path = PUZZLE_FILE) -> tuple[Puzzle, ...]:
    """Every puzzle, easiest first. A failure is not cached: in the page the file arrives late."""
    parts = datafile.read(path, VERSION)
    if not parts:
        raise BohnenError("the puzzle file is missing or damaged", "no-puzzles")
    rows = map(str.split, parts[0].decode().splitlines())
    return tuple(
        Puzzle(name, Theme(theme), int(rating), int(margin), letters, best_play)
        for (name, theme, rating, margin, letters), best_play in zip(
            rows, parts[1].decode().splitlines(), strict=True
        )
    )


def write_puzzles(puzzles: Sequence[Puzzle], path: Path = PUZZLE_FILE) -> None:
    rows = (f"{p.id} {p.theme.value} {p.rating} {p.margin} {p.letters}\n" for p in puzzles)
    best_play = (f"{puzzle.best_play}\n" for puzzle in puzzles)
    datafile.write(path, VERSION, "".join(rows).encode(), "".join(best_play).encode())


def find_puzzle(name: str) -> Puzzle:
    """The puzzle with this id."""
    for puzzle in all_puzzles():
        if puzzle.id == name:
            return puzzle
    raise BohnenError("there is no such puzzle", "no-such-puzzle")


def shuffle_key(puzzle: Puzzle) -> int:
    """Sorts puzzles in an order that looks random and is the same everywhere."""
    return zlib.crc32(puzzle.id.encode())


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone, and of middling difficulty, so that anyone can keep a streak."""
    fitting = (puzzle for puzzle in all_puzzles() if puzzle.grade in DAILY_GRADES)
    shuffled = sorted(fitting, key=shuffle_key)
    return shuffled[day.toordinal() % len(shuffled)]
