"""Build the solver's endgame tables. After an interruption, the finished levels are kept."""

import argparse
import mmap
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools.solver.library import CACHE, MAX_TABLE_BEANS, CTables, library
from tools.solver.memory import ask_for_huge_pages

DEFAULT_BEANS = 28


def boards_with(beans: int) -> int:
    return comb(beans + 11, 11)


class Tables:
    """The levels up to `beans`, mapped from a folder. Those that it lacks are built first."""

    def __init__(self, beans: int = DEFAULT_BEANS, folder: Path = CACHE) -> None:
        if beans not in range(0, MAX_TABLE_BEANS + 1, 2):
            raise ValueError(f"tables hold an even number of beans to {MAX_TABLE_BEANS}: {beans}")
        folder.mkdir(parents=True, exist_ok=True)
        self.beans = beans
        self.native = CTables()
        self._levels = []
        for level in range(0, beans + 1, 2):
            path = folder / f"level-{level:02}.v1"
            if not _is_whole(path, level):
                # Windows lacks it, and its tests import tools that import this module.
                import fcntl

                with (folder / "lock").open("w") as lock:
                    # Another process may be building the same level.
                    fcntl.flock(lock, fcntl.LOCK_EX)
                    if not _is_whole(path, level):
                        _build_level(self.native, level, path)
            self._levels.append(_mapped(path))
            self.native.levels[level // 2] = self._levels[-1].ctypes.data
            self.native.beans = level

    def pairs(self, beans: int) -> NDArray[np.uint8]:
        """A level unpacked: for each board, the pairs of beans that the mover gets."""
        packed = self._levels[beans // 2]
        return np.stack([packed & 15, packed >> 4], axis=1).ravel()[: boards_with(beans)]


def _mapped(path: Path) -> NDArray[np.uint8]:
    with path.open("rb") as file:
        memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    ask_for_huge_pages(memory)
    return np.frombuffer(memory, np.uint8)


def _file_size(beans: int) -> int:
    return (boards_with(beans) + 1) // 2


def _is_whole(path: Path, beans: int) -> bool:
    return path.exists() and path.stat().st_size == _file_size(beans)


def _build_level(smaller: CTables, beans: int, path: Path) -> None:
    began, boards, native = time.process_time(), boards_with(beans), library()
    bounds = np.empty(boards, np.uint8)
    level = bounds.ctypes.data
    parts = [native.new_part(own, beans - own, level) for own in range(beans + 1)]
    sweep = partial(native.sweep_part, smaller, level)
    still_open, sweeps = boards, 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        while still_open:
            progress = list(pool.map(sweep, parts))
            still_open, sweeps = sum(part.open for part in progress), sweeps + 1
            if still_open and not any(part.tightened for part in progress):
                raise ArithmeticError(f"{still_open} boards of {beans} beans rest on a repetition")
            _show(f"{beans} beans: sweep {sweeps} leaves {still_open:,} of {boards:,} boards")
    for part in parts:
        native.free_part(part)
    native.pack_level(level, boards)
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.write(bounds[: _file_size(beans)].data)
        os.fsync(file.fileno())
    draft.replace(path)
    seconds = time.process_time() - began
    _show(f"{beans} beans: {boards:,} boards in {sweeps} sweeps, {seconds:.0f} CPU s", end="\n")


def _show(text: str, end: str = "") -> None:
    print(f"\r{text:79}", end=end, file=sys.stderr, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sizes = range(0, MAX_TABLE_BEANS + 1, 2)
    parser.add_argument("--beans", type=int, default=DEFAULT_BEANS, choices=sizes, metavar="N")
    try:
        Tables(parser.parse_args().beans)
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. The same command goes on from the last finished level.")
    print(f"The tables are in {CACHE}")


if __name__ == "__main__":
    main()
