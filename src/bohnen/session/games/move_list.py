"""A game's moves, as the screens that list them show them."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from bohnen.game import Game
from bohnen.rules import Pit, Ply
from bohnen.session.core.texts import Text, text
from bohnen.session.core.views import SideName, name_of
from bohnen.session.games.describe import number_of
from bohnen.session.games.players import Players

_PAGE = 100
"""In plies. Thousands of buttons take a browser seconds to lay out."""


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
    first: int
    """The index of the first move that is listed."""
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


def list_moves(game: Game, players: Players, current: int) -> MoveList:
    """Of a very long game, the page of the current move and the pages beside it."""
    page, plies = max(current // _PAGE, 1), game.plies
    shown = range(len(plies))[(page - 1) * _PAGE : (page + 2) * _PAGE]
    moves = [list_move(plies[index], number_of(game, index), players) for index in shown]
    return {"moves": moves, "first": shown.start, "current": current}
