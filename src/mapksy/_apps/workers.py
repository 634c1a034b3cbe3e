"""Running a function over many files, on every core or on any executor."""

from __future__ import annotations

import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_ALONE_SECONDS = 0.3
"""About what starting a process costs. A job that takes less is done without one."""
_IN_FLIGHT = 64


def results(
    function: Callable[[T], R | None],
    jobs: Iterable[T],
    *,
    failed: Callable[[T, str], R],
    batch_size: int,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Generator[R, None, None]:
    """What `function` gives for each job, in their order and without the Nones. Jobs are taken as needed.

    For a job that exhausts memory or kills one of our processes, it is what `failed` makes of the job and the cause.
    """
    if workers is not None and workers < 1:
        raise ValueError(f"workers is at least 1, not {workers}")
    jobs = iter(jobs)
    run: Callable[[list[T]], list[R]] = partial(_run, function, failed)
    if executor is not None:
        in_flight = 2 * workers if workers else max(2 * _cores(), _IN_FLIGHT)
        futures: deque[Future[list[R]]] = deque()
        try:
            yield from _spread(executor, run, jobs, batch_size, in_flight, deque(), futures)
        finally:
            for future in futures:
                future.cancel()
        return
    spent, can_start = 0.0, workers != 1 and _can_start_processes()
    for job in jobs:
        start = time.monotonic()
        done = run([job])
        spent += time.monotonic() - start
        yield from done
        if can_start and spent >= _ALONE_SECONDS and (count := workers or _cores()) > 1:
            yield from _in_processes(run, jobs, failed, batch_size, count)


def _can_start_processes() -> bool:
    # Python's pipes hang on Windows 7, which is what Wine says it is unless it is told otherwise.
    is_old = sys.platform == "win32" and sys.getwindowsversion()[:2] < (6, 2)
    return bool(sys.executable) and not getattr(sys, "frozen", False) and not is_old


@cache
def _cores() -> int:
    from loky import cpu_count  # A short job does without loky, which takes a while to import.

    return int(cpu_count())


def _run(function: Callable[[T], R | None], failed: Callable[[T, str], R], batch: list[T]) -> list[R]:
    done: list[R | None] = []
    for job in batch:
        try:
            done.append(function(job))
        except MemoryError:
            done.append(failed(job, "there is not enough memory to read it"))
    return [result for result in done if result is not None]


def _in_processes(
    run: Callable[[list[T]], list[R]],
    jobs: Iterator[T],
    failed: Callable[[T, str], R],
    batch_size: int,
    count: int,
) -> Iterator[R]:
    """When a process dies, the jobs that were under way run again one at a time, to find the one at fault."""
    for first in jobs:
        unfinished: deque[list[T]] = deque()
        with _processes(count) as pool:
            yield from _spread(pool, run, chain([first], jobs), batch_size, 4 * count, unfinished, deque())
        suspects = deque(chain.from_iterable(unfinished))
        while suspects:
            with _processes(1) as pool:
                while suspects:
                    yield from pool.submit(run, [suspects[0]]).result()
                    suspects.popleft()
            if suspects:
                yield failed(suspects.popleft(), "reading it killed the process, perhaps for lack of memory")


@contextmanager
def _processes(count: int) -> Iterator[Executor]:
    """A pool that needs no main guard. The block ends early if a process dies. Ctrl-C is the parent's to answer."""
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        with suppress(BrokenExecutor):
            yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _spread(
    executor: Executor,
    run: Callable[[list[T]], list[R]],
    jobs: Iterator[T],
    batch_size: int,
    in_flight: int,
    unfinished: deque[list[T]],
    pending: deque[Future[list[R]]],
) -> Iterator[R]:
    """Batches grow from one job, so that a few files reach all workers and many cost little each."""
    sent = 0
    while (batch := list(islice(jobs, min(1 + sent // in_flight, batch_size)))) or pending:
        if batch:
            unfinished.append(batch)
            pending.append(executor.submit(run, batch))
            sent += len(batch)
        while pending and (not batch or len(pending) >= in_flight or pending[0].done()):
            yield from pending.popleft().result()
            unfinished.popleft()
