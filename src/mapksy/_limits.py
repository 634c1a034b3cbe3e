"""Bounds on what a file can make mapksy allocate and do."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass

from mapksy._errors import LimitError

_MIB = 1 << 20
_BYTES_IN_A_STEP = 112


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Each default is at least ten times what the largest known real file needs."""

    max_file_size: int = 2048 * _MIB
    """Bytes of a file, and of a gzipped history once inflated."""
    max_part_size: int = 128 * _MIB
    """Bytes of one inflated part: a GBX body, a Teeworlds data block or layer, an embedded file."""
    max_total_size: int = 2048 * _MIB
    """Bytes of all inflated parts of one map."""
    max_count: int = 4_000_000
    """Entries in all lists of one map, such as blocks, chunks and entities, or lines of a text level."""
    max_records: int = 20_000_000
    """Records of a history."""
    max_depth: int = 64
    """Levels of a structure that can hold itself, such as script metadata."""
    max_zip_entries: int = 20_000
    """Files embedded in a map."""
    max_work: int = 10**12
    """Steps of one operation, such as `check` or `diff`. A step is about a microsecond, or 100 bytes of memory."""

    @classmethod
    def uploads(cls) -> Limits:
        """For files from strangers. They admit every real map that we know, and bound what any file can cost."""
        return cls(
            max_file_size=16 * _MIB,
            max_part_size=16 * _MIB,
            max_total_size=256 * _MIB,
            max_count=300_000,
            max_records=100_000,
            max_depth=32,
            max_zip_entries=2_000,
            max_work=4_000_000,
        )

    def require(self, name: str, amount: int, what: str) -> None:
        """Raises `LimitError` if `amount` is over the limit called `name`. `what` says what was counted."""
        limit = getattr(self, name)
        if amount > limit:
            raise LimitError(f"{what} is {amount:,}, over the limit of {limit:,} (Limits.{name})", name)


DEFAULT_LIMITS = Limits()
_WORK: ContextVar[Work | None] = ContextVar("work", default=None)


class Work:
    """One operation: inside `with`, `spend` counts against `max_work`. An operation inside another is part of it.

    Steps are counted and not timed, so that a file gets the same answer on any machine.
    """

    def __init__(self, limits: Limits) -> None:
        self.limits, self.steps = limits, 0

    def __enter__(self) -> None:
        is_bounded = self.limits.max_work < DEFAULT_LIMITS.max_work
        self._token = _WORK.set(_WORK.get() or (self if is_bounded else None))

    def __exit__(self, *_: object) -> None:
        _WORK.reset(self._token)


def spend(steps: int, what: str, size: int = 0) -> None:
    """Counts the steps that `what` is about to take, and the `size` bytes that it holds or goes through."""
    if work := _WORK.get():
        work.steps += steps + max(size, 0) // _BYTES_IN_A_STEP
        if work.steps > work.limits.max_work:
            work.limits.require("max_work", work.steps, f"the work, with {what},")


def steps_left() -> int | None:
    """None if the work has no bound."""
    return work.limits.max_work - work.steps if (work := _WORK.get()) else None
