"""The process in which a bot runs.

Pickled requests arrive on standard input, and each gets a line of JSON on standard output. The bot
sees neither: its input is empty, and what it prints goes to standard error. If it hangs or crashes,
`faulthandler` writes its stack in place of an answer, which works even inside compiled code.
"""

import faulthandler
import importlib
import json
import os
import pickle
import re
import reprlib
import sys
import traceback
from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import perf_counter
from typing import Any, BinaryIO, NamedTuple

from bohnen.arena.bots import Bot, BotMaker
from bohnen.arena.clock import set_time_left
from bohnen.arena.processes import bind_children, kill_with_children
from bohnen.arena.seeding import seed_generators
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.rules import PITS, Pit, Position, whole_number

is_loading = False
"""Whether a bot's file is being imported in this process."""

_LONGEST_MESSAGE = 300
_PICKLING_ADVICE = (
    " (to use multiprocessing, pass the bot as a file, 'FILE.py:FUNCTION', with the workers'"
    " functions at its top level)"
)


class LoadRequest(NamedTuple):
    allowed: float
    make_bot: BotMaker
    seed: int
    seconds: float


class MoveRequest(NamedTuple):
    allowed: float
    start: Position
    moves: tuple[Pit, ...]


def serve() -> None:
    bind_children()
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    faulthandler.enable(answers)
    inbox: SimpleQueue[LoadRequest | MoveRequest | None] = SimpleQueue()
    Thread(target=_listen, args=(requests, inbox.put), daemon=True).start()
    host = _Host()
    while request := inbox.get():
        work = host.prepare(request)
        faulthandler.dump_traceback_later(request.allowed, file=answers, exit=True)
        started = perf_counter()
        try:
            answer = work()
        except BaseException as error:
            faulthandler.cancel_dump_traceback_later()
            answer = _failure(error)
        answer["seconds"] = perf_counter() - started
        faulthandler.cancel_dump_traceback_later()
        set_time_left(inf)
        print(f"\n{json.dumps(answer)}", file=answers, flush=True)


def _listen(requests: BinaryIO, deliver: Callable[[Any], None]) -> None:
    try:
        while True:
            deliver(pickle.load(requests))
    finally:
        # The match is gone without a word, so nobody else will clean up.
        kill_with_children(os.getpid())


class _Host:
    _bot: Bot
    _seconds: float

    def prepare(self, request: LoadRequest | MoveRequest) -> Callable[[], dict[str, Any]]:
        """What is to be done on the bot's time."""
        if isinstance(request, LoadRequest):
            return partial(self._load, request)
        return partial(self._move, Game(request.moves, request.start))

    def _load(self, request: LoadRequest) -> dict[str, Any]:
        global is_loading
        seed_generators(request.seed)
        is_loading = True
        self._bot, self._seconds = request.make_bot(request.seed, request.seconds), request.seconds
        is_loading = False
        if "numpy" in sys.modules:
            # NumPy would load it at its first use, on the clock.
            importlib.import_module("numpy.random")
        return {}

    def _move(self, game: Game) -> dict[str, Any]:
        set_time_left(self._seconds)
        choice = self._bot(game)
        pit = whole_number(choice)
        return {"pit": pit if pit in PITS else None, "returned": reprlib.repr(choice)}


def _failure(error: BaseException) -> dict[str, Any]:
    """The fields of a `BotError`."""
    if isinstance(error, BohnenError) and error.code == "player":
        return {"reason": str(error)}
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if is_bots(frame.filename)]
    summary = " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())
    cannot_send = "multiprocessing" in sys.modules and re.search("Can't (pickle|get)", summary)
    place = report.stack[-1] if report.stack and not isinstance(error, SyntaxError) else None
    return {
        "reason": f"raised {summary[:_LONGEST_MESSAGE]}{_PICKLING_ADVICE if cannot_send else ''}",
        "traceback": "".join(report.format()),
        "place": f"{Path(place.filename).name}, line {place.lineno}" if place else "",
    }


def is_bots(file: str) -> bool:
    """Whether a line of a traceback is the bot's business, and not that of what runs it."""
    return Path(file).parent != Path(__file__).parent and not file.startswith("<frozen importlib")
