"""A program that speaks UCI, as a bot."""

import contextlib
import errno
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Timer

from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import format_move, format_position, parse_move
from bohnen.rules import Pit, Position

PRESENT_POSITION = "presentposition"
"""The option by which a program asks for the position in place of the moves."""
REMINDER_SECONDS = 3.0

_QUIT_SECONDS = 0.5
_OPTION = re.compile(r"option name (.+?)(?: type (.*))?")


class ProgramError(BohnenError):
    """The program did not start, or broke the protocol."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "player")


class UciClient:
    """A running program. Options that it does not offer are left out."""

    def __init__(
        self,
        command: str | Sequence[str],
        options: Mapping[str, object] = {},
        seed: int | None = None,
    ) -> None:
        self._process = _start(command)
        said = map(" ".join, self._greet("uci", "uciok"))
        offered = {found[1].lower(): found for found in map(_OPTION.fullmatch, said) if found}
        wanted: dict[str, object] = {PRESENT_POSITION: "true"}
        if seed is not None and "seed" in offered:
            wanted["seed"] = _within_limits(seed, offered["seed"][2] or "")
        wanted |= {name.lower(): value for name, value in options.items()}
        settings = [
            f"setoption name {offered[name][1]} value {value}"
            for name, value in wanted.items()
            if name in offered
        ]
        self._wants_moves = PRESENT_POSITION not in offered
        self._greet("\n".join([*settings, "ucinewgame", "isready"]), "readyok")

    def best_move(self, game: Game, limit: str) -> Pit:
        position = _history(game) if self._wants_moves else f"fen {format_position(game.position)}"
        *_, answer = self._ask(f"position {position}\ngo {limit}", "bestmove")
        try:
            return parse_move(answer[1])
        except (IndexError, BohnenError):
            raise ProgramError(f"said {' '.join(answer)[:80]!r}, which is no move") from None

    def close(self) -> None:
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self._process.communicate("quit\n", _QUIT_SECONDS)
        self._process.kill()
        self._process.wait()

    def _greet(self, request: str, reply: str) -> list[list[str]]:
        """A program may load for long, but its silence has more often another cause."""
        hint = f"(no {reply} yet: does the program flush its output after each line?)\n"
        reminder = Timer(REMINDER_SECONDS, sys.stderr.write, [hint])
        reminder.start()
        try:
            return list(self._ask(request, reply))
        finally:
            reminder.cancel()

    def _ask(self, request: str, reply: str) -> Iterator[list[str]]:
        """The words of each line that the program says, up to the one that begins with `reply`."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError):
            print(request, file=self._process.stdin, flush=True)
        for words in map(str.split, self._process.stdout):
            yield words
            if words[:1] == [reply]:
                return
        raise ProgramError(f"ended before it said {reply}")


def split_command(command: str, is_windows: bool = os.name == "nt") -> list[str]:
    """The program and its arguments. The path of a file needs no quotes around its spaces."""
    ends = [space.start() for space in re.finditer(r"\s+|$", command)]
    if end := next((end for end in reversed(ends[1:]) if _is_file(command[:end])), 0):
        return [str(Path(command[:end]).absolute()), *_words(command[end:], is_windows)]
    program, *arguments = _words(command, is_windows)
    # Windows would look beside the base Python first, and so leave a virtual environment.
    return [shutil.which(program) or program, *arguments]


def _is_file(text: str) -> bool:
    return os.path.isfile(text)  # noqa: PTH113 (pathlib raises for an overlong name)


def _words(text: str, is_windows: bool) -> list[str]:
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if is_windows:
        words.escape, words.quotes = "", '"'
    return list(words)


def _start(command: str | Sequence[str]) -> "subprocess.Popen[str]":
    try:
        words = split_command(command) if isinstance(command, str) else command
        pipe = subprocess.PIPE
        return subprocess.Popen(words, stdin=pipe, stdout=pipe, encoding="utf-8", errors="replace")
    except ValueError as error:
        raise ProgramError(f"cannot be run: {error}") from None
    except OSError as error:
        # Of a script, the system reports the missing interpreter as the missing script.
        if (
            error.errno in (errno.ENOENT, errno.ENOEXEC)
            and os.sep in words[0]
            and _is_file(words[0])
        ):
            raise ProgramError(
                "cannot be run: it must be built for this system, or begin with a line such as"
                " #!/bin/sh that has a Unix line end"
            ) from None
        raise ProgramError(f"cannot be run: {error}") from None


def _history(game: Game) -> str:
    start = "startpos" if game.start == Position() else f"fen {format_position(game.start)}"
    return " ".join([start, "moves", *map(format_move, game.moves)]) if game.moves else start


def _within_limits(seed: int, declaration: str) -> int:
    """Wrapped round, so that games still differ. Below 0 often means no seed, and is avoided."""
    limits = {word: int(n) for word, n in re.findall(r"\b(min|max) (-?[0-9]+)", declaration)}
    lowest = max(limits.get("min", 0), 0)
    highest = limits.get("max", lowest + seed)
    return lowest + (seed - lowest) % (highest - lowest + 1) if highest >= lowest else highest
