"""Which games a match has: the pairs of players, and each opening from both sides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, count, cycle, product
from random import Random
from typing import NamedTuple

from bohnen.arena.bots import GRACE_SECONDS
from bohnen.arena.openings import random_openings
from bohnen.arena.players import Entrant
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.rules import whole_number

MAX_GAMES = 100_000
MAX_SECONDS = 3600


class Pairing(NamedTuple):
    number: int
    """Its place in the schedule, from 0."""
    players: tuple[int, int]
    """South and North, by their places among the schedule's players."""
    opening: Game
    """Shared with other pairings."""
    seeds: tuple[int, int]


@dataclass(frozen=True)
class Schedule:
    """All that decides a match's games."""

    players: Sequence[Entrant]
    games: int
    """For each pair."""
    seconds: float
    seed: int
    opening_plies: int = 4
    grace: float = GRACE_SECONDS
    openings: Sequence[Game] = ()
    """Played in turn, in place of random ones."""
    baselines: range = range(0)
    """The places of the last players, if the others meet only these."""
    skipped: Mapping[int, str] = field(default_factory=dict)
    """Why those cannot start that are left out, by their places."""

    def __post_init__(self) -> None:
        if not self.pairs:
            wanted = "a player and an opponent" if self.baselines else "at least two players"
            raise BohnenError(f"a match needs {wanted}", "match")
        require_count("games", self.games, MAX_GAMES)
        require_times(self.seconds, self.grace)
        if whole_number(self.seed) is None:
            raise BohnenError(f"seed must be a whole number, not {self.seed!r}", "match")

    @cached_property
    def names(self) -> list[str]:
        """The players' names, with a number after each that is there more than once."""
        given = [player.name for player in self.players]
        names: list[str] = []
        for name in given:
            numbered = (f"{name} ({number})" for number in count(1))
            free = (each for each in numbered if each not in given and each not in names)
            names.append(next(free) if given.count(name) > 1 else name)
        return names

    @cached_property
    def playing(self) -> list[int]:
        return [place for place in range(len(self.players)) if place not in self.skipped]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        ranked = [place for place in self.playing if place not in self.baselines]
        if self.baselines:
            return list(product(ranked, self.playing[len(ranked) :]))
        return list(combinations(ranked, 2))

    def __len__(self) -> int:
        return self.games * len(self.pairs)

    def __iter__(self) -> Iterator[Pairing]:
        """Opening by opening, so that a match is fair whenever it is stopped."""
        rng, numbers = Random(f"bots {self.seed}"), count()
        openings = (
            cycle(self.openings)
            if self.openings
            else random_openings(self.seed, self.opening_plies)
        )
        for played, opening in zip(range(0, self.games, 2), openings, strict=False):
            for one, other in self.pairs:
                if self.baselines:
                    # All get the same chances, so that a result is the same whoever else plays.
                    rng = Random(f"bots {self.seed} {played} {self.baselines.index(other)}")
                for players in [(one, other), (other, one)][: self.games - played]:
                    seeds = rng.getrandbits(31), rng.getrandbits(31)
                    yield Pairing(next(numbers), players, opening, seeds)


def require_count(name: str, number: int, most: int) -> None:
    if not 1 <= (whole_number(number) or 0) <= most:
        raise BohnenError(
            f"{name} must be a whole number from 1 to {most}, not {number!r}", "match"
        )


def require_times(seconds: float, grace: float) -> None:
    if not (_is_time(seconds) and seconds):
        raise BohnenError(
            f"seconds must be a number above 0 and up to {MAX_SECONDS}, not {seconds!r}", "match"
        )
    if not _is_time(grace):
        raise BohnenError(f"grace must be a number from 0 to {MAX_SECONDS}, not {grace!r}", "match")


def _is_time(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return 0 <= value <= MAX_SECONDS
