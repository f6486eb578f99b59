"""One side of a board: starts a player's host, asks it for moves, and ends it."""

import contextlib
import glob
import json
import os
import pickle
import re
import subprocess
import sys
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any

from bohnen.arena.bots import GRACE_SECONDS
from bohnen.arena.host import LoadRequest, MoveRequest, is_bots
from bohnen.arena.players import Entrant
from bohnen.arena.printable import printable
from bohnen.arena.processes import kill_with_children
from bohnen.errors import IllegalMoveError
from bohnen.game import Game
from bohnen.notation import Record
from bohnen.rules import Pit, Side

LOAD_SECONDS = 30
MAX_PRINTED_LINES = 200
WAKE_SECONDS = 0.1
"""Windows does not interrupt a wait, so Ctrl-C is heard between short ones."""

# A new interpreter is the same on every system and, unlike multiprocessing's, does not run the
# user's script again.
_START = """\
import sys
sys.path[:], sys.argv[1:] = sys.argv[1:], []
from bohnen.arena.host import serve
serve()"""
# The host keeps the time. This is for one that cannot any more.
_PATIENCE_SECONDS = 2
_FAREWELL_SECONDS = 1
_LONGEST_PRINTED_LINE = 1000
_DUMPED_FRAME = re.compile(r'  File "(.*)", line (\d+) in (.*)')
_DUMPED_CHARACTER = re.compile(r"(\\x[0-9a-f]{2}|\\u[0-9a-f]{4}|\\U00[01][0-9a-f]{5})")
_DUMPED_CRASH = re.compile(r"(?im)^(?:windows )?fatal .*")


@dataclass(eq=False)
class BotError(Exception):
    """A bot gave no legal move."""

    reason: str
    """It completes a sentence that begins with "it"."""
    traceback: str = ""
    place: str = ""
    """The file and line that raised."""
    seconds: float = 0
    is_late: bool = False

    def enter_in(self, record: Record, side: Side, name: str) -> None:
        """Make it the record of a game that this side has lost by forfeit."""
        record.comments[len(record.game.moves)] = f"{name} forfeits: it {self.reason}"
        record.tags["Termination"] = "time forfeit" if self.is_late else "rules infraction"
        record.result = "0-1" if side is Side.SOUTH else "1-0"

    @property
    def reason_and_place(self) -> str:
        return f"{self.reason} ({self.place})" if self.place else self.reason


class Seat:
    """For one thread at a time, but for `abandon`."""

    _player: Entrant

    def __init__(self, seconds: float, grace: float = GRACE_SECONDS) -> None:
        self._is_reusable = False
        self._seconds, self._grace = seconds, grace
        self._host: _HostProcess | None = None
        self._is_abandoned = False
        self._lock = Lock()

    def begin(self, player: Entrant, seed: int) -> None:
        """Seat a player for a game. A bot that is not ours gets a new process."""
        if not (self._is_reusable and player.is_ours):
            self.close()
        self._player, self._is_reusable = player, player.is_ours
        with self._lock:
            if self._is_abandoned:
                raise BotError("was stopped")
            self._host = self._host or _HostProcess(player.name)
        late = f"was not ready after {LOAD_SECONDS} s"
        if player.is_program:
            late += ": a program must answer uciok and readyok, and flush its output after each"
        self._ask(LoadRequest(LOAD_SECONDS, player.make_bot, seed, self._seconds), late)

    def move(self, game: Game) -> tuple[Pit, float]:
        """A legal move, and the seconds that it took."""
        # Ours are the yardstick: a strict clock must neither weaken them nor hand out their games.
        grace = max(self._grace, GRACE_SECONDS) if self._player.is_ours else self._grace
        request = MoveRequest(self._seconds + grace, game.start, game.moves)
        late = f"gave no move within {self._seconds:g} s and {grace:g} s of grace"
        if self._player.is_program:
            late += " (does it flush its output after bestmove?)"
        answer = self._ask(request, late)
        # Checked here, out of the bot's reach.
        try:
            game.position.play(answer["pit"])
        except IllegalMoveError as error:
            cause = f" ({error})" if answer["pit"] else ""
            raise BotError(
                f"returned {answer['returned']}{cause}; the legal moves were {game.legal_moves()}",
                seconds=answer["seconds"],
            ) from None
        return answer["pit"], answer["seconds"]

    def finish(self) -> None:
        """The game is over. Whatever a bot may have left running ends with it."""
        if not self._is_reusable:
            self.close()

    def close(self) -> None:
        if self._host:
            self._host.close()
            with self._lock:
                self._host = None

    def abandon(self) -> None:
        """End the host at once, and start no other."""
        with self._lock:
            self._is_abandoned = True
            if self._host:
                self._host.kill()

    def _ask(self, request: LoadRequest | MoveRequest, late: str) -> dict[str, Any]:
        assert self._host
        answer = self._host.ask(request, late)
        if "reason" in answer:
            self.close()
            raise BotError(**answer)
        return answer


class _HostProcess:
    def __init__(self, name: str) -> None:
        self._process = subprocess.Popen(
            # Absolute, since a folder's bot runs in its folder.
            [sys.executable, "-u", "-c", _START, *map(os.path.abspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # A fixed hash seed makes the order of sets repeatable.
            env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"},
            # In a group of its own, it does not hear Ctrl-C, and its children can be found.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._lines: SimpleQueue[str] = SimpleQueue()
        self._relay = Thread(target=_relay, args=(self._process.stderr, name), daemon=True)
        self._relay.start()
        Thread(target=self._listen, daemon=True).start()

    def ask(self, request: LoadRequest | MoveRequest, late: str) -> dict[str, Any]:
        """The host's answer, or one in its place that says what became of it."""
        self._send(request)
        dump = ""
        # A stack may come before an answer: Windows reports even the faults that a library handles.
        for line in self._lines_within(request.allowed + _PATIENCE_SECONDS):
            if line.startswith("{"):
                return dict(json.loads(line))
            dump += line
        status = None
        with contextlib.suppress(subprocess.TimeoutExpired):
            status = self._process.wait(_FAREWELL_SECONDS)
        self.kill()
        if status is None or "Timeout (" in dump:
            return {
                "reason": late,
                "traceback": _traceback_in(dump),
                "seconds": request.allowed,
                "is_late": True,
            }
        if crashes := _DUMPED_CRASH.findall(dump):
            return {"reason": f"crashed ({crashes[-1].strip()})", "traceback": _traceback_in(dump)}
        return {"reason": f"exited with status {status}"}

    def kill(self) -> None:
        kill_with_children(self._process.pid)

    def close(self) -> None:
        """End it, with a moment for the bot to close its files."""
        assert self._process.stdin
        try:
            self._send(None)
            list(self._lines_within(_FAREWELL_SECONDS))
        finally:
            self.kill()
            self._process.wait()
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._relay.join(_FAREWELL_SECONDS)

    def _lines_within(self, seconds: float) -> Iterator[str]:
        """Until the host ends. Waits are counted, so time in which we were suspended is not."""
        waits = ceil(seconds / WAKE_SECONDS)
        while waits:
            try:
                line = self._lines.get(timeout=WAKE_SECONDS)
            except Empty:
                waits -= 1
                if self._process.poll() is not None:
                    # A child that it forked would keep the pipe open.
                    self.kill()
                continue
            if not line:
                self._lines.put("")
                return
            yield line

    def _send(self, request: LoadRequest | MoveRequest | None) -> None:
        assert self._process.stdin
        # A host that is gone shows as the end of its answers. A closed pipe raises ValueError.
        with contextlib.suppress(OSError, ValueError):
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as answers:
            for line in answers:
                self._lines.put(line.decode(errors="replace"))
        self._lines.put("")


def _relay(printed: IO[bytes], name: str) -> None:
    """Pass on what a bot prints, to wherever our own errors go: a notebook, or above a bar."""

    def say(line: str) -> None:
        sys.stderr.write(printable(f"[{name}] {line}") + "\n")

    with printed:
        with contextlib.suppress(OSError, ValueError):
            for _ in range(MAX_PRINTED_LINES):
                if not (line := printed.readline(_LONGEST_PRINTED_LINE)):
                    return
                say(line.decode(errors="replace").rstrip())
            if printed.read(1):
                say("(the rest of this game's output is left out)")
        while printed.read(2**16):
            pass


def _traceback_in(dump: str) -> str:
    """The main thread's stack, which `faulthandler` writes last, as Python usually shows it."""
    stacks = map(_DUMPED_FRAME.findall, reversed(dump.split("(most recent call first):")))
    frames = [
        traceback.FrameSummary(_unescaped(file), int(line), _unescaped(function.rstrip()))
        for file, line, function in reversed(next(filter(None, stacks), []))
    ]
    # The outermost frame is `_START`.
    shown = traceback.StackSummary.from_list([f for f in frames[1:] if is_bots(f.filename)])
    return "".join(["Traceback (most recent call last):\n", *shown.format()]) if shown else ""


def _unescaped(text: str) -> str:
    """`faulthandler` escapes all but ASCII, and no backslash: only the disk can tell them apart."""
    plain, *parts = _DUMPED_CHARACTER.split(text)
    for escape, rest in zip(parts[::2], parts[1::2], strict=True):
        code = int(escape[2:], 16)
        begun = Path(plain + escape)
        is_escape = (code < 32 or 127 <= code <= sys.maxunicode) and not any(
            begun.parent.glob(f"{glob.escape(begun.name)}*")
        )
        plain += (chr(code) if is_escape else escape) + rest
    return plain
