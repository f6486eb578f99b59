"""The help that was used in an exercise, and the last miss. They are stored at every change."""

from enum import IntEnum
from typing import Literal, NamedTuple, get_args

from bohnen.rules import PITS, Pit
from bohnen.session.core.storage import Format, Json, Slot

KEPT_LOGS = 200
_TURNS = range(50)

Leaving = Literal["", "skipped", "finished"]


class Help(IntEnum):
    NONE, HINT, PIT, SOLUTION = range(4)


class ExerciseLog(NamedTuple):
    help: tuple[int, ...] = ()
    """The most `Help` at each of the player's turns, as far as there was any."""
    miss: tuple[int, Pit] | None = None
    """The turn and the pit of the last wrong try."""
    left: Leaving = ""

    @property
    def is_clean(self) -> bool:
        return not (self.help or self.miss)

    def help_at(self, turn: int) -> Help:
        """The solution, once asked for, goes on to the end."""
        earlier = self.help[: turn + 1]
        if Help.SOLUTION in earlier:
            return Help.SOLUTION
        return Help(earlier[turn]) if turn < len(earlier) else Help.NONE

    def with_help(self, turn: int, step: int) -> "ExerciseLog":
        steps = [*self.help, *[Help.NONE] * (turn + 1 - len(self.help))]
        steps[turn] = max(steps[turn], step)
        return ExerciseLog(tuple(steps), self.miss)


ExerciseLogs = dict[str, ExerciseLog]
"""By the exercise's key, the one that changed last at the end."""


def with_log(logs: ExerciseLogs, key: str, log: ExerciseLog) -> ExerciseLogs:
    others = [each for each in logs.items() if each[0] != key]
    is_worth_keeping = not log.is_clean or log.left == "skipped"
    return dict([*others, *[(key, log)] * is_worth_keeping][-KEPT_LOGS:])


def _load_log(stored: Json) -> ExerciseLog:
    miss = None if stored["miss"] is None else tuple(stored["miss"])
    log = ExerciseLog(tuple(stored["help"]), miss, stored["left"])
    ranges = [(step, range(len(Help))) for step in log.help] + [(len(log.help), _TURNS)]
    ranges += zip(miss, (_TURNS, PITS), strict=True) if miss is not None else []
    if log.left not in get_args(Leaving) or not all(type(n) is int and n in r for n, r in ranges):
        raise ValueError("this is no log of an exercise")
    return log


EXERCISE_LOGS: Slot[ExerciseLogs] = Slot(
    Format(
        "exercises",
        load=lambda stored: {key: _load_log(each) for key, each in stored["logs"].items()},
        dump=lambda logs: {"logs": {key: log._asdict() for key, log in logs.items()}},
    ),
    empty=dict,
    merge=lambda mine, other: other | mine,
)
