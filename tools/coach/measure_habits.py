"""How often four games name the habit of a simulated learner.

`python -m tools.coach.measure_habits [--seed N] [--each N]`. The constants of
`bohnen.coach.habits` were tuned on other learners, all of them impulsive.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from random import Random

from bohnen import Game, Position, Side
from bohnen.ai import MoveValue
from bohnen.coach.habits import GLANCE_NODES, find_habit, tally_choices
from bohnen.rules import Pit
from tools.coach.games import move_values
from tools.coach.learners import BUILDS, FLAWS, Learner

GAMES = 4
GRIPS = (0.5, 0.75, 1)
POWERS = (5, 6, 6, 7)

Choices = list[tuple[Position, Pit, list[MoveValue]]]


def choices_of(game: Game, side: Side) -> Choices:
    """What a review would have, without the cost of its verdicts."""
    turns = ((game.copy(at), ply) for at, ply in enumerate(game.plies) if ply.side is side)
    return [
        (before.position, ply.pit, move_values(before, GLANCE_NODES))
        for before, ply in turns
        if len(before.legal_moves()) > 1
    ]


def lesson_for(learner: Learner, seed: int) -> str | None:
    games = islice(learner.games(seed), GAMES)
    found = find_habit(tally_choices(choices_of(*each)) for each in games)
    return found.habit.lesson if found else None


def flawed(rng: Random, each: int) -> Iterator[Learner]:
    for flaw, build, _ in product(FLAWS, BUILDS, range(each)):
        grip = 1 if build == "biased" else rng.choice(GRIPS)
        yield Learner(flaw, build, rng.choice(POWERS), grip)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--each", type=int, default=6, help="learners for a flaw and a build")
    options = parser.parse_args()
    rng, fits, others = Random(options.seed), Counter[tuple[str, str]](), Counter[str]()
    for learner in flawed(rng, options.each):
        assert learner.flaw
        lesson = lesson_for(learner, rng.getrandbits(31))
        if lesson in FLAWS[learner.flaw][1]:
            fits[learner.flaw, learner.build] += 1
        else:
            others[f"{learner.flaw}: {lesson}"] += 1
    print(f"{f'of {options.each}':26}", *(f"{build:>10}" for build in BUILDS))
    for flaw in FLAWS:
        print(f"{flaw:26}", *(f"{fits[flaw, build]:10}" for build in BUILDS))
    count = fits.total() + others.total()
    print(f"The lesson fits: {fits.total()} of {count}. Otherwise: {dict(others)}")
    for power, count in (6, 10 * options.each), *((low, options.each) for low in (1, 2, 3, 4, 5)):
        plain = Learner(None, power=power)
        told = Counter(lesson_for(plain, rng.getrandbits(31)) for _ in range(count))
        print(f"A plain Power {power}: {dict(told.most_common())}", flush=True)


if __name__ == "__main__":
    main()
