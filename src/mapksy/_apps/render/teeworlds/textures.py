"""Finds a map's images, and caches them at the sizes in which they are drawn."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

import numpy as np
import PIL.Image

from mapksy._apps.check.teeworlds.resources import is_from_07
from mapksy._apps.check.teeworlds.saved_map import SavedMap
from mapksy._apps.check.teeworlds.stock_images import DIFFERENCES, SUFFIX_07, changed_tiles_in_use
from mapksy._apps.mapres import ImageFolder, origin, png_files
from mapksy._apps.render.plan import Array, OptionError
from mapksy._errors import TargetError, WriteError
from mapksy._work import Unit, spend
from mapksy.teeworlds import Image, Map

TILES_ACROSS = 16
_MAX_ENLARGED_SIDE = 1024


class Texture:
    """An image. Its scaled copies do the work of a graphics card's mipmaps and filtering."""

    def __init__(self, pixels: Array) -> None:
        self._pixels, self._size = pixels, pixels.shape[1::-1]
        self._tiles: dict[tuple[int, int], Array] = {}
        self._levels: dict[tuple[int, ...], Array] = {}

    def tile(self, index: int, side: int) -> Array:
        """One tile as `side` by `side` pixels of premultiplied RGBA."""
        if (index, side) not in self._tiles:
            (row, column), (width, height) = divmod(index, TILES_ACROSS), self._size
            left, top = column * width // TILES_ACROSS, row * height // TILES_ACROSS
            size = max(width // TILES_ACROSS, 1), max(height // TILES_ACROSS, 1)
            tile = self._pixels[top : top + size[1], left : left + size[0]]
            self._tiles[index, side] = np.asarray(_scaled(tile, (side, side)))
        return self._tiles[index, side]

    def level(self, wanted: Array) -> Array:
        """The image as one RGBA word for each pixel. Its sides are the powers of two nearest to `wanted`."""
        most = np.maximum(self._size, _MAX_ENLARGED_SIDE)
        width, height = size = tuple((2 ** np.log2(wanted.clip(1, most)).round()).astype(int).tolist())
        if size not in self._levels:
            pixels = np.asarray(_scaled(self._pixels, (width, height)).convert("RGBA"))
            self._levels[size] = pixels.view(np.uint32)[..., 0]
        return self._levels[size]


def _read(path: Path) -> Image:
    try:
        return Image(path)
    except WriteError as error:
        raise OptionError("images", error.cause) from None


def _tiles_that_would_be_wrong(map_: Map, number: int) -> set[int]:
    """The tiles of an image that the map draws, and that the other game's version of the image would show wrongly.

    In `generic_unhookable` only the added tiles count. Teeworlds 0.7 just restyled the others, and ships a 0.6 map,
    `dm6`, that uses them.
    """
    changed, name = changed_tiles_in_use(map_, number), map_.images[number].name
    return changed & DIFFERENCES[name].added if name == "generic_unhookable" else changed


def _tileset(folder: Path, is_07: bool, name: str, changed: set[int]) -> Texture:
    """Loads a tileset of which the map draws the tiles `changed`, which differ between the games."""
    try:
        image = ImageFolder(folder, is_07).find(name, changed)
    except (TargetError, WriteError) as error:
        raise OptionError("images", error.args[0]) from None
    if image is None or image.pixels is None:
        cause = f"the map draws tiles that {name!r} in {folder} lacks or has in another layout"
        raise OptionError("images", f"{cause}; give the mapres folder of {origin(is_07)}")
    return Texture(image.pixels)


def _scaled(pixels: Array, size: tuple[int, int]) -> PIL.Image.Image:
    """Returns premultiplied RGBA. Without that, the colour of transparent pixels would show at the edges."""
    spend(Unit.DATA, size=pixels.nbytes + 4 * size[0] * size[1])
    image = PIL.Image.fromarray(pixels).convert("RGBA").convert("RGBa")
    is_smaller = size[0] <= image.width and size[1] <= image.height
    return image.resize(size, PIL.Image.Resampling.BOX if is_smaller else PIL.Image.Resampling.BILINEAR)


class Textures:
    """The textures of one map, each loaded when it is first drawn.

    Raises `OptionError` at once if the folder lacks an external image whose number is in `used`, or has it in the
    layout of another game.
    """

    def __init__(self, map_: Map, used: Collection[int | None], folder: Path | None) -> None:
        self._images = dict(enumerate(map_.images))
        self._loaded: dict[int, Texture] = {}
        names = {at: image.name for at, image in self._images.items() if at in used and image.is_external}
        self._files = png_files(folder) if folder else {}
        copies = {
            name.removesuffix(SUFFIX_07): path
            for name, path in self._files.items()
            if name.endswith(SUFFIX_07)
        }
        differs = folder and not (copies.keys() | DIFFERENCES.keys()).isdisjoint(names.values())
        is_07 = bool(differs and is_from_07(SavedMap(map_.to_bytes(), map_._limits)))
        self._files |= copies if is_07 else {}
        if missing := [repr(name) for name in dict.fromkeys(names.values()) if name not in self._files]:
            needed = f"the map's external image{'s' * (len(missing) > 1)} {', '.join(missing)}"
            if folder:
                raise OptionError("images", f"{folder} has no PNG file for {needed}")
            raise OptionError("images", f"give the game's mapres folder, to draw {needed}")
        for number, name in names.items():
            if folder and (changed := _tiles_that_would_be_wrong(map_, number)):
                self._loaded[number] = _tileset(folder, is_07, name, changed)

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
