"""Converts a history to JSON, JSON Lines, CSV or Parquet, and lists what each form loses."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator

import numpy as np

from mapksy._apps import tables
from mapksy._apps.convert.options import Converted, Target
from mapksy._errors import TargetError
from mapksy._limits import spend
from mapksy.gdplace import _gzip
from mapksy.gdplace._columns import RECORD_COLUMNS, Rows
from mapksy.gdplace._history import History
from mapksy.gdplace._objects import COLORS
from mapksy.gdplace._writer import some_names, wrapper_losses, write_as

_FORMS = ("json", "jsonl", "ndjson", "csv", "parquet")
_BATCH = 20_000


def convert(history: History, target: Target) -> Converted:
    form = target.suffix.removesuffix(".gz").rpartition(".")[2]
    if form and form not in _FORMS:
        raise TargetError(f"a history converts to .{', .'.join(_FORMS)} and their .gz forms, not .{form}")
    target.allow("a history", *["verbatim"] * (form == "csv"))
    spend(30 * len(history), "the records to convert")
    if form not in ("csv", "parquet"):
        return Converted(*write_as(target.suffix, history._table, history._rows, history._container))
    rows = Rows(history._table, history._order)
    data = _csv(rows, bool(target.verbatim)) if form == "csv" else _parquet(rows)
    losses = (*wrapper_losses(history._container), *_table_losses(rows))
    return Converted(_gzip.compress(data) if target.suffix.endswith(".gz") else data, losses)


def _table_losses(rows: Rows) -> Iterator[str]:
    extras = [extra for row in rows.numbers.tolist() if (extra := rows.table.extras[row])]
    if names := {name: None for extra in extras for name, value in extra.items() if value is not None}:
        yield f"the unknown fields of {len(extras):,} record(s) are dropped: {some_names(list(names))}"
    if odd := sum(int((rows.objects[color]["blending"] > 1).sum()) for color in COLORS):
        yield f"{odd:,} blending byte(s) other than 0 and 1 become false"


def _csv(rows: Rows, verbatim: bool) -> bytes:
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
