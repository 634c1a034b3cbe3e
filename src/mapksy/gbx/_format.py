"""Loading."""

from __future__ import annotations

from typing import Any, BinaryIO

from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._limits import Limits
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.header import read_header
from mapksy.gbx._map.model import Map


def load(source: Source, limits: Limits | None = None) -> Map:
    """Reads a GBX map, and refuses anything else."""
    loaded: Map = load_among(source, ("gbx",), limits)
    return loaded


def read(data: bytes, limits: Limits) -> Map:
    return Map._of(MapFile(data, limits))


def read_summary(file: BinaryIO, limits: Limits) -> dict[str, Any]:
    return read_header(file, limits).summary()
