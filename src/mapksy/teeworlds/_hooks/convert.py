"""A Teeworlds map as a server hosts it."""

from __future__ import annotations

from mapksy._core.hooks import Converted, Target
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._store import Store


def convert(map_: Map, target: Target) -> Converted:
    """Dropping `#Generated` is what `host` asks for, so it is not listed as a loss."""
    target.allow("a Teeworlds map", "host")
    if not target.host:
        return Converted(map_.to_bytes())
    hosted = Map._of(Store(map_.to_bytes(), map_._node.context.limits))
    hosted.remove_generated()
    return Converted(hosted.to_bytes())
