"""The clock of the move that this process is asked for."""

from math import inf
from time import perf_counter

_deadline = inf


def time_left() -> float:
    """In a bot, the seconds left for this move without the grace, down to 0. Else infinity."""
    return max(_deadline - perf_counter(), 0.0)


def set_time_left(seconds: float) -> None:
    global _deadline
    _deadline = perf_counter() + seconds
