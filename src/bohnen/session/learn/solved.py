"""The lessons and puzzles that have been solved."""

from typing import Literal

from bohnen.session.core.storage import Format, Json, Slot, Storage

ExerciseKind = Literal["lessons", "puzzles"]
Progress = dict[ExerciseKind, list[str]]


def _load(stored: Json) -> Progress:
    progress: Progress = {"lessons": stored["lessons"], "puzzles": stored["puzzles"]}
    if not all(
        type(ids) is list and all(type(each) is str for each in ids) for ids in progress.values()
    ):
        raise ValueError("these are no lists of ids")
    return progress


def _merge(mine: Progress, other: Progress) -> Progress:
    return {kind: list(dict.fromkeys(ids + other.get(kind, []))) for kind, ids in mine.items()}


PROGRESS: Slot[Progress] = Slot(
    Format("progress", load=_load, dump=lambda progress: {str(k): v for k, v in progress.items()}),
    empty=lambda: {"lessons": [], "puzzles": []},
    merge=_merge,
)


def mark_solved(storage: Storage, kind: ExerciseKind, name: str) -> None:
    PROGRESS.save(storage, _merge(PROGRESS.load(storage), {kind: [name]}))
