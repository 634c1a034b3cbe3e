"""Converts a GBX file that is not a map: changes its compression, or exports the samples or inputs of its runs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

import numpy as np

from mapksy._apps import tables
from mapksy._apps.convert import gbx_inputs
from mapksy._apps.convert.options import Converted, Target
from mapksy._core.formats import BY_NAME
from mapksy._errors import TargetError
from mapksy._work import Unit, spend
from mapksy.gbx._ghost.car_states import MOTION, TELEMETRY, empty
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile
from mapksy.gbx._replay.replay import Replay, ghosts_of, own_run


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
    spend(Unit.ENTRY, len(rows) * len(columns))
    # Converting through text keeps a 32-bit float short: 0.1 and not 0.10000000149011612.
    cells = (
        np.ma.array(
            one.astype(str).astype(float) if one.dtype.kind == "f" else one, mask=is_missing[name]
        ).tolist()
        for name, one in columns.items()
    )
    return "".join(tables.csv_lines(chain([columns], zip(*cells, strict=True)))).encode()
