"""The storage of a history: columns with one row for each record, in file order."""

from __future__ import annotations

import hashlib
from array import array
from typing import Any, NamedTuple

from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode
from mapksy.gdplace._objects import COLORS, object_size
from mapksy.generated.gdplace.gdplace_object import GdplaceObject

_PUSH_DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"


class Row(NamedTuple):
    """The values of one record. `chunk` is None for a placement, and `data` is empty for a deletion."""

    key: str = ""
    username: str = ""
    time: int = 0
    data: bytes = b""
    chunk: str | None = None
    push_id: str | None = None
    extra: dict[str, Any] | None = None


class Table:
    """Rows are only ever added, so a row's number never changes. The `History` lists the rows that are in it."""

    def __init__(self) -> None:
        self.keys: list[str] = []
        self.usernames: list[str] = []
        self.times = array("q")
        self.chunks: list[str | None] = []
        self.is_placement = bytearray()
        """For each row, 1 for a placement and 0 for a deletion."""
        self.push_ids: list[str | None] = []
        self.objects = bytearray()
        """The stored bytes of each placement, and zeros for each deletion."""
        self.extras: list[dict[str, Any] | None] = []
        """The unknown and null fields of each row, or None."""
        self.detached: set[int] = set()
        """The rows that are in no history: the row of a new record, and the rows that were removed."""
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
        self.extras.append(row.extra)
        return number

    def span(self, row: int) -> slice:
        """Where a row's bytes are in `objects`."""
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
            self.extras[row],
        )

    def object_array(self, rows: Any) -> Any:
        """A copy of the objects in `rows`, with the spec's dtype."""
        import numpy as np

        return np.frombuffer(self.objects, tree.dtype(GdplaceObject)).take(rows)


def new_push_id(time: int, *unique: object) -> str:
    """Makes a key of Firebase's form: 8 digits for the time, then 12 digits, which here are a hash of `unique`."""
    number = time % (1 << 48) << 72 | int.from_bytes(hashlib.sha256(ascii(unique).encode()).digest()[:9])
    return "".join(_PUSH_DIGITS[number >> shift & 63] for shift in range(114, -1, -6))


def _node_of(cls: type[AnyNode], values: tuple[Any, ...]) -> AnyNode:
    made = object.__new__(cls)
    for name, value in zip(cls._ksy.fields, values, strict=True):
        setattr(made, name, _node_of(GdplaceObject.Color, value) if name in COLORS else value)
    return made


class StoredNode:
    """Acts as the node of a row's object, or of one of its colours. It reads and writes the table's bytes."""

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
        return self._stored()[name].item()

    def _stored(self) -> Any:
        stored = self._table.object_array(self._row)
        return stored[self._color] if self._color else stored

    def to_node(self) -> AnyNode:
        """An ordinary node with the same values."""
        return _node_of(GdplaceObject.Color if self._color else GdplaceObject, self._stored().item())

    def __setattr__(self, name: str, value: Any) -> None:
        span = self._table.span(self._row)
        node = tree.parse(GdplaceObject, bytes(self._table.objects[span]))
        setattr(getattr(node, self._color) if self._color else node, name, value)
        self._table.objects[span] = tree.serialize(node)
