"""What came of a match: each game, and the players' standings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import fmean

from bohnen.arena.printable import printable, printable_lines
from bohnen.arena.schedule import Schedule
from bohnen.game import Game
from bohnen.notation import Record, format_position

_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A game that a player lost by giving no legal move in `game`'s last position."""

    player: str
    reason: str
    game: Game
    traceback: str


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """Each pair holds South's value and North's."""

    number: int
    """Its place in the schedule, from 0."""
    players: tuple[int, int]
    points: tuple[float, float]
    longest_moves: tuple[float, float]
    record: Record
    forfeit: Forfeit | None


@dataclass(frozen=True, slots=True)
class Standing:
    """One player's results. A forfeit is among the losses."""

    name: str
    wins: int
    draws: int
    losses: int
    forfeits: int
    longest_move: float
    rank: int | None = None
    """From 1. A baseline has none, since it met other opponents than the rest."""
    score_against: dict[str, float] = field(default_factory=dict, hash=False)
    """By each opponent's name in the table."""

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def score(self) -> float:
        """The points' share of the games."""
        return self.points / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval of the score, which holds for few games and for a clean sweep.

        Draws, and openings played from both sides, make it wider than it need be.
        """
        if not self.games:
            return 0.0, 1.0
        weight = _Z_95**2 / self.games
        centre = (self.score + weight / 2) / (1 + weight)
        reach = sqrt(weight * self.score * (1 - self.score) + weight**2 / 4) / (1 + weight)
        return max(centre - reach, 0.0), min(centre + reach, 1.0)


class Scoreboard:
    """The games so far, counted. Players go by their places in the schedule."""

    def __init__(self, schedule: Schedule, games: Iterable[PlayedGame]) -> None:
        self.schedule = schedule
        self.games = sorted(games, key=lambda game: game.number)
        self.forfeits = [game.forfeit for game in self.games if game.forfeit]
        self.skipped = {schedule.names[place]: why for place, why in schedule.skipped.items()}
        self._points = {place: defaultdict[int, list[float]](list) for place in schedule.playing}
        """Of each game against each opponent."""
        longest = dict.fromkeys(schedule.playing, 0.0)
        for game in self.games:
            for side, place in enumerate(game.players):
                self._points[place][game.players[1 - side]].append(game.points[side])
                longest[place] = max(longest[place], game.longest_moves[side])
        self.standings = {place: self._standing(place, longest[place]) for place in longest}
        merits = {place: self._merit(place) for place in longest if place not in schedule.baselines}
        for place, merit in merits.items():
            rank = 1 + sum(other > merit for other in merits.values())
            self.standings[place] = replace(self.standings[place], rank=rank)

    @property
    def ranking(self) -> list[int]:
        """The best first, and the baselines last."""
        return sorted(self.standings, key=lambda p: self.standings[p].rank or len(self.standings))

    def repeated_games(self) -> int:
        """How many were played to the end just as an earlier one, and so are no new evidence."""
        played = [(each.players, each.record.game) for each in self.games if not each.forfeit]
        return len(played) - len({(players, game.start, game.moves) for players, game in played})

    def _standing(self, place: int, longest_move: float) -> Standing:
        names, by_opponent = self.schedule.names, sorted(self._points[place].items())
        points = [point for _, points in by_opponent for point in points]
        return Standing(
            self.schedule.players[place].name,
            wins=points.count(1),
            draws=points.count(0.5),
            losses=points.count(0),
            forfeits=sum(forfeit.player == names[place] for forfeit in self.forfeits),
            longest_move=longest_move,
            score_against={names[other]: fmean(points) for other, points in by_opponent},
        )

    def _merit(self, place: int) -> tuple[float, ...]:
        """The score, and what breaks a tie."""
        own = self.standings[place]
        among_the_tied = sum(
            sum(points)
            for other, points in self._points[place].items()
            if self.standings[other].score == own.score and other not in self.schedule.baselines
        )
        return own.score, among_the_tied, -own.forfeits, own.wins


def describe(forfeit: Forfeit) -> str:
    game = forfeit.game
    return (
        f"It {printable(forfeit.reason)}\n"
        f"Position: {format_position(game.position)}\n"
        f"Game: {game!r}\n"
        f"{printable_lines(forfeit.traceback)}"
    ).rstrip()
