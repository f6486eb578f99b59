"""The player's level as the stored games give it, and what a finished game says about it."""

from collections.abc import Sequence

from bohnen.coach.level import RatedGame, estimate_level, power_due
from bohnen.session.core.storage import Storage
from bohnen.session.games.saved import SavedGame, all_games
from bohnen.session.games.score import counting_games


def rated_games(counting: Sequence[SavedGame]) -> list[RatedGame]:
    """Of the games that count for the score, those that were decided without help."""
    return [RatedGame(saved.power or 0, _score(saved)) for saved in counting if saved.unaided]


def my_level(storage: Storage) -> float:
    return estimate_level(rated_games(counting_games(all_games(storage))))


def next_power(storage: Storage, saved: SavedGame) -> int | None:
    return power_after(saved, counting_games(all_games(storage)))


def power_after(saved: SavedGame, counting: Sequence[SavedGame]) -> int | None:
    """The Power to suggest after this game. Only a win without help brings it up."""
    is_at_one_power = saved.players.level in (None, saved.power) and not saved.players.is_even
    if not (is_at_one_power and saved.counts) or not saved.unaided or _score(saved) < 1:
        return None
    return power_due(rated_games(counting), saved.power or 0)


def _score(saved: SavedGame) -> float:
    return 0.5 if saved.unaided == "draw" else saved.unaided == saved.players.my_side_name()
