"""Prove every puzzle anew from the shipped file, and count the reasons against wrong tries."""

import sys
from collections import Counter
from collections.abc import Iterator

from bohnen import Game
from bohnen.coach.puzzles import Puzzle, all_puzzles
from tools.solver.solver import Solver

NODES = 100_000_000
"""More than the miner's limit, whose questions build on each other."""


def faults(puzzle: Puzzle, solver: Solver) -> Iterator[str]:
    """Each of South's moves alone keeps the result, at the stored costs. North's are best."""
    game = Game(puzzle.line, puzzle.position)
    if len(set(game.positions)) < len(game.positions):
        yield f"{puzzle.id}: the solution repeats a position"
    for start, pit, wrong in zip(
        game.positions[::2], puzzle.line[::2], puzzle.refutations(), strict=True
    ):
        stored = {move: puzzle.margin - refutation.cost for move, refutation in wrong.items()}
        if solver.move_margins(start, NODES) != stored | {pit: puzzle.margin}:
            yield f"{puzzle.id}: the margins beside pit {pit} are wrong"
        if max(stored.values()) >= min(puzzle.margin, 1) or puzzle.margin < 0:
            yield f"{puzzle.id}: pit {pit} is not the only move"


def main() -> None:
    solver, puzzles = Solver(), all_puzzles()
    found = [fault for puzzle in puzzles for fault in faults(puzzle, solver)]
    turns = (turn for puzzle in puzzles for turn in puzzle.refutations())
    reasons = [wrong.reason() for turn in turns for wrong in turn.values()]
    kinds = Counter(reason.kind.value for reason in reasons)
    soon = sum(reason.is_countable for reason in reasons)
    print(f"{len(reasons)} wrong tries; {soon / len(reasons):.1%} can be counted")
    for kind, count in kinds.most_common():
        print(f"{kind:16}{count:6}{count / len(reasons):7.1%}")
    print(*found, f"{len(puzzles)} puzzles, {len(found)} faults", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
