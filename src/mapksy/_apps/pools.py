"""Sends batches of jobs to worker processes or to an executor, and yields the results in order."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection
from typing import TypeVar

import loky

Job = TypeVar("Job")
Result = TypeVar("Result")

_MIN_IN_FLIGHT = 64
"""How many batches to keep on an executor whose size is unknown."""


def can_start_processes(workers: int | None) -> bool:
    """Whether more than one worker is wanted, and this process is able to start them."""
    # Python's pipes hang on Windows 7, which is the version that Wine reports by default.
    is_old_windows = sys.platform == "win32" and sys.getwindowsversion()[:2] < (6, 2)
    has_interpreter = bool(sys.executable) and not getattr(sys, "frozen", False)
    # A daemonic process, such as a worker of `multiprocessing.Pool`, must not have children.
    is_daemon = multiprocessing.current_process().daemon
    return has_interpreter and not is_old_windows and not is_daemon and (workers or loky.cpu_count()) > 1


def on_executor(
    executor: Executor,
    run: Callable[[list[Job]], list[Result]],
    jobs: Iterator[Job],
    batch_size: int,
    workers: int | None,
) -> Iterator[Result]:
    """Uses the caller's executor. Closing the iterator cancels the batches that have not started."""
    in_flight = 2 * workers if workers else max(2 * loky.cpu_count(), _MIN_IN_FLIGHT)
    futures: deque[Future[list[Result]]] = deque()
    try:
        yield from _submit(executor, run, jobs, batch_size, in_flight, deque(), futures)
    finally:
        for future in futures:
            future.cancel()


def in_processes(
    run: Callable[[list[Job]], list[Result]],
    jobs: Iterator[Job],
    failed: Callable[[Job, str], Result],
    batch_size: int,
    workers: int | None,
) -> Iterator[Result]:
    """Uses new processes. If one dies, the unfinished jobs run again one at a time, to find the cause."""
    count = workers or loky.cpu_count()
    for first in jobs:
        unfinished: deque[list[Job]] = deque()
        with _pool(count) as pool:
            yield from _submit(pool, run, chain([first], jobs), batch_size, 4 * count, unfinished, deque())
        suspects = deque(chain.from_iterable(unfinished))
        while suspects:
            with _pool(1) as pool:
                while suspects:
                    yield from pool.submit(run, [suspects[0]]).result()
                    suspects.popleft()
            if suspects:
                yield failed(suspects.popleft(), "reading it killed the process, perhaps for lack of memory")


@contextmanager
def _pool(count: int) -> Iterator[Executor]:
    """A pool that needs no `if __name__ == "__main__"`. If a worker dies, the `with` block ends early."""
    from_parent, kept_open = multiprocessing.Pipe(duplex=False)
    with from_parent, kept_open:
        pool = loky.ProcessPoolExecutor(count, initializer=_start_worker, initargs=(from_parent,))
        try:
            with suppress(BrokenExecutor):
                yield pool
        finally:
            pool.shutdown(kill_workers=True)


def _start_worker(from_parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C, and stops the workers.
    threading.Thread(target=_exit_with_parent, args=(from_parent,), daemon=True).start()


def _exit_with_parent(from_parent: Connection) -> None:
    """The parent never writes to the pipe. The system closes it when the parent ends, even by SIGKILL."""
    with suppress(EOFError, OSError):
        from_parent.recv_bytes()
    os._exit(1)


def _submit(
    executor: Executor,
    run: Callable[[list[Job]], list[Result]],
    jobs: Iterator[Job],
    batch_size: int,
    in_flight: int,
    unfinished: deque[list[Job]],
    pending: deque[Future[list[Result]]],
) -> Iterator[Result]:
    """Keeps up to `in_flight` batches running. If it stops early, `unfinished` and `pending` hold the rest.

    Batches start with one job and grow to `batch_size`, so that a few files still reach all the workers.
    """
    sent = 0
    while (batch := list(islice(jobs, min(1 + sent // in_flight, batch_size)))) or pending:
        if batch:
            unfinished.append(batch)
            pending.append(executor.submit(run, batch))
            sent += len(batch)
        while pending and (not batch or len(pending) >= in_flight or pending[0].done()):
            yield from pending.popleft().result()
            unfinished.popleft()
