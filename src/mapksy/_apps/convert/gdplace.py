"""A history as JSON, JSON Lines, CSV or Parquet, with what each form loses."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator

from mapksy._apps import tables
from mapksy._apps.convert.options import Converted, Target
from mapksy._errors import TargetError
from mapksy._limits import spend
from mapksy.gdplace import _gzip
from mapksy.gdplace._columns import RECORD_COLUMNS, Rows
from mapksy.gdplace._history import History
from mapksy.gdplace._objects import COLORS
from mapksy.gdplace._writer import Container, write

_FORMS = ("json", "jsonl", "ndjson", "csv", "parquet")
_BATCH = 20_000


def convert(history: History, target: Target) -> Converted:
    table, order, container = history._table, history._order, history._container
    form = target.suffix.removesuffix(".gz").rpartition(".")[2]
    if form and form not in _FORMS:
        raise TargetError(f"a history converts to .{', .'.join(_FORMS)} and their .gz forms, not .{form}")
    target.allow("a history", *["verbatim"] * (form == "csv"))
    spend(30 * len(order), "the records to convert")
    losses = ["the comments are dropped"] if container and container.had_comments else []
    if container and container.wrapper and form not in ("", "json"):
        losses.append(f'what stands beside "history" is dropped: {_some(list(container.wrapper))}')
    if form in ("csv", "parquet"):
        rows = Rows(table, order)
        data = _csv(rows, bool(target.verbatim)) if form == "csv" else _parquet(rows)
        losses += _table_losses(rows)
    else:
        if form in ("jsonl", "ndjson"):
            container = Container("lines")
        elif form and container and container.shape == "lines":
            is_keyed = all(table.push_ids[row] is not None for row in order)
            container = Container("keyed" if is_keyed else "array") if order else None
        data = write(table, order, container)
    return Converted(_gzip.compress(data) if target.suffix.endswith(".gz") else data, tuple(losses))


def _some(names: list[str]) -> str:
    return ", ".join(f"{name!r:.40}" for name in names[:5]) + (", ..." if names[5:] else "")


def _table_losses(rows: Rows) -> Iterator[str]:
    extras = [rows.table.extras[row] for row in rows.numbers.tolist() if row in rows.table.extras]
    if names := {name: None for extra in extras for name, value in extra.items() if value is not None}:
        yield f"the unknown fields of {len(extras):,} record(s) are dropped: {_some(list(names))}"
    if odd := sum(int((rows.objects[color]["blending"] > 1).sum()) for color in COLORS):
        yield f"{odd:,} blending byte(s) other than 0 and 1 become false"


def _csv(rows: Rows, verbatim: bool) -> bytes:
    out = io.BytesIO()
    out.writelines(map(str.encode, tables.csv_lines(_cells(rows), verbatim)))
    return out.getvalue()


def _cells(rows: Rows) -> Iterator[Iterable[object]]:
    columns, kept = rows.columns(), len(RECORD_COLUMNS)
    blanks = (None,) * (len(columns) - kept)
    yield columns
    for start in range(0, len(rows.numbers), _BATCH):
        batch = zip(*(values[start : start + _BATCH].tolist() for values in columns.values()), strict=True)
        for row, is_placement in zip(batch, rows.is_placement[start : start + _BATCH], strict=True):
            yield row if is_placement else row[:kept] + blanks


def _parquet(rows: Rows) -> bytes:
    columns = rows.columns()
    return tables.parquet_bytes(columns, dict.fromkeys(columns.keys() - RECORD_COLUMNS, ~rows.is_placement))
