"""Draws a tile layer: the visible tiles are put side by side, and that mosaic is scaled onto the picture."""

from __future__ import annotations

import math

import numpy as np
from PIL import Image

from mapksy._apps.render.plan import Array
from mapksy._apps.render.teeworlds.surface import Surface
from mapksy._apps.render.teeworlds.textures import Texture
from mapksy._work import Unit
from mapksy.teeworlds import TileFlag
from mapksy.teeworlds._arrays import TILE

_MAX_SIDE = 256
_TURNS = TileFlag.FLIP_X | TileFlag.FLIP_Y | TileFlag.ROTATE


class _Axis:
    """The cells of the mosaic along x (0) or y (1). A cell is one tile, or stands for several that are tiny."""

    def __init__(self, surface: Surface, axis: int, tiles: int) -> None:
        low, high = surface.view.region[axis::2]
        self.clip = surface.clip[axis::2]
        self.pixels_in_a_tile = TILE * surface.picture.size[axis] / (high - low)
        stride = max(1, int(0.7 / self.pixels_in_a_tile))  # So that a pixel averages under three cells.
        self._scale = self.pixels_in_a_tile * stride
        start = low / (TILE * stride)
        first = math.floor(start + self.clip[0] / self._scale) - 1
        self._origin = start - first
        cells = first + np.arange(math.ceil(self._origin + self.clip[1] / self._scale) + 1)
        self.tiles = (cells * stride + stride // 2).clip(0, tiles - 1)
        """The tile that each cell shows. Outside the layer its border repeats."""

    def span(self, is_used: Array) -> tuple[range, slice, Array]:
        """The pixels that show the used cells, the cells that those need, and the pixels' ends in those cells."""
        ends = np.flatnonzero(is_used)[[0, -1]] + (0, 1)
        low, high = (ends - self._origin) * self._scale
        pixels = np.clip((np.floor(low) - 1, np.ceil(high) + 1), self.clip[0], self.clip[1]).astype(int)
        source = (pixels / self._scale + self._origin).clip(0, len(self.tiles))
        first = max(math.floor(source[0]) - 1, 0)
        return range(*pixels), slice(first, math.ceil(source[1]) + 1), source - first


def draw_tiles(surface: Surface, tiles: Array, texture: Texture | None, color: Array) -> None:
    """`tiles` are a layer's records, and `color` is RGBA from 0 to 1."""
    across, down = _Axis(surface, 0, tiles.shape[1]), _Axis(surface, 1, tiles.shape[0])
    surface.view.count_drawing(Unit.FILL, len(across.tiles) * len(down.tiles))
    visible = tiles.view(np.uint32).take(down.tiles, axis=0).take(across.tiles, axis=1).view(tiles.dtype)
    is_used = visible["index"] != 0
    if not is_used.any():
        return
    xs, columns, source_x = across.span(is_used.any(axis=0))
    ys, rows, source_y = down.span(is_used.any(axis=1))
    if not (xs and ys):
        return
    side = min(max(round(min(across.pixels_in_a_tile, down.pixels_in_a_tile)), 1), _MAX_SIDE)
    surface.view.count_drawing(
        Unit.TEXTURE, len(xs) * len(ys) + visible[rows, columns].size * side**2, shapes=1
    )
    box = (source_x[0] * side, source_y[0] * side, source_x[1] * side, source_y[1] * side)
    mosaic = _mosaic(visible[rows, columns], texture, color, side)
    layer = mosaic.resize((len(xs), len(ys)), Image.Resampling.BILINEAR, box)
    surface.picture.paste(layer, (xs.start, ys.start), layer)


def _mosaic(tiles: Array, texture: Texture | None, color: Array, side: int) -> Image.Image:
    """The tiles side by side with premultiplied alpha, each `side` pixels wide."""
    codes = (tiles["flags"] & _TURNS).astype(np.intp) << 8 | tiles["index"]
    used = np.flatnonzero(np.bincount(codes.ravel()))
    looks = np.stack([_look(texture, *divmod(code, 256), side) for code in used.tolist()])
    if (color < 1).any():
        looks = (looks * np.append(color[:3] * color[3], color[3]).astype(np.float32) + 0.5).astype(np.uint8)
    numbers = np.zeros(used[-1] + 1, np.intp)
    numbers[used] = range(len(used))
    blocks = looks.view(np.uint32)[..., 0].take(numbers.take(codes), axis=0)
    size = tiles.shape[1] * side, tiles.shape[0] * side
    return Image.frombytes("RGBa", size, np.ascontiguousarray(blocks.swapaxes(1, 2)).data)


def _look(texture: Texture | None, flags: int, index: int, side: int) -> Array:
    if not (index and texture):
        return np.full((side, side, 4), 255 if index else 0, np.uint8)
    pixels = texture.tile(index, side)
    pixels = pixels[:: -1 if flags & TileFlag.FLIP_Y else 1, :: -1 if flags & TileFlag.FLIP_X else 1]
    return np.ascontiguousarray(np.rot90(pixels, -1) if flags & TileFlag.ROTATE else pixels)
