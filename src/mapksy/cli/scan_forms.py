"""Writes a scan's rows as a table, CSV, JSON Lines or Parquet, while they arrive."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, BinaryIO

from wcwidth import wcswidth

from mapksy._apps import tables
from mapksy._apps.json_text import jsonable, to_json
from mapksy._apps.scan import COLUMNS, ScanRow
from mapksy.cli.output import printable

_WIDTHS = {"format": 9, "name": 28, "author": 18, "environment": 11, "objects": 7, "size": 11}
_ROW_GROUP = 20_000


def jsonl(rows: Iterable[ScanRow]) -> Iterator[str]:
    return (f"{to_json(row._asdict())}\n" for row in rows)


def csv(rows: Iterable[ScanRow], verbatim: bool) -> Iterator[str]:
    cells = ([printable(one) if isinstance(one, str) else one for one in _flat(row).values()] for row in rows)
    return tables.csv_lines(chain([list(COLUMNS)], cells), verbatim)


def write_parquet(rows: Iterable[ScanRow], file: BinaryIO) -> None:
    pyarrow = tables.require_pyarrow()
    types = {int: pyarrow.int64(), str: pyarrow.string()}
    schema, flat = pyarrow.schema([(name, types[kind]) for name, kind in COLUMNS.items()]), map(_flat, rows)
    with pyarrow.parquet.ParquetWriter(file, schema) as writer:
        while group := list(islice(flat, _ROW_GROUP)):
            writer.write_table(pyarrow.Table.from_pylist(group, schema))


def _flat(row: ScanRow) -> dict[str, Any]:
    details = None if row.details is None else to_json(row.details)
    flat: dict[str, Any] = jsonable(row._replace(details=None)._asdict())
    return flat | {"details": details}


def table(rows: Iterable[ScanRow]) -> Iterator[str]:
    """The columns have fixed widths. The path comes last, and is never shortened."""
    for number, row in enumerate(rows):
        if not number:
            yield _line({name: name.upper() for name in _WIDTHS}, "PATH")
        values = row._asdict() | {"format": row.format and row.format.removeprefix("gbx-")}
        yield _line(values, row.path if row.error is None else f"{row.path}: error: {row.error}")


def _line(values: dict[str, Any], last: str) -> str:
    cells = []
    for name, width in _WIDTHS.items():
        value = values[name]
        text = "-" if value in (None, "") else f"{value:,}" if isinstance(value, int) else printable(value)
        cells.append(text.rjust(width) if COLUMNS[name] is int else _fit(text, width))
    return "  ".join([*cells, printable(last)]) + "\n"


def _fit(text: str, width: int) -> str:
    """Pads or shortens the text to `width` cells of a terminal."""
    if wcswidth(text) > width:
        text = text[:width]
        while wcswidth(text) > width - 3:
            text = text[:-1]
        text += "..."
    return text + " " * (width - wcswidth(text))
