"""The score against each Power."""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from bohnen.ai import POWERS
from bohnen.session.games.saved import SavedGame, Winner


class GameCount(TypedDict):
    games: int
    helped: int


class ScoreRow(TypedDict):
    power: int | None
    """None for the even games, whose levels are too many for a row each."""
    tallies: list[GameCount]
    """Won, drawn and lost."""


def counting_games(games: Iterable[SavedGame]) -> list[SavedGame]:
    """Of the versions that two tabs have made of one game, only the first counts."""
    first: dict[str, SavedGame] = {}
    for saved in sorted(games, key=lambda saved: (saved.created, saved.id)):
        if saved.counts:
            first.setdefault(saved.original_id, saved)
    return list(first.values())


def score(counting: list[SavedGame]) -> list[ScoreRow]:
    counts = Counter((_row_of(saved), saved.verdict, saved.helped) for saved in counting)

    def tally(power: int | None, verdict: Winner) -> GameCount:
        alone, helped = (counts[power, verdict, flag] for flag in (False, True))
        return {"games": alone + helped, "helped": helped}

    verdicts: tuple[Winner, ...] = ("south", "draw", "north")
    rows = {row for row, _, _ in counts}
    return [
        {"power": power, "tallies": [tally(power, each) for each in verdicts]}
        for power in (*POWERS, None)
        if power in rows
    ]


def _row_of(saved: SavedGame) -> int | None:
    is_at_a_power = saved.power in POWERS and not saved.players.is_even
    return int(saved.power or 0) if is_at_a_power else None
