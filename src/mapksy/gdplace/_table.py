"""A history's only state: columns with a row for each record, in file order."""

from __future__ import annotations

import hashlib
from array import array
from typing import Any, NamedTuple

from mapksy._kaitai import tree
from mapksy.gdplace._objects import COLORS, object_size
from mapksy.generated.gdplace.gdplace_object import GdplaceObject

TIMES = range(-(1 << 63), 1 << 63)
_PUSH_DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"


class Row(NamedTuple):
    """`chunk` is None for a placement, and `data` empty for a deletion."""

    key: str
    username: str
    time: int
    data: bytes = b""
    chunk: str | None = None
    push_id: str | None = None
    extra: dict[str, Any] | None = None


class Table:
    """Rows are only ever added, so that a row's number lasts. `History` knows which of them are in it."""

    def __init__(self) -> None:
        self.keys: list[str] = []
        self.usernames: list[str] = []
        self.times = array("q")
        self.chunks: list[str | None] = []
        self.is_placement = bytearray()
        """For each row, 1 if it has no chunk."""
        self.push_ids: list[str | None] = []
        self.objects = bytearray()
        """The stored bytes of each placement, and zeros for each deletion."""
        self.extras: dict[int, dict[str, Any]] = {}
        self.loose: set[int] = set()
        """The rows that are in no history: a new record's, and those that were removed."""
        self.may_be_unsorted = False

    def __len__(self) -> int:
        return len(self.keys)

    def add(self, row: Row) -> int:
        number = len(self)
        self.keys.append(row.key)
        self.usernames.append(row.username)
        self.times.append(row.time)
        self.chunks.append(row.chunk)
        self.is_placement.append(row.chunk is None)
        self.push_ids.append(row.push_id)
        self.objects += row.data or bytes(object_size())
        if row.extra:
            self.extras[number] = row.extra
        return number

    def span(self, row: int) -> slice:
        return slice(row * object_size(), (row + 1) * object_size())

    def get(self, row: int) -> Row:
        chunk = self.chunks[row]
        data = bytes(self.objects[self.span(row)]) if chunk is None else b""
        return Row(
            self.keys[row],
            self.usernames[row],
            self.times[row],
            data,
            chunk,
            self.push_ids[row],
            self.extras.get(row),
        )

    def object_array(self, rows: Any) -> Any:
        """A copy of the objects in `rows`, with the spec's dtype."""
        import numpy as np

        return np.frombuffer(self.objects, tree.dtype(GdplaceObject)).take(rows)


def push_id(time: int, *unique: object) -> str:
    """A key in the form that Firebase gives: 8 digits of time, then 12 that here follow from `unique`."""
    number = time % (1 << 48) << 72 | int.from_bytes(hashlib.sha256(ascii(unique).encode()).digest()[:9])
    return "".join(_PUSH_DIGITS[number >> shift & 63] for shift in range(114, -1, -6))


class StoredNode:
    """Stands for the node of a row's object, or of one of its colours, and reads and writes the row's bytes."""

    __slots__ = ("_color", "_row", "_table")
    _table: Table
    _row: int
    _color: str | None

    def __init__(self, table: Table, row: int, color: str | None = None) -> None:
        object.__setattr__(self, "_table", table)
        object.__setattr__(self, "_row", row)
        object.__setattr__(self, "_color", color)

    @property
    def _ksy(self) -> Any:
        return (GdplaceObject.Color if self._color else GdplaceObject)._ksy

    def __getattr__(self, name: str) -> Any:
        if name in COLORS:
            return StoredNode(self._table, self._row, name)
        if name not in self._ksy.fields:
            raise AttributeError(name)
        stored = self._table.object_array(self._row)
        return (stored[self._color] if self._color else stored)[name].item()

    def __setattr__(self, name: str, value: Any) -> None:
        span = self._table.span(self._row)
        node = tree.parse(GdplaceObject, bytes(self._table.objects[span]))
        setattr(getattr(node, self._color) if self._color else node, name, value)
        self._table.objects[span] = tree.serialize(node)
