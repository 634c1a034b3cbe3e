"""Bounds on what a file can make mapksy allocate and do."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

from mapksy._errors import LimitError

_MIB = 1 << 20
_SMALL_FILE = 1_000_000
"""The limits that grow with the file treat a smaller file as one of this size."""
_STEPS_PER_BYTE, _INFLATED_PER_BYTE, _MOST_INFLATED = 10, 800, 2048 * _MIB


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Bounds on what a file can make mapksy do. The defaults admit every real file that we know."""

    max_file_size: int = 2048 * _MIB
    """Bytes of a file, and of a gzipped history once inflated."""
    max_part_size: int = 128 * _MIB
    """Bytes of one inflated part: a GBX body, a Teeworlds data block or layer, an embedded file."""
    max_total_size: int | None = None
    """Bytes of all inflated parts of one map. None allows 800 MB for each MB of the file, from 800 MB to 2 GiB."""
    max_count: int = 4_000_000
    """Entries in all lists of one map, such as blocks, chunks and entities, or lines of a text level."""
    max_records: int = 20_000_000
    """Records of a history."""
    max_depth: int = 64
    """Levels of a structure that can hold itself, such as script metadata."""
    max_zip_entries: int = 20_000
    """Files embedded in a map."""
    max_work: int | None = None
    """Steps of one operation, such as `check` or `diff`. A step is about a microsecond, or 100 bytes of memory.

    None allows 10,000,000 steps for each MB of the file, and that many for a smaller file.
    """

    @classmethod
    def uploads(cls) -> Limits:
        """Stricter limits for files from strangers. They admit every real map that we know, and do not grow."""
        return cls(
            max_file_size=16 * _MIB,
            max_part_size=16 * _MIB,
            max_total_size=256 * _MIB,
            max_count=1_000_000,
            max_records=100_000,
            max_depth=32,
            max_zip_entries=2_000,
            max_work=4_000_000,
        )

    def require(self, name: str, amount: int, what: str) -> None:
        """Raises `LimitError` if `amount` is over the limit called `name`. `what` says what was counted."""
        if (limit := getattr(self, name)) is not None and amount > limit:
            raise over_limit(name, limit, amount, what)


def over_limit(name: str, limit: int, amount: int, what: str) -> LimitError:
    return LimitError(f"{what} is {amount:,}, over the limit of {limit:,} (Limits.{name})", name)


@dataclass(frozen=True, kw_only=True)
class _FileLimits(Limits):
    file_size: int


def for_file(limits: Limits, size: int) -> Limits:
    """The limits for a file of `size` bytes. They remember the size, since the default `max_work` depends on it.

    A file inside another, such as a replay's map, keeps the limits of the outer file.
    """
    if isinstance(limits, _FileLimits):
        return limits
    values = vars(limits) | {"file_size": size}
    if limits.max_total_size is None:
        values["max_total_size"] = min(_INFLATED_PER_BYTE * max(size, _SMALL_FILE), _MOST_INFLATED)
    return _FileLimits(**values)


def work_allowed(limits: Limits) -> float:
    """The steps that an operation may take. Without a `max_work` and a file, there is no bound."""
    if limits.max_work is not None:
        return limits.max_work
    return _STEPS_PER_BYTE * max(limits.file_size, _SMALL_FILE) if isinstance(limits, _FileLimits) else inf


DEFAULT_LIMITS = Limits()
