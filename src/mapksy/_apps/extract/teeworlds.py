"""The images and sounds inside a Teeworlds map."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from mapksy._apps.extract.asset import Asset
from mapksy._errors import MapError
from mapksy.teeworlds._items import or_error
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._resources import Image, Sound


def assets(map_: Map) -> Iterator[Asset]:
    """Yields each embedded image as a PNG file and each sound as an Opus file, or the error that prevents it."""
    resources: list[Image | Sound] = [*map_.images, *map_.sounds]
    for one in resources:
        folder, extension = ("images", "png") if isinstance(one, Image) else ("sounds", "opus")
        name = or_error(partial(getattr, one, "name"))
        path = f"{folder}/{name if name and isinstance(name, str) else 'unnamed'}.{extension}"
        try:
            data = one.to_png() if isinstance(one, Image) else one.data
        except MapError as error:
            yield Asset(path, error)
            continue
        if data is not None:
            yield Asset(path, data)
