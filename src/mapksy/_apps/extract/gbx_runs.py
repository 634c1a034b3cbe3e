"""The files inside a replay (its map and ghosts) or an item (its icon)."""

from __future__ import annotations

from collections.abc import Iterator

from mapksy._apps.extract.asset import Asset
from mapksy._core.document import Document
from mapksy._errors import MapError
from mapksy.gbx._map.header import read_header
from mapksy.gbx._replay.object import Object
from mapksy.gbx._replay.replay import Replay


def assets(document: Document) -> Iterator[Asset]:
    if isinstance(document, Replay):
        if document._map_bytes:
            yield Asset(_map_name(document), document._map_bytes)
        for index, ghost in enumerate(document.ghosts):
            yield Asset.reading(f"ghost-{index}.Ghost.Gbx", ghost.to_bytes)
    elif isinstance(document, Object):
        try:
            png = document._repr_png_()
        except MapError as error:
            yield Asset("icon.png", error)
        else:
            yield from [Asset("icon.png", png)] if png else ()


def _map_name(replay: Replay) -> str:
    """The games up to TrackMania Forever only list maps that are named `.Challenge.Gbx`."""
    try:
        header = read_header(replay._map_bytes, replay._limits)
        is_old = 'type="challenge"' in header.xml if header.xml else header.title_id is None
    except MapError:  # A damaged map is extracted too, so that it can be inspected.
        is_old = replay.title_id is None
    return "map.Challenge.Gbx" if is_old else "map.Map.Gbx"
