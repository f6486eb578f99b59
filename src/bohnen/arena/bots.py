"""The usual opponents. Each function takes a seed and the seconds for a move, and makes a bot."""

import functools
from collections.abc import Callable
from math import inf
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from bohnen.game import Game
from bohnen.rules import Pit, Position

if TYPE_CHECKING:
    from bohnen.ai import Limit
    from bohnen.ai.knowledge import Knowledge

Bot = Callable[[Game], Pit]
BotMaker = Callable[[int, float], Bot]
"""Makes the bot for one game from a seed and the seconds for a move."""

GRACE_SECONDS = 1
"""How much longer than its seconds a bot may take for a move: by default, and ours at least."""


def random_mover(seed: int, seconds: float) -> Bot:
    rng = Random(seed)
    return lambda game: rng.choice(game.legal_moves())


def greedy(seed: int, seconds: float) -> Bot:
    """Captures as much as it can at once."""
    rng = Random(seed)
    return lambda game: max(
        game.legal_moves(), key=lambda pit: (game.position.ply(pit).won, rng.random())
    )


def minimax(depth: int, seed: int, seconds: float) -> Bot:
    """Looks `depth` plies ahead, its own move included, and counts the stores."""
    rng = Random(seed)

    def choose(game: Game) -> Pit:
        moves = game.legal_moves()
        rng.shuffle(moves)
        choice, best = moves[0], -inf
        for pit in moves:
            value = -_alpha_beta(game.position.play(pit), depth - 1, -inf, -best)
            if value > best:
                choice, best = pit, value
        return choice

    return choose


def computer(
    level: float, seed: int, seconds: float, limit: "Limit | None" = None, data: Path | None = None
) -> Bot:
    """Our engine. The tools may set another limit, and a folder with other data files."""
    # Imported here, so that the host of any other bot starts without the engine.
    from bohnen.ai import POWERS, Engine, Limit

    engine = Engine(seed, _knowledge(data))
    # The lower levels count nodes, and look at the clock only so as not to forfeit.
    limit = limit or Limit(seconds=seconds if level == POWERS[-1] else seconds + GRACE_SECONDS / 2)

    def choose(game: Game) -> Pit:
        thinking = engine.think(game, level, limit)
        thinking.run()
        return thinking.move

    return choose


@functools.cache
def _knowledge(folder: Path | None) -> "Knowledge":
    """Loaded whole, so that it costs no time in the first move."""
    from bohnen.ai.knowledge import SHIPPED, Knowledge

    knowledge = Knowledge(folder) if folder else SHIPPED
    knowledge.network(), knowledge.tables(), knowledge.book()
    return knowledge


def _alpha_beta(position: Position, depth: int, alpha: float, beta: float) -> float:
    moves = position.legal_moves()
    if not depth or not moves:
        end = position if moves else position.settled()
        return end.store(end.turn) - end.store(end.turn.other)
    for pit in moves:
        alpha = max(alpha, -_alpha_beta(position.play(pit), depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha
