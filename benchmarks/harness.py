"""Measures two ways of doing one job, side by side.

Every run is a forked process, so that none inherits another's caches or freed memory. A module of cases has
`cases(corpus) -> Iterator[Case]`, and does its imports and set-up before it yields, so that they are not measured.
"""

from __future__ import annotations

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

MIN_ROUNDS, MIN_SECONDS = 3, 20


class Side(NamedTuple):
    """`run` is measured. `digest` turns its result into something small that can be compared, and is not."""

    name: str
    run: Callable[[], Any]
    digest: Callable[[Any], Any] = lambda result: result


@dataclass(frozen=True)
class Case:
    """Targets are ratios of `other` to `ours`: `speed=4` is 4 times faster, `speed=1 / 2` within 2 times.

    For scaling, `ours` is the job at ten times the size of `other`, with `speed=memory=1 / 12` and `same=False`.
    """

    name: str
    ours: Side
    other: Side
    speed: float
    memory: float | None = None
    max_bytes: int | None = None
    """A target for our peak memory."""
    same: bool = True
    """Whether the two digests have to be equal."""


class Measure(NamedTuple):
    seconds: float
    """CPU time, that of child processes included."""
    peak_bytes: int
    """How far the resident memory rose."""
    digest: Any


def compare(case: Case) -> tuple[Measure, Measure]:
    """The fastest of the alternating rounds, for each side. A shared machine's speed drifts over seconds."""
    rounds: list[tuple[Measure, Measure]] = []
    deadline = time.monotonic() + MIN_SECONDS
    while len(rounds) < MIN_ROUNDS or time.monotonic() < deadline:
        rounds.append((in_a_fork(case.ours), in_a_fork(case.other)))
    ours, other = (min(side, key=lambda one: one.seconds) for side in zip(*rounds, strict=True))
    if case.same and ours.digest != other.digest:
        raise AssertionError(
            f"{case.name}: the results differ: {ours.digest!r:.200} and {other.digest!r:.200}"
        )
    return ours, other


def in_a_fork(side: Side) -> Measure:
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_measure, args=(side, sender))
    process.start()
    sender.close()
    measure: Measure = receiver.recv()
    process.join()
    return measure


def _measure(side: Side, sender: Connection) -> None:
    peak, start = _peak_bytes(), _cpu_seconds()
    result = side.run()
    seconds, peak = _cpu_seconds() - start, _peak_bytes() - peak
    sender.send(Measure(seconds, peak, side.digest(result)))


def _cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
