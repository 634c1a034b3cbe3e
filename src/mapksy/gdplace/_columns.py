"""Rows of a table as numpy arrays."""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np

from mapksy.gdplace._objects import CHUNK_SIZE, COLORS, chunk_name, radians, scale
from mapksy.gdplace._table import Table

RECORD_COLUMNS = ("push_id", "obj_key", "username", "time", "is_placement", "chunk")
_HASH_BITS = sys.hash_info.width

# Indexed by a signed byte. They hold what `GDObject` computes, to the last bit.
_BYTES = [*range(128), *range(-128, 0)]
_SCALES = np.array([scale(step) for step in _BYTES])
_COSINES = np.array([math.cos(radians(step)) for step in _BYTES])
_SINES = np.array([math.sin(radians(step)) for step in _BYTES])


def grouped(column: Sequence[str | None], rows: Any) -> tuple[Any, Any]:
    """The places in `rows` with equal texts side by side and in their order, and whether each repeats the last."""
    # Texts are taken as equal if their 64-bit hashes are. Narrower ones collide, so a slower dict numbers them.
    codes = map(hash, column) if _HASH_BITS >= 64 else map(dict[object, int]().setdefault, column, count())
    hashes = np.fromiter(codes, np.int64, len(column))[rows]
    order = hashes.argsort()
    is_repeat = np.zeros(len(order), bool)
    is_repeat[1:] = np.diff(hashes[order]) == 0
    # A stable sort would take four times as long.
    return np.sort((~is_repeat).cumsum() << 32 | order) & 0xFFFFFFFF, is_repeat


def standing(table: Table, rows: Sequence[int]) -> list[int]:
    """The placements that no later row replaces or deletes, in the order in which their objects appeared."""
    numbers = np.array(rows, np.int64)
    order, is_repeat = grouped(table.keys, numbers)
    is_placement = np.frombuffer(table.is_placement, bool)[numbers[order]]
    stays = is_placement & ~np.roll(is_repeat, -1)
    replaces = is_repeat & np.roll(is_placement, 1)
    appeared = np.maximum.accumulate(np.where(replaces, 0, np.arange(len(order))))
    by_time = np.full(len(order), -1)
    by_time[order[appeared[stays]]] = numbers[order[stays]]
    found: list[int] = by_time[by_time >= 0].tolist()
    return found


class Rows:
    """Some rows of a table, in a given order."""

    def __init__(self, table: Table, rows: Sequence[int] | np.ndarray[Any, Any]) -> None:
        self.table, self.numbers = table, np.array(rows, np.int64)
        self.objects = table.object_array(self.numbers)
        self.times = np.frombuffer(table.times, np.int64)[self.numbers]
        self.is_placement = np.frombuffer(table.is_placement, bool)[self.numbers]

    def texts(self, column: Sequence[str | None], places: Any = slice(None)) -> Any:
        rows = self.numbers[places].tolist()
        return np.fromiter([column[row] or "" for row in rows], object, len(rows))

    def position(self, axis: str) -> Any:
        """As 64-bit floats, so that comparing with a bound does not round the bound. NaN for deletions."""
        with np.errstate(invalid="ignore"):  # Widening a signalling NaN would warn.
            return np.where(self.is_placement, self.objects[axis].astype(np.float64), np.nan)

    def chunks(self) -> Any:
        """What a deletion says, and what a placement's position gives."""
        names, deletions = self.chunks_of_positions(), ~self.is_placement
        names[deletions] = self.texts(self.table.chunks, deletions)
        return names

    def chunks_of_positions(self, places: Any = slice(None)) -> Any:
        (xs, x_at), (ys, y_at) = (
            np.unique(np.floor(self.position(axis)[places] / CHUNK_SIZE) * CHUNK_SIZE, return_inverse=True)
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
        for letter, axis in (("i", "x"), ("j", "y")):
            length = np.where(self.is_placement, _SCALES[columns[f"{axis}_scale_exp"]], np.nan)
            columns[f"{letter}x"] = length * _COSINES[columns[f"{axis}_angle"]]
            columns[f"{letter}y"] = length * _SINES[columns[f"{axis}_angle"]]
        return columns
