"""A file with or without compression, and the samples of its ghosts as a table."""

from __future__ import annotations

from itertools import chain

import numpy as np

from mapksy._apps import tables
from mapksy._apps.convert.options import Converted, Target
from mapksy._core.formats import BY_NAME
from mapksy._limits import spend
from mapksy.gbx._ghost.car_states import MOTION, TELEMETRY, empty
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile
from mapksy.gbx._replay.replay import ghosts_of


def convert(document: ReadOnlyFile, target: Target) -> Converted:
    format = BY_NAME[document.format]
    if target.suffix not in format.exports:
        target.allow(format.title, "compress")
        return Converted(document._write(target.compress))
    target.allow("a table of samples", "verbatim")
    parts = [ghost.samples for ghost in ghosts_of(document)]
    rows = np.concatenate([empty(), *parts])
    columns = {name: np.ascontiguousarray(rows[name]) for name in MOTION}
    columns["ghost"] = np.repeat(np.arange(len(parts), dtype=np.int32), [len(one) for one in parts])
    columns |= {name: np.ascontiguousarray(rows[name]) for name in TELEMETRY}
    unknown = {name: ~np.isfinite(column) for name, column in columns.items()}
    if target.suffix == ".parquet":
        return Converted(tables.parquet_bytes(columns, unknown))
    spend(2 * len(rows) * len(columns), "the samples to write")
    # By way of text, a float keeps the few digits that 32 bits hold.
    cells = (
        np.ma.array(
            one.astype(str).astype(float) if one.dtype.kind == "f" else one, mask=unknown[name]
        ).tolist()
        for name, one in columns.items()
    )
    return Converted("".join(tables.csv_lines(chain([columns], zip(*cells, strict=True)))).encode())
