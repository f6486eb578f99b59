"""Sends a function to another process, also one from a script, a notebook or a lambda."""

import functools
import io
import linecache
import marshal
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

import cloudpickle

from bohnen.errors import BohnenError

# `from random import choice` binds a module's own generator, which the host seeds for each game.
_GENERATORS = (("random", "_inst"), ("numpy.random.mtrand", "_rand"))
_CACHED_FUNCTION = type(functools.cache(len))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):
            # cloudpickle would drop the file's name, and with it a traceback's lines.
            return marshal.loads, (marshal.dumps(value),)
        for module, name in _GENERATORS:
            if module in sys.modules and value is getattr(sys.modules[module], name):
                return getattr, (sys.modules[module], name)
        if isinstance(value, _CACHED_FUNCTION) and (
            value.__module__ == "__main__" or "<locals>" in value.__qualname__
        ):
            return _cached, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def pack(bot: object, name: str) -> bytes:
    """The bot with all that it uses, as it is now."""
    packed = io.BytesIO()
    # A notebook's cells are in no file, and a traceback should show their lines all the same.
    cells = {file: entry for file, entry in linecache.cache.items() if entry[1:2] == (None,)}
    try:
        _Pickler(packed).dump((bot, cells))
    except Exception as error:
        raise BohnenError(
            f"{name} cannot be copied to a process of its own ({error}): create that object inside"
            " the function, or put the bot in a file and pass 'FILE.py:FUNCTION'",
            "player",
        ) from error
    return packed.getvalue()


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)
