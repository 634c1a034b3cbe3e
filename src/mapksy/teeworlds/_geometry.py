"""Finds the tile or quad that covers a point. docs/reference/teeworlds.md has the rules.

The tests accept numbers and arrays alike, so single and bulk lookups share their rules.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import hypot
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mapksy.teeworlds._arrays import TILE, UNIT
from mapksy.teeworlds._motion import Motion, Point

MAX_TILE_INDEX = 128
_CHUNK = 1 << 16
"""Points that are looked up together. Their temporary arrays fit a processor's cache."""

Box = tuple[float, float, float, float]


def _side(a: Point, b: Point, x: Any, y: Any) -> Any:
    return (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])


class Quad(NamedTuple):
    """A quad in world units and seconds. `motion` is its position envelope, or None if that has no points."""

    corners: list[Point]
    pivot: Point
    zone_index: int
    motion: Motion | None
    time_offset: float
    box: Box
    """A rectangle that contains the quad at all times. Points outside it skip the full test."""

    def covers(self, x: Any, y: Any, time: Any, as_drawn: bool) -> Any:
        a, b, c, d = self.corners
        # Taken before the quad moves, so that rounding cannot give a flat triangle an area.
        first, second = _side(a, b, *c), _side(b, c, *d)
        if self.motion:
            now = time + self.time_offset if as_drawn else time
            a, b, c, d = self.motion.move(self.corners, self.pivot, now, as_drawn, is_zone=True)
        diagonal, hit = _side(b, c, x, y), False
        if first:
            hit |= (
                (diagonal * first >= 0) & (_side(a, b, x, y) * first >= 0) & (_side(c, a, x, y) * first >= 0)
            )
        if second:
            hit |= (
                (diagonal * second >= 0)
                & (_side(c, d, x, y) * second > 0)
                & (_side(d, b, x, y) * second >= 0)
            )
        return hit

    def may_cover(self, x: Any, y: Any) -> Any:
        left, top, right, bottom = self.box
        return (x >= left) & (x <= right) & (y >= top) & (y <= bottom)


def _box(xs: list[float], ys: list[float], pivot: Point, dx: float, dy: float, turn: float) -> Box:
    if turn:
        dx = dy = hypot(dx, dy) + max(hypot(x - pivot[0], y - pivot[1]) for x, y in zip(xs, ys, strict=True))
        xs, ys = [pivot[0]], [pivot[1]]
    return min(xs) - dx - 1, min(ys) - dy - 1, max(xs) + dx + 1, max(ys) + dy + 1


def read_quads(quads: NDArray[Any], motions: Mapping[int, Motion]) -> list[Quad]:
    """Converts quad records. `motions` has their position envelopes by number, except those without points."""
    columns = [quads[name][axis] / UNIT for name in ("corners", "pivot") for axis in "xy"]
    columns += [quads["color_offset"], quads["position_envelope"], quads["position_offset"] / 1000]
    found = []
    for xs, ys, x, y, index, number, offset in zip(*(column.tolist() for column in columns), strict=True):
        motion = motions.get(number)
        box = _box(xs, ys, (x, y), *(motion.reach if motion else (0, 0, 0)))
        found.append(Quad(list(zip(xs, ys, strict=True)), (x, y), index, motion, offset, box))
    return found


Shape = Quad | NDArray[np.uint8]
"""A quad, or the indices of a tile layer."""


def index_at_point(shapes: Sequence[Shape], x: float, y: float, time: float, as_drawn: bool) -> int:
    if x != x or y != y:
        return 0
    for shape in reversed(shapes):
        if isinstance(shape, Quad):
            left, top, right, bottom = shape.box
            if left <= x <= right and top <= y <= bottom and shape.covers(x, y, time, as_drawn):
                return shape.zone_index
        else:
            height, width = shape.shape
            row, column = (y + 0.5) / TILE, (x + 0.5) / TILE
            row = 0 if row < 0 else int(row) if row < height else height - 1
            column = 0 if column < 0 else int(column) if column < width else width - 1
            if 0 < (index := shape.item(row, column)) <= MAX_TILE_INDEX:
                return index
    return 0


def index_at_points(
    shapes: Sequence[Shape], x: ArrayLike, y: ArrayLike, time: ArrayLike, as_drawn: bool
) -> NDArray[np.int32]:
    arrays = np.broadcast_arrays(*(np.asarray(one, np.float64) for one in (x, y, time)))
    all_xs, all_ys, all_times = (array.reshape(-1) for array in arrays)
    result = np.zeros(len(all_xs), np.int32)
    for start in range(0, len(result), _CHUNK):
        xs, ys, times, found = (
            array[start : start + _CHUNK] for array in (all_xs, all_ys, all_times, result)
        )
        for shape in shapes:
            if not isinstance(shape, Quad):
                _look_up_tiles(shape, xs, ys, found)
            elif len(near := np.flatnonzero(shape.may_cover(xs, ys))):
                now = times[near] if np.ndim(time) else times[0]
                found[near[np.flatnonzero(shape.covers(xs[near], ys[near], now, as_drawn))]] = (
                    shape.zone_index
                )
    return result.reshape(arrays[0].shape)


def _look_up_tiles(indices: NDArray[np.uint8], xs: Any, ys: Any, found: NDArray[np.int32]) -> None:
    def cells(places: Any, size: int) -> Any:
        """Equals rounding and then dividing, since values below 0 are clamped. `fmax` turns NaN into 0."""
        shifted = np.fmax(places + 0.5, 0)
        return np.minimum(shifted, TILE * size - 1, out=shifted).astype(np.intp) // TILE

    height, width = indices.shape
    index = indices.reshape(-1)[cells(ys, height) * width + cells(xs, width)]
    is_hit = (index > 0) & (index <= MAX_TILE_INDEX) & (xs == xs) & (ys == ys)
    found *= ~is_hit
    found += index * is_hit
