"""A player's record at the puzzles: the rating that follows from it, and the daily streak."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

from bohnen.coach.elo import expected_score
from bohnen.coach.puzzles import Puzzle, shuffle_key

FIRST_RATING = 700
_FIRST_STEP, _LEAST_STEP = 200, 30
_HALVED_AFTER = 8
_COMFORT = 150
"""Puzzles this far below the rating are solved seven times in ten."""
_NEAREST = 20
_GENTLE_TRIES = 5
"""The first puzzles have few beans to count."""


class FirstTry(NamedTuple):
    """The first try at a puzzle: its place among all tries, and a score of 1, 0.5 or 0."""

    number: int
    score: float
    puzzle_rating: int


@dataclass(frozen=True, slots=True)
class PuzzleRecord:
    """It holds facts and no sums, so the records of two devices can be merged."""

    results: Mapping[str, FirstTry] = field(default_factory=dict)
    """By the puzzle's id."""
    days: frozenset[date] = frozenset()
    """Those on which the puzzle of the day was solved."""

    @property
    def rating(self) -> int:
        """An Elo rating, whose steps shrink as the tries add up."""
        rating = float(FIRST_RATING)
        for tries, result in enumerate(sorted(self.results.values())):
            step = max(_FIRST_STEP / (1 + tries / _HALVED_AFTER), _LEAST_STEP)
            rating += step * (result.score - expected_score(rating - result.puzzle_rating))
        return round(rating)

    def streak(self, today: date) -> int:
        """The days in a row. Today does not break them before it is over."""
        last = today if today in self.days else today - timedelta(1)
        days = 0
        while last - timedelta(days) in self.days:
            days += 1
        return days

    def with_result(self, puzzle: Puzzle, score: float) -> PuzzleRecord:
        """Only the first try at a puzzle counts."""
        result = FirstTry(len(self.results), score, puzzle.rating)
        return replace(self, results={puzzle.id: result, **self.results})

    def with_day(self, day: date) -> PuzzleRecord:
        return replace(self, days=self.days | {day})

    def merged(self, other: PuzzleRecord) -> PuzzleRecord:
        results = dict(self.results)
        for name, result in other.results.items():
            results[name] = min(result, results.get(name, result))
        return PuzzleRecord(results, self.days | other.days)

    def next_puzzle(
        self, among: Iterable[Puzzle], solved: Collection[str], passed: Collection[str] = ()
    ) -> Puzzle:
        """One near the rating. New ones come first, then missed, passed-over and solved ones."""

        def wear(puzzle: Puzzle) -> tuple[bool, bool, bool]:
            return puzzle.id in solved, puzzle.id in passed, puzzle.id in self.results

        aim = self.rating - _COMFORT
        ranked = sorted(among, key=lambda each: (wear(each), abs(each.rating - aim)))
        nearest = ranked[: max(1, min(_NEAREST, len(ranked) // _NEAREST))]
        if len(self.results) < _GENTLE_TRIES:
            return min(nearest, key=lambda each: (wear(each), sum(each.position.pits)))
        return min(nearest, key=lambda each: (wear(each), shuffle_key(each)))
