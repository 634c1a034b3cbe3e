"""A table as JSON."""

from __future__ import annotations

import io
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from mapksy.gdplace import _base126
from mapksy.gdplace._table import Row, Table, push_id

Shape = Literal["keyed", "array", "lines"]


class Container(NamedTuple):
    """What a file had around its records."""

    shape: Shape
    wrapper: dict[str, Any] | None = None
    """The other members of the object whose "history" holds the records."""
    had_comments: bool = False


def write(table: Table, rows: Iterable[int], container: Container | None) -> bytes:
    """A record on each line, in file order. A new history is keyed, as the site's database is."""
    from msgspec.json import encode

    rows = sorted(rows)
    # A bare {} could not be detected.
    shape, wrapper, _ = container or Container("keyed", None if rows else {})
    out = io.BytesIO()
    if wrapper is not None:
        out.write(b'{"history":')
    opening, separator, closing = _PUNCTUATION[shape]
    out.write(opening)
    for number in rows:
        row = table.get(number)
        if number != rows[0]:
            out.write(separator)
        if shape == "keyed":
            out.write(encode(push_id(row.time, number, row) if row.push_id is None else row.push_id) + b":")
        out.write(encode(_members(row, with_push_id=shape != "keyed")))
    out.write(closing if rows else closing.lstrip())
    if wrapper is not None:
        out.write(b",\n" + encode(wrapper)[1:] if wrapper else b"}")
    return out.getvalue() + (b"" if shape == "lines" else b"\n")


_PUNCTUATION = {
    "keyed": (b"{\n", b",\n", b"\n}"),
    "array": (b"[\n", b",\n", b"\n]"),
    "lines": (b"", b"\n", b"\n"),
}


def _members(row: Row, with_push_id: bool) -> dict[str, Any]:
    members: dict[str, Any] = {"pushId": row.push_id} if with_push_id and row.push_id is not None else {}
    members["objKey"] = row.key
    if row.chunk is None:
        members["object"] = _base126.encode(row.data)
    else:
        members["chunk"] = row.chunk
    members["time"], members["username"] = row.time, row.username
    return members | row.extra if row.extra else members
