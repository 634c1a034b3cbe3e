"""Converts a history or a canvas to JSON, JSON Lines, CSV, Parquet or `.gmd`, and lists what each form loses."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from mapksy._apps import tables
from mapksy._apps.convert.gmd import write_level
from mapksy._apps.convert.options import Converted, Target
from mapksy._apps.gdplace_timeline import Timeline
from mapksy._core.document import limits_of
from mapksy._errors import TargetError
from mapksy._limits import Limits
from mapksy.gdplace import _gzip
from mapksy.gdplace._canvas import Canvas
from mapksy.gdplace._columns import RECORD_COLUMNS, Rows
from mapksy.gdplace._history import History
from mapksy.gdplace._objects import COLORS
from mapksy.gdplace._writer import some_names, wrapper_losses, write_as

_FORMS = ("json", "jsonl", "ndjson", "csv", "parquet", "gmd")
_BATCH = 20_000


def convert(source: History | Canvas, target: Target) -> Converted:
    form = target.suffix.removesuffix(".gz").rpartition(".")[2]
    if form and form not in _FORMS:
        raise TargetError(f"a history converts to .{', .'.join(_FORMS)} and their .gz forms, not .{form}")
    target.allow("a history", "time", "user", *["verbatim"] * (form == "csv"))
    if isinstance(source, History) and form != "gmd" and target.time is None and target.user is None:
        numbers, container = source._order.tolist(), source._container
    else:
        numbers, container = list(_canvas(source, target)._row_by_key.values()), None
    if form not in ("csv", "parquet", "gmd"):
        return Converted(*write_as(target.suffix, source._table, numbers, container))
    rows = Rows(source._table, numbers)
    if form == "gmd":
        data, losses = write_level(rows.objects)
    else:
        data = _csv(rows, bool(target.verbatim), limits_of(source)) if form == "csv" else _parquet(rows)
        losses = (*wrapper_losses(container), *_table_losses(rows))
    return Converted(_gzip.compress(data) if target.suffix.endswith(".gz") else data, losses)


def _canvas(source: History | Canvas, target: Target) -> Canvas:
    try:
        timeline = Timeline(source, target.user)
        return timeline.canvas_at(None if target.time is None else timeline.moment(target.time))
    except ValueError as error:
        raise TargetError(str(error)) from None


def _table_losses(rows: Rows) -> Iterator[str]:
    extras = [extra for row in rows.numbers.tolist() if (extra := rows.table.extras[row])]
    if names := {name: None for extra in extras for name, value in extra.items() if value is not None}:
        yield f"the unknown fields of {len(extras):,} record(s) are dropped: {some_names(list(names))}"
    if odd := sum(int((rows.objects[color]["blending"] > 1).sum()) for color in COLORS):
        yield f"{odd:,} blending byte(s) other than 0 and 1 become false"


def _csv(rows: Rows, verbatim: bool, limits: Limits) -> bytes:
    table = rows.table
    texts = filter(None, chain(table.push_ids, table.keys, table.usernames, table.chunks))
    # The module `csv` holds a cell at 4 bytes for each character, and makes several copies of it.
    size = 4 * max(map(len, texts), default=0)
    limits.require("max_part_size", size, "the longest cell, at 4 bytes for each character,")
    out = io.BytesIO()
    out.writelines(map(str.encode, tables.csv_lines(_cells(rows), verbatim)))
    return out.getvalue()


def _cells(rows: Rows) -> Iterator[Iterable[object]]:
    columns, kept = rows.columns(), len(RECORD_COLUMNS)
    blanks = (None,) * (len(columns) - kept)
    for name in ("push_id", "obj_key"):
        columns[name] = np.fromiter(map(tables.key_cell, columns[name]), object)
    yield columns
    for start in range(0, len(rows.numbers), _BATCH):
        batch = zip(*(values[start : start + _BATCH].tolist() for values in columns.values()), strict=True)
        for row, is_placement in zip(batch, rows.is_placement[start : start + _BATCH], strict=True):
            yield row if is_placement else row[:kept] + blanks


def _parquet(rows: Rows) -> bytes:
    columns = rows.columns()
    return tables.parquet_bytes(columns, dict.fromkeys(columns.keys() - RECORD_COLUMNS, ~rows.is_placement))
