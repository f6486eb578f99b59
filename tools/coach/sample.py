"""Writes the solved positions that the coach is measured and tested on.

`python -m tools.coach.sample` takes about half an hour. Nothing was tuned on the positions of
the `valued` files: whoever does must change their seeds and write them anew.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

from bohnen import Game, Position
from bohnen.coach.reasons import LINE_PLIES
from bohnen.notation import format_moves, format_position
from bohnen.rules import Pit
from tools.coach.games import engine_games
from tools.solver.solver import Solver, UnsolvedError
from tools.solver.valued import format_valued

DATA = Path(__file__).parents[2] / "tests/data/coach"
VALUED = DATA / "valued.txt"
VALUED_LARGE = DATA / "valued-large.txt"
VALUED_48 = DATA / "valued-48.txt"
LINES = DATA / "lines.txt"
POSITIONS_BY_BEANS = dict.fromkeys(range(20, 49, 4), 60)
LARGE_POSITIONS_BY_BEANS = dict.fromkeys(range(50, 57, 2), 75)
PAIRS_OF_LINES = 1000
SEED = 2026
VALUED_SEED = 2028
LARGE_SEED = 2029
SEED_48 = 3048
MOST_NODES = 20_000_000


def positions(seed: int, bean_counts: Iterable[int]) -> Iterator[Position]:
    """From each game, one position with a choice for each of these counts that it passes."""
    rng, counts = Random(seed), list(bean_counts)
    for game in engine_games(seed):
        for beans in counts:
            found = [p for p in game.positions if sum(p.pits) == beans and len(p.legal_moves()) > 1]
            if found:
                yield rng.choice(found)


def valued(solver: Solver, seed: int, by_beans: dict[int, int]) -> Iterator[str]:
    wanted = dict(by_beans)
    for position in positions(seed, by_beans):
        if wanted[beans := sum(position.pits)]:
            wanted[beans] -= 1
            margins = None
            with suppress(UnsolvedError):
                margins = solver.move_margins(position, MOST_NODES)
            yield format_valued(position, margins)
        if not any(wanted.values()):
            return


def best_line(solver: Solver, position: Position, pit: Pit) -> list[Pit]:
    """A move and exact best play after it, as `find_reason` takes it."""
    game = Game([pit], position)
    for onward in solver.best_line(position.play(pit), LINE_PLIES - 1):
        if not game.outcome:
            game.play(onward)
    return list(game.moves)


def pairs_of_lines(solver: Solver) -> Iterator[str]:
    """A position, the cost of an error in it, that error's line and a best move's."""
    rng = Random(SEED)
    for position in positions(SEED + 1, range(8, 37, 2)):
        margins = solver.move_margins(position)
        best = max(margins, key=margins.__getitem__)
        if errors := [pit for pit in margins if margins[pit] < margins[best]]:
            error = rng.choice(errors)
            lines = (format_moves(best_line(solver, position, pit)) for pit in (error, best))
            yield " ".join([format_position(position), str(margins[best] - margins[error]), *lines])


def main() -> None:
    solver = Solver()
    for path, rows in (
        (LINES, islice(pairs_of_lines(solver), PAIRS_OF_LINES)),
        (VALUED, valued(solver, VALUED_SEED, POSITIONS_BY_BEANS)),
        (VALUED_LARGE, valued(solver, LARGE_SEED, LARGE_POSITIONS_BY_BEANS)),
        (VALUED_48, valued(solver, SEED_48, {48: 200})),
    ):
        path.write_text("".join(f"{row}\n" for row in rows), "utf-8")


if __name__ == "__main__":
    main()
