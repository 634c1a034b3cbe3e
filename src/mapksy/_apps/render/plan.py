"""A plan: the flat, format-independent description of a map that each format's `plan` function returns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Color = tuple[int, int, int]
Time = float | datetime
Symbol = Literal["square", "circle", "dot", "diamond", "arrow", "flag", "star"]

START: Color = (60, 220, 100)
CHECKPOINT: Color = (200, 130, 255)
FINISH: Color = (255, 75, 75)

SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
CIRCLE = np.array([(np.cos(at), np.sin(at)) for at in np.arange(48) * np.pi / 24]) / 2


class OptionError(ValueError):
    """An option of a picture is wrong, or does not apply to this map."""

    def __init__(self, option: str, cause: str) -> None:
        super().__init__(option, cause)
        self.option, self.cause = option, cause

    def __str__(self) -> str:
        return f"wrong {self.option}: {self.cause}"


class Key(NamedTuple):
    """An entry of the legend."""

    label: str
    color: Color
    symbol: Symbol = "square"


class Shapes(NamedTuple):
    """Polygons with the same number of corners, drawn in order. Those with NaN or infinite points are skipped."""

    points: Array
    """World units, indexed by polygon, corner and axis. A polygon with fewer corners repeats a corner."""
    colors: ArrayLike
    """RGB or RGBA from 0 to 255: one colour for all polygons, or one for each."""
    outlined: bool = False
    is_backdrop: bool = False
    """Whether these polygons are ignored when the region of the picture is chosen."""
    legend: Mapping[Key, Array | bool] = MappingProxyType({})
    """Legend entries, each with a mask of the polygons that it explains, or True for all of them."""


class Raster(NamedTuple):
    """A layer that has a value at each point of the world, such as a grid of tiles."""

    lookup: Callable[[Array, Array], Array]
    """Takes a row of x and a column of y, and returns an index into `palette` for each point."""
    palette: Array
    """RGBA, in at most 256 rows."""
    legend: Mapping[int, Key]
    """Legend entries, by their index into `palette`."""
    cost: int = 0
    """About how many tests one point takes. A costly raster is sampled at fewer points."""


class Markers(NamedTuple):
    """Symbols that keep their size at any scale. They get a legend entry if any of them is in view."""

    key: Key
    points: Array
    headings: Array | None = None
    """For arrows: radians from the first axis towards the second."""
    texts: Sequence[str] = ()


class Ramp(NamedTuple):
    """A colour scale from `low` to `high`, for heights or for the quantity that `label` names."""

    low: float
    high: float
    colors: Sequence[Color]
    label: str = "height"

    @classmethod
    def over(cls, heights: Array, colors: Sequence[Color]) -> Ramp:
        """The scale from the 5th to the 95th percentile, so that a few far heights do not flatten the others."""
        kept = heights[np.isfinite(heights)]
        if not len(kept):
            return cls(0, 0, colors)
        low, high = np.percentile(kept, 5, method="higher"), np.percentile(kept, 95, method="lower")
        return (
            cls(float(low), float(high), colors)
            if low < high
            else cls(float(kept.min()), float(kept.max()), colors)
        )

    def shade(self, heights: Array) -> Array:
        """The RGB colour of each height."""
        if self.high == self.low:
            return np.tile(np.array(self.colors[len(self.colors) // 2], float), (len(heights), 1))
        stops, known = np.linspace(self.low, self.high, len(self.colors)), np.nan_to_num(heights)
        return np.stack([np.interp(known, stops, one) for one in zip(*self.colors, strict=True)], axis=1)


@dataclass(kw_only=True)
class Plan:
    """Everything that the renderer needs to draw a map. The first axis always points right."""

    title: str = ""
    """If it is empty, the title is the name of the file or of the format."""
    caption: str
    layers: Sequence[Shapes | Raster]
    markers: Sequence[Markers] = ()
    ramp: Ramp | None = None
    axes: str = "xy"
    points_down: bool
    """Whether the second axis points down in the picture."""
    unit: str = "units"
    background: Color = (24, 28, 36)
    extent: Array | None = None
    """Polygons that decide the default region. Without them, the shapes and markers do."""
    margin: float = 0.05
    """The space around the default region, as a fraction of its longer side."""
    span: tuple[float, float] | None = None
    """The first and last time of a timelapse, or None if the format does not change with time."""


def place(outline: Array, centres: Array, sizes: ArrayLike, angles: ArrayLike = 0.0) -> Array:
    """Puts an outline at each centre, scaled, and rotated from the first axis towards the second (in radians)."""
    scaled = outline * np.broadcast_to(sizes, centres.shape)[:, None]
    cos, sin = np.cos(angles).reshape(-1, 1), np.sin(angles).reshape(-1, 1)
    x, y = scaled[..., 0], scaled[..., 1]
    points: Array = np.stack([x * cos - y * sin, x * sin + y * cos], axis=2) + centres[:, None]
    return points


def table(rows: Sequence[Sequence[float]], width: int) -> Array:
    """Rows of numbers as an array that has `width` columns even if there is no row."""
    return np.array(rows, float).reshape(-1, width)


def counted(**counts: int) -> list[str]:
    """Phrases for a caption, such as "1 block" and "1,200 items". A count of 0 is left out."""
    return [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count]


def without_outliers(polygons: Array) -> Array:
    """A mask of the finite polygons that are not outliers.

    Going outwards from the median, outliers are the polygons beyond the first wide gap. The more polygons lie
    beyond a gap, the wider it has to be.
    """
    count = len(polygons)
    if count < 2:
        return np.ones(count, bool)
    middle = np.quantile(polygons[:, 0], 0.5, axis=0, method="nearest")
    reach: Array = np.abs(polygons - middle).max(axis=(1, 2))
    steps = np.sort(reach)
    beyond = np.arange(count - 1, 0, -1) / count
    widths = np.select(
        [beyond <= 0.02, beyond <= 0.1, beyond <= 0.5], [1.5 if count > 1000 else 2.5, 6, 50], np.inf
    )
    gaps = np.flatnonzero((steps[1:] / widths > steps[:-1]) & (steps[:-1] > 0))
    return reach <= float(steps[gaps[0] if len(gaps) else -1])
