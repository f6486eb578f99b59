"""A game's moves, as the screens that list them show them."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from bohnen.game import Game
from bohnen.rules import Pit, Ply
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


def list_move(ply: Ply, number: int, players: Players) -> ListedMove:
    named = text("panel.moveName", number=number, name=players.name(ply.side), pit=ply.pit)
    return {
        "number": number,
        "side": name_of(ply.side),
        "pit": ply.pit,
        "won": ply.won,
        "sign": "",
        "spoken": [named, text("panel.won", count=ply.won)] if ply.won else [named],
    }


def list_moves(game: Game, players: Players) -> list[ListedMove]:
    return [list_move(ply, number_of(game, index), players) for index, ply in enumerate(game.plies)]
