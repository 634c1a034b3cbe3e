"""Loads a Teeworlds map."""

from __future__ import annotations

from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._limits import Limits
from mapksy._work import Unit, spend
from mapksy.teeworlds._content import MapContent
from mapksy.teeworlds._map import Map


def load(source: Source, limits: Limits | None = None) -> Map:
    """Loads a Teeworlds, DDNet or PTUM map, and refuses other formats. Data is decompressed on first use."""
    loaded: Map = load_among(source, ("teeworlds",), limits)
    return loaded


def read(data: bytes, limits: Limits) -> Map:
    """Parses bytes that are known to be a Teeworlds datafile."""
    content = MapContent(data, limits)
    file = content.loaded.file
    spend(Unit.PART, max(file.num_items, file.num_blocks) + len(content.all_layers()))
    return Map._of(content)
