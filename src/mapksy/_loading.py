"""Loading a file of any format."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, overload

from mapksy._core.document import Document
from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._limits import Limits

if TYPE_CHECKING:
    from mapksy import celaria, gbx, gdplace, oglr, teeworlds


@overload
def load(source: Source, format: Literal["cmap", "ecmap"], limits: Limits | None = None) -> celaria.Map: ...
@overload
def load(source: Source, format: Literal["gbx"], limits: Limits | None = None) -> gbx.Map: ...
@overload
def load(source: Source, format: Literal["gbx-replay"], limits: Limits | None = None) -> gbx.Replay: ...
@overload
def load(source: Source, format: Literal["gbx-ghost"], limits: Limits | None = None) -> gbx.Ghost: ...
@overload
def load(source: Source, format: Literal["gbx-clip"], limits: Limits | None = None) -> gbx.ClipFile: ...
@overload
def load(source: Source, format: Literal["gbx-object"], limits: Limits | None = None) -> gbx.Object: ...
@overload
def load(source: Source, format: Literal["teeworlds"], limits: Limits | None = None) -> teeworlds.Map: ...
@overload
def load(source: Source, format: Literal["gdplace"], limits: Limits | None = None) -> gdplace.History: ...
@overload
def load(source: Source, format: Literal["oglr"], limits: Limits | None = None) -> oglr.Level: ...
@overload
def load(source: Source, format: str | None = None, limits: Limits | None = None) -> Document: ...
def load(source: Source, format: str | None = None, limits: Limits | None = None) -> Document:
    """Reads a map, history or level from a path, bytes or a binary file. A `str` is always a path.

    The format is found from the content; with `format`, any other is refused. Bad content raises a `MapError`,
    and a file that cannot be opened the usual `OSError`.
    """
    document: Document = load_among(source, () if format is None else (format,), limits)
    return document
