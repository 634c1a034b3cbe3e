"""Running a function over many files, on every core or on any executor."""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_ALONE_SECONDS = 0.3
"""About what starting a process costs. A job that takes less is done without one."""
_IN_FLIGHT = 64
_WORKER = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results(
    function: Callable[[T], R | None],
    jobs: Iterable[T],
    *,
    batch_size: int,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Generator[R, None, None]:
    """What `function` gives for each job, in their order and without the Nones. Jobs are taken as needed."""
    if workers is not None and workers < 1:
        raise ValueError(f"workers is at least 1, not {workers}")
    jobs, count = iter(jobs), workers or core_count()
    if executor is not None:
        in_flight = 2 * workers if workers else max(2 * count, _IN_FLIGHT)
        run: Callable[[list[T]], list[R]] = partial(_run, function)
        yield from _spread(lambda batch: executor.submit(run, batch), jobs, batch_size, in_flight)
        return
    can_start = count > 1 and sys.executable and not getattr(sys, "frozen", False)
    spent = 0.0
    for job in jobs:
        start = time.monotonic()
        done = _run(function, [job])
        spent += time.monotonic() - start
        yield from done
        if can_start and spent >= _ALONE_SECONDS:
            break
    else:
        return
    processes = _Processes(count)
    try:
        yield from _spread(partial(processes.submit, function), jobs, batch_size, 4 * count)
    finally:
        processes.close()


def _run(function: Callable[[T], R | None], batch: list[T]) -> list[R]:
    return [result for result in map(function, batch) if result is not None]


def _spread(
    submit: Callable[[list[T]], Future[list[R]]], jobs: Iterator[T], batch_size: int, in_flight: int
) -> Iterator[R]:
    """Batches grow from one job, so that a few files reach all workers and many cost little each."""
    pending: deque[Future[list[R]]] = deque()
    sent = 0
    try:
        while batch := list(islice(jobs, min(1 + sent // in_flight, batch_size))):
            pending.append(submit(batch))
            sent += len(batch)
            while pending and (len(pending) >= in_flight or pending[0].done()):
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


class _Processes:
    """A pool of fresh interpreters, each fed by a thread.

    `ProcessPoolExecutor` either forks, which is unsafe beside threads, or runs the caller's script again.
    """

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count, "mapksy")
        self._own = threading.local()
        self._lock = threading.Lock()
        self._started: list[subprocess.Popen[bytes]] = []
        self._is_closed = False

    def submit(self, function: Callable[[T], R | None], batch: list[T]) -> Future[list[R]]:
        return self._threads.submit(self._ask, function, batch)

    def _ask(self, *task: Any) -> Any:
        with self._lock:
            if self._is_closed:
                raise BrokenExecutor("the workers have been stopped")
            if not hasattr(self._own, "process"):
                command = [sys.executable, "-c", _WORKER, *map(str, sys.path)]
                self._own.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
                self._started.append(self._own.process)
        process = self._own.process
        try:
            pickle.dump(task, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise BrokenExecutor(f"a worker process ended with status {process.wait()}") from None

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        for process in self._started:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._started:
            with suppress(BrokenPipeError), process:  # Closes the pipes, and drops what it had not read.
                process.wait()


def serve() -> None:
    """A worker's life. Its parent answers Ctrl-C, and a fault ends it with a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tasks, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    while True:
        try:
            function, batch = pickle.load(tasks)
        except EOFError:
            return
        pickle.dump(_run(function, batch), answers)
        answers.flush()
