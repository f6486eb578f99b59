"""How often the coach has a reason, and whether the solver bears it out.

`python -m tools.coach.measure_reasons` takes one error and one hint from every second solved
position. With `--games N` it reviews whole games instead, and `--print` prints each reason.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from bohnen import Game, Position
from bohnen.ai import Engine
from bohnen.coach import Hinting, Reviewing
from bohnen.coach.english import describe
from bohnen.coach.explaining import find_reason
from bohnen.coach.reasons import Reason
from bohnen.coach.review import review_move
from bohnen.coach.searches import Sliced
from bohnen.notation import format_moves, format_position
from bohnen.rules import Pit
from tools.coach.games import engine_games
from tools.coach.measure_review import LARGE_BOARD, share
from tools.coach.sample import VALUED, best_line
from tools.solver.solver import Solver, UnsolvedError
from tools.solver.valued import Margins, read_valued

SOON = 4
HINT_NODES = 40_000
"""Stands for a hint's half second in the page."""
CHECKED_BEANS = 36
SEED = 1


def report(title: str, found: Sequence[Reason | None]) -> None:
    reasons = list(filter(None, found))
    print(f"{title} with a reason: {share(found)}")
    print(f"  within {SOON} plies: {share([reason.plies <= SOON for reason in reasons])}")
    for kind, count in Counter(reason.kind for reason in reasons).most_common():
        print(f"  {kind.value}: {count / len(found):.1%}", flush=True)


def is_best_play(solver: Solver, position: Position, line: Sequence[Pit]) -> bool:
    """Whether every move after the first is a best one."""
    after = Game(line, position).positions[1:]
    return len({solver.margin(reached) * (-1) ** ply for ply, reached in enumerate(after)}) == 1


def check(solver: Solver, reasons: Sequence[Reason], solved: dict[Position, Margins]) -> None:
    worse, best_play, again, same_kind, reversed_too = [], [], [], [], []
    for reason in reasons:
        start, shown = reason.start, (reason.line, reason.better_line)
        cost = solved[start][reason.better_line[0]] - solved[start][reason.line[0]]
        worse.append(cost > 0)
        if sum(start.pits) > CHECKED_BEANS:
            continue
        with suppress(UnsolvedError):
            line, better_line = (best_line(solver, start, pits[0]) for pits in shown)
            best_play.append(all(is_best_play(solver, start, pits) for pits in shown))
            exact = find_reason(Game(start=start), line, better_line, cost)
            again.append(exact)
            same_kind.append(exact and exact.kind is reason.kind)
            reversed_too.append(find_reason(Game(start=start), better_line, line, cost))
    print(f"By the solver, the move is worse than the better one: {share(worse)}")
    print(f"Up to {CHECKED_BEANS} beans")
    print(f"  every move shown after the first is a best one: {share(best_play)}")
    print(f"  the solver's own lines give a reason: {share(again)}")
    print(f"  and one of the same kind: {share(same_kind)}")
    print(f"  control, a reason against the better move: {share(reversed_too)}")


def measure_positions() -> list[Reason | None]:
    solved, rng = read_valued(VALUED), Random(SEED)
    errors, hints, best_hints = {}, {}, []
    for position, margins in islice(solved.items(), 0, None, 2):
        if wrong := [pit for pit in margins if margins[pit] < max(margins.values())]:
            game = Game(start=position)
            _, move = Sliced(review_move(Engine(), game, rng.choice(wrong))).run()
            if move.judgement.blames:
                errors[position] = move.reason
            hint = Hinting(game).run()
            hints[position] = hint.why
            best_hints.append(hint.pit not in wrong)
    for title, found in ("Errors", errors), ("Hints where the moves differ", hints):
        report(title, list(found.values()))
        large = [reason for start, reason in found.items() if sum(start.pits) >= LARGE_BOARD]
        print(f"  with a reason, from {LARGE_BOARD} beans: {share(large)}")
    print(f"Hints that name a best move: {share(best_hints)}", flush=True)
    check(Solver(), list(filter(None, [*errors.values(), *hints.values()])), solved)
    return list(errors.values())


def measure_games(count: int) -> list[Reason | None]:
    reviews = (Reviewing(game).run() for game in islice(engine_games(SEED, (1, 2, 3, 4)), count))
    errors = [move.reason for review in reviews for move in review.moves if move.judgement.blames]
    report(f"Errors in {count} games of Powers 1 to 4", errors)
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, metavar="N")
    parser.add_argument("--print", action="store_true")
    options = parser.parse_args()
    found = measure_games(options.games) if options.games else measure_positions()
    for reason in filter(None, found if options.print else []):
        lines = map(format_moves, (reason.line, reason.better_line))
        print(format_position(reason.start), *lines, describe(reason))


if __name__ == "__main__":
    main()
