"""A Teeworlds map as a server hosts it."""

from __future__ import annotations

from mapksy._core.hooks import Converted, Target
from mapksy.teeworlds._map import Map


def convert(map_: Map, target: Target) -> Converted:
    """Dropping `#Generated` is what `host` asks for, so it is not listed as a loss."""
    target.allow("a Teeworlds map", "host")
    if not target.host:
        return Converted(map_.to_bytes())
    hosted = map_.copy()
    hosted.remove_generated()
    return Converted(hosted.to_bytes())
