"""Chooses the default region and the time span of a picture. Both views use it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import datetime

import numpy as np

from mapksy._apps.render.plan import Array, OptionError, Time
from mapksy.teeworlds import Map
from mapksy.teeworlds._arrays import TILE

_MARGIN = 4
"""Tiles of repeated border that stay in the picture."""
_RIM = 5
"""The thickest line along a layer's edge, such as a row of death tiles, that does not count as content."""


def seconds(time: Time | None) -> float:
    """Validates the `time` option, which defaults to 0."""
    if isinstance(time, datetime):
        raise OptionError("time", "a Teeworlds map counts it in seconds, not as a date")
    return time or 0.0


def longest_period(map_: Map, envelopes: Collection[int]) -> float:
    """The seconds after which the longest of these envelopes repeats. Numbers that do not exist are ignored."""
    used = (envelope for number, envelope in enumerate(map_.envelopes) if number in envelopes)
    return max([0, *(int(one.points["time"][-1]) for one in used if len(one.points) > 1)]) / 1000


def content_box(grids: Sequence[Array], points: Array) -> Array:
    """The lowest and highest corner, in world units, of the last grid without its repeated border.

    The border is the outer rows and columns that are all alike in every grid. The box also keeps those of the
    `points` (in world units) that lie inside the last grid.
    """
    bounds = []
    for axis, lines in enumerate(([grid.T for grid in grids], grids)):
        size = len(lines[-1])
        changes = [np.flatnonzero((one[1:] != one[:-1]).any(axis=1)[: size - 1]) + 1 for one in lines]
        edges, cells = _without_rim(np.concatenate(changes), size), points[:, axis] // TILE
        if len(edges):
            cells = cells[(cells >= 0) & (cells < size)]
            edges = np.concatenate([edges, cells, cells + 1])
            bounds.append((max(edges.min() - _MARGIN, 0), min(edges.max() + _MARGIN, size)))
        else:
            bounds.append((0, size))
    return np.multiply(bounds, float(TILE)).T


def _without_rim(changes: Array, size: int) -> Array:
    """Drops the changes near an edge if a long stretch of equal rows separates them from the others."""
    inner = changes[(changes > _RIM) & (changes < size - _RIM)]
    if not len(inner):
        return changes
    gap = max(size / 5, 20)
    low = inner.min() if inner.min() > gap else 0
    high = inner.max() if size - inner.max() > gap else size
    kept: Array = changes[(changes >= low) & (changes <= high)]
    return kept
