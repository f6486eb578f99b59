"""Plays a schedule's games, on several boards at once."""

import contextlib
import os
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread

from bohnen.arena.results import Forfeit, PlayedGame, distinct
from bohnen.arena.schedule import Pairing, Schedule, require_count
from bohnen.arena.seat import WAKE_SECONDS, BotError, Seat
from bohnen.game import Game
from bohnen.notation import Record
from bohnen.rules import Side

MAX_JOBS = 256

_POINTS = {Side.SOUTH: (1.0, 0.0), None: (0.5, 0.5), Side.NORTH: (0.0, 1.0)}


class Referee:
    """Entering it checks that every player starts, and leaving it ends every process.

    In between, it yields the games as they finish. Each board has a thread, which only waits for
    its bots' processes.
    """

    def __init__(self, schedule: Schedule, jobs: int | None = None) -> None:
        if jobs is not None:
            require_count("jobs", jobs, MAX_JOBS)
        self._schedule = schedule
        self._names = distinct([player.name for player in schedule.players])
        self._boards = [
            [Seat(schedule.seconds, schedule.grace) for _ in Side]
            for _ in range(min(jobs or _cores(), len(schedule)))
        ]
        self._threads: list[Thread] = []
        self._pairings, self._pairings_lock = iter(schedule), Lock()
        self._finished = SimpleQueue[PlayedGame | Exception]()
        self._is_over = Event()

    def __enter__(self) -> "Referee":
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self.__exit__)
            for player in self._schedule.players:
                seat = self._boards[0][player.is_ours]
                seat.require_start(player, seed=0)
                seat.finish()
            on_failure.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over.set()
        seats = [seat for board in self._boards for seat in board]
        for seat in seats:
            seat.abandon()
        for thread in self._threads:
            thread.join()
        for seat in seats:
            seat.close()

    def __iter__(self) -> Iterator[PlayedGame]:
        for board in self._boards:
            thread = Thread(target=self._work, args=(board,), daemon=True)
            thread.start()
            self._threads.append(thread)
        for _ in range(len(self._schedule)):
            yield self._next_finished()

    def _next_finished(self) -> PlayedGame:
        while True:
            with contextlib.suppress(Empty):
                game = self._finished.get(timeout=WAKE_SECONDS)
                if isinstance(game, Exception):
                    raise game
                return game

    def _work(self, board: list[Seat]) -> None:
        try:
            while not self._is_over.is_set():
                with self._pairings_lock:
                    pairing = next(self._pairings, None)
                if pairing is None:
                    return
                self._finished.put(self._play(pairing, board))
        except Exception as error:
            self._finished.put(error)

    def _play(self, pairing: Pairing, board: list[Seat]) -> PlayedGame:
        game = Game(pairing.opening)
        places = dict(zip(Side, pairing.players, strict=True))
        players = {side: self._schedule.players[place] for side, place in places.items()}
        names = {side: self._names[place] for side, place in places.items()}
        # Our bots take the second seat if they can, where their process is still running.
        seats = dict(zip(sorted(Side, key=lambda side: players[side].is_ours), board, strict=True))
        longest = dict.fromkeys(Side, 0.0)
        tags = {"Event": f"Match, seed {self._schedule.seed}", "Round": str(pairing.number + 1)}
        record = Record(game, tags | {side.name.title(): names[side] for side in Side})
        if pairing.opening:
            record.tags["OpeningPlies"] = str(len(pairing.opening))
            record.comments[len(pairing.opening)] = "The random opening ends here."
        try:
            for side, seed in zip(Side, pairing.seeds, strict=True):
                seats[side].begin(players[side], seed)
            while not (outcome := game.outcome):
                side = game.turn
                pit, seconds = seats[side].move(game)
                longest[side] = max(longest[side], seconds)
                game.play(pit)
            winner, forfeit = outcome.winner, None
        except BotError as error:
            longest[side] = max(longest[side], error.seconds)
            winner = side.other
            forfeit = Forfeit(names[side], error.reason, game, error.traceback)
            record.comments[len(game.moves)] = f"{names[side]} forfeits: it {error.reason}"
            record.tags["Termination"] = "time forfeit" if error.is_late else "rules infraction"
            record.result = "1-0" if winner is Side.SOUTH else "0-1"
        finally:
            for seat in seats.values():
                seat.finish()
        times = longest[Side.SOUTH], longest[Side.NORTH]
        return PlayedGame(pairing.number, pairing.players, _POINTS[winner], times, record, forfeit)


def _cores() -> int:
    # On a shared machine, a job may be allowed fewer cores than there are.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
