"""The player's level on the scale of the Powers, from results against the computer.

It is an Elo rating whose steps shrink as wins and losses take turns. It needs nothing but the
results, so it is never stored.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bohnen.ai import POWERS
from bohnen.coach import elo

FIRST_LEVEL = 1.0

_ELO_PER_POWER = 300
_FIRST_STEP = 1.2
_LEAST_STEP = 0.22
"""An even game moves the level by half of it, which always shows in the tenths."""
_HALVED_AFTER = 2
_MOST_PROVEN = 2
"""No run of wins shows that the player is more Powers than this above the opponent."""
_GAMES_BEFORE_MOVING_UP = 3


class RatedGame(NamedTuple):
    """A game against the computer at a level. The player's score is 1, 0.5 or 0."""

    level: float
    score: float


def expected_score(level: float, opponent: float) -> float:
    return elo.expected_score((level - opponent) * _ELO_PER_POWER)


def level_history(games: Sequence[RatedGame]) -> Iterator[float]:
    """The level before these games, oldest first, and after each: 0 to 8, in tenths."""
    level, turns, last_surprise = FIRST_LEVEL, 0.0, 0.0
    yield level
    for opponent, score in games:
        expected = expected_score(level, opponent)
        surprise = score - expected
        # A run says that the level is still far off. So does a turn against an unequal opponent.
        if surprise * last_surprise < 0:
            turns += 4 * expected * (1 - expected)
        step = max(_FIRST_STEP / (1 + turns / _HALVED_AFTER), _LEAST_STEP)
        highest = max(level, min(opponent + _MOST_PROVEN, POWERS[-1]))
        level, last_surprise = min(max(level + step * surprise, 0.0), highest), surprise
        yield round(level, 1)


def estimate_level(games: Sequence[RatedGame]) -> float:
    *_, level = level_history(games)
    return level


def power_due(games: Sequence[RatedGame], power: float) -> int | None:
    """The Power after this one, once the player has played this one and is nearer to the next."""
    if power not in POWERS[:-1]:
        return None
    played = sum(game.level == power for game in games)
    is_due = played >= _GAMES_BEFORE_MOVING_UP and estimate_level(games) > power + 0.5
    return int(power) + 1 if is_due else None
