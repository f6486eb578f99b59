"""The stored record at the puzzles. Which ones are solved is part of `progress`."""

from datetime import date

from bohnen.coach.puzzle_record import FirstTry, PuzzleRecord
from bohnen.session.core.storage import Format, Json, Slot

_RATINGS = range(10_000)


def _load(stored: Json) -> PuzzleRecord:
    results = {name: FirstTry(*result) for name, result in stored["results"].items()}
    for number, score, rating in results.values():
        if type(number) is not int or score not in (0, 0.5, 1) or rating not in _RATINGS:
            raise ValueError("this is no result of a puzzle")
    return PuzzleRecord(results, frozenset(map(date.fromisoformat, stored["days"])))


def _dump(record: PuzzleRecord) -> Json:
    results = {name: list(result) for name, result in sorted(record.results.items())}
    return {"results": results, "days": sorted(map(date.isoformat, record.days))}


PUZZLE_RECORD: Slot[PuzzleRecord] = Slot(
    Format("puzzles", load=_load, dump=_dump), empty=PuzzleRecord, merge=PuzzleRecord.merged
)
