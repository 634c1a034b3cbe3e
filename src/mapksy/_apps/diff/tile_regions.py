"""Finds where two tile layers differ, and which indices were replaced by which."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from mapksy._apps.diff.outline import Tiles

_PATCH, _MOST_PATCHES = 4, 256
"""Changes in neighbouring patches form one region. On a large layer the patches grow, which bounds the work."""
_MOST_PAIRS = 6
_COUNTED_AT_ONCE = 1 << 20
"""`np.bincount` needs 8 bytes of memory for each tile."""
_NO_EDGE = np.iinfo(np.int32).max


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
    both = _corner(map(min, old.array.shape, new.array.shape))
    differs = old.array[both] != new.array[both] if old.array.dtype == new.array.dtype else True
    added, removed = new.filled, old.filled
    was, is_now = removed[both].copy(), added[both].copy()
    added[both] &= ~was
    removed[both] &= ~is_now
    masks = {"added": added, "removed": removed, "changed": differs & (was == is_now)}
    counts = {kind: int(np.count_nonzero(mask)) for kind, mask in masks.items()}
    if not (used := [_cropped(mask) for kind, mask in masks.items() if counts[kind]]):
        return TileChanges(counts, [], [])
    return TileChanges(counts, _regions(used), _index_pairs(old, new, used))


def describe_indices(indices: list[list[int]]) -> str:
    """Returns text such as "; index 0 -> 1 (10 tiles), 1 -> 3", or "" if only flags or other fields changed."""
    texts = [
        f"{old} -> {new}{f' ({count:,} tiles)' * (count > 1)}" for old, new, count in indices if old != new
    ]
    more = f" and {len(texts) - _MOST_PAIRS:,} more" if texts[_MOST_PAIRS:] else ""
    return f"; index {', '.join(texts[:_MOST_PAIRS])}{more}" if texts else ""


def _corner(shape: Iterable[int]) -> tuple[slice, ...]:
    """The slices for a top left corner of this shape."""
    return tuple(map(slice, shape))


def _cropped(mask: Any) -> Any:
    """A mask without the empty rows below it and the empty columns to its right."""
    return mask[_corner(mask.shape[axis] - mask.any(axis=1 - axis)[::-1].argmax() for axis in (0, 1))]


def _index_pairs(old: Tiles, new: Tiles, masks: list[Any]) -> list[list[int]]:
    amounts = Counter[int]()
    for mask in masks:
        pairs = np.zeros(mask.shape, np.uint16)
        for tiles in (old, new):
            indices = tiles.array[tiles.content][_corner(mask.shape)]
            pairs <<= 8
            pairs[_corner(indices.shape)] |= indices
        pairs = pairs[mask]
        for start in range(0, len(pairs), _COUNTED_AT_ONCE):
            counts = np.bincount(pairs[start : start + _COUNTED_AT_ONCE])
            amounts.update({pair: int(counts[pair]) for pair in np.flatnonzero(counts).tolist()})
    return [
        [*divmod(pair, 256), amounts[pair]] for pair in sorted(amounts, key=lambda one: (-amounts[one], one))
    ]


def _regions(masks: list[Any]) -> list[Region]:
    """The rectangle around each group of touching patches, in reading order."""
    last = np.max([mask.shape for mask in masks], axis=0) - 1
    patch = np.maximum(_PATCH, last // _MOST_PATCHES + 1)
    edges = np.full((*(last // patch + 1), 4), _NO_EDGE)
    for found in (_patch_edges(mask, patch) for mask in masks):
        edges[_corner(found.shape)] = np.minimum(edges[_corner(found.shape)], found)
    is_changed = edges[..., 0] != _NO_EDGE
    edges, firsts = edges[is_changed], _first_patches(is_changed)
    np.minimum.at(edges, firsts, edges.copy())
    return list(map(Region._make, abs(edges[np.unique(firsts)]).tolist()))


def _patch_edges(mask: Any, patch: Any) -> Any:
    """The left, top, right and bottom of the changes in each patch. The last two are negative, so `min` joins all."""
    starts = [np.arange(0, length, step) for length, step in zip(mask.shape, patch, strict=True)]
    has_change = [np.logical_or.reduceat(mask, starts[across], across) for across in (1, 0)]
    edges = []
    for sign, axis in product((1, -1), (1, 0)):
        places = np.expand_dims(sign * np.arange(mask.shape[axis], dtype=np.int32), 1 - axis)
        edges.append(np.minimum.reduceat(np.where(has_change[axis], places, _NO_EDGE), starts[axis], axis))
    return np.stack(edges, axis=2)


def _first_patches(is_changed: Any) -> Any:
    """Numbers the changed patches in reading order, and gives each the lowest number in its group."""
    rows, columns = np.nonzero(is_changed)
    firsts = np.arange(len(rows))
    numbers = np.full(np.add(is_changed.shape, 1), -1)  # The extra row and column also serve as index -1.
    numbers[rows, columns] = firsts
    neighbours = numbers[rows[:, None] + (0, 1, 1, 1), columns[:, None] + (1, -1, 0, 1)]
    touching = np.stack([np.nonzero(neighbours >= 0)[0], neighbours[neighbours >= 0]])
    while len((touching := touching[:, touching[0] != touching[1]])[0]):
        np.minimum.at(firsts, touching.max(axis=0), touching.min(axis=0))
        while (firsts != firsts[firsts]).any():
            firsts = firsts[firsts]
        touching = firsts[touching]
    return firsts
