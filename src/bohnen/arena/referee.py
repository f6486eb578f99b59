"""Plays a schedule's games, on several boards at once."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from typing import TypeVar

from bohnen.arena.report import cannot_start
from bohnen.arena.results import Forfeit, PlayedGame
from bohnen.arena.schedule import Pairing, Schedule, require_count
from bohnen.arena.seat import WAKE_SECONDS, BotError, Seat
from bohnen.errors import BohnenError
from bohnen.notation import Record
from bohnen.rules import Side

MAX_JOBS = 256

_POINTS = {Side.SOUTH: (1.0, 0.0), None: (0.5, 0.5), Side.NORTH: (0.0, 1.0)}

_Task = TypeVar("_Task")
_Done = TypeVar("_Done")


class Referee:
    """Entering it checks that every player starts, and leaving it ends every process.

    In between, it yields the games as they finish. Each board has a thread, which only waits for
    its bots' processes.
    """

    def __init__(
        self, schedule: Schedule, jobs: int | None = None, skip_broken: bool = False
    ) -> None:
        if jobs is not None:
            require_count("jobs", jobs, MAX_JOBS)
        self.schedule = schedule
        """Once entered, it knows who is skipped."""
        self._skip_broken = skip_broken
        self._boards = [
            [Seat(schedule.seconds, schedule.grace) for _ in Side]
            for _ in range(min(jobs or _cores(), len(schedule)))
        ]
        self._threads: list[Thread] = []
        self._is_over = Event()

    def __enter__(self) -> "Referee":
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self.__exit__)
            places = self.schedule.playing
            tried = sorted(self._on_all_boards(self._try_out, places, len(places)))
            if broken := {place: reason for place, reason in tried if reason}:
                self._leave_out(broken)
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
        return self._on_all_boards(self._play, self.schedule, len(self.schedule))

    def _on_all_boards(
        self, work: Callable[[_Task, list[Seat]], _Done], tasks: Iterable[_Task], count: int
    ) -> Iterator[_Done]:
        waiting, lock, finished = iter(tasks), Lock(), SimpleQueue[_Done | Exception]()

        def serve(board: list[Seat]) -> None:
            try:
                while not self._is_over.is_set():
                    with lock:
                        task = next(waiting, None)
                    if task is None:
                        return
                    finished.put(work(task, board))
            except Exception as error:
                finished.put(error)

        for board in self._boards:
            thread = Thread(target=serve, args=(board,), daemon=True)
            thread.start()
            self._threads.append(thread)
        while count:
            try:
                done = finished.get(timeout=WAKE_SECONDS)
            except Empty:
                continue
            if isinstance(done, Exception):
                raise done
            count -= 1
            yield done

    def _try_out(self, place: int, board: list[Seat]) -> tuple[int, str]:
        """The place, and why its player cannot start, if so."""
        player = self.schedule.players[place]
        seat = board[player.is_ours]
        try:
            seat.begin(player, seed=0)
        except BotError as error:
            return place, error.reason_and_place
        seat.finish()
        return place, ""

    def _leave_out(self, broken: dict[int, str]) -> None:
        """Or else refuse the match, and name them all."""
        lines = [cannot_start(self.schedule.names[place], why) for place, why in broken.items()]
        if any(not broken.keys() & pair for pair in self.schedule.pairs):
            if self._skip_broken:
                self.schedule = replace(self.schedule, skipped=broken)
                return
            lines.append("To play on with the others, add --skip-broken (skip_broken=True)")
        elif self._skip_broken:
            lines.append("That leaves no game to play")
        raise BohnenError(".\n".join(lines), "player")

    def _play(self, pairing: Pairing, board: list[Seat]) -> PlayedGame:
        schedule, game = self.schedule, pairing.opening.copy()
        places = dict(zip(Side, pairing.players, strict=True))
        players = {side: schedule.players[place] for side, place in places.items()}
        names = {side: schedule.names[place] for side, place in places.items()}
        # Our bots take the second seat if they can, where their process is still running.
        seats = dict(zip(sorted(Side, key=lambda side: players[side].is_ours), board, strict=True))
        longest = dict.fromkeys(Side, 0.0)
        tags = {"Event": f"Match, seed {schedule.seed}", "Round": str(pairing.number + 1)}
        record = Record(game, tags | {side.name.title(): names[side] for side in Side})
        if plies := len(game.moves):
            record.tags["OpeningPlies"] = str(plies)
            kind = "given" if schedule.openings else "random"
            record.comments[plies] = f"The {kind} opening ends here."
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
            error.enter_in(record, side, names[side])
        finally:
            for seat in seats.values():
                seat.finish()
        times = longest[Side.SOUTH], longest[Side.NORTH]
        return PlayedGame(pairing.number, pairing.players, _POINTS[winner], times, record, forfeit)


def _cores() -> int:
    # On a shared machine, a job may be allowed fewer cores than there are.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
