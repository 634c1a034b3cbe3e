"""Where animated things are, and which tile or quad covers a point. docs/reference/teeworlds.md has the rules.

Most functions take numbers or arrays alike, so that single lookups and bulk ones share their rules.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import hypot
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope

TILE = 32
UNIT = 1024
"""Stored steps in a world unit."""
MAX_TILE_INDEX = 128

_CURVE = TeeworldsEnvelope.Curve
_WEIGHTS: dict[int, Callable[[Any], Any]] = {
    _CURVE.step: lambda u: 0 * u,
    _CURVE.slow: lambda u: u * u * u,
    _CURVE.fast: lambda u: 1 - (1 - u) * (1 - u) * (1 - u),
    _CURVE.smooth: lambda u: u * u * (3 - 2 * u),
}
_CHUNK = 1 << 16
"""Points that are looked up together. Their temporary arrays fit a processor's cache."""

Point = tuple[Any, Any]
Box = tuple[float, float, float, float]


def evaluate(points: NDArray[Any], time: ArrayLike, as_drawn: bool) -> NDArray[np.float64]:
    """An envelope's values at `time` seconds. They are NaN where the time is not finite."""
    seconds = np.asarray(time, np.float64)
    times, values = points["time"].astype(np.float64), points["values"] / UNIT
    if len(points) < 2 or times[-1] <= 0:
        return np.full((*seconds.shape, values.shape[1]), values[-1] if len(points) else 0, np.float64)
    with np.errstate(invalid="ignore", over="ignore"):
        now = seconds.ravel() * 1000
        now -= np.floor(now / times[-1]) * times[-1]
    # At a point's own time the server is still in the pair before it, and the client already in the next.
    after = np.maximum.accumulate(times)[1:-1].searchsorted(now, "right" if as_drawn else "left") + 1
    before = after - 1
    length = times[after] - times[before]
    u = np.divide(now - times[before], length, out=np.ones_like(now), where=length > 0)
    curves, weight = points["curve"][before], u
    for curve in _WEIGHTS.keys() & set(points["curve"][:-1].tolist()):
        weight = np.where(curves == curve, _WEIGHTS[curve](u), weight)
    result: NDArray[np.float64] = (values[1:] - values[:-1]).take(before, axis=0) * weight[:, None]
    result += values.take(before, axis=0)
    if as_drawn and (bent := (curves == _CURVE.bezier) & (length > 0)).any():
        result[bent] = _bezier(points[before[bent]], points[after[bent]], now[bent])
    if times[0] > 0:
        result[now < times[0]] = values[-1]
    result[np.isnan(now)] = np.nan
    return result.reshape(*seconds.shape, values.shape[1])


def _bezier(before: NDArray[Any], after: NDArray[Any], now: NDArray[Any]) -> Any:
    """With its handles kept between the two points, a curve's time never falls, so bisection finds the place."""

    def cubic(a: Any, b: Any, c: Any, d: Any, s: Any) -> Any:
        r = 1 - s
        return r * r * (a * r + 3 * b * s) + s * s * (3 * c * r + d * s)

    start, end = (one["time"].astype(np.float64)[:, None] for one in (before, after))
    leaving = np.clip(start + before["handles"]["out_time"], start, end)
    arriving = np.clip(end + after["handles"]["in_time"], start, end)
    s, step = np.full(leaving.shape, 0.5), 0.25
    while step > 1e-10:
        s += np.where(cubic(start, leaving, arriving, end, s) < now[:, None], step, -step)
        step /= 2
    first, last = before["values"] / UNIT, after["values"] / UNIT
    out_value, in_value = before["handles"]["out_value"] / UNIT, after["handles"]["in_value"] / UNIT
    return cubic(first, first + out_value, last + in_value, last, s)


def move(points: Sequence[Point], pivot: Point, values: NDArray[Any], shifts_first: bool) -> list[Point]:
    """Applies a position envelope's values. A server turns a zone's shift along with its corners."""
    dx, dy, degrees = values[:3].tolist() if values.ndim == 1 else np.moveaxis(values, -1, 0)[:3]
    if not np.any(degrees):
        return [(x + dx, y + dy) for x, y in points]
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    if shifts_first:
        dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
    px, py = pivot
    return [
        (px + dx + (x - px) * cos - (y - py) * sin, py + dy + (x - px) * sin + (y - py) * cos)
        for x, y in points
    ]


def _side(a: Point, b: Point, x: Any, y: Any) -> Any:
    return (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])


class Quad(NamedTuple):
    """In world units and seconds. `points` are those of its position envelope, if it has any."""

    corners: list[Point]
    pivot: Point
    zone_index: int
    points: NDArray[Any] | None
    time_offset: float
    box: Box
    """Holds the quad at all times, and so spares most points the full test."""

    def covers(self, x: Any, y: Any, time: Any, as_drawn: bool) -> Any:
        a, b, c, d = self.corners
        # Taken before the quad moves, so that rounding cannot give a flat triangle an area.
        first, second = _side(a, b, *c), _side(b, c, *d)
        if self.points is not None:
            values = evaluate(self.points, time + self.time_offset if as_drawn else time, as_drawn)
            a, b, c, d = move(self.corners, self.pivot, values, shifts_first=not as_drawn)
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


def _reach(points: NDArray[Any]) -> list[float]:
    """The most that an envelope shifts in x and y, and turns. A bezier curve stays within its handles."""
    handles = points["handles"]
    bulge = np.maximum(np.abs(handles["in_value"] / UNIT), np.abs(handles["out_value"] / UNIT))
    return list((np.abs(points["values"] / UNIT) + bulge).max(axis=0)[:3].tolist())


def _box(xs: list[float], ys: list[float], pivot: Point, dx: float, dy: float, turn: float) -> Box:
    if turn:
        dx = dy = hypot(dx, dy) + max(hypot(x - pivot[0], y - pivot[1]) for x, y in zip(xs, ys, strict=True))
        xs, ys = [pivot[0]], [pivot[1]]
    return min(xs) - dx - 1, min(ys) - dy - 1, max(xs) + dx + 1, max(ys) + dy + 1


def read_quads(quads: NDArray[Any], envelopes: Mapping[int, NDArray[Any]]) -> list[Quad]:
    """`envelopes` has the points, by number, of those that the quads use and that have any."""
    reaches = {number: _reach(points) for number, points in envelopes.items()}
    columns = [quads[name][axis] / UNIT for name in ("corners", "pivot") for axis in "xy"]
    columns += [quads["color_offset"], quads["position_envelope"], quads["position_offset"] / 1000]
    found = []
    for xs, ys, x, y, index, number, offset in zip(*(column.tolist() for column in columns), strict=True):
        box = _box(xs, ys, (x, y), *reaches.get(number, (0, 0, 0)))
        found.append(Quad(list(zip(xs, ys, strict=True)), (x, y), index, envelopes.get(number), offset, box))
    return found


Shape = Quad | NDArray[np.uint8]
"""A quad, or the indices of a tile layer."""


def index_at_point(shapes: Sequence[Shape], x: float, y: float, time: float, as_drawn: bool) -> int:
    if x != x or y != y:
        return 0
    for shape in reversed(shapes):
        if isinstance(shape, Quad):
            if shape.may_cover(x, y) and shape.covers(x, y, time, as_drawn):
                return shape.zone_index
        else:
            row, column = (
                int(min(max((at + 0.5) / TILE, 0), size - 1))
                for at, size in zip((y, x), shape.shape, strict=True)
            )
            if 0 < (index := int(shape[row, column])) <= MAX_TILE_INDEX:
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
        """Rounding and then dividing gives this, since all below 0 is clamped. `fmax` takes NaN to 0."""
        shifted = np.fmax(places + 0.5, 0)
        return np.minimum(shifted, TILE * size - 1, out=shifted).astype(np.intp) // TILE

    height, width = indices.shape
    index = indices.reshape(-1)[cells(ys, height) * width + cells(xs, width)]
    is_hit = (index > 0) & (index <= MAX_TILE_INDEX) & (xs == xs) & (ys == ys)
    found *= ~is_hit
    found += index * is_hit
