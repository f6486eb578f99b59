"""Proves the strategy lessons' exercises, and writes them with every try judged."""

from bohnen import Position
from bohnen.coach.strategy import NARROW_WIN, Aim, Exercise, write_exercises
from bohnen.coach.topics import Topic
from bohnen.notation import parse_position
from tools.coach.exercises import MisleadingError, Task, make_exercise
from tools.coach.judges import LongSearch, Proof
from tools.solver.solver import Solver

OPENING_NODES = 3_000_000

EXERCISES = {
    Topic.THREATS: (
        ("1-0-0-0-1-4-1-0-0-0-0-1-32-32-S", Task(Aim.SAFE, 2)),
        ("0-0-1-0-5-4-0-2-1-0-1-0-30-28-S", Task(Aim.SAFE, 3)),
        ("0-0-1-6-5-3-0-0-2-0-2-1-28-24-S", Task(Aim.SAFE, 3)),
    ),
    Topic.DEFENCE: (
        ("3-2-2-0-4-1-0-0-0-0-2-0-24-34-S", Task(Aim.SAFE, 2)),
        ("3-3-1-0-4-0-1-0-0-3-3-8-22-24-S", Task(Aim.SAFE, 2)),
        ("1-2-2-0-2-3-0-3-2-2-5-2-26-22-S", Task(Aim.SAFE, 2)),
    ),
    Topic.BAIT: (
        ("1-0-3-3-0-4-0-1-0-1-2-1-28-28-S", Task(Aim.SAFE, 2)),
        ("3-1-1-0-1-3-1-0-1-0-2-3-28-28-S", Task(Aim.SAFE, 2)),
        ("3-0-0-1-3-0-0-0-4-0-2-1-28-30-S", Task(Aim.SAFE, 3)),
    ),
    Topic.PREPARE: (
        ("0-0-1-0-3-3-2-2-0-0-1-0-32-28-S", Task(Aim.CAPTURE, 2, beans=4)),
        ("0-3-1-4-4-3-1-0-0-0-0-0-24-32-S", Task(Aim.CAPTURE, 2, beans=12)),
        ("0-4-0-2-3-2-1-0-0-0-0-0-26-34-S", Task(Aim.CAPTURE, 3, beans=10)),
    ),
    Topic.DOUBLE: (
        ("1-0-4-4-1-0-0-0-1-0-1-2-28-30-S", Task(Aim.CAPTURE, 2, beans=4)),
        ("1-0-7-2-1-2-1-0-3-2-3-0-26-24-S", Task(Aim.CAPTURE, 2, beans=6)),
        ("0-8-0-3-1-0-3-0-0-0-1-0-24-32-S", Task(Aim.CAPTURE, 2, beans=6)),
    ),
    Topic.BIG_PIT: (
        ("0-0-1-14-2-0-0-2-0-0-0-1-28-24-S", Task(Aim.CAPTURE, 2, beans=8)),
        ("0-0-1-9-1-0-0-5-0-0-0-0-24-32-S", Task(Aim.CAPTURE, 2, beans=10)),
        ("21-0-0-1-0-1-0-0-0-1-0-0-14-34-S", Task(Aim.CAPTURE, 3, beans=20)),
    ),
    Topic.WAITING: (
        ("0-0-1-0-8-4-0-0-0-0-1-0-24-34-S", Task(Aim.OUTWAIT, 2)),
        ("3-5-0-0-0-1-0-0-0-1-0-0-28-34-S", Task(Aim.OUTWAIT, 3)),
        ("2-0-0-8-0-1-0-0-1-0-0-0-26-34-S", Task(Aim.OUTWAIT, 4)),
    ),
    Topic.STARVE: (
        ("0-0-1-3-3-0-0-0-0-0-0-1-30-34-S", Task(Aim.STARVE, 2)),
        ("0-1-1-0-5-2-0-0-0-0-1-0-28-34-S", Task(Aim.STARVE, 3)),
        ("0-1-0-0-4-1-1-0-0-1-0-0-30-34-S", Task(Aim.STARVE, 4)),
    ),
    Topic.HUNGER: (
        ("0-0-1-1-0-1-0-0-0-0-1-0-34-34-S", Task(Aim.OUTWAIT, 2)),
        ("0-1-1-0-0-1-0-0-1-0-0-0-34-34-S", Task(Aim.OUTWAIT, 4)),
        ("0-1-1-0-2-1-0-0-0-1-1-1-32-32-S", Task(Aim.OUTWAIT, 4)),
    ),
    Topic.COUNTING: (
        ("1-1-5-0-0-0-0-0-0-0-0-1-30-34-S", Task(Aim.WIN, 2)),
        ("0-0-0-1-1-2-1-0-1-0-0-0-34-32-S", Task(Aim.WIN, 3)),
        ("0-1-1-0-9-0-0-0-0-1-0-0-26-34-S", Task(Aim.WIN, 4)),
    ),
    Topic.OPENING: (
        ("6-6-6-6-6-6-6-6-6-6-6-6-0-0-S", Task(Aim.OPEN, 2)),
        ("7-7-7-7-6-6-6-6-6-0-7-7-0-0-S", Task(Aim.OPEN, 2)),
        ("7-7-7-1-8-7-7-7-7-0-7-7-0-0-S", Task(Aim.OPEN, 2)),
    ),
}
"""Each has its words under `teachings` in src/bohnen/texts/*/strategy.json."""


def prove(solver: Solver, topic: Topic, start: Position, task: Task) -> Exercise:
    if solver.margin(start) != NARROW_WIN:
        raise MisleadingError(f"South does not win by {NARROW_WIN}")
    return make_exercise(Proof(solver), topic, start, task)


def main() -> None:
    solver, search, made = Solver(), LongSearch(OPENING_NODES), []
    for topic, exercises in EXERCISES.items():
        for written, task in exercises:
            start = parse_position(written)
            if task.aim is Aim.OPEN:
                made.append(make_exercise(search, topic, start, task))
            else:
                made.append(prove(solver, topic, start, task))
            print(f"{topic.value} {written}: {len(made[-1].turns)} turns", flush=True)
    write_exercises(made)
    turns = [(each, played) for each in made for played in each.turns]
    reasons = [
        each.reason(played, line[0])
        for each, played in turns
        for cost, line in each.turns[played]
        if cost
    ]
    explained = sum(map(bool, reasons))
    print(f"{len(turns)} turns, {len(reasons)} wrong tries, {explained} of them with a reason")


if __name__ == "__main__":
    main()
