"""`unpack` and `inspect` show the objects of the placements in file order, up to the first fault."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mapksy._apps import tables
from mapksy._apps.inspect.parts import Part
from mapksy._core.text import decode_text
from mapksy._errors import ParseError
from mapksy._kaitai import tree
from mapksy._limits import Limits
from mapksy.gdplace import _base126, _format
from mapksy.gdplace._objects import object_size
from mapksy.gdplace._table import Row, Table
from mapksy.gdplace._text import count_text, text_in_parts
from mapksy.generated.gdplace.gdplace_objects import GdplaceObjects

_SPACE = re.compile(r"\s*")


def parts(data: bytes, limits: Limits) -> list[Part]:
    table, rows = _placements(data, limits)
    cells = ((at * object_size(), row + 1, tables.key_cell(table.keys[row])) for at, row in enumerate(rows))
    index = "".join(tables.csv_lines([("offset", "record", "obj_key"), *cells]))
    return [
        Part(".objects", _objects(table, rows), GdplaceObjects, f"{len(rows):,} objects, decoded"),
        Part(".csv", index.encode(), None, "the record and key of the object at each offset"),
    ]


def traces(data: bytes, limits: Limits) -> list[tree.Trace]:
    objects = _objects(*_placements(data, limits))
    return [tree.trace(GdplaceObjects, objects, limits, stream="the decoded objects")]


def _placements(data: bytes, limits: Limits) -> tuple[Table, list[int]]:
    try:
        table = _format.read(data, limits)._table
    except ParseError:  # The tool reports the fault when it loads the file.
        count_text(_readable_parts(data), limits)
        table = _salvage(b"".join(_readable_parts(data)))
    return table, [row for row, is_placement in enumerate(table.is_placement) if is_placement]


def _readable_parts(data: bytes) -> Iterator[bytes | memoryview]:
    """The whole text, or that of a damaged gzip file up to the damage."""
    with suppress(ParseError):
        yield from text_in_parts(data)


def _salvage(data: bytes) -> Table:
    """The records before the fault of a damaged history. Python's JSON parser reports each object as it ends."""
    table, text, offset = Table(), decode_text(data, errors="replace")[0], 0

    def add(members: dict[str, Any]) -> None:
        if isinstance(key := members.get("objKey"), str):
            key, stored = key.encode(errors="replace").decode(), members.get("object")
            table.add(Row(key, data=_base126.decode(stored, object_size())) if stored else Row(key, chunk=""))

    decoder = json.JSONDecoder(object_hook=add)
    # The loop ends with an error, at the fault or at the end of the text.
    with suppress(ValueError, TypeError, RecursionError, _base126.BadText):
        while space := _SPACE.match(text, offset):
            _, offset = decoder.raw_decode(text, space.end())
    return table


def _objects(table: Table, rows: list[int]) -> bytes:
    return bytes(table.object_array(rows).tobytes()) if rows else b""
