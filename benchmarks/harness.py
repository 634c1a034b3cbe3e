"""Measures two ways of doing one job, side by side.

Every run is a forked process, so that none inherits another's caches or freed memory. A module of cases has
`cases(corpus) -> Iterator[Case]`, and does its imports and set-up before it yields, so that they are not measured.
"""

from __future__ import annotations

import ctypes
import gc
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

MIN_ROUNDS, MIN_SECONDS = 3, 12
SAMPLES = Path(__file__).resolve().parent.parent / "samples"


class Side(NamedTuple):
    """Only `run` is measured, with the garbage collector paused."""

    name: str
    run: Callable[..., Any]
    digest: Callable[[Any], Any] = lambda result: result
    """Turns a result into something small that can be compared."""
    prepare: Callable[[], object] = lambda: None
    """Runs first, in the same process."""


@dataclass(frozen=True)
class Case:
    """Targets are ratios of `other` to `ours`: `speed=4` is 4 times faster, `speed=1 / 2` within 2 times.

    For scaling, `ours` is the job at ten times the size of `other`, with `speed=memory=1 / 12` and `same=False`.
    """

    name: str
    ours: Side
    other: Side | None = None
    speed: float | None = None
    memory: float | None = None
    max_bytes: int | None = None
    """A target for our peak memory."""
    same: bool = True
    """Whether the two digests have to be equal."""
    inputs: Sequence[Any] = ()
    """If there are any, `run` is timed on each. `speed` is then for the sum."""
    median: float | None = None
    worst: float | None = None


class Measure(NamedTuple):
    times: list[float]
    """CPU seconds for each input, those of child processes included."""
    peak_bytes: int
    """How far the resident memory rose."""
    digest: Any

    @property
    def seconds(self) -> float:
        return sum(self.times)


def compare(case: Case) -> list[Measure]:
    """For each side and input, the fastest of the alternating rounds. A shared machine's speed drifts over seconds."""
    sides = [case.ours, case.other] if case.other else [case.ours]
    rounds: list[list[Measure]] = []
    deadline = time.monotonic() + MIN_SECONDS
    while len(rounds) < MIN_ROUNDS or time.monotonic() < deadline:
        rounds.append([in_a_fork(side, case.inputs) for side in sides])
    ours, other = rounds[0][0].digest, rounds[0][-1].digest
    if case.same and ours != other:
        raise AssertionError(f"{case.name}: the results differ: {ours!r:.200} and {other!r:.200}")
    return [
        side[0]._replace(times=list(map(min, *(one.times for one in side))))
        for side in zip(*rounds, strict=True)
    ]


def in_a_fork(side: Side, inputs: Sequence[Any] = ()) -> Measure:
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)  # Memory that is free but resident would hide part of what the fork takes.
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_measure, args=(side, inputs, sender))
    process.start()
    sender.close()
    measure: Measure = receiver.recv()
    process.join()
    return measure


def _measure(side: Side, inputs: Sequence[Any], sender: Connection) -> None:
    side.prepare()
    gc.freeze()
    gc.disable()
    times, digests, base, peak = [], [], _peak_bytes(), 0
    for arguments in [(one,) for one in inputs] or [()]:
        start = _cpu_seconds()
        result = side.run(*arguments)
        times.append(_cpu_seconds() - start)
        peak = _peak_bytes() - base
        digests.append(side.digest(result))
        del result
        gc.collect()
    sender.send(Measure(times, peak, digests if inputs else digests[0]))


def _cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
