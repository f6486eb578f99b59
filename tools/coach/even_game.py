"""Measure the even game: simulated players meet the opponent that follows their level."""

import argparse
from collections.abc import Iterator
from itertools import islice
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

from bohnen.ai import Engine
from bohnen.arena.players import Entrant, player_of
from bohnen.coach.level import RatedGame, estimate_level
from bohnen.game import Game
from bohnen.rules import Position, Side

PLAYERS = (
    *("random", "greedy", "minimax=2", "minimax=4", "minimax=6"),
    *("power=1", "power=2.5", "power=4", "power=5", "power=7"),
)
WARM_UP = 19
_FAIR = 0.4, 0.6
_Z_95 = 1.96


def career(player: Entrant, rng: Random) -> Iterator[RatedGame]:
    """A newcomer's games, each against the level that the earlier ones give. It plays South."""
    results: list[RatedGame] = []
    while True:
        level = estimate_level(results)
        bot, engine = player.make_bot(rng.getrandbits(32), inf), Engine(rng.getrandbits(32))
        game = Game(start=Position(turn=Side.NORTH if len(results) % 2 else Side.SOUTH))
        while not (game.outcome or game.decided_for):
            game.play(bot(game) if game.turn is Side.SOUTH else _reply(engine, game, level))
        winner = game.outcome.winner if game.outcome else game.decided_for
        results.append(RatedGame(level, {Side.SOUTH: 1, None: 0.5, Side.NORTH: 0}[winner]))
        yield results[-1]


def _reply(engine: Engine, game: Game, level: float) -> int:
    thinking = engine.think(game, level)
    thinking.run()
    return thinking.move


def measure(name: str, careers: int, games: int, seed: int) -> bool:
    """Print the player's line, and tell whether its score is a fair one."""
    player, rng = player_of(name), Random(seed)
    counted = [
        result
        for _ in range(careers)
        for result in islice(career(player, rng), WARM_UP, WARM_UP + games)
    ]
    levels, scores = zip(*counted, strict=True)
    error = _Z_95 * stdev(scores) / sqrt(len(scores))
    print(
        f"{name:10} {len(scores)} games, score {100 * fmean(scores):.1f}% ± {100 * error:.1f},"
        f" level {fmean(levels):.2f} with a spread of {stdev(levels):.2f}",
        flush=True,
    )
    return _FAIR[0] <= fmean(scores) <= _FAIR[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=PLAYERS, help="as for `bohnen match`")
    parser.add_argument("--careers", type=int, default=10, help="fresh starts for each player")
    parser.add_argument("--games", type=int, default=40, help="counted in each, from the twentieth")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    unfair = [
        name for name in args.players if not measure(name, args.careers, args.games, args.seed)
    ]
    if unfair:
        raise SystemExit(f"outside 40% to 60%: {', '.join(unfair)}")


if __name__ == "__main__":
    main()
