"""Hands out the open leaves as jobs, and keeps the file up to date."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.solver.proof.document import DRAW, Document, write_document
from tools.solver.proof.prover import Result, Settings, run_job
from tools.solver.proof.top import Fork, Top

SECONDS_BETWEEN_SAVES = 30
_VERY_DEAR = 20
_PLANNING_SHARE = 0.01
"""Of the time, for weighing the whole top again."""


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: Callable[[], int]


@contextmanager
def local_workers(threads: int) -> Iterator[Workers]:
    """The prover runs outside Python's lock, so threads use all cores and share one ledger."""
    pool = ThreadPoolExecutor(threads)
    try:
        yield Workers(pool, lambda: threads)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Dask gives the job of a lost worker to another one."""
    from distributed import Client

    client: Any = Client(address)  # type: ignore[no-untyped-call]
    with client:
        yield Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))


def prove(
    document: Document,
    path: Path,
    workers: Workers,
    settings: Settings,
    on_save: Callable[[Document], None] = lambda _: None,
) -> Document:
    """Goes on until the claim is proven or fails. If a win fails, the claim becomes the draw."""
    top = Top(document)

    def save() -> Document:
        saved = top.document()
        write_document(saved, path)
        on_save(saved)
        return saved

    try:
        _grow(top, workers, settings, save)
        if top.root.cost == math.inf and top.margin > DRAW:
            top = Top(Document(top.root.position, DRAW, top.nodes, top.seconds))
            _grow(top, workers, settings, save)
    finally:
        document = save()
    return document


def _grow(top: Top, workers: Workers, settings: Settings, save: Callable[[], object]) -> None:
    running: dict[Future[Result], Fork] = {}
    queue: deque[Fork] = deque()
    next_plan, next_save = 0.0, time.monotonic() + SECONDS_BETWEEN_SAVES
    while True:
        if not queue or time.monotonic() > next_plan:
            began, leaves = time.thread_time(), top.open_leaves()
            if not leaves:
                return
            # Very dear leaves are split first, since that may still change the moves above them.
            # The others keep their order, so that neighbours find each other's work in the ledger.
            leaves.sort(key=lambda leaf: -max(leaf.cost, _VERY_DEAR * settings.leaf_cost))
            busy = set(running.values())
            queue = deque(leaf for leaf in leaves if leaf not in busy)
            room = 2 * max(workers.count(), 1)
            next_plan = time.monotonic() + (time.thread_time() - began) / _PLANNING_SHARE
        while queue and len(running) < room:
            leaf = queue.popleft()
            running[workers.executor.submit(run_job, settings, leaf.position, top.margin)] = leaf
        for job in wait(running, SECONDS_BETWEEN_SAVES, FIRST_COMPLETED).done:
            top.record(running.pop(job), job.result())
        if time.monotonic() > next_save:
            save()
            next_save = time.monotonic() + SECONDS_BETWEEN_SAVES
