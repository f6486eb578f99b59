"""Where a match's games begin."""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random

from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import MAX_BYTES, parse_moves, read_records
from bohnen.rules import Pit

KEYWORDS = ("random", "start", None)

_TRIES_FOR_A_NEW_OPENING = 20
_LINES_TO_TELL_A_LIST = 100


def random_openings(seed: int, plies: int) -> Iterator[Game]:
    rng, used = Random(f"openings {seed}"), set[tuple[Pit, ...]]()
    while True:
        for _ in range(_TRIES_FOR_A_NEW_OPENING):
            if (opening := _level_opening(rng, plies)).moves not in used:
                break
        used.add(opening.moves)
        yield opening


def read_openings(source: str | os.PathLike[str]) -> list[Game]:
    """Those that a keyword or a file gives. For "random", none."""
    if source in KEYWORDS:
        return [Game()] if source == "start" else []
    try:
        with Path(source).open("rb") as file:
            return _openings_in(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BohnenError(
            f"openings must be random, start or a file: cannot read {str(source)!r}:"
            f" {error.strerror}",
            "file",
        ) from error
    except BohnenError as error:
        raise type(error)(f"{source}: {error}", error.code, **error.details) from None


def _openings_in(data: bytes) -> list[Game]:
    # As a record, a bare list of openings would pass for one long game.
    lines = [line for line in data.decode("utf-8-sig", "replace").splitlines() if line.strip()]
    if len(lines) > 1 and all(map(_is_bare_game, lines[:_LINES_TO_TELL_A_LIST])):
        raise BohnenError(
            "its lines may be one game or many: write each opening as in '1. A a 2. F *'", "match"
        )
    openings = [record.game for record in read_records(data)]
    for number, opening in enumerate(openings, 1):
        if opening.outcome:
            raise BohnenError(f"game {number} is over, so it is no opening", "match")
    return openings


def _is_bare_game(line: str) -> bool:
    try:
        return bool(Game(parse_moves(line)).moves)
    except BohnenError:
        return False


def _level_opening(rng: Random, plies: int) -> Game:
    """Random moves after which the stores are equal."""
    while True:
        game = Game()
        while len(game.moves) < plies and not game.outcome:
            game.play(rng.choice(game.legal_moves()))
        if game.position.south_store == game.position.north_store and not game.outcome:
            return game
