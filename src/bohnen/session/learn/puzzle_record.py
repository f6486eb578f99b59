"""The stored record at the puzzles. Which ones are solved is part of `progress`."""

from datetime import date

from bohnen.coach.puzzle_record import FirstTry, PuzzleRecord
from bohnen.session.core.storage import Format, Json, Slot

_NUMBERS, _RATINGS = range(10**6), range(10_000)


def _load(stored: Json) -> PuzzleRecord:
    results = {name: FirstTry(*result) for name, result in stored["results"].items()}
    for number, score, rating in results.values():
        is_typed = type(number) is type(rating) is int and type(score) in (int, float)
        if not (is_typed and number in _NUMBERS and score in (0, 0.5, 1) and rating in _RATINGS):
            raise ValueError("this is no result of a puzzle")
    return PuzzleRecord(results, frozenset(map(date.fromisoformat, stored["days"])))


def _dump(record: PuzzleRecord) -> Json:
    results = {name: list(result) for name, result in sorted(record.results.items())}
    return {"results": results, "days": sorted(map(date.isoformat, record.days))}


PUZZLE_RECORD: Slot[PuzzleRecord] = Slot(
    Format("puzzles", load=_load, dump=_dump), empty=PuzzleRecord, merge=PuzzleRecord.merged
)
