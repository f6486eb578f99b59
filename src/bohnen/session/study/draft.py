"""The editor's draft: beans on a board that need not add up to a position yet."""

from __future__ import annotations

import re
from typing import NamedTuple

from bohnen.rules import PITS, TOTAL_BEANS, Position, Side
from bohnen.session.core.storage import Format, Json, Slot
from bohnen.session.core.views import Hole

HOLES: tuple[Hole, ...] = (*PITS, "south", "north")

_SEPARATORS = re.compile(r"[\s,;/|()\[\]\u2013-]+")
_SIDES = {"s": Side.SOUTH, "south": Side.SOUTH, "n": Side.NORTH, "north": Side.NORTH}


class Draft(NamedTuple):
    counts: tuple[int, ...]
    """The beans of the `HOLES`."""
    turn: Side

    @classmethod
    def of(cls, position: Position) -> Draft:
        return cls((*position.pits, position.south_store, position.north_store), position.turn)

    @property
    def missing(self) -> int:
        """Negative if there are too many beans."""
        return TOTAL_BEANS - sum(self.counts)

    def position(self) -> Position:
        *pits, south, north = self.counts
        return Position(tuple(pits), south, north, self.turn)

    def written(self) -> str:
        return "-".join([*map(str, self.counts), self.turn.name[0]])

    def retyped(self, typed: str) -> Draft | None:
        """Twelve pits, and perhaps both stores and the side to move; None for any other text."""
        words = _SEPARATORS.sub(" ", typed).lower().split()
        turn = _SIDES[words.pop()] if words and words[-1] in _SIDES else self.turn
        if len(words) == len(PITS):
            words += ["0", "0"]
        if not all(re.fullmatch("[0-9]{1,2}", word) for word in words):
            return None
        return Draft(tuple(map(int, words)), turn) if len(words) == len(HOLES) else None


def _load(stored: Json) -> Draft | None:
    draft = Draft.of(Position()).retyped(stored["board"])
    if draft is None:
        raise ValueError("this is no draft")
    return draft


DRAFT: Slot[Draft | None] = Slot(
    Format("draft", load=_load, dump=lambda draft: {"board": draft and draft.written()}),
    empty=lambda: None,
    merge=lambda mine, other: mine or other,
)
