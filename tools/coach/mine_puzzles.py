"""Mine puzzles from games between the Powers, and add them to the collection.

The file is written after every hundred games, so a run may be stopped. Go on with another --seed.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from bohnen import Game, Position, format_moves, format_position, parse_position
from bohnen.coach.puzzles import (
    GRADES,
    PUZZLE_FILE,
    Puzzle,
    Theme,
    all_puzzles,
    format_best_play,
    write_puzzles,
)
from tools.coach.games import engine_games, for_south
from tools.coach.grading import rating_of, theme_of
from tools.coach.solutions import Composer, Solution
from tools.solver.solver import DEFAULT_NODES, Solver, UnsolvedError

PLAYERS = (3, 4, 5)
LEAST_MOVES = 3
PUZZLES_A_GAME = 3
NODES = 100_000
# The largest shares of the collection.
THEME_SHARE, GRADE_SHARE, DRAW_SHARE = 0.125, 0.27, 0.3
ONE_MOVE_SHARE = 0.035
"""For each theme."""


class Collection:
    """Takes puzzles up to a size, and keeps them varied."""

    def __init__(self, size: int, puzzles: Iterable[Puzzle] = ()) -> None:
        self.size = size
        self.puzzles: list[Puzzle] = []
        self.boards: set[tuple[int, ...]] = set()
        """Those at South's turns. No puzzle is a part of another."""
        self._counts: Counter[object] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self.boards |= _boards(puzzle.position, puzzle.line)
        self._counts.update([puzzle.theme, puzzle.grade, (puzzle.theme, puzzle.moves)])
        self._counts["draw"] += puzzle.margin == 0

    def has_room(self, group: object, share: float) -> bool:
        return self._counts[group] < share * self.size

    def write(self, path: Path) -> None:
        write_puzzles(sorted(self.puzzles, key=lambda puzzle: (puzzle.rating, puzzle.id)), path)


def _boards(start: Position, line: Sequence[int]) -> set[tuple[int, ...]]:
    return {position.pits for position in Game(line, start).positions[::2]}


def _puzzle(solution: Solution, theme: Theme) -> Puzzle:
    return Puzzle(
        format_position(solution.position),
        theme,
        rating_of(solution),
        solution.margin,
        format_moves(solution.line),
        format_best_play(solution.sequel, solution.refutations),
    )


def candidates(game: Game, solver: Solver, beans: range) -> Iterator[Position]:
    """The open positions of a game in which the result seems to hang on one move."""
    for position in game.positions:
        moves = position.legal_moves()
        if max(position.south_store, position.north_store) >= 36:
            break
        if sum(position.pits) in beans and len(moves) >= LEAST_MOVES:
            best, second, *_ = sorted(solver.likely_margin(position.play(pit)) for pit in moves)
            if best < 0 <= second or best == 0 < second:
                yield for_south(position)


def needed_puzzle(position: Position, composer: Composer, collection: Collection) -> Puzzle | None:
    """The position's puzzle, if it has one that the collection lacks. Cheap tests come first."""
    first = composer.first_move(position)
    if not first:
        return None
    pit, goal = first
    if not goal and not collection.has_room("draw", DRAW_SHARE):
        return None
    line = composer.plain_line(position, (pit,), goal)
    if not line or _boards(position, line) & collection.boards:
        return None
    solution = composer.solution(position, line)
    theme = theme_of(solution)
    if not collection.has_room(theme, THEME_SHARE):
        return None
    if len(line) == 1 and not collection.has_room((theme, 1), ONE_MOVE_SHARE):
        return None
    if not all(wrong.shown_reason() for wrong in solution.refutations):
        return None
    puzzle = _puzzle(solution, theme)
    return puzzle if collection.has_room(puzzle.grade, GRADE_SHARE) else None


def mine_game(game: Game, solver: Solver, collection: Collection, beans: range) -> None:
    composer = Composer(solver, NODES)
    full = min(len(collection.puzzles) + PUZZLES_A_GAME, collection.size)
    for position in candidates(game, solver, beans):
        with suppress(UnsolvedError):
            if puzzle := needed_puzzle(position, composer, collection):
                collection.add(puzzle)
        if len(collection.puzzles) == full:
            return


def kept_puzzle(position: Position, solver: Solver) -> Puzzle | None:
    """A puzzle of an earlier collection, if it is proven. It need not end plainly."""
    composer = Composer(solver, DEFAULT_NODES)
    with suppress(UnsolvedError):
        if first := composer.first_move(position):
            pit, goal = first
            line = composer.plain_line(position, (pit,), goal) or (pit,)
            solution = composer.solution(position, line)
            return _puzzle(solution, theme_of(solution))
        print(f"{format_position(position)} has no only move")
    return None


def summary(puzzles: Sequence[Puzzle]) -> str:
    counts = Counter((puzzle.theme, puzzle.grade) for puzzle in puzzles)
    lines = [f"{'grade':<10}" + "".join(f"{grade:5}" for grade in GRADES)]
    for theme in Theme:
        lines.append(f"{theme.value:<10}" + "".join(f"{counts[theme, g]:5}" for g in GRADES))
    lengths = dict(sorted(Counter(puzzle.moves for puzzle in puzzles).items()))
    draws = sum(puzzle.margin == 0 for puzzle in puzzles)
    return "\n".join([*lines, f"{len(puzzles)} puzzles, {draws} for a draw; by moves: {lengths}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=2000, help="of the collection")
    parser.add_argument("--games", type=int, default=50_000, help="the most games to play")
    parser.add_argument("--least-beans", type=int, default=0, help="on a puzzle's board")
    parser.add_argument("--most-beans", type=int, default=36)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--file", type=Path, default=PUZZLE_FILE)
    parser.add_argument("--keep", type=Path, help="a list of positions to take first, if proven")
    options = parser.parse_args()
    solver = Solver()
    collection = Collection(
        options.size, all_puzzles(options.file) if options.file.exists() else ()
    )
    present = {puzzle.id for puzzle in collection.puzzles}
    for name in options.keep.read_text().split() if options.keep else ():
        if name not in present and (puzzle := kept_puzzle(parse_position(name), solver)):
            collection.add(puzzle)
    for number, game in enumerate(
        islice(engine_games(options.seed, PLAYERS, until_decided=True), options.games)
    ):
        if len(collection.puzzles) >= options.size:
            break
        if number % 100 == 0:
            collection.write(options.file)
            print(f"{number} games, {len(collection.puzzles)} puzzles", flush=True)
        mine_game(game, solver, collection, range(options.least_beans, options.most_beans + 1))
    collection.write(options.file)
    print(summary(collection.puzzles))


if __name__ == "__main__":
    main()
