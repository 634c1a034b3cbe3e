"""The records of a history, as views of a table's rows."""

from __future__ import annotations

import operator
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any, ClassVar, Self

from mapksy._core.models import Model, describe, plain
from mapksy._errors import WriteError
from mapksy.gdplace._objects import GDObject
from mapksy.gdplace._table import TIMES, Row, StoredNode, Table

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
Time = int | datetime
ChunkLike = str | tuple[int, int]


class RecordKind(StrEnum):
    PLACEMENT = "placement"
    DELETION = "deletion"


def milliseconds(moment: datetime) -> int:
    if moment.utcoffset() is None:
        raise ValueError("the datetime has no time zone; give it one, such as tzinfo=datetime.UTC")
    return (moment - EPOCH) // timedelta(milliseconds=1)


def checked_time(time: Any) -> int:
    try:
        number = milliseconds(time) if isinstance(time, datetime) else operator.index(time)
    except TypeError:
        raise WriteError(f"{time!r:.40} is not whole milliseconds or a datetime", "time") from None
    except ValueError as error:
        raise WriteError(str(error), "time") from None
    if number not in TIMES:
        raise WriteError("it does not fit a 64-bit integer", "time")
    return number


def _text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise WriteError(f"{value!r:.40} is not text", field)
    try:
        return value.encode().decode()  # This also turns a subclass, such as numpy's, into a plain str.
    except UnicodeEncodeError:
        raise WriteError(f"{value!r:.40} holds half of a surrogate pair", field) from None


def checked_chunk(chunk: Any) -> str:
    if isinstance(chunk, str):
        return _text(chunk, "chunk")
    try:
        x, y = map(operator.index, chunk)
    except (TypeError, ValueError):
        raise WriteError(f"{chunk!r:.40} is not text such as '5,2', or two integers", "chunk") from None
    return f"{x},{y}"


def _object(value: object) -> bytes:
    if not isinstance(value, GDObject):
        raise WriteError(f"expected a GDObject, not {type(value).__name__}", "object")
    return value.to_bytes()


class _Record(Model):
    """A new record has a table of its own until a history takes it. A value that does not fit is refused at once."""

    __slots__ = ("_row", "_table")
    kind: ClassVar[RecordKind]
    _table: Table
    _row: int

    @classmethod
    def _of(cls, table: Table, row: int) -> Self:
        record = object.__new__(cls)
        record._table, record._row = table, row
        return record

    def _start(self, row: Row) -> None:
        row = row._replace(key=_text(row.key, "obj_key"), username=_text(row.username, "username"))
        self._table = Table()
        self._row = self._table.add(row)
        self._table.loose.add(self._row)

    def _stored(self) -> Row:
        row = self._table.get(self._row)
        return row._replace(extra=deepcopy(row.extra)) if row.extra else row

    @property
    def obj_key(self) -> str:
        """The object's key, which its placement and its deletion share."""
        return self._table.keys[self._row]

    @obj_key.setter
    def obj_key(self, key: str) -> None:
        self._table.keys[self._row] = _text(key, "obj_key")

    @property
    def username(self) -> str:
        return self._table.usernames[self._row]

    @username.setter
    def username(self, username: str) -> None:
        self._table.usernames[self._row] = _text(username, "username")

    @property
    def time(self) -> int:
        """Milliseconds since 1970, UTC. It can be set to an aware datetime."""
        return self._table.times[self._row]

    @time.setter
    def time(self, time: Time) -> None:
        self._table.times[self._row] = checked_time(time)
        self._table.may_be_unsorted = True

    @property
    def push_id(self) -> str | None:
        """The record's own key in the database, if the file has it."""
        return self._table.push_ids[self._row]

    @property
    def extra(self) -> dict[str, Any]:
        """A copy of the record's unknown fields. They are saved again."""
        return self._stored().extra or {}

    def __eq__(self, other: object) -> bool:
        """By value, without `push_id` and `extra`."""
        if not isinstance(other, _Record):
            return NotImplemented
        return self._table.get(self._row)[:5] == other._table.get(other._row)[:5]

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (type(self),), self._stored()

    def __setstate__(self, row: Row) -> None:
        self._start(row)

    def __repr__(self) -> str:
        return describe(self, ("obj_key", "username", "time", *self._shown))

    def to_dict(self) -> dict[str, Any]:
        names = ("kind", "push_id", "obj_key", "username", "time", *self._shown)
        return {name: plain(getattr(self, name)) for name in names} | (
            {"extra": self.extra} if self.extra else {}
        )


class Placement(_Record):
    """`object` is copied in. Edit the placement's own, as in `placement.object.x = 45`."""

    __slots__ = ()
    kind = RecordKind.PLACEMENT
    _shown = ("object",)

    def __init__(self, obj_key: str, username: str, time: Time, object: GDObject) -> None:
        self._start(Row(obj_key, username, checked_time(time), data=_object(object)))

    @property
    def object(self) -> GDObject:
        return GDObject._of(StoredNode(self._table, self._row))

    @object.setter
    def object(self, obj: GDObject) -> None:
        self._table.objects[self._table.span(self._row)] = _object(obj)


class Deletion(_Record):
    """`username` is who deleted the object."""

    __slots__ = ()
    kind = RecordKind.DELETION
    _shown = ("chunk",)

    def __init__(self, obj_key: str, username: str, time: Time, chunk: ChunkLike) -> None:
        self._start(Row(obj_key, username, checked_time(time), chunk=checked_chunk(chunk)))

    @property
    def chunk(self) -> str:
        """The text "x,y", as stored: the site did not check it. It can be set to two integers."""
        return self._table.chunks[self._row] or ""

    @chunk.setter
    def chunk(self, chunk: ChunkLike) -> None:
        self._table.chunks[self._row] = checked_chunk(chunk)


def view(table: Table, row: int) -> Placement | Deletion:
    return Placement._of(table, row) if table.chunks[row] is None else Deletion._of(table, row)
