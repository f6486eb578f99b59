"""Compiles the solver's C, in native/, and declares what Python calls of it."""

import ctypes
import functools
import hashlib
import os
import platform
import subprocess
from ctypes import POINTER, c_float, c_int, c_int64, c_uint64, c_void_p
from pathlib import Path

SOURCES = Path(__file__).with_name("native")
CACHE = Path(os.environ.get("BOHNEN_SOLVER_CACHE", Path.home() / ".cache" / "bohnen-solver"))
MAX_TABLE_BEANS = 30
_FLAGS = (
    *("-O3", "-march=native", "-Wall", "-shared", "-fPIC", "-fno-semantic-interposition"),
    # With unroll-and-jam, GCC does not vectorise the guide's sums.
    "-fno-loop-unroll-and-jam",
    # These let it vectorise the forecast and its training.
    *("-fopenmp-simd", "-fno-math-errno", "-fno-trapping-math"),
)


class CBoard(ctypes.Structure):
    _fields_ = (("own", c_uint64), ("other", c_uint64))


class CClaim(ctypes.Structure):
    _fields_ = (("board", CBoard), ("need", c_int))


class CTables(ctypes.Structure):
    _fields_ = (("beans", c_int64), ("levels", c_void_p * (MAX_TABLE_BEANS // 2 + 1)))


class CSearch(ctypes.Structure):
    _fields_ = (
        ("tables", POINTER(CTables)),
        ("guide", c_void_p),
        ("buckets", c_void_p),
        ("bucket_count", c_uint64),
        ("nodes", c_int64),
        ("node_limit", c_int64),
    )


class Progress(ctypes.Structure):
    _fields_ = (("open", c_int64), ("tightened", c_int64))


_SIGNATURES = {
    "new_part": (c_void_p, [c_int, c_int, c_void_p]),
    "free_part": (None, [c_void_p]),
    "sweep_part": (Progress, [POINTER(CTables), c_void_p, c_void_p]),
    "pack_level": (None, [c_void_p, c_int64]),
    "decide": (c_int, [POINTER(CSearch), CBoard, c_int]),
    "first_guess": (c_int, [POINTER(CSearch), CBoard]),
    "make_pass": (c_float, [c_void_p, CClaim, c_float, POINTER(c_float)]),
    "collect_samples": (None, [c_void_p, POINTER(CClaim), c_int]),
    "learn_batch": (c_float, [c_void_p, c_void_p, c_int, c_float]),
    "plain_verdict": (c_int, [POINTER(CTables), POINTER(c_int), c_int, c_int64]),
}


@functools.cache
def library() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(_compiled()))
    for name, (result, arguments) in _SIGNATURES.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, arguments
    return loaded


def _compiled() -> Path:
    """The shared library of the present sources, from the cache if they were compiled before."""
    sources = sorted(SOURCES.iterdir())
    recipe = b"".join(map(Path.read_bytes, sources)) + repr((_FLAGS, platform.node())).encode()
    target = CACHE / f"solver-{hashlib.sha256(recipe).hexdigest()[:16]}.so"
    if not target.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = target.with_suffix(f".{os.getpid()}")
        compiler, files = os.environ.get("CC", "gcc"), SOURCES.glob("*.c")
        subprocess.run([compiler, *_FLAGS, "-o", draft, *files, "-lm"], check=True)
        draft.replace(target)
    return target
