"""The player's game: the one that this tab's first screen shows. Only a choice changes it."""

from typing import Literal

from bohnen.game import Game
from bohnen.rules import Position, Side
from bohnen.session.core.page import Page
from bohnen.session.games.players import AGAINST_COMPUTER, TWO_PEOPLE, Players
from bohnen.session.games.saved import SavedGame, read_game, write_game

Opponent = Literal["computer", "even", "person"]


def adopt(page: Page, game_id: str) -> None:
    """Make a stored game the player's. One that is left without a move is not kept."""
    if page.game_id != game_id:
        left = read_game(page.storage, page.game_id)
        if left and left.is_blank:
            page.storage.remove(left.key)
    page.game_id = page.effects["game"] = game_id


def begin(page: Page, saved: SavedGame) -> SavedGame:
    write_game(page.storage, saved)
    adopt(page, saved.id)
    return saved


def new_game(page: Page, players: Players, my_level: float | None = None) -> SavedGame:
    start = Position(turn=Side(page.settings["beginner"]))
    return SavedGame.of(Game(start=start), at_chosen_level(page, players, my_level), "new")


def choose_opponent(page: Page, opponent: Opponent, power: int | None = None) -> Players:
    """Change the settings for the games that follow, and give their players."""
    page.change_settings({"even": opponent == "even"})
    if power:
        page.change_settings({"power": power})
    return TWO_PEOPLE if opponent == "person" else AGAINST_COMPUTER


def at_chosen_level(page: Page, players: Players, known_level: float | None = None) -> Players:
    """The button's Power, or in an even game the player's own level."""
    if not (page.settings["even"] and players.computer):
        return players.at_level(page.settings["power"])
    # Imported late: the first move needs no coach.
    from bohnen.session.games.level import my_level

    level = my_level(page.storage) if known_level is None else known_level
    return players.at_level(level, even=True)
