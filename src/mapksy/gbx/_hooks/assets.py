"""The files inside a GBX map."""

from __future__ import annotations

import io
from collections.abc import Iterator

from mapksy._core.hooks import Asset
from mapksy._errors import MapError
from mapksy.gbx._hooks import lightmaps
from mapksy.gbx._map.model import Map
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap


def assets(map_: Map) -> Iterator[Asset]:
    groups = {
        "thumbnail.png": _thumbnail(map_),
        "header.xml": _xml(map_),
        "embedded": _embedded(map_),
        "lightmaps": _lightmap_images(map_),
    }
    for name, group in groups.items():
        try:
            yield from group
        except MapError as error:
            yield Asset(name, error)


def _thumbnail(map_: Map) -> Iterator[Asset]:
    if image := map_.thumbnail_image():
        image.convert("RGB").save(buffer := io.BytesIO(), "PNG")
        yield Asset("thumbnail.png", buffer.getvalue())


def _xml(map_: Map) -> Iterator[Asset]:
    if xml := map_._node.find(GbxHeader.Xml):
        yield Asset("header.xml", xml.text.data)


def _embedded(map_: Map) -> Iterator[Asset]:
    for name, data in map_._embedded_assets():
        yield Asset(f"embedded/{name}", data)


def _lightmap_images(map_: Map) -> Iterator[Asset]:
    for part in map_._node.find_all(GbxLightmap):
        yield from lightmaps.assets(map_._node.open_lazy(part))
