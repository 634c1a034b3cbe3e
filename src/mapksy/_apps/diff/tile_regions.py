"""Finds where two tile layers differ, and which indices were replaced by which."""

from __future__ import annotations

from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mapksy._apps.diff.outline import Tiles
from mapksy._work import Unit, spend

_PATCH, _MOST_PATCHES = 4, 256
"""Changes in neighbouring patches form one region. On a large layer the patches grow, which bounds the work."""
_MOST_PAIRS = 6


class Region(NamedTuple):
    """A rectangle in tile coordinates, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int

    def __str__(self) -> str:
        first, last = f"({self.left}, {self.top})", f"({self.right}, {self.bottom})"
        return first if first == last else f"{first}-{last}"


class TileChanges(NamedTuple):
    counts: dict[str, int]
    """How many tiles were "added", "removed" and "changed"."""
    regions: list[Region]
    indices: list[list[int]]
    """[old index, new index, number of tiles] for each pair that occurs, the most frequent first."""


def compare(old: Tiles, new: Tiles) -> TileChanges:
    """Compares two layers. If their sizes differ, they share the top left corner and are empty beyond their edges."""
    if old.mark == new.mark and old.array.dtype == new.array.dtype:
        return TileChanges({}, [], [])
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
    pairs, amounts = np.unique(256 * _indices_at(old, xs, ys) + _indices_at(new, xs, ys), return_counts=True)
    indices = [[*divmod(int(pairs[at]), 256), int(amounts[at])] for at in np.argsort(-amounts, kind="stable")]
    return TileChanges(counts, _regions(xs, ys) if len(xs) else [], indices)


def describe_indices(indices: list[list[int]]) -> str:
    """Returns text such as "; index 0 -> 1 (10 tiles), 1 -> 3", or "" if only flags or other fields changed."""
    texts = [
        f"{old} -> {new}{f' ({count:,} tiles)' * (count > 1)}" for old, new, count in indices if old != new
    ]
    more = f" and {len(texts) - _MOST_PAIRS:,} more" if texts[_MOST_PAIRS:] else ""
    return f"; index {', '.join(texts[:_MOST_PAIRS])}{more}" if texts else ""


def _indices_at(tiles: Tiles, xs: Any, ys: Any) -> Any:
    indices, is_inside = (
        np.zeros(len(xs), np.uint16),
        (ys < tiles.array.shape[0]) & (xs < tiles.array.shape[1]),
    )
    indices[is_inside] = tiles.array[tiles.content][ys[is_inside], xs[is_inside]]
    return indices


def _regions(xs: Any, ys: Any) -> list[Region]:
    columns, rows = (axis // max(_PATCH, int(axis.max()) // _MOST_PATCHES + 1) for axis in (xs, ys))
    labels = np.zeros((_MOST_PATCHES, _MOST_PATCHES), np.intp)
    labels[rows, columns] = 1
    patches = [(row, column) for row, column in np.argwhere(labels).tolist()]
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
