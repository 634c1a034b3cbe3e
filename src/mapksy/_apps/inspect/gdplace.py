"""`unpack` and `inspect`: the objects of the placements, up to the first fault, in file order."""

from __future__ import annotations

import csv
import io
from contextlib import suppress

from mapksy._apps.inspect.parts import Part
from mapksy._errors import ParseError
from mapksy._kaitai import tree
from mapksy._limits import Limits
from mapksy.gdplace import _gzip
from mapksy.gdplace._objects import object_size
from mapksy.gdplace._reader import read_table
from mapksy.gdplace._table import Table
from mapksy.generated.gdplace.gdplace_objects import GdplaceObjects


def parts(data: bytes, limits: Limits) -> list[Part]:
    table, rows = _placements(data, limits)
    index = io.StringIO()
    writer = csv.writer(index, lineterminator="\n")
    writer.writerow(("offset", "record", "obj_key"))
    writer.writerows((at * object_size(), row + 1, table.keys[row]) for at, row in enumerate(rows))
    return [
        Part(".objects", _objects(table, rows), GdplaceObjects, f"{len(rows):,} objects, decoded"),
        Part(".csv", index.getvalue().encode(), None, "the record and key of the object at each offset"),
    ]


def traces(data: bytes, limits: Limits) -> list[tree.Trace]:
    objects = _objects(*_placements(data, limits))
    return [tree.trace(GdplaceObjects, objects, limits, stream="the decoded objects")]


def _placements(data: bytes, limits: Limits) -> tuple[Table, list[int]]:
    table = Table()
    with suppress(ParseError):  # Loading the file reports it.
        text = _gzip.salvage(data, limits) if data.startswith(_gzip.MAGIC) else data
        read_table(text, limits, "the file", table)
    return table, [row for row, chunk in enumerate(table.chunks) if chunk is None]


def _objects(table: Table, rows: list[int]) -> bytes:
    return bytes(table.object_array(rows).tobytes()) if rows else b""
