"""Rows of a table as numpy arrays."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mapksy.gdplace._objects import CHUNK_SIZE, COLORS, chunk_name, radians, scale
from mapksy.gdplace._table import Table

RECORD_COLUMNS = ("push_id", "obj_key", "username", "time", "is_placement", "chunk")

# These tables are indexed by a signed byte. They hold exactly the values that `GDObject` computes.
_BYTES = [*range(128), *range(-128, 0)]
_SCALES = np.array([scale(step) for step in _BYTES])
_COSINES = np.array([math.cos(radians(step)) for step in _BYTES])
_SINES = np.array([math.sin(radians(step)) for step in _BYTES])


class Rows:
    """Some rows of a table, in a given order."""

    def __init__(self, table: Table, rows: Sequence[int] | np.ndarray[Any, Any]) -> None:
        self.table, self.numbers = table, np.array(rows, np.int64)
        self.objects = table.object_array(self.numbers)
        self.times = np.frombuffer(table.times, np.int64)[self.numbers]
        self.is_placement = np.frombuffer(table.is_placement, bool)[self.numbers]

    def texts(self, column: Sequence[str | None], selection: Any = slice(None)) -> Any:
        """A text column as an array, with "" for None."""
        rows = self.numbers[selection].tolist()
        return np.fromiter((column[row] or "" for row in rows), object, len(rows))

    def position(self, axis: str) -> Any:
        """The x or y of each row, or NaN for a deletion. With 32-bit floats, a comparison would round its bound."""
        with np.errstate(invalid="ignore"):  # Widening a signalling NaN would warn.
            return np.where(self.is_placement, self.objects[axis].astype(np.float64), np.nan)

    def chunks(self) -> Any:
        """The chunk of each row: as stored for a deletion, and from the position for a placement."""
        names, deletions = self.chunks_of_positions(), ~self.is_placement
        names[deletions] = self.texts(self.table.chunks, deletions)
        return names

    def chunks_of_positions(self, selection: Any = slice(None)) -> Any:
        (xs, x_at), (ys, y_at) = (
            np.unique(np.floor(self.position(axis)[selection] / CHUNK_SIZE) * CHUNK_SIZE, return_inverse=True)
            for axis in "xy"
        )
        pairs, pair_at = np.unique(x_at * len(ys) + y_at, return_inverse=True)
        names = [chunk_name(xs[pair // len(ys)], ys[pair % len(ys)]) for pair in pairs.tolist()]
        return np.array(names, object)[pair_at]

    def in_region(self, left: float, bottom: float, right: float, top: float) -> list[int]:
        x, y = self.position("x"), self.position("y")
        found: list[int] = self.numbers[(left <= x) & (x < right) & (bottom <= y) & (y < top)].tolist()
        return found

    def in_chunk(self, name: str) -> list[int]:
        found: list[int] = self.numbers[self.chunks() == name].tolist()
        return found

    def columns(self) -> dict[str, Any]:
        table, objects = self.table, self.objects
        texts = self.texts(table.push_ids), self.texts(table.keys), self.texts(table.usernames)
        columns = dict(
            zip(RECORD_COLUMNS, (*texts, self.times, self.is_placement, self.chunks()), strict=True)
        )
        for name in objects.dtype.names:
            if name in COLORS:
                for part in objects.dtype[name].names:
                    values = objects[name][part]
                    columns[f"{name.removesuffix('_color')}_{part}"] = (
                        values == 1 if part == "blending" else values.copy()
                    )
            else:
                columns[name] = self.position(name) if name in ("x", "y") else objects[name].copy()
        for name, values in zip(("ix", "iy", "jx", "jy"), matrices(objects), strict=True):
            columns[name] = np.where(self.is_placement, values, np.nan)
        return columns


def matrices(objects: Any) -> list[Any]:
    """The arrays `ix`, `iy`, `jx` and `jy` of an array of objects."""
    return [
        _SCALES[objects[f"{axis}_scale_exp"]] * table[objects[f"{axis}_angle"]]
        for axis in "xy"
        for table in (_COSINES, _SINES)
    ]
