"""Holds the review against the solver: `python -m tools.coach.measure_review`.

Every legal move of each solved position is judged as if it had been played: with the stores of
its game, and with stores that make best play a draw.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from time import process_time
from typing import NamedTuple

from bohnen import Game, Position, Side
from bohnen.ai import Engine
from bohnen.coach import Judgement, Reviewing, Verdict
from bohnen.coach.hints import is_hinted
from bohnen.coach.searches import Sliced, weigh
from bohnen.coach.verdicts import judge
from tools.coach.games import engine_games
from tools.coach.sample import VALUED
from tools.solver.valued import Margins, read_valued

TIMED_PLIES = 50
POWERS = (1, 2, 3, 4, 5, 6)


class Trial(NamedTuple):
    """A verdict, beside the exact margin of the best move and the exact cost."""

    beans: int
    best: int
    cost: int
    verdict: Verdict
    proofs: Sequence[bool] = ()
    """For each value that the search called proven, whether it is the solver's."""


def levelled(position: Position, margin: int) -> Position | None:
    """The same board with stores that take this margin away, if they hold enough."""
    shift = margin // 2 if position.turn is Side.SOUTH else -margin // 2
    south, north = position.south_store - shift, position.north_store + shift
    return (
        replace(position, south_store=south, north_store=north) if min(south, north) >= 0 else None
    )


def trials(position: Position, margins: Margins) -> Iterator[Trial]:
    beans, best = sum(position.pits), max(margins.values())
    drawn = levelled(position, best) if best else None
    for pit, margin in margins.items():
        values = Sliced(weigh(Engine(), Game(start=position), pit)).run()
        proofs = [move.value == margins[move.pit] for move in values if move.proven]
        both = [Trial(beans, best, best - margin, judge(position, pit, values), proofs)]
        if drawn:
            # The stores have no bearing on the searches, so each serves both.
            shifted = [replace(move, value=move.value - best) for move in values]
            both.append(Trial(beans, 0, best - margin, judge(drawn, pit, shifted)))
        is_blamed = any(trial.verdict.judgement.blames for trial in both)
        is_named = is_blamed and Sliced(is_hinted(Engine(), Game(start=position), pit)).run()
        yield from map(pardoned, both) if is_named else both


def pardoned(trial: Trial) -> Trial:
    """As in the review, a move that a hint names is never blamed."""
    if not trial.verdict.judgement.blames:
        return trial
    verdict = replace(trial.verdict, cost=0, proven=False, judgement=Judgement.BEST)
    return trial._replace(verdict=verdict)


def share(hits: Sequence[object]) -> str:
    count = sum(map(bool, hits))
    return f"{count} of {len(hits)} ({count / max(len(hits), 1):.1%})"


def report(title: str, group: Sequence[Trial]) -> None:
    def keeps_result(trial: Trial) -> bool:
        return trial.best < 0 or trial.best > trial.cost

    errors = {
        "a draw lost by 4": [t for t in group if t.best == 0 and t.cost == 4],
        "a draw lost by more": [t for t in group if t.best == 0 and t.cost > 4],
        "best moves": [t for t in group if t.cost == 0],
        "a win thrown away": [t for t in group if 0 < t.best <= t.cost],
        "4 beans, same result": [t for t in group if t.cost == 4 and keeps_result(t)],
        "more beans, same result": [t for t in group if t.cost > 4 and keeps_result(t)],
    }
    print(f"{title}, called errors:")
    for name, moves in errors.items():
        print(f"  {name}: {share([trial.verdict.judgement.blames for trial in moves])}")
    proven = [trial for trial in group if trial.verdict.proven]
    print(f"  exact costs: {share([trial.verdict.cost == trial.cost for trial in group])}")
    print(f"  falsely proven costs: {share([t.verdict.cost != t.cost for t in proven])}")
    print(
        f"  falsely proven values: {share([not true for t in group for true in t.proofs])}",
        flush=True,
    )


def measure_effort(count: int) -> None:
    """Weak players make more errors, and so need more reasons."""
    games = (game for game in engine_games(2, POWERS) if len(game.moves) >= TIMED_PLIES)
    for game in islice(games, count):
        reviewing, started = Reviewing(game.copy(TIMED_PLIES)), process_time()
        reviewing.run()
        seconds = process_time() - started
        print(f"{TIMED_PLIES} plies: {seconds:.1f} s, {reviewing.nodes:,} nodes", flush=True)


def measure_verdicts(solved: dict[Position, Margins]) -> None:
    every: list[Trial] = []
    for beans in sorted({sum(position.pits) for position in solved}):
        boards = [position for position in solved if sum(position.pits) == beans]
        group = [trial for position in boards for trial in trials(position, solved[position])]
        report(f"{beans} beans", group)
        every += group
    report("All", every)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path, nargs="?", default=VALUED, help="solver output")
    parser.add_argument("--games", type=int, metavar="N", help="count the nodes of games instead")
    parser.add_argument("--beans", type=int, nargs="+", metavar="N", help="only these boards")
    options = parser.parse_args()
    if options.games:
        measure_effort(options.games)
    else:
        solved = read_valued(options.positions)
        wanted = [p for p in solved if not options.beans or sum(p.pits) in options.beans]
        measure_verdicts({position: solved[position] for position in wanted})


if __name__ == "__main__":
    main()
