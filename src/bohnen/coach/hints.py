"""The best move, and the plainest reason why another is worse. It counts nodes, not time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bohnen.ai import Engine, Limit, MoveValue
from bohnen.ai.task import Work
from bohnen.coach.countable import countable_reason
from bohnen.coach.explaining import plainest, search_reason
from bohnen.coach.reasons import Line, Reason
from bohnen.coach.searches import TRUSTED_PLIES, Sliced, finish
from bohnen.coach.steps import cost_between, step_of
from bohnen.game import Game
from bohnen.rules import Pit, Position

HINT_NODES = 40_000
"""About half a second in the page."""
_FIRST_LOOK_NODES = 4_000
PROVABLE_BEANS = 22
_FIRST_LAG, _LAST_LAG = 6, 1
"""A move that lags so far behind the best is out of the running, at the start and at the end."""
_ALIKE = 1
"""Estimates that lie closer than this are called equal."""
_NEARLY = 7 / 8


@dataclass(frozen=True, slots=True)
class Hint:
    """`value` is the mover's expected final margin, and `line` begins with `pit`."""

    pit: Pit
    value: float
    proven: bool
    line: Line
    why: Reason | None
    """What goes wrong after another move, unless all are as good or nothing shows."""
    equals: Line
    """The other moves that are as good."""


class Hinting(Sliced[Hint]):
    """The search for a hint, in slices."""

    def __init__(self, game: Game, engine: Engine | None = None) -> None:
        game.copy().play(next(iter(game.legal_moves()), 0))  # refuses a finished game at once
        super().__init__(_find_hint(engine or Engine(), game.copy()))


def is_hinted(engine: Engine, game: Game, pit: Pit) -> Work[bool]:
    """Whether a hint names this move, or calls it as good. It stops as soon as it knows."""
    running, _ = yield from _search(engine, game, pit)
    return pit in _named(running)


def _search(
    engine: Engine, game: Game, asked: Pit | None = None
) -> Work[tuple[list[MoveValue], list[MoveValue]]]:
    """The moves that stayed in the running, best first, and the others as they were last seen."""
    dropped: dict[Pit, MoveValue] = {}
    is_provable = sum(game.position.pits) <= PROVABLE_BEANS

    def focus(moves: Sequence[MoveValue], spent: int) -> Collection[Pit]:
        if spent >= _FIRST_LOOK_NODES and not is_provable:
            lag = _FIRST_LAG + (_LAST_LAG - _FIRST_LAG) * min(spent / HINT_NODES, 1)
            least = next(m.value for m in moves if m.pit not in dropped) - lag
            dropped.update({m.pit: m for m in moves if m.value < least})
        running = [move.pit for move in moves if move.pit not in dropped]
        is_settled = asked in dropped or (len(running) == 1 and spent >= _FIRST_LOOK_NODES)
        return [] if is_settled and not is_provable else running

    moves = yield from finish(engine.analyse(game, Limit(nodes=HINT_NODES), focus))
    return [move for move in moves if move.pit not in dropped], list(dropped.values())


def _named(running: Sequence[MoveValue]) -> list[Pit]:
    return [move.pit for move in running if move.value > running[0].value - _ALIKE]


def _find_hint(engine: Engine, game: Game) -> Work[Hint]:
    running, dropped = yield from _search(engine, game)
    best, moves = running[0], [*running, *dropped]
    worse = [move for move in moves if _is_clearly_worse(game.position, best, move)]
    found = []
    for move in worse:
        cost = cost_between(game.position, best, move)
        found.append(countable_reason(game, move.line, best.line, cost))
        yield
    for move in worse:
        if not any(found):
            found.append((yield from search_reason(engine, game, move, [best])))
    return Hint(
        pit=best.pit,
        value=best.value,
        proven=all(move.proven for move in moves),
        line=best.line[:TRUSTED_PLIES],
        why=plainest(found),
        equals=tuple(sorted(_named(running)[1:])),
    )


def _is_clearly_worse(position: Position, best: MoveValue, move: MoveValue) -> bool:
    is_exact = best.proven and move.proven
    return best.value - move.value >= (_ALIKE if is_exact else _NEARLY * step_of(position))
