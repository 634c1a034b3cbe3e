"""The start of a tool's work."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from mapksy._core.document import Document, Drawable, limits_of
from mapksy._core.sources import Source
from mapksy._limits import DEFAULT_LIMITS, Limits, Work
from mapksy._loading import load

D = TypeVar("D", bound=Drawable)


@contextmanager
def working_on(source: D | Source, limits: Limits | None) -> Iterator[D | Document]:
    """Loading a document and using it are one operation. Without `limits`, a loaded one keeps its own."""
    with Work(limits or (limits_of(source) if isinstance(source, Drawable) else DEFAULT_LIMITS)):
        yield source if isinstance(source, Drawable) else load(source, limits=limits)
