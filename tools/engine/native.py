"""Compiles the C twin of the engine, in native/, and calls it."""

import ctypes
import functools
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bohnen.ai import network, tables
from bohnen.ai.board import ROW_BITS, Board

BLOCK = 64
"""A network is fitted so many units at a time, so its width is a multiple of this."""
SOURCES = Path(__file__).with_name("native")
_FLAGS = (
    *("-O3", "-march=native", "-shared", "-fPIC"),
    # Not -ffast-math: loading such a library turns subnormal floats off for the whole process.
    *("-fassociative-math", "-freciprocal-math", "-ffinite-math-only"),
    *("-fno-math-errno", "-fno-signed-zeros", "-fno-trapping-math"),
    # With unroll-and-jam, GCC does not vectorise the network's loops, a tenfold loss.
    "-fno-loop-unroll-and-jam",
    *("-flto", "-fno-semantic-interposition"),
)

Array = NDArray[Any]


@functools.cache
def library() -> ctypes.CDLL:
    constants = {"BLOCK": BLOCK, "BEAN": network.BEAN, "TABLE_BEANS": tables.MAX_BEANS}
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "twin.so")
        subprocess.run(
            [
                os.environ.get("CC", "gcc"),
                *_FLAGS,
                *("-o", target),
                *(f"-D{name}={value}" for name, value in constants.items()),
                *sorted(SOURCES.glob("*.c")),
                "-lm",
            ],
            check=True,
        )
        return ctypes.CDLL(str(target))


def call(name: str, *arguments: Any, returns: Any = None) -> Any:
    """Call a C function. An int goes as a long, a float as a double, an array as its address."""
    function = library()[name]
    function.restype = returns
    return function(*map(_as_c, arguments))


def _as_c(argument: Any) -> Any:
    if isinstance(argument, np.ndarray):
        assert argument.flags.c_contiguous
        return ctypes.c_void_p(argument.ctypes.data)
    if isinstance(argument, int):
        return ctypes.c_long(argument)
    return ctypes.c_double(argument) if isinstance(argument, float) else argument


def board_of(rows: Array) -> Board:
    return int(rows[0]) | int(rows[1]) << ROW_BITS
