"""Runs a function over many files: in this process, in worker processes, or on the caller's executor."""

from __future__ import annotations

import gc
from collections.abc import Callable, Generator, Iterable
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

Job = TypeVar("Job")
Result = TypeVar("Result")

FEW_JOBS = 16
"""Up to this many files, starting processes usually takes longer than the work."""


def results(
    function: Callable[[Job], Result | None],
    jobs: Iterable[Job],
    *,
    failed: Callable[[Job, str], Result],
    batch_size: int,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Generator[Result, None, None]:
    """Yields `function(job)` for each job, in order, and skips results that are None. `jobs` may be endless.

    If a job runs out of memory or kills its worker process, its result is `failed(job, message)`.
    """
    if workers is not None and workers < 1:
        raise ValueError(f"workers must be at least 1, not {workers}")
    run: Callable[[list[Job]], list[Result]] = partial(_run_batch, function, failed)
    jobs, few = iter(jobs), 1 if workers else FEW_JOBS
    first = list(islice(jobs, few + 1))
    jobs = chain(first, jobs)
    if executor is not None or (workers != 1 and len(first) > few):
        from mapksy._apps import pools  # Importing loky takes longer than checking a map.

        if executor is not None:
            return (yield from pools.on_executor(executor, run, jobs, batch_size, workers))
        if pools.can_start_processes(workers):
            return (yield from pools.in_processes(run, jobs, failed, batch_size, workers))
    for number, job in enumerate(jobs):
        if number:  # An error's traceback forms a cycle, which would keep the previous file in memory.
            gc.collect(0)
        yield from run([job])


def _run_batch(
    function: Callable[[Job], Result | None], failed: Callable[[Job, str], Result], batch: list[Job]
) -> list[Result]:
    done: list[Result | None] = []
    for job in batch:
        try:
            done.append(function(job))
        except MemoryError:
            done.append(failed(job, "there is not enough memory to read it"))
    return [result for result in done if result is not None]
