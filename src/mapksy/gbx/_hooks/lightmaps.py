"""The images of a lightmap."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mapksy._core.hooks import Asset
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap

_WEBP_START = re.compile(rb"(?=RIFF....WEBPVP8)", re.DOTALL)


def assets(content: GbxLightmap.Content) -> Iterator[Asset]:
    """A stored image is a JPEG, or one or more WebP files in a row."""
    for number, frame in enumerate(content.lightmap.frames if content.has_lightmap else ()):
        parts = [part for image in frame.images for part in _WEBP_START.split(image.data) if part]
        for index, part in enumerate(parts):
            extension = (
                "webp" if _WEBP_START.match(part) else "jpg" if part.startswith(b"\xff\xd8") else "bin"
            )
            yield Asset(f"lightmaps/frame{number}-{index}.{extension}", part)
