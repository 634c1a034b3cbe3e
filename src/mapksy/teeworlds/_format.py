"""Loading."""

from __future__ import annotations

from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._limits import Limits, spend
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._store import Store


def load(source: Source, limits: Limits | None = None) -> Map:
    """Reads a Teeworlds, DDNet or PTUM map, and refuses anything else. Data blocks are inflated on first use."""
    loaded: Map = load_among(source, ("teeworlds",), limits)
    return loaded


def read(data: bytes, limits: Limits) -> Map:
    store = Store(data, limits)
    spend(60 * store.origin.file.num_items + 20 * store.origin.file.num_blocks, "the items and data blocks")
    return Map._of(store)
