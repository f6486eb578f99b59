#!/usr/bin/env python3
"""Referee a match between an engine and the baseline (see docs/engine.md)."""

import argparse
import random
import shlex
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LETTERS = "ABCDEFabcdef"


class Game:
    """The referee's own rules, independent of both players'."""

    def __init__(self, moves: str = "") -> None:
        self.pits, self.stores, self.moves = [6] * 12, [0, 0], ""
        self.seen = Counter([(tuple(self.pits), 0)])
        for letter in moves:
            self.play(letter)

    @property
    def mover(self) -> int:
        return len(self.moves) % 2

    def legal(self) -> list[str]:
        if self.seen[tuple(self.pits), self.mover] >= 3:
            return []
        return [LETTERS[i] for i in range(6 * self.mover, 6 * self.mover + 6) if self.pits[i]]

    def play(self, letter: str) -> None:
        if letter not in self.legal():
            raise ValueError(f"illegal move {letter!r} after {self.moves!r}")
        at = LETTERS.index(letter)
        beans, self.pits[at] = self.pits[at], 0
        for _ in range(beans):
            at = (at + 1) % 12
            self.pits[at] += 1
        while self.pits[at] in (2, 4, 6):
            self.stores[self.mover] += self.pits[at]
            self.pits[at] = 0
            at = (at - 1) % 12
        self.moves += letter
        self.seen[tuple(self.pits), self.mover] += 1

    def final_beans(self, side: int) -> int:
        return self.stores[side] + sum(self.pits[6 * side : 6 * side + 6])


class Engine:
    def __init__(self, command: str, limit: str) -> None:
        self.limit, self.longest_move = limit, 0.0
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.ask("uci", "uciok")
        self.ask("ucinewgame\nisready", "readyok")

    def ask(self, request: str, reply: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith(reply):
                return line
        raise RuntimeError(f"the engine ended before it said {reply!r}")

    def best_move(self, position: str) -> str:
        start = time.perf_counter()
        line = self.ask(f"position {position}\ngo {self.limit}", "bestmove")
        self.longest_move = max(self.longest_move, time.perf_counter() - start)
        return line.split()[1]

    def close(self) -> None:
        self.process.communicate("quit\n", timeout=10)


def openings(seed: int, plies: int) -> Iterator[str]:
    """Yield distinct random openings in which nobody has captured yet."""
    rng, used = random.Random(seed), set()
    for _ in range(100_000):
        game = Game()
        for _ in range(plies):
            game.play(rng.choice(game.legal()))
        if game.stores == [0, 0] and game.moves not in used:
            used.add(game.moves)
            yield game.moves


def build_baseline(folder: str) -> str:
    binary = str(Path(folder, "baseline"))
    subprocess.run(["cc", "-O3", "-o", binary, Path(__file__).with_name("baseline.c")], check=True)
    return binary


def play_game(args: argparse.Namespace, opening: str, side: int) -> tuple[int, float]:
    """Return the engine's final lead in beans, and its longest move in seconds."""
    engine, opponent = Engine(args.engine, args.go), Engine(args.opponent, args.opponent_go)
    game = Game(opening)
    while game.legal():
        player = engine if game.mover == side else opponent
        game.play(player.best_move(f"startpos moves {game.moves}" if game.moves else "startpos"))
    engine.close()
    opponent.close()
    lead = game.final_beans(side) - game.final_beans(1 - side)
    if args.verbose:
        print(f"{('South', 'North')[side]} {lead:+3} {game.moves}", flush=True)
    return lead, engine.longest_move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the command that starts the engine")
    parser.add_argument("--go", default="movetime 600", help="the engine's limit for a move")
    parser.add_argument("--opponent", help="another engine in place of the baseline")
    parser.add_argument("--opponent-go", default="nodes 20000000")
    parser.add_argument("--pairs", type=int, default=50, help="openings, each played as both sides")
    parser.add_argument("--plies", type=int, default=3, help="length of an opening")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--verbose", action="store_true", help="print every game")
    args = parser.parse_args()

    games = [
        (opening, side)
        for _, opening in zip(range(args.pairs), openings(args.seed, args.plies), strict=False)
        for side in (0, 1)
    ]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(args.jobs) as pool:
        args.opponent = args.opponent or build_baseline(folder)
        leads, times = zip(*pool.map(lambda game: play_game(args, *game), games), strict=True)
    wins, draws = sum(lead > 0 for lead in leads), leads.count(0)
    print(
        f"+{wins} ={draws} -{len(leads) - wins - draws}, mean lead {sum(leads) / len(leads):+.1f},"
        f" longest move {max(times):.2f} s, score {100 * (wins + draws / 2) / len(leads):.1f}%"
    )


if __name__ == "__main__":
    main()
