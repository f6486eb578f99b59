"""Hands out the jobs that the top needs, and keeps the file up to date."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tools.solver.proof.document import DRAW, Document, write_document
from tools.solver.proof.prover import Settings, run_job, run_vetting
from tools.solver.proof.top import Fork, Top

SECONDS_BETWEEN_SAVES = 30
_VERY_DEAR = 20
"""In leaves' costs."""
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


class _Job(NamedTuple):
    fork: Fork
    work: Callable[[], Any]
    take_in: Callable[[Any], None]


def _job_for(fork: Fork, top: Top, settings: Settings) -> _Job | None:
    if fork.move is None:
        work = partial(run_job, settings, fork.position, top.margin)
        return _Job(fork, work, partial(top.record, fork))
    nodes = fork.vetting_due(settings.leaf_cost)
    if not nodes:
        return None
    vetting = partial(run_vetting, settings, fork.position.play(fork.move), top.margin, nodes)
    return _Job(fork, vetting, partial(top.hear, fork, fork.move, nodes))


def _plan(top: Top, settings: Settings, busy: set[Fork]) -> deque[_Job]:
    # Very dear forks come first, since their jobs may still change the moves above them.
    # The others keep their order, so that neighbours find each other's work in the ledger.
    very_dear = _VERY_DEAR * settings.leaf_cost
    forks = sorted(top.open_forks(), key=lambda fork: -max(fork.cost, very_dear))
    return deque(
        filter(None, (_job_for(fork, top, settings) for fork in forks if fork not in busy))
    )


def _grow(top: Top, workers: Workers, settings: Settings, save: Callable[[], object]) -> None:
    running: dict[Future[Any], _Job] = {}
    queue: deque[_Job] = deque()
    next_plan, next_save = 0.0, time.monotonic() + SECONDS_BETWEEN_SAVES
    while True:
        if not queue or time.monotonic() > next_plan:
            began = time.thread_time()
            queue = _plan(top, settings, {job.fork for job in running.values()})
            if top.root.cost in (0, math.inf):
                return
            room = 2 * max(workers.count(), 1)
            next_plan = time.monotonic() + (time.thread_time() - began) / _PLANNING_SHARE
        while queue and len(running) < room:
            job = queue.popleft()
            running[workers.executor.submit(job.work)] = job
        for done in wait(running, SECONDS_BETWEEN_SAVES, FIRST_COMPLETED).done:
            running.pop(done).take_in(done.result())
        if time.monotonic() > next_save:
            save()
            next_save = time.monotonic() + SECONDS_BETWEEN_SAVES
