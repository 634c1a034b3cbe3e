"""The map inside a replay, and an item's icon."""

from __future__ import annotations

from collections.abc import Iterator

from mapksy._apps.extract.asset import Asset
from mapksy._core.document import Document
from mapksy._errors import MapError
from mapksy.gbx._replay.object import Object
from mapksy.gbx._replay.replay import Replay


def assets(document: Document) -> Iterator[Asset]:
    if isinstance(document, Replay) and document._map_bytes:
        yield Asset("map.Map.Gbx", document._map_bytes)
    elif isinstance(document, Object):
        try:
            png = document._repr_png_()
        except MapError as error:
            yield Asset("icon.png", error)
        else:
            yield from [Asset("icon.png", png)] if png else ()
