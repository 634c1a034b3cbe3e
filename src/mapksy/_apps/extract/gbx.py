"""Lists the files inside a GBX map: its thumbnail, XML, embedded files and lightmap images."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator

from mapksy._apps.extract.asset import Asset
from mapksy._errors import MapError
from mapksy.gbx._map.model import Map
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap

_WEBP_START = re.compile(rb"(?=RIFF....WEBPVP8)", re.DOTALL)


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


def embedded_assets(map_: Map) -> Iterator[Asset]:
    """Every file in the map's ZIP archive, including files whose name is repeated."""
    archive = map_._node.archive
    return (Asset.reading(name, archive.read, name, entry) for name, entry in archive.entries())


def _embedded(map_: Map) -> Iterator[Asset]:
    for name, data in embedded_assets(map_):
        yield Asset(f"embedded/{name}", data)


def _lightmap_images(map_: Map) -> Iterator[Asset]:
    """A stored image is a JPEG, or one or more WebP files in a row."""
    for content in map(map_._node.open_lazy, map_._node.find_all(GbxLightmap)):
        for number, frame in enumerate(content.lightmap.frames if content.has_lightmap else ()):
            parts = [part for image in frame.images for part in _WEBP_START.split(image.data) if part]
            for index, part in enumerate(parts):
                kind = "webp" if _WEBP_START.match(part) else "jpg" if part.startswith(b"\xff\xd8") else "bin"
                yield Asset(f"lightmaps/frame{number}-{index}.{kind}", part)
