"""Bohnenspiel: the rules of the bean game, its records, a computer opponent and matches.

>>> import bohnen
>>> game = bohnen.Game(bohnen.parse_moves("AaFe"))
>>> bohnen.format_position(game.position)
'1-9-8-8-8-1-0-8-8-8-0-9-2-2-S'
>>> bohnen.best_move(game, power=3) in game.legal_moves()
True
"""

import importlib
from typing import TYPE_CHECKING

from bohnen.errors import BohnenError, IllegalMoveError, InvalidPositionError, NotationError
from bohnen.game import Game
from bohnen.notation import format_moves, format_position, parse_moves, parse_position
from bohnen.rules import Outcome, Ply, Position, Side, Termination

if TYPE_CHECKING:
    from bohnen.advice import MoveAnalysis, MoveReview, analyse, best_move, review
    from bohnen.arena.clock import time_left
    from bohnen.arena.match import Match, play_match
    from bohnen.arena.results import Forfeit, Standing
    from bohnen.notation import Link, Record, read_link, read_records, write_link, write_records

__all__ = [
    "BohnenError",
    "Forfeit",
    "Game",
    "IllegalMoveError",
    "InvalidPositionError",
    "Link",
    "Match",
    "MoveAnalysis",
    "MoveReview",
    "NotationError",
    "Outcome",
    "Ply",
    "Position",
    "Record",
    "Side",
    "Standing",
    "Termination",
    "analyse",
    "best_move",
    "format_moves",
    "format_position",
    "parse_moves",
    "parse_position",
    "play_match",
    "read_link",
    "read_records",
    "review",
    "time_left",
    "write_link",
    "write_records",
]

_LOADED_AT_FIRST_USE = {
    "bohnen.notation": (
        "Link",
        "Record",
        "read_link",
        "read_records",
        "write_link",
        "write_records",
    ),
    "bohnen.advice": ("MoveAnalysis", "MoveReview", "analyse", "best_move", "review"),
    "bohnen.arena.clock": ("time_left",),
    "bohnen.arena.match": ("Match", "play_match"),
    "bohnen.arena.results": ("Forfeit", "Standing"),
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name):
        for module, names in _LOADED_AT_FIRST_USE.items():
            if name in names:
                globals()[name] = getattr(importlib.import_module(module), name)
                return globals()[name]
        raise AttributeError(f"module 'bohnen' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
