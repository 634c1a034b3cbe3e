"""Counts the work of an operation against `Limits.max_work`.

A small file can expand into millions of bytes, entries, objects or pixels. The code that expands a file calls `spend`
with a `Unit` and a count. A unit's cost includes the later work on it by tools such as `check` and `dump`.
docs/architecture.md lists where `spend` is called.
"""

from __future__ import annotations

from contextvars import ContextVar
from enum import Enum
from math import ceil, inf

from mapksy._limits import Limits, over_limit, work_allowed

_WORK: ContextVar[Work | None] = ContextVar("work", default=None)


class Unit(Enum):
    """What a file expands into: its name in an error, the steps for each one, and the steps for its size.

    A step is about a microsecond, or 100 bytes of memory. A size is in bytes or characters unless the unit says more.
    """

    # Inflating
    DATA = "inflated bytes", 0, 1 / 112
    """Data that is used as an array, such as a layer's tiles."""
    PARSED_DATA = "bytes to parse", 0, 1 / 37
    DENSE_DATA = "bytes to convert", 0, 1 / 3
    """Data that is slow to compress, or takes much more memory once it is parsed."""
    ENVELOPE = "envelopes", 1000, 1 / 4
    """The points of a Teeworlds envelope, which each picture evaluates."""

    # Parsing
    JSON_VALUE = "JSON text", 2, 1 / 8
    LEVEL_TEXT = "characters", 0, 2
    NODE = "nodes", 3.5, 1 / 2
    """A node of the official parser. Its size is its number of fields."""
    TRACED_NODE = "nodes with offsets", 10, 2

    # Lists, from the lightest entry to the heaviest
    ENTRY = "list entries", 3, 0
    RECORD = "records", 8, 0
    """An entry that the tools read in bulk, such as a block."""
    MODEL = "objects", 20, 0
    """An entry that becomes a Python object."""
    PART = "parts", 150, 20
    """An entry that the tools handle by itself, such as a layer or a chunk. Its size is the chunks inside it."""

    # Pixels. The size is the number of pixels.
    FILL = "pixels", 10, 1 / 200
    TEXTURE = "textured pixels", 300, 1 / 60
    STAMP = "pixels to blend", 3, 1 / 20

    # Output
    VALUE = "values", 1.75, 1 / 4
    RESULT = "results", 100, 1 / 4
    """A finding, a change or a line."""
    FILE = "files to write", 500, 1 / 5

    def __init__(self, plural: str, steps: float, steps_per_size: float) -> None:
        self.plural, self.steps, self.steps_per_size = plural, steps, steps_per_size


class Work:
    """One operation. Inside `with Work(limits):`, `spend` counts steps against `max_work`.

    An operation inside another counts as part of the outer one. Where the outer one has no `max_work`, it takes that of
    the inner one, or the allowance of the largest file. Steps are counted and not timed, so that a file gets the same
    answer on every machine.
    """

    def __init__(self, limits: Limits) -> None:
        self.steps, self.last_unit, self.is_fixed = 0.0, Unit.VALUE, limits.max_work is not None
        self.allowed = work_allowed(limits)
        """It is infinite for a document that the program made itself, since no file can have made that costly."""

    def __enter__(self) -> None:
        outer = _WORK.get() or self
        if not outer.is_fixed and (
            self.is_fixed or outer.allowed == inf or outer.allowed < self.allowed < inf
        ):
            outer.allowed, outer.is_fixed = self.allowed, self.is_fixed
        self._token = _WORK.set(outer)

    def __exit__(self, *_: object) -> None:
        _WORK.reset(self._token)


def spend(unit: Unit, count: int = 1, size: float = 0) -> None:
    """Counts `count` units with this total size, and raises `LimitError` if the operation is then over its limit."""
    if work := _WORK.get():
        work.steps += unit.steps * count + (unit.steps_per_size * size if size > 0 else 0)
        if work.steps > work.allowed:
            work.last_unit = unit
            require_within_limit()


def require_within_limit() -> None:
    """Raises `LimitError` if the operation is over its limit, also if a damaged part has hidden the first error."""
    work = _WORK.get()
    if work and work.steps > work.allowed:
        raise over_limit(
            "max_work", int(work.allowed), ceil(work.steps), f"the work, with the {work.last_unit.plural},"
        )


def steps_left() -> float:
    """How many more steps the operation may count. It is infinite if there is no limit."""
    work = _WORK.get()
    return inf if work is None else work.allowed - work.steps
