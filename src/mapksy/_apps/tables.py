"""Writes rows as CSV that is safe to open in a spreadsheet, and columns as Parquet."""

from __future__ import annotations

import csv
import io
import math
import operator
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mapksy._errors import WriteError

_GUARDED = tuple("=+-@＝＋－＠'")
_FIREBASE_KEY = re.compile(r"-[A-Za-z0-9_-]{19}")


class _Unguarded(str):
    """Text that `csv_cell` leaves as it is."""


def key_cell(key: str) -> str:
    """Marks a database key of Firebase's form to be written unchanged, so that tables join on it.

    Such a key starts with "-", but the database made it, and it has no character that could call a function.
    """
    return _Unguarded(key) if _FIREBASE_KEY.fullmatch(key) else key


def csv_cell(value: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would run as a formula. Numbers stay numbers.

    Text that starts with an apostrophe gets one too, so that removing the first always gives the value back.
    """
    if isinstance(value, float) and value == -math.inf:
        value = str(value)
    if isinstance(value, _Unguarded):
        return value
    if isinstance(value, str) and (value.lstrip().startswith(_GUARDED) or not value[:1].isprintable()):
        return f"'{value}"
    return value


def csv_lines(rows: Iterable[Iterable[object]], verbatim: bool = False) -> Iterator[str]:
    """Yields each row as a line that ends in CRLF. None is an empty cell. A final warning counts the guarded cells."""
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
    """Imports `pyarrow` with `pyarrow.parquet`, or raises a `WriteError` that says how to install it."""
    try:
        import pyarrow.parquet
    except ImportError:
        raise WriteError("writing Parquet needs the parquet extra of mapksy: pip install pyarrow") from None
    return pyarrow


def parquet_bytes(columns: Mapping[str, Any], nulls: Mapping[str, Any] | None = None) -> bytes:
    """Writes lists or numpy arrays. An array of objects holds strings. `nulls` marks the null cells of some arrays."""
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
