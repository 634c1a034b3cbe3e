"""Counts the work of an operation against `Limits.max_work`.

A small file can expand into millions of bytes, entries, objects or pixels. The code that expands a file calls `spend`
with the amount, before it does the work. The weight of each `Unit` also covers what the tools later do with it. The
tools themselves count only what they put out, such as values, findings and pixels.
"""

from __future__ import annotations

from contextvars import ContextVar
from enum import Enum
from math import ceil, inf

from mapksy._limits import Limits, over_limit, work_allowed

_WORK: ContextVar[Work | None] = ContextVar("work", default=None)


class Unit(Enum):
    """What a file expands into, with its weight in steps. A step is about a microsecond, or 100 bytes of memory."""

    PIXEL = "pixels", 1 / 200
    BLENDED_PIXEL = "pixels to blend", 1 / 20
    BYTE = "inflated bytes", 1 / 112
    PARSED_BYTE = "bytes to parse", 1 / 37
    """A byte that is copied a few times while it is parsed."""
    TEXT_BYTE = "bytes of text", 1 / 10
    """A byte that is decoded to a `str`, which can take 4 bytes for each character and is copied."""
    SLOW_BYTE = "bytes to encode", 1 / 4
    """A byte that is escaped or compressed, or a tile that is handled by itself."""
    VALUE = "values", 1 / 2
    CHARACTER = "characters", 1
    """A character of a text that Python code parses."""
    ENTRY = "list entries", 2
    ROW = "rows", 8
    """A record that is handled as a whole, without a model."""
    MODEL = "objects", 20
    """A small model, such as a block or an entity."""
    PART = "parts", 120
    """Something that the tools handle one by one, such as a layer or a chunk."""
    FILE = "files to write", 500

    def __init__(self, plural: str, steps: float) -> None:
        self.plural, self.steps = plural, steps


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


def spend(unit: Unit, amount: float = 1) -> None:
    """Counts `amount` units, and raises `LimitError` if the operation is then over its limit."""
    if work := _WORK.get():
        work.steps += unit.steps * amount if amount > 0 else 0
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


def units_left(unit: Unit) -> float:
    """How many more of this unit the operation may count. It is infinite if there is no limit."""
    work = _WORK.get()
    return inf if work is None else (work.allowed - work.steps) / unit.steps
