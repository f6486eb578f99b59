"""The strategy lessons: exercises for South, several moves deep, with every try judged in advance.

The file is JSON in a data file: for each exercise its fields, with positions and lines as text.
`tools/coach/prove_lessons.py` writes it.
"""

from __future__ import annotations

import enum
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bohnen.ai import datafile
from bohnen.coach.explaining import find_reason
from bohnen.coach.reasons import Line, Reason
from bohnen.coach.topics import Topic
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_moves, format_position, parse_moves, parse_position
from bohnen.rules import TOTAL_BEANS, Pit, Position

VERSION = 1
STRATEGY_FILE = Path(__file__).with_name("data") / "strategy.bin"
EXERCISES_A_LESSON = 3
NARROW_WIN = 4
"""South's final margin under best play, in every exercise but the opening's."""


class Aim(enum.Enum):
    """What an exercise asks for, within `Exercise.moves` moves."""

    SAFE = "safe"
    """Leave North no capture, after each move."""
    CAPTURE = "capture"
    """Capture `Exercise.beans` beans in all."""
    OUTWAIT = "outwait"
    """Sow no bean into North's row until North has to sow into South's."""
    STARVE = "starve"
    WIN = "win"
    OPEN = "open"
    """Make moves that a long search finds good."""


class Choice(NamedTuple):
    """A move at the head of best play, and the beans that it costs. A right move costs none."""

    cost: int
    line: Line


Turns = dict[Line, list[Choice]]
"""All of South's moves, best first, by the moves that have led to its turn."""


@dataclass(frozen=True, slots=True)
class Exercise:
    topic: Topic
    start: Position
    aim: Aim
    moves: int
    beans: int
    turns: Turns
    ends: frozenset[Line]
    """The lines that solve it. Each ends with South's move or with North's answer."""

    def choice(self, played: Line, pit: Pit) -> Choice:
        return next(choice for choice in self.turns[played] if choice.line[0] == pit)

    def best(self, played: Line) -> Choice:
        return self.turns[played][0]

    def final_beans(self, played: Line, pit: Pit) -> int:
        """South's beans at the end, with best play after this move."""
        return (TOTAL_BEANS + NARROW_WIN - self.choice(played, pit).cost) // 2

    def reason(self, played: Line, pit: Pit) -> Reason | None:
        """Why this move is worse than the best."""
        cost, line = self.choice(played, pit)
        return find_reason(Game(played, self.start), line, self.best(played).line, cost)


@cache
def all_exercises(path: Path = STRATEGY_FILE) -> tuple[Exercise, ...]:
    """In teaching order. A failure is not cached: in the page the file arrives late."""
    parts = datafile.read(path, VERSION)
    if not parts:
        raise BohnenError("the file of the strategy lessons is missing or damaged", "no-data")
    return tuple(
        Exercise(
            Topic(topic),
            parse_position(start),
            Aim(aim),
            moves,
            beans,
            {_line(to): [Choice(cost, _line(line)) for cost, line in turns[to]] for to in turns},
            frozenset(map(_line, ends)),
        )
        for topic, start, aim, moves, beans, turns, ends in json.loads(parts[0])
    )


def exercises_on(topic: Topic) -> list[Exercise]:
    return [exercise for exercise in all_exercises() if exercise.topic is topic]


def write_exercises(exercises: Sequence[Exercise], path: Path = STRATEGY_FILE) -> None:
    rows = [
        (
            *(each.topic.value, format_position(each.start), each.aim.value),
            *(each.moves, each.beans),
            {
                format_moves(played): [(cost, format_moves(line)) for cost, line in choices]
                for played, choices in each.turns.items()
            },
            sorted(map(format_moves, each.ends)),
        )
        for each in exercises
    ]
    datafile.write(path, VERSION, json.dumps(rows).encode())


def _line(letters: str) -> Line:
    return tuple(parse_moves(letters))
