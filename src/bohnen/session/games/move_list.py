"""A game's moves, as the screens that list them show them."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from bohnen.game import Game
from bohnen.rules import Pit
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import SideName, name_of
from bohnen.session.games.describe import number_of
from bohnen.session.games.players import Players


class ListedMove(TypedDict):
    number: int
    side: SideName
    pit: Pit
    won: int
    sign: str
    spoken: list[Text]
    begins_run: NotRequired[int]
    """In a list with variations: how deep the moves from here on are nested. 0 is the main line."""


class MoveList(TypedDict):
    moves: Sequence[ListedMove]
    current: int
    """An index, which may lie just outside the list."""


def name_move(game: Game, players: Players, index: int) -> Text:
    ply = game.plies[index]
    number = number_of(game, index)
    return text("panel.moveName", number=number, name=players.name(ply.side), pit=ply.pit)


def list_move(game: Game, players: Players, index: int) -> ListedMove:
    ply = game.plies[index]
    won = [text("panel.won", count=ply.won)] if ply.won else []
    return {
        "number": number_of(game, index),
        "side": name_of(ply.side),
        "pit": ply.pit,
        "won": ply.won,
        "sign": "",
        "spoken": [name_move(game, players, index), *won],
    }


def list_moves(game: Game, players: Players) -> list[ListedMove]:
    return [list_move(game, players, index) for index in range(len(game.moves))]
