"""A tree of moves, as the list of its lines in letters.

No line is the beginning of another. Where two part, the earlier is the main line and the later a
variation. A move is named by its path: the letters from the start up to and including it.
"""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise, takewhile
from typing import NamedTuple, TypedDict

from bohnen.session.core.storage import Format, Json, Slot

Lines = list[str]


class Tree(TypedDict):
    lines: Lines
    main: str
    """The game's moves when the tree was stored. Moves that it has gained since are added."""


class Run(NamedTuple):
    """Moves that follow each other in a move list, with no variation between them."""

    depth: int
    paths: list[str]


def with_line(lines: Lines, path: str) -> Lines:
    """A new move goes on the line that ended before it, or else begins a variation."""
    if any(line.startswith(path) for line in lines):
        return lines
    longer = [path if path.startswith(line) else line for line in lines]
    return longer if path in longer else [*lines, path]


def without_move(lines: Lines, path: str) -> Lines:
    """The tree without this move and all that follows it."""
    first = lines.index(line_through(lines, path))
    others = [line for line in lines if not line.startswith(path)]
    # What is left of the line keeps its rank, and goes on with its first variation if it has one.
    heirs = [line for line in others[first:] if line.startswith(path[:-1])]
    if any(line.startswith(path[:-1]) for line in others[:first]):
        return others
    rest = [line for line in others[first:] if line not in heirs]
    return others[:first] + (heirs or [path[:-1]]) + rest


def promoted(lines: Lines, path: str) -> Lines:
    """The tree with this move on its main line."""
    return sorted(lines, key=lambda line: not line.startswith(path))


def line_through(lines: Lines, path: str) -> str:
    return next(line for line in lines if line.startswith(path))


def runs(lines: Lines) -> Iterator[Run]:
    """All moves in a game record's order: each variation after its main move."""
    # For each run to come: its lines, the ply of its first move, and its depth. The next is last.
    waiting = [(lines, 0, 0)]
    while waiting:
        through, first, depth = waiting.pop()
        line, columns = through[0], zip(*(each[first:] for each in through), strict=False)
        fork = first + sum(1 for _ in takewhile(lambda moves: len(set(moves)) == 1, columns))
        if paths := [line[: ply + 1] for ply in range(first, min(fork + 1, len(line)))]:
            yield Run(depth, paths)
        if len(through) > 1:
            moves = dict.fromkeys(each[fork] for each in through)
            main, *others = ([each for each in through if each[fork] == move] for move in moves)
            waiting.append((main, fork + 1, depth))
            waiting += [(other, fork, depth + 1) for other in reversed(others)]


def _load(stored: Json) -> dict[str, Tree]:
    trees: dict[str, Tree] = stored["trees"]
    for tree in trees.values():
        lines = sorted(tree["lines"])
        is_a_tree = lines and not any(after.startswith(line) for line, after in pairwise(lines))
        if not (is_a_tree and re.fullmatch("[A-Fa-f]*", "".join([tree["main"]] + tree["lines"]))):
            raise ValueError("these are no moves")
    return trees


def _merge(mine: dict[str, Tree], other: dict[str, Tree]) -> dict[str, Tree]:
    def joined(own: Tree, added: Tree) -> Tree:
        return own | {"lines": reduce(with_line, added["lines"], own["lines"])}

    return mine | {key: joined(mine.get(key, tree), tree) for key, tree in other.items()}


VARIATIONS: Slot[dict[str, Tree]] = Slot(
    Format("variations", load=_load, dump=lambda trees: {"trees": trees}), empty=dict, merge=_merge
)
"""The trees of the analysis board, by their game's id or else their first position."""
