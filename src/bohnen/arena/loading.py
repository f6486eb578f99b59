"""Makes a bot from a file, a folder, a program or a packed function, in the bot's own process."""

import atexit
import importlib.machinery
import importlib.util
import linecache
import os
import pickle
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NoReturn, cast

from bohnen.arena.bots import Bot, BotMaker
from bohnen.errors import BohnenError

CHOOSE = "choose"


def as_bot(given: object) -> Bot:
    """A function as it is; of a class, a new object; of an object, its `choose`."""
    is_class = isinstance(given, type)
    made = given() if isinstance(given, type) else given
    bot = getattr(made, CHOOSE, made) if is_class or not callable(made) else made
    if not callable(bot):
        raise BohnenError(f"has no method {CHOOSE!r} in class {type(made).__name__}", "player")
    return cast(Bot, bot)


def is_bot(given: object) -> bool:
    return callable(given) or hasattr(given, CHOOSE)


def unpacked(packed: bytes, seed: int, seconds: float) -> Bot:
    bot, cells = pickle.loads(packed)
    linecache.cache.update(cells)
    return as_bot(bot)


def imported(file: Path, name: str, seed: int, seconds: float) -> Bot:
    """`name` may have dots, as in `agent.move` or `Agent.move`."""
    found: object = _module_in(file)
    for part in name.split("."):
        found = getattr(found() if isinstance(found, type) else found, part, None)
    if not is_bot(found):
        raise BohnenError(f"has no function {name!r} in {file.name}", "player")
    return as_bot(found)


def started(
    command: str | Sequence[str],
    limit: str,
    options: Mapping[str, object],
    seed: int,
    seconds: float,
) -> Bot:
    from bohnen.arena.uci_client import UciClient

    client = UciClient(command, options, seed)
    atexit.register(client.close)
    return partial(client.best_move, limit=limit or f"movetime {max(round(1000 * seconds), 1)}")


def in_folder(folder: Path, make_bot: BotMaker, seed: int, seconds: float) -> Bot:
    os.chdir(folder)
    return make_bot(seed, seconds)


def refused(reason: str, seed: int, seconds: float) -> NoReturn:
    """For a player that is known not to start, so that it is reported among the others."""
    raise BohnenError(reason, "player")


def _module_in(file: Path) -> ModuleType:
    # As when Python runs the file, it can import those beside it.
    sys.path.insert(0, str(file.parent))
    # A bot in random.py must not take the place of the module that it imports.
    name = f"bot_{file.stem}" if file.stem in sys.modules else file.stem
    loader = importlib.machinery.SourceFileLoader(name, str(file))
    spec = importlib.util.spec_from_file_location(name, file, loader=loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module
