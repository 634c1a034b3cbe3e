"""Converts a GBX file that is not a map: changes its compression, or exports the samples or inputs of its runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mapksy._apps import tables
from mapksy._apps.convert import gbx_inputs
from mapksy._apps.convert.options import Converted, Target
from mapksy._apps.operation import counting
from mapksy._core.formats import BY_NAME
from mapksy._errors import TargetError
from mapksy.gbx._ghost.car_states import MOTION, TELEMETRY, empty
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile
from mapksy.gbx._replay.replay import Replay, ghosts_of, own_run

_BATCH = 1000


def convert(document: ReadOnlyFile, target: Target) -> Converted:
    format = BY_NAME[document.format]
    if target.inputs and isinstance(document, Replay | Ghost):
        return gbx_inputs.convert(own_run(document), target)
    if target.suffix not in format.exports:
        target.allow(format.title, "compress")
        return Converted(document._write(target.compress))
    if target.suffix == ".txt":
        raise TargetError(".txt is for a TMInterface script; add --inputs to write one")
    target.allow("a table of samples", "verbatim")
    return Converted(_samples_table(ghosts_of(document), target.suffix))


def _samples_table(ghosts: Sequence[Ghost], suffix: str) -> bytes:
    parts = [ghost.samples for ghost in ghosts]
    rows = np.concatenate([empty(), *parts])
    columns = {name: np.ascontiguousarray(rows[name]) for name in MOTION}
    columns["ghost"] = np.repeat(np.arange(len(parts), dtype=np.int32), [len(one) for one in parts])
    columns |= {name: np.ascontiguousarray(rows[name]) for name in TELEMETRY}
    is_missing = {name: ~np.isfinite(column) for name, column in columns.items()}
    if suffix == ".parquet":
        return tables.parquet_bytes(columns, is_missing)
    lines = tables.csv_lines(chain([columns], _rows(columns, is_missing)))
    return "".join(counting(lines)).encode()


def _rows(
    columns: dict[str, NDArray[Any]], is_missing: dict[str, NDArray[Any]]
) -> Iterator[tuple[object, ...]]:
    for start in range(0, len(columns["ghost"]), _BATCH):
        batch = slice(start, start + _BATCH)
        cells = (_cells(one[batch], is_missing[name][batch]) for name, one in columns.items())
        yield from zip(*cells, strict=True)


def _cells(values: NDArray[Any], is_missing: NDArray[Any]) -> list[object]:
    """Converting through text keeps a 32-bit float short: 0.1 and not 0.10000000149011612."""
    short = values.astype(str).astype(float) if values.dtype.kind == "f" else values
    cells: list[object] = np.ma.array(short, mask=is_missing).tolist()
    return cells
