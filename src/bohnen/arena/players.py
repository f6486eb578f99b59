"""Who plays: from a name as typed, a folder or a function, to a recipe that a host can follow."""

# Unlike pathlib, os.path takes any text that was typed, also an empty or an overlong one.
# ruff: noqa: PTH100, PTH111, PTH112, PTH113, PTH207

import glob
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from os.path import abspath, expanduser, isdir, isfile
from pathlib import Path

from bohnen.arena import bots, loading
from bohnen.arena.bots import BotMaker
from bohnen.errors import BohnenError

MAX_MINIMAX_DEPTH = 20
FORMS = "random, greedy, minimax=DEPTH, power=N, FILE.py:FUNCTION, uci=COMMAND or a folder"

_NO_PATH = re.compile("random|greedy|(minimax|power|uci)=.*", re.DOTALL)
_STARTERS = ("run.exe", "run.bat", "run.cmd") if os.name == "nt" else ("run",)


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player of a match."""

    name: str
    make_bot: BotMaker
    """It can be pickled."""
    is_ours: bool = True
    """Our bots leave nothing behind in their process, so the next game can use it again."""
    is_program: bool = False


def players_in(given: object) -> list[Entrant]:
    """One player, a list of them, a dict that names them, or a pattern such as `bots/*/`."""
    if isinstance(given, Mapping):
        return [player_of(player, str(name)) for name, player in given.items()]
    if isinstance(given, str):
        # Windows's shells leave patterns to the program.
        is_pattern = "*" in given and not (_NO_PATH.fullmatch(given) or isdir(given))
        found = sorted(glob.glob(given)) if is_pattern else []
        return [player_of(Path(path)) for path in found] or [player_of(given)]
    if isinstance(given, Iterable) and not (isinstance(given, bytes) or loading.is_bot(given)):
        return [player for item in given for player in players_in(item)]
    return [player_of(given)]


def player_of(given: object, name: str | None = None) -> Entrant:
    """The player that a text names, that a folder holds, or that a function is."""
    if isinstance(given, str | os.PathLike):
        player = _named(given) if isinstance(given, str) else _at_path(os.fspath(given))
        return replace(player, name=name or player.name)
    if loading.is_bot(given):
        from bohnen.arena.packing import pack

        name = name or _name_of(given)
        return Entrant(name, partial(loading.unpacked, pack(given, name)), is_ours=False)
    raise TypeError(f"a player is a function or a name such as 'minimax=4', not {given!r}")


def program(
    name: str, command: str | Sequence[str], limit: str = "", options: Mapping[str, object] = {}
) -> Entrant:
    """A program that speaks UCI. Without a limit for `go`, it gets the match's seconds."""
    make_bot = partial(loading.started, command, limit, options)
    return Entrant(name, make_bot, is_ours=False, is_program=True)


def _named(text: str) -> Entrant:
    kind, _, value = text.partition("=")
    if isdir(text) and not _NO_PATH.fullmatch(text):
        return _at_path(text)
    if text in ("random", "greedy"):
        return Entrant(text, bots.random_mover if text == "random" else bots.greedy)
    if kind == "minimax":
        if not (re.fullmatch("[0-9]{1,2}", value) and 1 <= int(value) <= MAX_MINIMAX_DEPTH):
            raise _refusal(text, f"write minimax=DEPTH, from 1 to {MAX_MINIMAX_DEPTH} plies")
        return Entrant(text, partial(bots.minimax, int(value)))
    if kind == "power":
        if not (re.fullmatch(r"[0-9](\.[0-9]+)?", value) and 1 <= float(value) <= 8):
            raise _refusal(text, "write power=N, from 1 to 8, such as power=3 or power=3.5")
        return Entrant(text, partial(bots.computer, float(value)))
    if kind == "uci":
        if not value.strip():
            raise _refusal(text, "write uci=COMMAND, in quotes if the command has spaces")
        return program(text, value)
    return _at_path(text)


def _at_path(text: str) -> Entrant:
    path, _, function = text.rpartition(":")
    if isdir(expanduser(text)):
        return _in_folder(Path(abspath(expanduser(text))))
    if path.lower().endswith(".py") and function:
        if not isfile(file := expanduser(path)):
            return _broken(text, f"cannot be found: there is no file {path!r}")
        make_bot = partial(loading.imported, Path(file).resolve(), function)
        return Entrant(text, make_bot, is_ours=False)
    is_python = text.lower().removesuffix(":").endswith(".py")
    advice = f"name the function too, as in {text.removesuffix(':')}:choose"
    if isfile(text):
        return _broken(text, f"is a file: {advice}" if is_python else "is a file, not a folder")
    if is_python:
        raise _refusal(text, advice)
    is_path = "/" in text or os.sep in text
    raise _refusal(text, "there is no such folder" if is_path else f"write {FORMS}")


def _in_folder(folder: Path) -> Entrant:
    try:
        player = _held_by(folder)
    except OSError as error:
        return _broken(folder.name, f"cannot be read: {error.strerror}")
    return replace(player, make_bot=partial(loading.in_folder, folder, player.make_bot))


def _held_by(folder: Path) -> Entrant:
    name, script = folder.name, folder / "bot.py"
    starters = [folder / starter for starter in _STARTERS]
    run = next((str(path) for path in starters if isfile(path) and os.access(path, os.X_OK)), None)
    # A `run` may start a bot.py that speaks UCI.
    if script.is_file() and (not run or re.search(rb"\bchoose\b", script.read_bytes())):
        return Entrant(name, partial(loading.imported, script, loading.CHOOSE), is_ours=False)
    if run:
        return program(name, [run])
    if (folder / "run").is_file():
        advice = "Windows needs run.bat or run.exe" if os.name == "nt" else "try chmod +x"
        return _broken(name, f"has a file 'run' that is not executable ({advice})")
    others = sorted([*folder.glob("*.py"), *folder.glob("*/bot.py"), *folder.glob("*/run")])
    seen = ", ".join(path.relative_to(folder).as_posix() for path in others[:3])
    return _broken(name, "has neither bot.py nor run" + (f" (it has {seen})" if seen else ""))


def _broken(name: str, reason: str) -> Entrant:
    return Entrant(name, partial(loading.refused, reason), is_ours=False)


def _refusal(text: str, advice: str) -> BohnenError:
    return BohnenError(f"{text!r} is not a player: {advice}", "player")


def _name_of(function: object) -> str:
    inner = function.func if isinstance(function, partial) else function
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")
