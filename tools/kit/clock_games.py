"""Let `bohnen engine` play itself on a clock, and count the games that are lost on time."""

import argparse
import sys
from contextlib import closing
from random import Random
from time import perf_counter

from bohnen import Game, Side
from bohnen.arena.uci_client import UciClient

_ENGINE = [sys.executable, "-m", "bohnen", "engine"]
_OPENING_PLIES = 4


def play(game: Game, seconds: float, increment: float) -> tuple[float, float]:
    """The least that either clock ever showed, and the share of all the time that was used."""
    clocks, least, used = dict.fromkeys(Side, seconds), seconds, 0.0
    with closing(UciClient(_ENGINE)) as south, closing(UciClient(_ENGINE)) as north:
        while not game.outcome:
            times = [*clocks.values(), increment, increment]
            go = "wtime {:.0f} btime {:.0f} winc {:.0f} binc {:.0f}".format(
                *(1000 * t for t in times)
            )
            started = perf_counter()
            pit = (south if game.turn is Side.SOUTH else north).best_move(game, go)
            spent = perf_counter() - started
            least, used = min(least, clocks[game.turn] - spent), used + spent
            clocks[game.turn] += increment - spent
            game.play(pit)
    return least, used / (used + sum(clocks.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--increment", type=float, default=0.02)
    args = parser.parse_args()
    rng, closest = Random(1), []
    for number in range(1, args.games + 1):
        game = Game()
        for _ in range(_OPENING_PLIES):
            game.play(rng.choice(game.legal_moves()))
        least, used = play(game, args.seconds, args.increment)
        closest.append(least)
        print(
            f"game {number}: {len(game.moves)} plies, {used:.0%} of the time used,"
            f" never less than {1000 * least:.0f} ms left",
            flush=True,
        )
    print(
        f"{sum(least < 0 for least in closest)} of {args.games} games lost on time;"
        f" the lowest clock showed {1000 * min(closest):.0f} ms"
    )


if __name__ == "__main__":
    main()
