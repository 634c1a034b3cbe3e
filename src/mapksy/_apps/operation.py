"""Loads the file that a tool works on, and applies the limits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from mapksy._core.document import Document, Drawable, limits_of
from mapksy._core.sources import Source
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy._loading import load
from mapksy._work import Unit, Work, spend

D = TypeVar("D", bound=Drawable)
T = TypeVar("T")


@contextmanager
def working_on(source: D | Source, limits: Limits | None) -> Iterator[D | Document]:
    """Counts loading and the `with` block as one operation. Without a `max_work`, a document keeps its own."""
    own = limits_of(source) if isinstance(source, Drawable) else DEFAULT_LIMITS
    with Work(limits or DEFAULT_LIMITS), Work(own):
        yield source if isinstance(source, Drawable) else load(source, limits=limits)


def counting(results: Iterable[T]) -> Iterator[T]:
    """Counts each result of a tool, such as a finding, a change or a line, by the length of its text."""
    for one in results:
        spend(Unit.RESULT, size=len(str(one)))
        yield one
