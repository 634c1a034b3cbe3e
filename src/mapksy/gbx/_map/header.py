"""Reading a map's header alone."""

from __future__ import annotations

from mapksy._core.sources import Source
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gbx._engine.classes import require_map
from mapksy.gbx._engine.head import read_head
from mapksy.gbx._map.facts import Facts
from mapksy.gbx._map.file import MapFile


class Header(Facts):
    """What a listing of maps needs, under the same names as in `Map`. It is read-only."""

    __slots__ = ()
    _shown = ("plain_name", "uid", "author_login")

    @property
    def _chunks(self) -> MapFile:
        chunks: MapFile = self._node
        return chunks


def read_header(source: Source, limits: Limits | None = None) -> Header:
    """Reads a GBX map no further than the end of its header, which is far quicker than `load`."""
    head = read_head(source, limits or DEFAULT_LIMITS)
    require_map(head.header)
    return Header._of(head)
