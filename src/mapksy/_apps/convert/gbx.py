"""Writes a GBX map with or without compression."""

from __future__ import annotations

from mapksy._apps.convert.options import Converted, Target
from mapksy.gbx._map.model import Map


def convert(map_: Map, target: Target) -> Converted:
    target.allow("a GBX map", "compress")
    return Converted(map_._saved(map_.is_compressed if target.compress is None else target.compress))
