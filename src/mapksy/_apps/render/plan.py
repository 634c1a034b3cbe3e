"""A map seen flat, in terms that no format owns: what `Document._plan` gives and the renderer draws."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mapksy._limits import spend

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
    """Polygons with equally many corners, drawn in their order. One that is not finite is left out."""

    points: Array
    """World units, by polygon, corner and axis. A polygon with fewer corners repeats one."""
    colors: ArrayLike
    """RGB or RGBA from 0 to 255, for all or for each."""
    outlined: bool = False
    is_backdrop: bool = False
    """Whether the picture is framed without regard to them."""


class Raster(NamedTuple):
    """Something that has a value at each place, such as a layer of tiles."""

    lookup: Callable[[Array, Array], Array]
    """From a row of x and a column of y, to a row of `palette` for each place."""
    palette: Array
    """RGBA, in at most 256 rows."""
    cost: int = 0
    """About how many tests a place takes. The dearer it is, the fewer places are looked up."""


class Markers(NamedTuple):
    """Symbols that keep their size at any scale. They get an entry in the legend if there are any."""

    key: Key
    points: Array
    headings: Array | None = None
    """For arrows: radians from the first axis towards the second."""
    texts: Sequence[str] = ()


class Ramp(NamedTuple):
    """Colours for heights, or for what `label` says."""

    low: float
    high: float
    colors: Sequence[Color]
    label: str = "height"

    @classmethod
    def over(cls, heights: Array, colors: Sequence[Color]) -> Ramp:
        """Spans the heights, apart from strays."""
        kept = heights[np.isfinite(heights)]
        kept = kept[in_company(kept[:, None, None])]
        return cls(float(kept.min()), float(kept.max()), colors) if len(kept) else cls(0, 0, colors)

    def shade(self, heights: Array) -> Array:
        if self.high == self.low:
            return np.tile(np.array(self.colors[len(self.colors) // 2], float), (len(heights), 1))
        stops, known = np.linspace(self.low, self.high, len(self.colors)), np.nan_to_num(heights)
        return np.stack([np.interp(known, stops, one) for one in zip(*self.colors, strict=True)], axis=1)


@dataclass(kw_only=True)
class Plan:
    """The first axis always points right."""

    title: str = ""
    """Without one, the picture takes the name of the file or the format."""
    caption: str
    layers: Sequence[Shapes | Raster]
    markers: Sequence[Markers] = ()
    legend: Sequence[Key] = ()
    ramp: Ramp | None = None
    axes: str = "xy"
    points_down: bool
    """Whether the second axis does."""
    unit: str = "units"
    background: Color = (24, 28, 36)
    extent: Array | None = None
    """Polygons to frame in place of the shapes and markers."""
    margin: float = 0.05
    """Around what is framed, as a part of its longer side."""
    span: tuple[float, float] | None = None
    """The first and last time of a timelapse, or None if the format knows no time."""


def place(outline: Array, centres: Array, sizes: ArrayLike, angles: ArrayLike = 0.0) -> Array:
    """Copies of an outline, or one each: scaled, turned from the first axis towards the second, and moved."""
    spend(0, "the polygons to draw", 64 * len(centres) * outline.shape[-2])
    scaled = outline * np.broadcast_to(sizes, centres.shape)[:, None]
    cos, sin = np.cos(angles).reshape(-1, 1), np.sin(angles).reshape(-1, 1)
    x, y = scaled[..., 0], scaled[..., 1]
    points: Array = np.stack([x * cos - y * sin, x * sin + y * cos], axis=2) + centres[:, None]
    return points


def table(rows: Sequence[Sequence[float]], width: int) -> Array:
    """Rows of numbers as an array that has `width` columns even if there is no row."""
    return np.array(rows, float).reshape(-1, width)


def counted(**counts: int) -> list[str]:
    """Such as "1 block" and "1,200 items", for a caption."""
    return [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count]


def in_company(polygons: Array) -> Array:
    """Which of some finite polygons are no strays.

    Going out from the middle, strays are what lies beyond a wide gap. The more they are, the wider it has to be.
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
