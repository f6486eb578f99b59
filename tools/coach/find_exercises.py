"""Lists positions from games that would show a strategy lesson's rule, plainest first.

The lessons' own exercises, in `prove_lessons.py`, are chosen from these lists.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from bohnen import Game, Position, Side
from bohnen.coach.counting import captures, threats
from bohnen.coach.reasons import BIG_PIT
from bohnen.coach.strategy import NARROW_WIN, Aim, Exercise
from bohnen.coach.topics import Topic
from bohnen.notation import format_moves, format_position
from bohnen.rules import Ply
from tools.coach.exercises import HALF, MisleadingError, Task, grow_tree, make_exercise
from tools.coach.games import engine_games, for_south
from tools.coach.judges import Proof
from tools.coach.tactics import BIG_CAPTURE, Defence, defence_by, stays_home
from tools.solver.solver import Solver

POWERS = (3, 4, 4, 5)
MOST_BEANS = 28
MOST_IN_A_BIG_PIT = 18


class Pattern(NamedTuple):
    """What an exercise on a topic looks like."""

    aim: Aim
    begins: Callable[[Position, Ply], object]
    """Whether the start and its one best move fit."""
    shows: Callable[[list[Ply]], object] = bool
    """Whether South's moves in the main line fit."""


def _row(position: Position, side: Side) -> int:
    return sum(position.row(side))


def _targets(plies: list[Ply]) -> set[int]:
    return {ply.sown[-1] for ply in plies}


def _trade(ply: Ply) -> int:
    return ply.won - max((reply.won for reply in captures(ply.after)), default=0)


def _is_best_trade(start: Position, ply: Ply) -> bool:
    others = (start.ply(pit) for pit in start.legal_moves() if pit != ply.pit)
    return not captures(ply.after) and all(_trade(other) < ply.won for other in others)


def _passes_over_more(start: Position, ply: Ply) -> bool:
    return any(other.won > ply.won for other in captures(start))


def _is_double(ply: Ply) -> bool:
    """North can save either target, but not both."""
    targets = _targets(threats(ply.after))
    left = [_targets(captures(ply.after.play(pit))) for pit in ply.after.legal_moves()]
    return bool(targets) and all(left) and not targets.intersection(*left)


def _is_front_of_several(start: Position, ply: Ply) -> bool:
    waiting = [pit for pit in start.legal_moves() if stays_home(start.ply(pit))]
    return len(waiting) > 1 and ply.pit == waiting[-1]


PATTERNS = {
    Topic.THREATS: Pattern(
        Aim.SAFE, lambda start, ply: not captures(start) and _is_best_trade(start, ply)
    ),
    Topic.DEFENCE: Pattern(
        Aim.SAFE,
        lambda start, ply: (
            not ply.won
            and any(defence_by(ply, threat) is not Defence.FLEE for threat in threats(start)[:1])
            and _is_best_trade(start, ply)
        ),
    ),
    Topic.BAIT: Pattern(
        Aim.SAFE, lambda start, ply: _passes_over_more(start, ply) and _is_best_trade(start, ply)
    ),
    Topic.PREPARE: Pattern(
        Aim.CAPTURE,
        lambda start, ply: not captures(start) and len(_targets(threats(ply.after))) == 1,
        lambda mine: mine[-1].held < BIG_PIT and mine[-1].won > 2,
    ),
    Topic.DOUBLE: Pattern(Aim.CAPTURE, lambda _, ply: not ply.won and _is_double(ply)),
    Topic.BIG_PIT: Pattern(
        Aim.CAPTURE,
        lambda start, ply: (
            not ply.won and ply.held < BIG_PIT <= max(start.row(Side.SOUTH)) <= MOST_IN_A_BIG_PIT
        ),
        lambda mine: mine[-1].held >= BIG_PIT and mine[-1].won >= BIG_CAPTURE,
    ),
    Topic.WAITING: Pattern(
        Aim.OUTWAIT,
        lambda start, ply: stays_home(ply) and not captures(start) and max(start.pits) < BIG_PIT,
        lambda mine: not any(ply.won for ply in mine),
    ),
    Topic.STARVE: Pattern(
        Aim.STARVE, lambda start, _: 1 < _row(start, Side.NORTH) <= 3 and max(start.pits) < BIG_PIT
    ),
    Topic.HUNGER: Pattern(
        Aim.OUTWAIT,
        lambda start, ply: _row(start, Side.SOUTH) <= 5 and _is_front_of_several(start, ply),
        lambda mine: not any(ply.won for ply in mine),
    ),
    Topic.COUNTING: Pattern(
        Aim.WIN, lambda start, ply: sum(start.pits) <= 12 and _passes_over_more(start, ply)
    ),
}


def narrowly_won(solver: Solver, position: Position) -> Position | None:
    """The same pits, with stores that make every error give away the win."""
    shift = (NARROW_WIN - solver.margin(position)) // 2
    south, north = position.south_store + shift, position.north_store - shift
    is_open = min(south, north) >= 0 and max(south, north) <= HALF
    return replace(position, south_store=south, north_store=north) if is_open else None


def main_line(exercise: Exercise) -> Game:
    game = Game(start=exercise.start)
    while game.moves not in exercise.ends:
        move, *answer = exercise.best(game.moves).line[:2]
        game.play(move)
        if game.moves not in exercise.ends:
            game.play(*answer)
    return game


def obscurity(exercise: Exercise) -> float:
    """The plies until a wrong try's reason shows, on average, and more for turns without one."""
    plies = []
    for played, choices in exercise.turns.items():
        reasons = [exercise.reason(played, line[0]) for cost, line in choices if cost]
        plies += [reason.plies if reason else 99 for reason in reasons] or [12]
    return sum(plies) / len(plies)


def candidates(solver: Solver, positions: Iterable[Position]) -> Iterator[Exercise]:
    judge = Proof(solver)
    for position in positions:
        best, *others = judge.costs(position).items()
        if not others[0][1] or not (start := narrowly_won(solver, position)):
            continue
        for topic, pattern in PATTERNS.items():
            if pattern.begins(start, start.ply(best[0])):
                yield from _exercises(judge, topic, start, start.ply(best[0]))


def _exercises(judge: Proof, topic: Topic, start: Position, first: Ply) -> Iterator[Exercise]:
    pattern = PATTERNS[topic]
    for moves in (2, 3) if pattern.aim in (Aim.SAFE, Aim.CAPTURE) else (2, 3, 4):
        task = Task(pattern.aim, moves)
        if pattern.aim is Aim.CAPTURE:
            while replace(task, beans=task.beans + 2).is_forced_by(first):
                task = replace(task, beans=task.beans + 2)
        with suppress(MisleadingError):
            if grow_tree(judge, start, task).plies >= 2 * moves - 1:
                exercise = make_exercise(judge, topic, start, task)
                if pattern.shows(list(main_line(exercise).plies[::2])):
                    yield exercise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()
    positions = {
        for_south(position).pits: for_south(position)
        for game in islice(engine_games(args.seed, POWERS), args.games)
        for position in game.positions
        if sum(position.pits) <= MOST_BEANS and len(position.legal_moves()) > 2
    }
    found = sorted(candidates(Solver(), positions.values()), key=obscurity)
    for topic in PATTERNS:
        for each in islice((each for each in found if each.topic is topic), 20):
            task = f"{each.aim.value} {each.moves} {each.beans}"
            print(
                topic.value, format_position(each.start), task, format_moves(main_line(each).moves)
            )


if __name__ == "__main__":
    main()
