"""Evaluates envelopes, and moves points along them. docs/reference/teeworlds.md has the rules."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.teeworlds._arrays import UNIT

_CURVE = TeeworldsEnvelope.Curve
_WEIGHTS: dict[int, Callable[[Any], Any]] = {
    _CURVE.step: lambda u: 0 * u,
    _CURVE.slow: lambda u: u * u * u,
    _CURVE.fast: lambda u: 1 - (1 - u) * (1 - u) * (1 - u),
    _CURVE.smooth: lambda u: u * u * (3 - 2 * u),
}

Point = tuple[Any, Any]


def evaluate(points: NDArray[Any], time: ArrayLike, as_drawn: bool) -> NDArray[np.float64]:
    """Returns an envelope's values at `time` seconds. They are NaN where the time is not finite."""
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
    """Solves the curve by bisection. Its time never decreases, since the handles are clamped between the points."""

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


class Motion:
    """A snapshot of a position envelope that has at least one point."""

    def __init__(self, points: NDArray[Any]) -> None:
        self._points, handles = points.copy(), points["handles"]
        self._times, self._curves = points["time"].tolist(), points["curve"].tolist()
        self._passed = np.maximum.accumulate(points["time"])[1:-1].tolist()
        self._values = (points["values"][:, :3] / UNIT).tolist()
        bulge = np.maximum(np.abs(handles["in_value"] / UNIT), np.abs(handles["out_value"] / UNIT))
        self.reach: list[float] = (np.abs(points["values"] / UNIT) + bulge).max(axis=0)[:3].tolist()
        """The largest shift in x and y, and the largest angle. A bezier curve stays within its handles."""

    def _at(self, time: Any, as_drawn: bool) -> Any:
        """Gives the same values as `evaluate`, but is ten times as fast for a single time."""
        times, values = self._times, self._values
        if len(times) < 2 or times[-1] <= 0:
            return values[-1]
        if isinstance(time, float) and math.isfinite(now := time * 1000):
            if (now := now - math.floor(now / times[-1]) * float(times[-1])) < times[0]:
                return values[-1]
            at = (bisect_right if as_drawn else bisect_left)(self._passed, now)
            if not as_drawn or self._curves[at] != _CURVE.bezier:
                length, weigh = times[at + 1] - times[at], _WEIGHTS.get(self._curves[at], float)
                weight = weigh((now - times[at]) / length if length > 0 else 1.0)
                return [
                    (end - start) * weight + start
                    for start, end in zip(values[at], values[at + 1], strict=True)
                ]
        found = evaluate(self._points, time, as_drawn)
        return found[:3].tolist() if found.ndim == 1 else np.moveaxis(found, -1, 0)[:3]

    def move(
        self, points: Sequence[Point], pivot: Point, time: Any, as_drawn: bool, is_zone: bool
    ) -> list[Point]:
        """Returns the points at `time` seconds. For a zone, a server also rotates the shift."""
        dx, dy, degrees = self._at(time, as_drawn)
        if not self.reach[2]:
            return [(x + dx, y + dy) for x, y in points]
        library: Any = math if isinstance(degrees, float) else np
        cos, sin = library.cos(library.radians(degrees)), library.sin(library.radians(degrees))
        if is_zone and not as_drawn:
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        px, py = pivot
        return [
            (px + dx + (x - px) * cos - (y - py) * sin, py + dy + (x - px) * sin + (y - py) * cos)
            for x, y in points
        ]
