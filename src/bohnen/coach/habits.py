"""What a player keeps doing. Each choice is evidence for or against each way of going wrong.

A *pattern* says which moves would tempt a player with some flaw. The evidence for it is how much
likelier the player's choices are with that flaw than without, as a logarithm, so that games add up.
"""

import enum
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import exp, log
from typing import NamedTuple

from bohnen.ai import MoveValue
from bohnen.coach.counting import captures, sown_over, threats
from bohnen.coach.puzzles import Theme
from bohnen.coach.verdicts import Review
from bohnen.game import Game
from bohnen.rules import PITS, TOTAL_BEANS, Pit, Ply, Position, Side, owner

GLANCE_NODES = 1_200
"""Enough to tell a flaw's moves from sound ones, over many choices."""

Tally = dict[str, list[int]]
"""By pattern: its lapses, and its evidence in tenths, for each kind of player and flaw."""

_CARE = ((1.3, 0.04), (3.5, 0.1))
"""A careful and a careless player: the cost that makes a move e times rarer, and sheer slips."""
_GRIPS = (0.35, 0.9)
"""How often a flaw decides the move, where it can."""
_WAYS = len(_GRIPS) + 1
"""A flaw may also be a blind spot, which takes a move's pull off its cost."""
_PLAIN = "plain"
"""Stands for no flaw."""
_ENOUGH_EVIDENCE = 40
_LEAST_LAPSES = 2
_WORSE = 2
_LATE_BEANS = 32
_EARLY_BEANS = 66
_HUNGRY_ROW = 5


class Habit(enum.Enum):
    WALKS_INTO_CAPTURES = "walks-into-captures"
    IGNORES_THREATS = "ignores-threats"
    GRABS = "grabs"
    OVERLOOKS_CAPTURES = "overlooks-captures"
    OVERLOOKS_CHAINS = "overlooks-chains"
    OVERLOOKS_LAPS = "overlooks-laps"
    SPENDS_BIG_PITS = "spends-big-pits"
    GIVES_ROW_AWAY = "gives-row-away"
    EMPTIES_ROW_LATE = "empties-row-late"
    FEEDS = "feeds"
    LOSES_COUNT = "loses-count"
    OPENS_LOOSELY = "opens-loosely"

    @property
    def lesson(self) -> str:
        """The id of the lesson against it."""
        return _REMEDIES[self][0]

    @property
    def theme(self) -> Theme:
        """That of the puzzles against it."""
        return _REMEDIES[self][1]


_REMEDIES = {
    Habit.WALKS_INTO_CAPTURES: ("threats", Theme.DEFENCE),
    Habit.IGNORES_THREATS: ("defence", Theme.DEFENCE),
    Habit.GRABS: ("bait", Theme.BAIT),
    Habit.OVERLOOKS_CAPTURES: ("capture", Theme.CAPTURE),
    Habit.OVERLOOKS_CHAINS: ("chain", Theme.CHAIN),
    Habit.OVERLOOKS_LAPS: ("lap", Theme.LAP),
    Habit.SPENDS_BIG_PITS: ("big-pit", Theme.BIG_PIT),
    Habit.GIVES_ROW_AWAY: ("waiting", Theme.WAITING),
    Habit.EMPTIES_ROW_LATE: ("hunger", Theme.ENDGAME),
    Habit.FEEDS: ("starve", Theme.STARVE),
    Habit.LOSES_COUNT: ("counting", Theme.ENDGAME),
    Habit.OPENS_LOOSELY: ("opening", Theme.DEFENCE),
}


@dataclass(frozen=True, slots=True)
class Diagnosis:
    habit: Habit
    lapses: int
    """How often the player made one of the habit's moves when another was better."""


Pulls = Sequence[float]
"""For each legal move, how much it tempts. 0 is not at all."""


class _Pattern(NamedTuple):
    habit: Habit
    pulls: Callable[[Position, Sequence[Ply]], Pulls]


def _above_least(amounts: Sequence[int]) -> Pulls:
    return [amount - min(amounts) for amount in amounts]


def _only_most(amounts: Sequence[int]) -> Pulls:
    return [amount * (amount == max(amounts)) for amount in amounts]


def _largest(plies: Iterable[Ply]) -> int:
    return max((ply.won for ply in plies), default=0)


def _allowing(_: Position, plies: Sequence[Ply]) -> Pulls:
    return _above_least([_largest(captures(ply.after)) for ply in plies])


def _ignoring(position: Position, plies: Sequence[Ply]) -> Pulls:
    aimed = {(threat.pit, threat.sown[-1]) for threat in threats(position)}
    return [
        _largest(reply for reply in captures(ply.after) if (reply.pit, reply.sown[-1]) in aimed)
        for ply in plies
    ]


def _overlooking(habit: Habit, is_hidden: Callable[[Ply], bool]) -> _Pattern:
    return _Pattern(habit, lambda _, plies: [not (ply.won and is_hidden(ply)) for ply in plies])


def _spending(least: int) -> _Pattern:
    return _Pattern(
        Habit.SPENDS_BIG_PITS, lambda _, plies: [ply.held * (ply.held >= least) for ply in plies]
    )


def _giving(habit: Habit, applies: Callable[[Position], bool]) -> _Pattern:
    return _Pattern(
        habit, lambda at, plies: _above_least([sown_over(ply) * applies(at) for ply in plies])
    )


def _straying(habit: Habit, beans: range) -> _Pattern:
    """With so many beans on the board, any move but the best, which comes first."""
    return _Pattern(habit, lambda at, plies: [0] + [sum(at.pits) in beans] * (len(plies) - 1))


_PATTERNS = {
    "allows": _Pattern(Habit.WALKS_INTO_CAPTURES, _allowing),
    "ignores": _Pattern(Habit.IGNORES_THREATS, _ignoring),
    "grabs": _Pattern(Habit.GRABS, lambda _, plies: _only_most([ply.won for ply in plies])),
    "misses": _overlooking(Habit.OVERLOOKS_CAPTURES, lambda _: True),
    "misses-far": _overlooking(Habit.OVERLOOKS_CAPTURES, lambda ply: ply.held > 6),
    "misses-own": _overlooking(Habit.OVERLOOKS_CAPTURES, lambda p: owner(p.sown[-1]) is p.side),
    "misses-most": _Pattern(
        Habit.OVERLOOKS_CAPTURES, lambda _, plies: _above_least([-ply.won for ply in plies])
    ),
    "misses-chain": _overlooking(Habit.OVERLOOKS_CHAINS, lambda ply: len(ply.captures) > 1),
    "misses-lap": _overlooking(Habit.OVERLOOKS_LAPS, lambda ply: ply.held >= len(PITS)),
    "fullest": _Pattern(Habit.SPENDS_BIG_PITS, lambda _, ps: _only_most([p.held for p in ps])),
    **{f"spends-{least}": _spending(least) for least in (8, 10, 12)},
    "gives": _giving(Habit.GIVES_ROW_AWAY, lambda _: True),
    "front": _Pattern(Habit.GIVES_ROW_AWAY, lambda _, plies: _only_most([p.pit for p in plies])),
    "gives-late": _giving(Habit.EMPTIES_ROW_LATE, lambda at: sum(at.pits) <= _LATE_BEANS),
    "feeds": _giving(Habit.FEEDS, lambda at: sum(at.row(at.turn.other)) <= _HUNGRY_ROW),
    "strays-late": _straying(Habit.LOSES_COUNT, range(_LATE_BEANS + 1)),
    "strays-early": _straying(Habit.OPENS_LOOSELY, range(_EARLY_BEANS, TOTAL_BEANS + 1)),
}
"""The names are stored with reviews: a pattern that changes its meaning needs a new one."""


def tally_habits(game: Game, review: Review, side: Side) -> Tally:
    """The evidence of one side's chosen moves in a reviewed game."""
    positions = game.positions
    return tally_choices(
        (positions[at], move.pit, move.glance) for at, move in review.choices(side).items()
    )


def tally_choices(choices: Iterable[tuple[Position, Pit, Sequence[MoveValue]]]) -> Tally:
    """The same from positions, each with the pit that was chosen and a glance at all moves."""
    sums: dict[str, list[float]] = {}
    for choice in choices:
        for name, numbers in _observe(*choice).items():
            sums[name] = [*map(sum, zip_longest(sums.get(name, ()), numbers, fillvalue=0))]
    return {name: [*map(round, numbers)] for name, numbers in sums.items()}


def _observe(position: Position, pit: Pit, glance: Sequence[MoveValue]) -> dict[str, list[float]]:
    plies = [position.ply(move.pit) for move in glance]
    costs = [glance[0].value - move.value for move in glance]
    chosen = [move.pit for move in glance].index(pit)
    players = [_chances(costs, *care) for care in _CARE]
    careful = players[0][chosen]
    seen = {_PLAIN: [0, *(10 * log(player[chosen] / careful) for player in players)]}
    for name, pattern in _PATTERNS.items():
        pulls = pattern.pulls(position, plies)
        if not any(pulls) or (all(pulls) and len(set(pulls)) == 1):
            continue
        evidence = []
        for player, care in zip(players, _CARE, strict=True):
            plain, tempted = player[chosen], _tempted(pulls, player, chosen)
            blind = _chances([cost - pull for cost, pull in zip(costs, pulls, strict=True)], *care)
            flawed = [*((1 - grip) * plain + grip * tempted for grip in _GRIPS), blind[chosen]]
            evidence += [10 * log(chance / plain) for chance in flawed]
        seen[name] = [pulls[chosen] > 0 and costs[chosen] >= _WORSE, *evidence]
    return seen


def _chances(costs: Sequence[float], scale: float, slips: float) -> list[float]:
    """How likely a player without a flaw is to make each move."""
    weights = [exp(-cost / scale) for cost in costs]
    return [(1 - slips) * weight / sum(weights) + slips / len(costs) for weight in weights]


def _tempted(pulls: Pulls, player: Sequence[float], chosen: int) -> float:
    """How likely the flaw makes a move: as the soundest that tempts, as any, or as the most."""
    if not pulls[chosen]:
        return 0
    soundest = player[chosen] / sum(p for p, pull in zip(player, pulls, strict=True) if pull)
    most = (pulls[chosen] == max(pulls)) / pulls.count(max(pulls))
    return (soundest + 1 / sum(map(bool, pulls)) + most) / 3


def is_tally(stored: object) -> bool:
    """Whether something that was read from storage has the shape of a tally."""
    return isinstance(stored, dict) and all(
        isinstance(numbers, list) and all(type(number) is int for number in numbers)
        for numbers in stored.values()
    )


def find_habit(tallies: Iterable[Mapping[str, Sequence[int]]]) -> Diagnosis | None:
    """The habit that explains these games best, if it does so much better than having none."""
    sums = {name: [0] * (1 + len(_CARE) * _WAYS) for name in (_PLAIN, *_PATTERNS)}
    for tally in tallies:
        for name in sums.keys() & tally.keys():
            for index, number in enumerate(tally[name][: len(sums[name])]):
                sums[name][index] += number
    plain = sums.pop(_PLAIN)[1:][: len(_CARE)]
    starts = [fit - max(plain) for fit in plain for _ in range(_WAYS)]
    found, most = None, _ENOUGH_EVIDENCE
    for name, (lapses, *evidence) in sums.items():
        best = max(start + more for start, more in zip(starts, evidence, strict=True))
        if best > most and lapses >= _LEAST_LAPSES:
            found, most = Diagnosis(_PATTERNS[name].habit, lapses), best
    return found
