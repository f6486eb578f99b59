"""Memory that is read at random. In huge pages, far fewer reads miss the address cache."""

import mmap
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

_HUGE_PAGE = 2 << 20


def ask_for_huge_pages(memory: mmap.mmap) -> None:
    # Only Linux has them, and not with every kernel.
    with suppress(AttributeError, OSError):
        memory.madvise(mmap.MADV_HUGEPAGE)


def huge_pages(size: int) -> NDArray[np.uint8]:
    """So many zero bytes, from the start of a page. They take up memory once they are used."""
    memory = mmap.mmap(-1, size + -size % _HUGE_PAGE, flags=mmap.MAP_PRIVATE)
    ask_for_huge_pages(memory)
    return np.frombuffer(memory, np.uint8, size)
