"""The records of a history. Each is a view of one row of a `Table`."""

from __future__ import annotations

import operator
from copy import deepcopy
from enum import StrEnum
from typing import Any, ClassVar, Self

from mapksy._core.codecs import require_type
from mapksy._core.fields import Field
from mapksy._core.models import Model, describe, plain
from mapksy.gdplace._objects import GDObject
from mapksy.gdplace._table import Row, StoredNode, Table
from mapksy.gdplace._times import TIMES, Time, milliseconds

ChunkLike = str | tuple[int, int]


class RecordKind(StrEnum):
    """Whether a record places an object or deletes one."""

    PLACEMENT = "placement"
    DELETION = "deletion"


def _text(value: object) -> str:
    """Refuses text that UTF-8 cannot hold. It also turns a subclass, such as numpy's, into a plain `str`."""
    return require_type(value, str).encode().decode()


def chunk_text(chunk: Any) -> str:
    """A chunk as a history spells it, from text such as "5,2" or from two integers."""
    if isinstance(chunk, str):
        return _text(chunk)
    x, y = map(operator.index, chunk)
    return f"{x},{y}"


def _text_field(column: str, doc: str, store: Any = _text) -> Field[str, Any]:
    """Declares a field that one of the table's text columns holds."""
    column_of = operator.attrgetter(f"_table.{column}")

    def write(record: _Record, value: object) -> None:
        column_of(record)[record._row] = store(value)

    return Field(lambda record: column_of(record)[record._row], write=write, doc=doc)


class _Record(Model):
    """The base of both kinds of record. A new record has a table of its own until it is added to a history."""

    __slots__ = ("_row", "_table")
    kind: ClassVar[RecordKind]
    """Whether the record is a placement or a deletion."""
    _table: Table
    _row: int

    def _set_time(self, time: Time) -> None:
        if (number := milliseconds(time)) not in TIMES:
            raise ValueError("a time is stored as a 64-bit integer")
        self._table.times[self._row], self._table.may_be_unsorted = number, True

    obj_key: Field[str, str] = _text_field(
        "keys", "The object's key, which its placement and deletion share."
    )
    username: Field[str, str] = _text_field("usernames", "The user who placed or deleted the object.")
    time = Field[int, Time](
        lambda record: record._table.times[record._row],
        write=_set_time,
        doc="Milliseconds since 1970, in UTC. It can be set to an aware datetime or a `numpy.datetime64`.",
    )

    @classmethod
    def _of(cls, table: Table, row: int) -> Self:
        record = object.__new__(cls)
        record._table, record._row = table, row
        return record

    def _stored(self) -> Row:
        """A copy of the record's row."""
        row = self._table.get(self._row)
        return row._replace(extra=deepcopy(row.extra)) if row.extra else row

    @property
    def push_id(self) -> str | None:
        """The record's own key in the site's database. It is None if the file has none, and in a new record."""
        return self._table.push_ids[self._row]

    @property
    def extra(self) -> dict[str, Any]:
        """A copy of the record's unknown and null fields. Saving writes them again."""
        return self._stored().extra or {}

    def __eq__(self, other: object) -> bool:
        """Compares by value, without `push_id` and `extra`."""
        if not isinstance(other, _Record):
            return NotImplemented
        return self._table.get(self._row)[:5] == other._table.get(other._row)[:5]

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (type(self),), self._stored()

    def __setstate__(self, row: Row) -> None:
        self._table = Table()
        self._row = self._table.add(row)
        self._table.detached.add(self._row)

    def __repr__(self) -> str:
        return describe(self, ("obj_key", "username", "time", *self._shown))

    def to_dict(self) -> dict[str, Any]:
        """The record as plain values. It has "extra" only if there are extra fields."""
        names = ("kind", "push_id", "obj_key", "username", "time", *self._shown)
        values = {name: plain(getattr(self, name)) for name in names}
        return values | {"extra": plain(extra)} if (extra := self.extra) else values


class Placement(_Record):
    """A record that puts an object on the canvas."""

    __slots__ = ()
    kind = RecordKind.PLACEMENT
    _shown = ("object",)

    def __init__(self, obj_key: str, username: str, time: Time, object: GDObject) -> None:
        self.__setstate__(Row())
        self.obj_key, self.username, self.time, self.object = obj_key, username, time, object

    def _set_object(self, obj: GDObject) -> None:
        self._table.objects[self._table.span(self._row)] = require_type(obj, GDObject).to_bytes()

    object = Field[GDObject, GDObject](
        lambda record: GDObject._of(StoredNode(record._table, record._row)),
        write=_set_object,
        doc="The placed object. Assigning copies one in, so edit this one, as in `placement.object.x = 45`.",
    )


class Deletion(_Record):
    """A record that takes the object with its `obj_key` off the canvas."""

    __slots__ = ()
    kind = RecordKind.DELETION
    _shown = ("chunk",)

    chunk: Field[str, ChunkLike] = _text_field(
        "chunks",
        'The text "x,y" as stored, which the site did not check. It can be set to two integers.',
        chunk_text,
    )

    def __init__(self, obj_key: str, username: str, time: Time, chunk: ChunkLike) -> None:
        self.__setstate__(Row(chunk=""))
        self.obj_key, self.username, self.time, self.chunk = obj_key, username, time, chunk


def view(table: Table, row: int) -> Placement | Deletion:
    return Placement._of(table, row) if table.is_placement[row] else Deletion._of(table, row)
