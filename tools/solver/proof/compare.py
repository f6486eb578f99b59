"""Time the prover beside the solver, on branches of a proof that neither was tuned on."""

import argparse
import math
from random import Random
from time import thread_time

from bohnen import Game, Side, format_moves
from bohnen.ai import Engine, Limit
from tools.solver.proof.document import WIN
from tools.solver.proof.prover import Prover, Settings
from tools.solver.solver import Solver, UnsolvedError
from tools.solver.tables import Tables

PLIES = 14
_ENGINE_NODES = 30_000


def branch(rng: Random) -> Game:
    """The engine's moves for South, and random ones for North."""
    game, engine = Game(), Engine()
    while len(game.moves) < PLIES:
        if game.turn is Side.SOUTH:
            analysis = engine.analyse(game, Limit(nodes=_ENGINE_NODES))
            analysis.run()
            game.play(analysis.moves[0].pit)
        else:
            game.play(rng.choice(game.legal_moves()))
    return game


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.solver.proof.compare", description=__doc__)
    parser.add_argument("--branches", type=int, default=40)
    parser.add_argument("--nodes", type=int, default=50_000_000, help="for each branch")
    parser.add_argument("--seed", type=int, default=2031)
    options = parser.parse_args()
    rng = Random(options.seed)
    solver, prover = Solver(Tables(), Settings.megabytes), Prover(Settings())
    solver_total = prover_total = 0.0
    for _ in range(options.branches):
        game = branch(rng)
        began = thread_time()
        try:
            verdict = str(solver.reaches(game.position, WIN, options.nodes))
        except UnsolvedError:
            verdict = "open"
        seconds = thread_time() - began
        result = prover.attempt(game.position, WIN, leaf_cost=math.inf, nodes=options.nodes)
        solver_total, prover_total = solver_total + seconds, prover_total + result.seconds
        print(
            f"{format_moves(game.moves)}  solver: {verdict} in {seconds:.2f} s"
            f"  prover: {'open' if result.moves else result.cost == 0} in {result.seconds:.2f} s",
            flush=True,
        )
    print(f"solver {solver_total:.1f} s, prover {prover_total:.1f} s")


if __name__ == "__main__":
    main()
