"""Which part of the world a picture shows, and how that part maps to pixels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mapksy._apps.render.plan import Array, Plan, Shapes, without_outliers
from mapksy._work import Unit, spend

Region = tuple[float, float, float, float]
"""The lowest x and y, then the highest x and y, in world units."""

FARTHEST = 1e15
"""Coordinates beyond this are never framed, so that their sums and products stay finite."""
_COUNTED_PIXELS = 1200 * 1200
"""The largest picture of the default size."""


class Viewport(NamedTuple):
    """A region of the world on a grid of pixels."""

    region: Region
    width: int
    height: int
    points_down: bool
    """Whether the world's second axis points down in the picture."""

    @classmethod
    def fitting(cls, region: Region, size: int, points_down: bool) -> Viewport:
        """The viewport with square pixels whose longer side has `size` of them."""
        across, down = region[2] - region[0], region[3] - region[1]
        scale = size / max(across, down)
        return cls(region, max(1, round(across * scale)), max(1, round(down * scale)), points_down)

    def scaled(self, factor: float) -> Viewport:
        """The same region with `factor` times as many pixels on each side."""
        return self._replace(width=math.ceil(self.width * factor), height=math.ceil(self.height * factor))

    def count_drawing(self, unit: Unit, pixels: float, shapes: int = 0) -> None:
        """Counts the work of drawing. A large picture counts as one of the default size, since the user chose it."""
        spend(unit, shapes, pixels * min(1, _COUNTED_PIXELS / (self.width * self.height)))

    def pixels(self, points: Array) -> Array:
        """Converts world points, with x and y on the last axis, to pixel coordinates."""
        x0, y0, x1, y1 = self.region
        top, bottom = (y0, y1) if self.points_down else (y1, y0)
        pixels: Array = (points - (x0, top)) * (self.width / (x1 - x0), self.height / (bottom - top))
        return pixels

    def corners(self, polygons: Array) -> Array:
        """The whole pixels to give Pillow for polygons. It fills both ends of a span, so they are made smaller."""
        pixels = self.pixels(polygons).clip(-1e6, 1e6)  # Pillow counts in 32 bits.
        corners: Array = np.floor(pixels - (pixels - pixels.mean(axis=1, keepdims=True)).clip(-0.499, 0.499))
        return corners.astype(int)

    def centres(self) -> tuple[Array, Array]:
        """The world's x at the centre of each pixel column, and its y at the centre of each row."""
        x0, y0, x1, y1 = self.region
        rows = y0 + (np.arange(self.height) + 0.5) * (y1 - y0) / self.height
        columns = x0 + (np.arange(self.width) + 0.5) * (x1 - x0) / self.width
        return columns, rows if self.points_down else rows[::-1]


def bounding_boxes(polygons: Array) -> Array:
    """The lowest and the highest corner of each polygon. This loop is several times faster than `min`."""
    corners = list(polygons.swapaxes(0, 1))
    low, high = corners[0].copy(), corners[0].copy()
    for corner in corners[1:]:
        np.minimum(low, corner, out=low)
        np.maximum(high, corner, out=high)
    return np.stack([low, high], axis=1)


def touches(boxes: Array, region: Region) -> Array:
    """For each bounding box, whether it is finite and overlaps the region."""
    overlaps = ((boxes[:, 1] >= region[:2]) & (boxes[:, 0] <= region[2:])).all(axis=1)
    return np.asarray(overlaps & np.isfinite(boxes).all(axis=(1, 2)))


def frame(plans: Sequence[Plan]) -> tuple[Region, int]:
    """The region that shows the whole map, and the number of outliers that lie outside it."""
    layers = [layer for plan in plans for layer in plan.layers]
    parts = [layer.points for layer in layers if isinstance(layer, Shapes) and not layer.is_backdrop]
    parts += [markers.points[:, None] for plan in plans for markers in plan.markers]
    parts = [plan.extent for plan in plans if plan.extent is not None] or parts
    boxes = np.concatenate([np.empty((0, 2, 2)), *map(bounding_boxes, parts)])
    kept = boxes[(abs(boxes) < FARTHEST).all(axis=(1, 2))]
    kept = kept[without_outliers(kept)]
    if not len(kept):
        return (-8, -5, 8, 5), len(boxes)
    low, high = kept[:, 0].min(axis=0), kept[:, 1].max(axis=0)
    longest = max((high - low).max(), abs(kept).max() * 1e-6)
    longest = longest if longest > 1e-6 else 10.0
    shortest = longest / 6 if (high > low).any() else longest
    half = np.maximum(high - low, shortest) / 2 + longest * plans[0].margin
    low, high = (low + high) / 2 - half, (low + high) / 2 + half
    shown = ((boxes[:, 1] >= low) & (boxes[:, 0] <= high)).all(axis=1)
    return (float(low[0]), float(low[1]), float(high[0]), float(high[1])), int((~shown).sum())
