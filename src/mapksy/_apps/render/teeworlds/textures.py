"""Finds a map's images, and caches them at the sizes in which they are drawn."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

import numpy as np
import PIL.Image

from mapksy._apps.check.teeworlds.resources import is_from_07
from mapksy._apps.check.teeworlds.saved_map import SavedMap
from mapksy._apps.check.teeworlds.stock_images import SUFFIX_07
from mapksy._apps.render.plan import Array, OptionError
from mapksy._errors import WriteError
from mapksy._work import Unit, spend
from mapksy.teeworlds import Image, Map

TILES_ACROSS = 16
_MAX_ENLARGED_SIDE = 1024


class Texture:
    """An image. Its scaled copies do the work of a graphics card's mipmaps and filtering."""

    def __init__(self, pixels: Array) -> None:
        spend(Unit.BYTE, 2 * pixels.nbytes)
        # Scaling needs premultiplied alpha, or the colour of transparent pixels would show at the edges.
        self._image = PIL.Image.fromarray(pixels).convert("RGBA").convert("RGBa")
        self._tiles: dict[tuple[int, int], Array] = {}
        self._levels: dict[tuple[int, ...], Array] = {}

    def tile(self, index: int, side: int) -> Array:
        """One tile as `side` by `side` pixels of premultiplied RGBA."""
        if (index, side) not in self._tiles:
            (row, column), (width, height) = divmod(index, TILES_ACROSS), self._image.size
            left, top = column * width // TILES_ACROSS, row * height // TILES_ACROSS
            size = max(width // TILES_ACROSS, 1), max(height // TILES_ACROSS, 1)
            spend(Unit.BYTE, 4 * side * side + size[0] * size[1])
            tile = self._image.crop((left, top, left + size[0], top + size[1]))
            self._tiles[index, side] = np.asarray(_scaled(tile, (side, side)))
        return self._tiles[index, side]

    def level(self, wanted: Array) -> Array:
        """The image as one RGBA word for each pixel. Its sides are the powers of two nearest to `wanted`."""
        most = np.maximum(self._image.size, _MAX_ENLARGED_SIDE)
        width, height = size = tuple((2 ** np.log2(wanted.clip(1, most)).round()).astype(int).tolist())
        if size not in self._levels:
            spend(Unit.BYTE, 4 * width * height + self._image.width * self._image.height)
            pixels = np.asarray(_scaled(self._image, (width, height)).convert("RGBA"))
            self._levels[size] = pixels.view(np.uint32)[..., 0]
        return self._levels[size]


def _read(path: Path) -> Image:
    try:
        return Image(path)
    except WriteError as error:
        raise OptionError("images", error.cause) from None


def _scaled(image: PIL.Image.Image, size: tuple[int, int]) -> PIL.Image.Image:
    is_smaller = size[0] <= image.width and size[1] <= image.height
    return image.resize(size, PIL.Image.Resampling.BOX if is_smaller else PIL.Image.Resampling.BILINEAR)


class Textures:
    """The textures of one map, each loaded when it is first drawn.

    Raises `OptionError` at once if the folder lacks an external image whose number is in `used`.
    """

    def __init__(self, map_: Map, used: Collection[int | None], folder: Path | None) -> None:
        self._images = dict(enumerate(map_.images))
        self._loaded: dict[int, Texture] = {}
        names = [image.name for number, image in self._images.items() if number in used and image.is_external]
        # Names are looked up in the folder's listing, so a map's text is never part of a path.
        paths = folder.iterdir() if folder else ()
        self._files = {path.stem: path for path in paths if path.suffix.lower() == ".png"}
        copies = {name: self._files[name + SUFFIX_07] for name in names if name + SUFFIX_07 in self._files}
        if copies and is_from_07(SavedMap(map_.to_bytes(), map_._limits)):
            self._files |= copies
        if missing := [repr(name) for name in dict.fromkeys(names) if name not in self._files]:
            needed = f"the map's external image{'s' * (len(missing) > 1)} {', '.join(missing)}"
            if folder:
                raise OptionError("images", f"{folder} has no PNG file for {needed}")
            raise OptionError("images", f"give the game's mapres folder, to draw {needed}")

    def get(self, number: int | None) -> Texture | None:
        """None if the layer has no image or refers to one that does not exist. The game then draws it white."""
        if number is None or number not in self._images:
            return None
        if number not in self._loaded:
            image = self._images[number]
            pixels = (_read(self._files[image.name]) if image.is_external else image).pixels
            assert pixels is not None
            self._loaded[number] = Texture(pixels)
        return self._loaded[number]
