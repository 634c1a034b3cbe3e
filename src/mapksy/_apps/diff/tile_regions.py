"""Where two tile layers differ."""

from __future__ import annotations

from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mapksy._apps.diff.outline import Tiles
from mapksy._work import Unit, spend

_PATCH, _MOST_PATCHES = 4, 256
"""Changes in patches that touch are one region. Patches grow on a large layer, which bounds the work."""


class Region(NamedTuple):
    """Tile coordinates, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int

    def __str__(self) -> str:
        first, last = f"({self.left}, {self.top})", f"({self.right}, {self.bottom})"
        return first if first == last else f"{first}-{last}"


class TileChanges(NamedTuple):
    counts: dict[str, int]
    """Of the tiles that were added, removed and changed."""
    regions: list[Region]


def compare(old: Tiles, new: Tiles) -> TileChanges:
    """Layers of different sizes share their top left corner, and are empty beyond their edges."""
    if old.mark == new.mark and old.array.dtype == new.array.dtype:
        return TileChanges({}, [])
    height, width = map(min, old.array.shape, new.array.shape)
    both = np.s_[:height, :width]
    differs = old.array[both] != new.array[both] if old.array.dtype == new.array.dtype else True
    added, removed = new.filled, old.filled
    was, is_now = removed[both].copy(), added[both].copy()
    added[both] &= ~was
    removed[both] &= ~is_now
    masks = {"added": added, "removed": removed, "changed": differs & (was == is_now)}
    spend(Unit.SLOW_BYTE, sum(map(np.count_nonzero, masks.values())))
    points = [np.nonzero(mask) for mask in masks.values()]
    counts = {kind: len(ys) for kind, (ys, _) in zip(masks, points, strict=True)}
    ys, xs = (np.concatenate(axis) for axis in zip(*points, strict=True))
    return TileChanges(counts, _regions(xs, ys) if len(xs) else [])


def _regions(xs: Any, ys: Any) -> list[Region]:
    columns, rows = (axis // max(_PATCH, int(axis.max()) // _MOST_PATCHES + 1) for axis in (xs, ys))
    labels = np.zeros((_MOST_PATCHES, _MOST_PATCHES), np.intp)
    labels[rows, columns] = 1
    patches = [(row, column) for row, column in np.argwhere(labels).tolist()]
    spend(Unit.ROW, len(patches))
    unseen, count = set(patches), 0
    for start in patches:
        if start not in unseen:
            continue
        unseen.remove(start)
        waiting = [start]
        while waiting:
            row, column = waiting.pop()
            labels[row, column] = count
            near = unseen.intersection(product(range(row - 1, row + 2), range(column - 1, column + 2)))
            unseen -= near
            waiting += near
        count += 1
    label = labels[rows, columns]
    edges = []
    for pick, axis in product((np.minimum, np.maximum), (xs, ys)):
        edge = np.zeros(count, np.intp)
        edge[label] = axis
        pick.at(edge, label, axis)
        edges.append(edge.tolist())
    return list(map(Region, *edges))
