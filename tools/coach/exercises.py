"""Grows a position into an exercise of the strategy lessons, and refuses one that would mislead.

At each of South's turns, the moves that force the stated aim against any defence must be exactly
the best moves. So no move that reaches the aim is called wrong, and no equal move is either.
And one of North's best answers to a wrong move must be one that spoils the aim.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bohnen import Game, Position, Side
from bohnen.coach.counting import captures, threats
from bohnen.coach.reasons import Line
from bohnen.coach.strategy import Aim, Choice, Exercise
from bohnen.coach.topics import Topic
from bohnen.rules import TOTAL_BEANS, Pit, Ply
from tools.coach.judges import Judge
from tools.coach.tactics import stays_home

HALF = TOTAL_BEANS // 2


class MisleadingError(Exception):
    """The best moves and those that reach the aim are not the same."""


@dataclass(frozen=True, slots=True)
class Task:
    """An aim, with the moves and the beans that are still to go."""

    aim: Aim
    moves: int
    beans: int = 0

    def after(self, ply: Ply) -> "Task":
        return replace(self, moves=self.moves - 1, beans=self.beans - ply.won)

    def is_forced_by(self, ply: Ply) -> bool:
        """Whether South's move reaches the aim in time, whatever North does."""
        if self.aim is Aim.SAFE:
            return bool(ply.after.legal_moves()) and not captures(ply.after)
        if self.is_reached_by(ply):
            return True
        if self.is_missed_by(ply):
            return False
        return not any(self.is_refuted_by(ply, answer) for answer in _plies(ply.after))

    def is_missed_by(self, ply: Ply) -> bool:
        """Whether a move that does not reach the aim has failed, before any answer."""
        if self.aim is Aim.OUTWAIT:
            return not (stays_home(ply) and ply.after.legal_moves())
        is_last = self.moves == 1 and self.aim is not Aim.SAFE
        return is_last or not ply.after.legal_moves()

    def is_refuted_by(self, ply: Ply, answer: Ply) -> bool:
        if self.aim is Aim.SAFE:
            return bool(answer.won)
        if self.is_reached_by_answer(answer):
            return False
        return self.moves == 1 or not any(map(self.after(ply).is_forced_by, _plies(answer.after)))

    def is_reached_by(self, ply: Ply) -> bool:
        match self.aim:
            case Aim.SAFE | Aim.OPEN:
                return self.moves == 1
            case Aim.CAPTURE:
                return ply.won >= self.beans
            case Aim.STARVE:
                return not ply.after.legal_moves()
            case Aim.WIN:
                return _has_won(ply.after)
            case Aim.OUTWAIT:
                return False

    def is_reached_by_answer(self, answer: Ply) -> bool:
        if self.aim is Aim.OUTWAIT:
            return not stays_home(answer) and bool(answer.after.legal_moves())
        return False


class Tree(NamedTuple):
    """For each of South's turns every move's cost and the move with North's answer."""

    turns: dict[Line, dict[Pit, tuple[int, Line]]]
    ends: set[Line]

    @property
    def plies(self) -> int:
        """Of the shortest solution."""
        return min(map(len, self.ends))


def grow_tree(judge: Judge, position: Position, task: Task, played: Line = ()) -> Tree:
    costs = judge.costs(position) if task.moves and position.legal_moves() else {}
    right = [position.ply(pit) for pit, cost in costs.items() if not cost]
    if not right or (
        task.aim is not Aim.OPEN and set(right) != set(filter(task.is_forced_by, _plies(position)))
    ):
        raise MisleadingError(f"after {played}, {task} does not pick out the best moves")
    turn = {
        pit: (cost, _refutation(judge, position.ply(pit), task) if cost else (pit,))
        for pit, cost in costs.items()
    }
    tree = Tree({played: turn}, set())
    for ply in right:
        if task.is_reached_by(ply):
            tree.ends.add((*played, ply.pit))
            continue
        answer, onward = _defend(judge, ply, task, (*played, ply.pit))
        turn[ply.pit] = 0, (ply.pit, answer)
        tree.turns.update(onward.turns)
        tree.ends.update(onward.ends)
    return tree


def make_exercise(judge: Judge, topic: Topic, start: Position, task: Task) -> Exercise:
    tree = grow_tree(judge, start, task)
    turns = {
        played: [
            Choice(cost, judge.line(Game(played, start).position, first))
            for cost, first in turn.values()
        ]
        for played, turn in tree.turns.items()
    }
    return Exercise(topic, start, task.aim, task.moves, task.beans, turns, frozenset(tree.ends))


def _refutation(judge: Judge, ply: Ply, task: Task) -> Line:
    """A wrong move, and of North's best answers the one that most plainly spoils the aim."""
    if task.aim is Aim.OPEN or (task.is_missed_by(ply) and ply.after.legal_moves()):
        return (ply.pit,)
    best = (ply.after.ply(pit) for pit, cost in judge.costs(ply.after).items() if not cost)
    refuting = [answer for answer in best if task.is_refuted_by(ply, answer)]
    if not refuting:
        raise MisleadingError(f"the best answers to pit {ply.pit} do not show what is wrong")
    return ply.pit, max(refuting, key=lambda answer: answer.won).pit


def _defend(judge: Judge, ply: Ply, task: Task, played: Line) -> tuple[Pit, Tree]:
    """Of North's best answers, the one that holds out longest, and then threatens most."""
    best = [pit for pit, cost in judge.costs(ply.after).items() if not cost]
    found = []
    for answer in map(ply.after.ply, best[:1] if task.aim is Aim.OPEN else best):
        line = (*played, answer.pit)
        try:
            onward = (
                Tree({}, {line})
                if task.is_reached_by_answer(answer)
                else grow_tree(judge, answer.after, task.after(ply), line)
            )
        except MisleadingError:
            continue
        found.append(((onward.plies, len(threats(answer.after))), answer.pit, onward))
    if not found:
        raise MisleadingError(f"after {played}, no best answer leads on to a clear turn")
    return max(found, key=lambda each: each[0])[1:]


def _plies(position: Position) -> list[Ply]:
    return list(map(position.ply, position.legal_moves()))


def _has_won(position: Position) -> bool:
    counted = position if position.legal_moves() else position.settled()
    return counted.store(Side.SOUTH) > HALF
