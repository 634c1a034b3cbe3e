"""Rows as CSV that is safe to open in a spreadsheet, and columns as Parquet."""

from __future__ import annotations

import csv
import io
import math
import operator
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mapksy._errors import WriteError

_GUARDED = tuple("=+-@＝＋－＠'")


def csv_cell(value: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would run as a formula. Numbers stay numbers.

    Text that starts with an apostrophe gets one too, so that removing the first always gives the value back.
    """
    if isinstance(value, float) and value == -math.inf:
        value = str(value)
    if isinstance(value, str) and (value.lstrip().startswith(_GUARDED) or not value[:1].isprintable()):
        return f"'{value}"
    return value


def csv_lines(rows: Iterable[Iterable[object]], verbatim: bool = False) -> Iterator[str]:
    """Each row as text that ends in CRLF. None is an empty cell. At the end, it warns of the cells that it guarded."""
    buffer, guarded = io.StringIO(), 0
    writer = csv.writer(buffer)
    for row in map(list, rows):
        cells = row if verbatim else list(map(csv_cell, row))
        guarded += sum(map(operator.is_not, row, cells))
        writer.writerow(cells)
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()
    if guarded:
        cause = "so that no spreadsheet runs them as formulas; --verbatim writes them as they are"
        warnings.warn(f"{guarded:,} cell(s) got an apostrophe in front, {cause}", stacklevel=1)


def require_pyarrow() -> Any:
    """The module `pyarrow`, with `pyarrow.parquet`, or a `WriteError` that says how to get it."""
    try:
        import pyarrow.parquet
    except ImportError:
        raise WriteError("writing Parquet needs the parquet extra of mapksy: pip install pyarrow") from None
    return pyarrow


def parquet_bytes(columns: Mapping[str, Any], nulls: Mapping[str, Any] | None = None) -> bytes:
    """`columns` are lists, or numpy arrays, where objects are strings. `nulls` has boolean masks for some arrays."""
    pyarrow = require_pyarrow()
    arrays = {
        name: pyarrow.array(
            values,
            type=pyarrow.string() if getattr(values, "dtype", None) == "O" else None,
            mask=(nulls or {}).get(name),
        )
        for name, values in columns.items()
    }
    out = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table(arrays), out)
    return out.getvalue()
