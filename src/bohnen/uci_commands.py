"""Reads the words of UCI's commands, and turns a clock into the time for one move."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from bohnen.ai import POWERS
from bohnen.errors import BohnenError, NotationError
from bohnen.game import MAX_PLIES, Game
from bohnen.notation import format_move, format_moves, parse_moves, parse_position
from bohnen.rules import Pit, Side

COMMANDS = {
    *("uci", "debug", "isready", "setoption", "register", "ucinewgame"),
    *("position", "go", "stop", "ponderhit", "quit"),
}
NO_SEED = -1

_WHOLE = range(2**63)
_SPINS = {"power": POWERS, "seed": range(NO_SEED, 2**63), "multipv": range(1, 501)}
_BOUNDS = ("depth", "nodes", "movetime", "movestogo")
_CLOCKS = ("wtime", "btime", "winc", "binc")
_GO_WORDS = {*_BOUNDS, *_CLOCKS, "searchmoves", "ponder", "infinite", "mate"}

# Never spent: it pays for the pipe, and for the moments in which the machine is busy elsewhere.
_RESERVE_SECONDS = 0.15
_PLANNED_MOVES = 18
_LARGEST_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class Go:
    """What a `go` asks for."""

    depth: int | None
    nodes: int | None
    seconds: float | None
    """The lesser of `movetime` and this move's share of the clock."""
    only: tuple[Pit, ...]
    is_infinite: bool
    is_pondering: bool


def command_in(line: str) -> list[str]:
    """A line's words from its first command on. Without a command, all of them."""
    words = line.split()
    return _from_first(words, COMMANDS) or words


def read_option(words: list[str]) -> tuple[str, int]:
    """The name, in lower case, and the value that a `setoption` gives."""
    match _from_first(words, {"name"}):
        case ["name", name, "value", value, *_] if name.lower() in _SPINS:
            return name.lower(), _read_number(name, value, _SPINS[name.lower()])
        case ["name", name, "value", value, *_] if name.lower() == "ponder":
            if value.lower() not in ("true", "false"):
                raise BohnenError(f"{name} must be true or false, not {quoted(value)}")
            return "ponder", value.lower() == "true"
    raise BohnenError("write: setoption name Power|Seed|MultiPV|Ponder value VALUE")


def read_position(words: list[str]) -> Game:
    split = words.index("moves") if "moves" in words else len(words)
    # Unknown words are skipped, but not moves: that would search another position than was meant.
    match _from_first(words[:split], {"startpos", "fen"}):
        case ["startpos", *unknown] if not _moves_among(unknown):
            game = Game()
        case ["fen", position, *unknown] if not _moves_among(unknown):
            game = Game(start=parse_position(position))
        case _:
            raise BohnenError("write: position startpos|fen POSITION [moves AaF]")
    pits = parse_moves(" ".join(words[split + 1 :]))
    if len(pits) > MAX_PLIES:
        raise BohnenError(f"a game may have at most {MAX_PLIES} moves")
    for number, pit in enumerate(pits, 1):
        try:
            game.play(pit)
        except BohnenError as error:
            raise BohnenError(f"move {number}, {format_move(pit)!r}: {error}") from error
    return game


def read_go(words: list[str], game: Game, complain: Callable[[BohnenError], None]) -> Go:
    """A bad value is complained of and left out, since whoever says `go` waits for a move."""
    bounds: dict[str, int] = {}
    clocks: dict[str, float] = {}
    only: tuple[Pit, ...] = ()
    for name, text in zip(words, [*words[1:], ""], strict=False):
        try:
            if name in _BOUNDS:
                bounds[name] = _read_number(name, text, _WHOLE)
            elif name in _CLOCKS:
                clocks[name] = _read_seconds(name, text)
            elif name == "searchmoves":
                only = _read_search_moves(words, game)
        except BohnenError as error:
            complain(error)
    times = [bounds["movetime"] / 1000] if "movetime" in bounds else []
    colour = "w" if game.turn is Side.SOUTH else "b"
    if f"{colour}time" in clocks and "infinite" not in words:
        left, increment = clocks[f"{colour}time"], clocks.get(f"{colour}inc", 0)
        times.append(share_of_clock(left, increment, bounds.get("movestogo", 0)))
    return Go(
        bounds.get("depth"),
        bounds.get("nodes"),
        min(times, default=None),
        only,
        is_infinite="infinite" in words,
        is_pondering="ponder" in words,
    )


def share_of_clock(left: float, increment: float, moves_to_go: int = 0) -> float:
    """The seconds for one move. The increment comes after the move, so it is never borrowed."""
    usable = max(left - _RESERVE_SECONDS, 0)
    moves = min(moves_to_go or _PLANNED_MOVES, _PLANNED_MOVES)
    return min(usable / moves + increment / 2, usable * _LARGEST_SHARE)


def quoted(text: str) -> str:
    return repr(text[:40])


def _read_search_moves(words: list[str], game: Game) -> tuple[Pit, ...]:
    after = _from_first(words, {"searchmoves"})[1:]
    named = _moves_among(list(takewhile(lambda word: word not in _GO_WORDS, after)))
    legal = tuple(pit for pit in game.legal_moves() if pit in named)
    if named and not legal and not game.outcome:
        raise BohnenError(f"searchmoves {quoted(format_moves(named))} names no legal move")
    return legal


def _moves_among(words: list[str]) -> list[Pit]:
    pits = []
    for word in words:
        with contextlib.suppress(NotationError):
            pits += parse_moves(word)
    return pits


def _from_first(words: list[str], known: set[str]) -> list[str]:
    return next((words[at:] for at, word in enumerate(words) if word in known), [])


def _read_number(name: str, text: str, allowed: range) -> int:
    with contextlib.suppress(ValueError):
        if int(text) in allowed:
            return int(text)
    span = f"from {allowed[0]}" + (f" to {allowed[-1]}" if allowed.stop < _WHOLE.stop else "")
    raise BohnenError(f"{name} must be a whole number {span}, not {quoted(text)}")


def _read_seconds(name: str, milliseconds: str) -> float:
    """Some referees send fractions, or a clock that has run below zero."""
    if not re.fullmatch(r"-?[0-9]{1,19}(\.[0-9]*)?", milliseconds):
        raise BohnenError(f"{name} must be a number of milliseconds, not {quoted(milliseconds)}")
    return max(float(milliseconds), 0) / 1000
