"""Measures the lessons' rules of thumb: a move that follows one against a move that does not.

Both moves come from one position, and are alike in what they capture and allow, unless the rule is
about that. A rule that says nothing would be better as often as worse, and gain no beans.
"""

import argparse
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice, permutations
from math import sqrt
from random import Random
from statistics import mean

from bohnen import Game, Position
from bohnen.coach.counting import captures, holding, sown_over, threats
from bohnen.coach.reasons import BIG_PIT
from bohnen.rules import Pit
from tools.coach.games import engine_games
from tools.coach.judges import LongSearch, Proof
from tools.coach.tactics import BIG_CAPTURE, Defence, defence_by
from tools.solver.solver import Solver

POWERS = (3, 4, 4, 5)
SOLVED_BEANS = 28
OPENING_PLIES = 12
NODES = 10_000
HALF_A_STEP = 2
LEAST_POSITIONS = 30


class Move:
    """What a player can count about a move."""

    def __init__(self, position: Position, pit: Pit) -> None:
        self.position, self.ply = position, position.ply(pit)
        self.place = position.turn.pits.index(pit) + 1
        self.held, self.won, self.given = self.ply.held, self.ply.won, sown_over(self.ply)
        self.lost = max((reply.won for reply in captures(self.ply.after)), default=0)
        self.trade = self.won, self.lost
        self.targets = len({threat.sown[-1] for threat in threats(self.ply.after)})
        self.holding = holding(self.ply.after, position.turn)
        self.own_row = sum(position.row(position.turn))
        self.other_row = sum(position.row(position.turn.other))

    @cached_property
    def is_unstoppable(self) -> bool:
        after = self.ply.after
        return bool(self.targets) and all(captures(after.play(pit)) for pit in after.legal_moves())

    @cached_property
    def defence(self) -> Defence | None:
        against = threats(self.position)
        return defence_by(self.ply, against[0]) if against and not self.lost else None


Rule = Callable[[Move, Move], object]
"""Whether the first move follows the rule, and the second is a fair one to hold against it."""


def _defends(way: Defence) -> Rule:
    return lambda a, b: a.won == b.won and a.defence is way and b.lost


def _alike(rule: Rule) -> Rule:
    return lambda a, b: a.trade == b.trade and rule(a, b)


def _sows_big(move: Move, other: Move) -> bool:
    return move.held >= BIG_PIT > other.held and move.lost == other.lost and not other.won


RULES: dict[str, Rule] = {
    "threats: allow no capture": lambda a, b: a.won == b.won and not a.lost and b.lost,
    "defence: play the pit away": _defends(Defence.FLEE),
    "defence: add to the pit": _defends(Defence.FILL),
    "defence: add to the attacker": _defends(Defence.OVERSHOOT),
    "bait: the better trade": lambda a, b: a.won < b.won and a.won - a.lost > b.won - b.lost,
    "prepare: an unstoppable threat": _alike(lambda a, b: a.is_unstoppable > b.is_unstoppable),
    "double: two targets": _alike(lambda a, b: a.targets > 1 and b.targets == 1),
    "big pit: keep it": lambda a, b: _sows_big(b, a) and b.won < BIG_CAPTURE,
    "big pit: sow it for 8": lambda a, b: _sows_big(a, b) and a.won >= BIG_CAPTURE,
    "waiting: stay at home": _alike(lambda a, b: not a.given and b.given),
    "starve: do not feed": _alike(lambda a, b: a.other_row <= 3 and not a.given and b.given),
    "hunger: the front pit first": _alike(
        lambda a, b: a.own_row <= 5 and not a.given + b.given and a.place > b.place
    ),
    "counting: store and row": lambda a, b: (
        a.own_row + a.other_row <= 12 and a.won <= b.won and a.holding > b.holding
    ),
    "opening: pit 3 or 4": _alike(lambda a, b: a.place in (3, 4) and b.place not in (3, 4)),
    "opening: not pit 1": _alike(lambda _, b: b.place == 1),
    "dropped: any threat": _alike(lambda a, b: a.targets and not a.is_unstoppable + b.targets),
    "dropped: take the free 2": lambda a, b: a.won == b.won + 2 and a.lost == b.lost,
    "dropped: feed the big pit": _alike(
        lambda a, b: (
            max(a.held, b.held) < BIG_PIT <= _fullest(b) < _fullest(a) and a.given == b.given
        )
    ),
}

Costs = Callable[[Position], Mapping[Pit, float]]


def _fullest(move: Move) -> int:
    return max(move.ply.after.row(move.position.turn))


def sample(
    games: Sequence[Game], is_wanted: Callable[[int, Position], bool], count: int
) -> list[tuple[int, Position]]:
    """Undecided positions with a choice, each once, and the numbers of their games."""
    found = {
        position: number
        for number, game in enumerate(games)
        for ply, position in enumerate(game.positions[:-1])
        if len(position.legal_moves()) > 1 and is_wanted(ply, position)
    }
    return [(found[each], each) for each in Random(0).sample(list(found), min(count, len(found)))]


def measure(positions: Iterable[tuple[int, Position]], costs_of: Costs) -> None:
    gains: dict[str, list[tuple[int, list[float]]]] = {name: [] for name in RULES}
    for game, position in positions:
        costs = costs_of(position)
        pairs = list(permutations([Move(position, pit) for pit in costs], 2))
        for name, rule in RULES.items():
            if found := [costs[b.ply.pit] - costs[a.ply.pit] for a, b in pairs if rule(a, b)]:
                gains[name].append((game, found))
    for name, found_in in gains.items():
        if len(found_in) >= LEAST_POSITIONS:
            print(f"{name:32}{summary(found_in)}", flush=True)


def summary(gains: Sequence[tuple[int, list[float]]]) -> str:
    """Each position counts once. The 95% interval allows for those of one game being alike."""
    better = mean(mean(gain >= HALF_A_STEP for gain in found) for _, found in gains)
    worse = mean(mean(gain <= -HALF_A_STEP for gain in found) for _, found in gains)
    average = mean(mean(found) for _, found in gains)
    by_game: dict[int, float] = {}
    for game, found in gains:
        by_game[game] = by_game.get(game, 0) + mean(found) - average
    error = 1.96 * sqrt(sum(each**2 for each in by_game.values())) / len(gains)
    return f"{len(gains):6}  better {better:3.0%}  worse {worse:3.0%}  {average:+.1f} ± {error:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=11, help="the rules were chosen on seed 7")
    args = parser.parse_args()
    games = list(islice(engine_games(args.seed, POWERS, until_decided=True), args.games))
    search = LongSearch(NODES).estimates

    print(f"At most {SOLVED_BEANS} beans, by the solver")
    late = sample(games, lambda _, each: sum(each.pits) <= SOLVED_BEANS, 10 * args.games)
    measure(late, Proof(Solver()).costs)
    print("The middle game, by the engine")
    middle = sample(
        games, lambda ply, each: ply >= OPENING_PLIES and sum(each.pits) > SOLVED_BEANS, 4000
    )
    measure(middle, search)
    print(f"The first {OPENING_PLIES} plies, by the engine")
    measure(sample(games, lambda ply, _: ply < OPENING_PLIES, 1000), search)


if __name__ == "__main__":
    main()
