"""Updates the OPAQUE flags of design tiles on saving.

Teeworlds draws a tile with this flag without blending, so a stale flag shows as a black block. The rule for setting
it is that of the editors of Teeworlds and DDNet (`AnalyseTileFlags` and `PrepareForSave`).
"""

from __future__ import annotations

from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any

from mapksy._errors import MapError
from mapksy.generated.teeworlds.enums import TileFlag
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._data_blocks import BlockBuffer, records
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._layers import TileLayer
from mapksy.teeworlds._references import ResourceLists
from mapksy.teeworlds._resources import Image

if TYPE_CHECKING:
    from numpy.typing import NDArray

_TILES_PER_SIDE = 16
_LEAST_ALPHA = 250


class OpaqueFlags:
    """Works out the flags for one save. It looks at each image once."""

    def __init__(self, resources: ResourceLists) -> None:
        self._resources, self._loaded = resources, resources.loaded
        self._stored_numbers: dict[Image, int | None] = {}
        self._opaque_tiles: dict[Image, NDArray[Any] | None] = {}

    def updated(self, layer: TileLayer) -> BlockBuffer | None:
        """Returns a copy of a design layer's buffer with the right flags, or None if none has to change."""
        buffer, stored = layer._buffer("tiles_block"), self._stored_layer(layer)
        if not buffer or (stored and buffer.data is None):
            return None
        try:
            tiles = layer.tiles
        except MapError:  # The layer is saved as it was loaded, and `check` reports it.
            return None
        is_set = tiles["flags"] & TileFlag.OPAQUE > 0
        image = self._resources.get(Kind.image, layer._fields.image)
        is_known = image and not image.is_external
        if not (is_known or is_set.any()) or not (is_stale := _is_stale(tiles, stored)).any():
            return None
        opaque = self._opaque(image) if is_known and layer.color[3] == 255 else None
        is_wrong = is_stale & (is_set if opaque is None else is_set != opaque[tiles["index"]])
        if not is_wrong.any():
            return None
        made = copy(buffer)
        made.put(tiles.tobytes())
        records(made.open(), TeeworldsLayer.Tile)["flags"][is_wrong.reshape(-1)] ^= TileFlag.OPAQUE
        return made

    def _stored_layer(self, layer: TileLayer) -> TileLayer | None:
        """Returns the layer as it was loaded, or None if it is new or has another image now."""
        if layer._loaded is not self._loaded:
            return None
        stored = TileLayer._load(self._loaded.bodies[layer._index], self._loaded, layer._index)
        image, old = self._resources.get(Kind.image, layer._fields.image), stored._fields.image
        had_image = 0 <= old < len(self._loaded.indices(Kind.image))
        return stored if (self._stored_number(image) == old if image else not had_image) else None

    def _stored_number(self, image: Image) -> int | None:
        """Returns the number that the image was loaded with, or None if it is new or shows something else now."""
        if image not in self._stored_numbers:
            self._stored_numbers[image] = None
            if image._loaded is self._loaded:
                stored: Any = self._loaded.bodies[image._index]
                buffer = image._buffer("name_block" if image.is_external else "pixels_block")
                is_same = (image.is_external, image.width) == (bool(stored.is_external), stored.width)
                if is_same and (not buffer or buffer.is_as_stored()):
                    self._stored_numbers[image] = self._loaded.indices(Kind.image).index(image._index)
        return self._stored_numbers[image]

    def _opaque(self, image: Image) -> NDArray[Any] | None:
        """Returns for each of the 256 indices whether the tile is opaque, or None if no tile is known to be."""
        if image not in self._opaque_tiles:
            self._opaque_tiles[image], pixels, side = None, None, image.width // _TILES_PER_SIDE
            with suppress(MapError):  # No flag is the safe choice for an image that cannot be read.
                pixels = image.pixels
            if pixels is not None and pixels.shape[2] == 4 and 0 < side == image.height // _TILES_PER_SIDE:
                alpha = pixels[: side * _TILES_PER_SIDE, : side * _TILES_PER_SIDE, 3]
                rows = alpha.reshape(_TILES_PER_SIDE, side, -1).min(axis=1)
                self._opaque_tiles[image] = opaque = rows.reshape(-1, side).min(axis=1) >= _LEAST_ALPHA
                opaque[0] = False  # Index 0 is never drawn.
        return self._opaque_tiles[image]


def _is_stale(tiles: NDArray[Any], stored: TileLayer | None) -> NDArray[Any]:
    """Returns which tiles may have a wrong flag, compared with the stored layer that has the same image."""
    import numpy as np

    buffer, is_stale = stored and stored._buffer("tiles_block"), np.ones(tiles.shape, bool)
    if stored and buffer and buffer.block:
        with suppress(MapError):  # The user has replaced the tiles of a damaged layer.
            old = records(buffer.decode(buffer.block), TeeworldsLayer.Tile)
            if tiles.shape == (stored.height, stored.width) and old.size >= tiles.size:
                is_stale = tiles["index"] != old["index"][: tiles.size].reshape(tiles.shape)
            else:  # After a resize, a flag is trusted if a stored tile of the same index has it too.
                seen = np.zeros((256, 2), bool)
                seen[old["index"], old["flags"] // TileFlag.OPAQUE & 1] = True
                is_stale = ~seen[tiles["index"], tiles["flags"] // TileFlag.OPAQUE & 1]
    return is_stale
