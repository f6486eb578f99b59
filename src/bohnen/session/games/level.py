"""The player's level as the stored games give it, and what a finished game says about it."""

from collections.abc import Sequence

from bohnen.coach.level import RatedGame, estimate_level, power_due
from bohnen.session.core.storage import Storage
from bohnen.session.games.saved import SavedGame, all_games
from bohnen.session.games.score import counting_games


def rated_games(games: Sequence[SavedGame]) -> list[SavedGame]:
    """Those that count for the score and were decided without help, oldest first."""
    return [saved for saved in counting_games(games) if saved.unaided]


def results_of(rated: Sequence[SavedGame]) -> list[RatedGame]:
    return [RatedGame(saved.power or 0, _score(saved)) for saved in rated]


def my_level(storage: Storage) -> float:
    return estimate_level(results_of(rated_games(all_games(storage))))


def next_power(storage: Storage, saved: SavedGame) -> int | None:
    """The Power to suggest after this game. Only a win without help brings it up."""
    is_at_one_power = saved.players.level in (None, saved.power) and not saved.players.is_even
    if not (is_at_one_power and saved.counts) or not saved.unaided or _score(saved) < 1:
        return None
    return power_due(results_of(rated_games(all_games(storage))), saved.power or 0)


def _score(saved: SavedGame) -> float:
    return 0.5 if saved.unaided == "draw" else saved.unaided == saved.players.my_side_name()
