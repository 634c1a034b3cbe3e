"""Lays many small pictures, called stamps, over each other, in one frame or in all frames of a timelapse at once.

Each distinct stamp is drawn once and cached. An object that stays for many frames takes one array operation for all of
them, so a timelapse does not repeat the work for each frame.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from mapksy._apps.render.plan import Array, Color
from mapksy._apps.render.viewport import Viewport
from mapksy._work import Unit

_BAND_PIXELS = 4_000_000
"""The frames are made in horizontal bands. This many pixels of all frames together are in memory as floats."""
_CACHE_PIXELS, _BATCH_PIXELS = 30_000_000, 1_000_000
_OVERHEAD = 60
"""The memory of the Python objects for one stamp, as a number of pixels."""


class Stamps(NamedTuple):
    """What to draw, from back to front. Each array has a row for each stamp."""

    boxes: Array
    """The left, top, right and bottom in whole pixels. A box may reach beyond the picture."""
    looks: Array
    """Integers that are equal for two stamps only if `draw` gives the same picture for both."""
    colors: Array
    """The RGB and the opacity that the picture is multiplied by, from 0 to 255."""
    is_additive: Array
    """Whether the stamp adds its light to what lies behind it. Its opacity then counts twice."""
    frames: Array
    """The start and the stop of the frames that show the stamp."""
    draw: Callable[[Array, Array], Array]
    """Takes indices of stamps, and for each a box of the same size, counted from the stamp's top left.

    It returns bytes by stamp, row, column and channel: RGBA with RGB multiplied by alpha.
    """


def composite(
    stamps: Stamps, view: Viewport, count: int, background: Color, fine: int = 1
) -> list[Image.Image]:
    """Returns `count` frames. The stamps are in pixels that are `fine` times smaller than those of `view`."""
    width, height = view.width * fine, view.height * fine
    rows = min(height, max(1, _BAND_PIXELS // (count * width * fine)) * fine)
    pictures = [Image.new("RGB", (view.width, view.height)) for _ in range(count)]
    cache, buffer = _Cache(stamps), np.empty((count, rows, 3 * width), np.float32)
    for top in range(0, height, rows):
        band = buffer[:, : height - top]
        band[:] = np.tile(np.array(background, np.float32), width)
        boxes = stamps.boxes.clip((0, top) * 2, (width, top + band.shape[1]) * 2)
        for batch in _batches(boxes, view):
            layers = cache.layers(batch, boxes[batch] - np.tile(stamps.boxes[batch, :2], 2))
            slices = np.column_stack([stamps.frames[batch], (boxes[batch] - (0, top) * 2) * ((3, 1) * 2)])
            for (keep, add), (start, stop, x0, y0, x1, y1) in zip(layers, slices.tolist(), strict=True):
                target = band[start:stop, y0:y1, x0:x1]
                if keep is None:
                    target += add
                    np.minimum(target, 255, out=target)
                else:
                    target *= keep
                    target += add
        for picture, values in zip(pictures, band, strict=True):
            part = Image.frombytes("RGB", (width, len(values)), np.rint(values, out=values).astype(np.uint8))
            picture.paste(part.reduce(fine) if fine > 1 else part, (0, top // fine))
    return pictures


def _batches(boxes: Array, view: Viewport) -> list[Array]:
    """The indices of the boxes that are not empty, in groups with a bounded number of pixels."""
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    inside = np.flatnonzero(areas)
    view.count_drawing(Unit.STAMP, int(areas.sum()), len(inside))
    groups = (areas[inside] + _OVERHEAD).cumsum() // _BATCH_PIXELS
    return np.split(inside, np.flatnonzero(np.diff(groups)) + 1) if len(inside) else []


class _Cache:
    """Draws the stamps that it has not seen before, and gives stamps their colours."""

    def __init__(self, stamps: Stamps) -> None:
        self._stamps, self._drawn, self._pixels = stamps, dict[bytes, Array](), 0

    def layers(self, indices: Array, parts: Array) -> list[tuple[Array | None, Array]]:
        """For a part of each stamp: the share of the picture behind it to keep (None for all), and what to add."""
        stamps, layers = self._stamps, dict[int, tuple[Array | None, Array]]()
        integers = np.column_stack([parts, stamps.looks[indices]]).astype(np.int32, order="C")
        keys = integers.view(f"V{4 * integers.shape[1]}")[:, 0]
        is_additive, colors = stamps.is_additive[indices], stamps.colors[indices].astype(np.float32) / 255
        tints = colors[:, :3] * np.where(is_additive, colors[:, 3] ** 2, colors[:, 3])[:, None]
        sizes = (parts[:, 2:] - parts[:, :2]) @ (1 << 32, 1)
        order = sizes.argsort()
        for group in np.split(
            order, np.flatnonzero(np.diff(sizes[order])) + 1
        ):  # Equal sizes make one array.
            pixels = self._pictures(keys[group].tolist(), indices[group], parts[group])
            keeps = (1 - pixels[..., -1] * (colors[group, 3, None, None] / 255)).repeat(3, axis=2)
            adds = pixels[..., :3].reshape(keeps.shape) * np.tile(tints[group], pixels.shape[2])[:, None]
            for at, adds_light, keep, add in zip(
                group.tolist(), is_additive[group].tolist(), keeps, adds, strict=True
            ):
                layers[at] = None if adds_light else keep, add
        return [layers[at] for at in range(len(indices))]

    def _pictures(self, keys: list[bytes], indices: Array, parts: Array) -> Array:
        if self._pixels > _CACHE_PIXELS:
            self._drawn, self._pixels = {}, 0
        if new := {key: at for at, key in enumerate(keys) if key not in self._drawn}:
            left, top, right, bottom = parts[0].tolist()
            self._pixels += len(new) * ((right - left) * (bottom - top) + _OVERHEAD)
            chosen = list(new.values())
            self._drawn.update(zip(new, self._stamps.draw(indices[chosen], parts[chosen]), strict=True))
        return np.array([self._drawn[key] for key in keys])
