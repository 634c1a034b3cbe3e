"""Writes a table as JSON or JSON Lines."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.json import encode

from mapksy.gdplace import _base126, _gzip
from mapksy.gdplace._table import Row, Table, new_push_id

_PUNCTUATION = {
    "keyed": (b"{\n", b",\n", b"\n}"),
    "array": (b"[\n", b",\n", b"\n]"),
    "lines": (b"", b"\n", b"\n"),
}


class Container(NamedTuple):
    """The JSON around a file's records."""

    shape: Literal["keyed", "array", "lines"]
    wrapper: dict[str, Any] | None = None
    """The other members of the object whose "history" holds the records. It is None if there is no such object."""


def write_as(
    name: str, table: Table, rows: Sequence[int], container: Container | None
) -> tuple[bytes, tuple[str, ...]]:
    """Writes the form that a file name's extensions ask for. Returns the bytes, and a sentence for each loss."""
    stem, losses = name.lower().removesuffix(".gz"), tuple[str, ...]()
    if stem.endswith((".jsonl", ".ndjson")):
        container, losses = Container("lines"), wrapper_losses(container)
    elif stem.endswith(".json") and container and container.shape == "lines":
        is_keyed = all(table.push_ids[row] is not None for row in rows)
        container = Container("keyed" if is_keyed else "array")
    data = write(table, rows, container)
    return data if stem == name.lower() else _gzip.compress(data), losses


def wrapper_losses(container: Container | None) -> tuple[str, ...]:
    """What is lost when only the records are written."""
    if not container or not container.wrapper:
        return ()
    return (f'the members beside "history" are dropped: {some_names(list(container.wrapper))}',)


def some_names(names: list[str]) -> str:
    return ", ".join(f"{name!r:.40}" for name in names[:5]) + (", ..." if names[5:] else "")


def write(table: Table, rows: Iterable[int], container: Container | None) -> bytes:
    """Writes one record on each line, in file order. A new history is keyed, as the site's database is."""
    rows = sorted(rows)
    shape, wrapper = container or Container("keyed")
    # `load` could not detect an empty file, {} or []. This is valid JSON Lines too.
    if not rows and not wrapper:
        return b'{"history":[]}\n' if shape == "array" else b'{"history":{}}\n'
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
            out.write(
                encode(new_push_id(row.time, number, row) if row.push_id is None else row.push_id) + b":"
            )
        out.write(encode(_members(row, with_push_id=shape != "keyed")))
    out.write(closing if rows else closing.lstrip())
    if wrapper is not None:
        out.write(b",\n" + encode(wrapper)[1:] if wrapper else b"}")
    return out.getvalue() + (b"" if shape == "lines" else b"\n")


def _members(row: Row, with_push_id: bool) -> dict[str, Any]:
    members: dict[str, Any] = {"pushId": row.push_id} if with_push_id and row.push_id is not None else {}
    members["objKey"] = row.key
    if row.chunk is None:
        members["object"] = _base126.encode(row.data)
    else:
        members["chunk"] = row.chunk
    members["time"], members["username"] = row.time, row.username
    for name, value in (row.extra or {}).items():
        members.setdefault(name, value)
    return members
