"""`bohnen engine`: the computer opponent behind the Universal Chess Interface's commands."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from queue import SimpleQueue
from threading import Thread
from time import perf_counter

from bohnen.ai import POWERS, Analysis, Engine, Limit, Thinking
from bohnen.ai.knowledge import SHIPPED
from bohnen.errors import BohnenError
from bohnen.game import MAX_PLIES, Game
from bohnen.notation import format_move
from bohnen.rules import Pit
from bohnen.uci_commands import (
    NO_SEED,
    Go,
    command_in,
    quoted,
    read_go,
    read_option,
    read_position,
)

_SLICE_SECONDS = 0.005
_USUAL_SECONDS = 1
_NO_MOVE = "bestmove 0000"
_INTRODUCTION = (
    "id name Bohnenspiel",
    "id author the Bohnenspiel project",
    f"option name Power type spin default {POWERS[-1]} min 1 max {POWERS[-1]}",
    f"option name Seed type spin default {NO_SEED} min {NO_SEED} max {2**31 - 1}",
    "option name MultiPV type spin default 1 min 1 max 6",
    "option name Ponder type check default false",
    "uciok",
)


class _GoSearch:
    """One `go`, from the command to its answer."""

    def __init__(self, engine: Engine, game: Game, go: Go, power: int, lines: int) -> None:
        self._go, self._lines = go, lines
        self._started = perf_counter()
        self._is_pondering = go.is_pondering
        is_plain = (go.depth, go.nodes, go.seconds) == (None, None, None) and not go.is_infinite
        self._seconds = go.seconds
        if is_plain and (lines > 1 or (go.is_pondering and power == POWERS[-1])):
            self._seconds, is_plain = _USUAL_SECONDS, False
        # The time is kept here and not by the task, since pondering moves its start.
        limit = Limit(go.depth, go.nodes, None if self._seconds is None else inf)
        self._task: Thinking | Analysis = (
            engine.analyse(game, limit)
            if lines > 1
            else engine.think(game, power, None if is_plain else limit, go.only)
        )
        self.is_working = True
        """Whether there is work left. A search may have none, and still be open."""

    @property
    def depth(self) -> int:
        return self._task.depth

    @property
    def is_held(self) -> bool:
        """Whether the answer has to wait for `stop` or `ponderhit`."""
        return self._go.is_infinite or self._is_pondering

    def ponder_hit(self) -> None:
        if self._is_pondering:
            self._is_pondering, self._started = False, perf_counter()

    def step(self) -> None:
        is_timed = self._seconds is not None and not self._is_pondering
        deadline = self._started + (self._seconds or 0) if is_timed else inf
        is_done = self._task.step(min(_SLICE_SECONDS, deadline - perf_counter()))
        self.is_working = not is_done and perf_counter() < deadline

    def variations(self) -> list[tuple[float, tuple[Pit, ...]]]:
        """The best lines so far, each with its value."""
        task = self._task
        while not (task.line if isinstance(task, Thinking) else task.moves):
            task.step(0)
        if isinstance(task, Thinking):
            return [(task.value, task.line)]
        moves = [move for move in task.moves if not self._go.only or move.pit in self._go.only]
        return [(move.value, move.line) for move in moves[: self._lines]]

    def report(self) -> Iterable[str]:
        task = self._task
        for rank, (value, line) in enumerate(self.variations(), 1):
            yield (
                f"info depth {task.depth}{f' multipv {rank}' if self._lines > 1 else ''}"
                f" nodes {task.nodes} time {round(1000 * task.seconds)}"
                f" score cp {round(100 * value)} pv {' '.join(map(format_move, line))}"
            )


class _UciSession:
    """The protocol's state. A search runs in slices, between which commands are answered."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._settings = {"power": POWERS[-1], "seed": NO_SEED, "multipv": 1, "ponder": False}
        self._engine = Engine()
        self._game = Game()
        self._search: _GoSearch | None = None
        self._held_at_the_end: Go | None = None
        """A `go` in a finished game, whose answer has to wait all the same."""

    @property
    def is_working(self) -> bool:
        return bool(self._search and self._search.is_working)

    @property
    def will_answer(self) -> bool:
        """Whether a search is running that ends by itself."""
        return bool(self._search and not self._search.is_held)

    def handle(self, command: str, words: list[str]) -> None:
        try:
            self._dispatch(command, words)
        except BohnenError as error:
            self._complain(error)

    def think(self) -> None:
        """Give the search one slice."""
        assert self._search
        search, depth = self._search, self._search.depth
        search.step()
        if not search.is_working and not search.is_held:
            self.stop()
        elif search.depth > depth:
            self._say_all(search.report())

    def stop(self) -> None:
        search, self._search = self._search, None
        if self._held_at_the_end:
            self._held_at_the_end = None
            self._say(_NO_MOVE)
        if search:
            self._say_all(search.report())
            move, *replies = map(format_move, search.variations()[0][1])
            ponder = f" ponder {replies[0]}" if replies and self._settings["ponder"] else ""
            self._say(f"bestmove {move}{ponder}")

    def _dispatch(self, command: str, words: list[str]) -> None:
        match command:
            case "uci":
                self._say_all(_INTRODUCTION)
            case "isready":
                # Loaded now, so that it costs no time on the clock.
                SHIPPED.network(), SHIPPED.tables(), SHIPPED.book()
                self._say("readyok")
            case "ucinewgame":
                self._engine, self._game = Engine(), Game()
            case "setoption":
                name, value = read_option(words)
                self._settings[name] = value
            case "position":
                self._game = read_position(words)
            case "go":
                self._go(read_go(words, self._game, self._complain))
            case "ponderhit":
                self._ponder_hit()
            case "stop":
                self.stop()
            case "debug" | "register":
                pass
            case _:
                raise BohnenError(f"unknown command {quoted(command)}")

    def _go(self, go: Go) -> None:
        self.stop()
        if self._game.outcome:
            self._held_at_the_end = go
            if not (go.is_pondering or go.is_infinite):
                self.stop()
            return
        engine, seed = self._engine, self._settings["seed"]
        if seed != NO_SEED:
            # The answer then depends on the seed and the game, not on earlier commands.
            engine = Engine(seed * (MAX_PLIES + 1) + len(self._game.plies))
        power, lines = self._settings["power"], self._settings["multipv"]
        self._search = _GoSearch(engine, self._game, go, power, lines)

    def _ponder_hit(self) -> None:
        if self._search:
            self._search.ponder_hit()
        held = self._held_at_the_end
        if (held and not held.is_infinite) or (self.will_answer and not self.is_working):
            self.stop()

    def _complain(self, error: BohnenError) -> None:
        cause = str(error).encode("ascii", "backslashreplace").decode()
        self._say(f"info string error: {cause}")

    def _say_all(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._say(line)


def serve(lines: Iterable[str], say: Callable[[str], None]) -> None:
    """Answer commands until `quit` or their end.

    A `go` or the end of the input waits for a running search that has a limit, so a script may
    send all its commands at once. What follows waits with it, but for `isready`, which is answered
    at once, and `stop` and `quit`, which cut short every search before them.
    """
    inbox: SimpleQueue[list[str]] = SimpleQueue()

    def listen() -> None:
        try:
            for words in filter(None, map(command_in, lines)):
                inbox.put(words)
        finally:
            inbox.put([])

    Thread(target=listen, daemon=True).start()
    session = _UciSession(say)
    waiting: deque[list[str]] = deque()
    while True:
        is_urgent = False
        if session.is_working and inbox.empty():
            session.think()
        elif (words := inbox.get())[:1] == ["isready"]:
            session.handle("isready", [])
        else:
            waiting.append(words)
            is_urgent = words[:1] in (["stop"], ["quit"])
        while waiting:
            command, *arguments = waiting[0] or ["quit"]
            if command in ("go", "quit") and session.will_answer and not is_urgent:
                break
            if command == "quit":
                session.stop()
                return
            waiting.popleft()
            session.handle(command, arguments)


def main() -> None:
    # A reader of our own: Python aborts at exit if a thread is still waiting on `sys.stdin`.
    lines = os.fdopen(os.dup(sys.stdin.fileno()), encoding="utf-8-sig", errors="replace")
    serve(lines, lambda line: print(line, flush=True))
