"""A GD Place history."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from mapksy._core.document import Document
from mapksy._core.text import parse_time
from mapksy._limits import Limits, spend
from mapksy.gdplace import _gzip
from mapksy.gdplace._canvas import Canvas, chunk_of, rows_of
from mapksy.gdplace._objects import GDObject, chunk_name
from mapksy.gdplace._records import EPOCH, Deletion, Placement, Time, milliseconds, view
from mapksy.gdplace._table import Table, push_id
from mapksy.gdplace._writer import Container, write

if TYPE_CHECKING:
    import numpy as np


Record = Placement | Deletion


class UserCount(NamedTuple):
    placements: int
    deletions: int


class History(Document, Sequence[Record]):
    """Placements and deletions in time order, with ties in file order. An added record takes its place by time."""

    __slots__ = ("_container", "_limits", "_rows", "_table")
    _limits: Limits

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._table, self._rows = Table(), array("q")
        self._container: Container | None = None
        self.extend(records)

    @classmethod
    def _of(cls, table: Table, container: Container, limits: Limits) -> History:
        history = cls()
        history._limits = limits
        history._table, history._container = table, container
        history._sort(range(len(table)))
        return history

    def _sort(self, rows: Sequence[int]) -> None:
        import numpy as np

        numbers = (
            np.arange(len(rows), dtype=np.int64)
            if isinstance(rows, range)
            else np.sort(np.array(rows, np.int64))
        )
        order = numbers[np.array(self._table.times)[numbers].argsort(kind="stable")]
        self._rows = array("q", order.tobytes())

    @property
    def _order(self) -> array[int]:
        """The rows that are in the history, in time order."""
        if self._table.may_be_unsorted:
            self._sort(self._rows)
            self._table.may_be_unsorted = False
        return self._rows

    @property
    def format(self) -> str:
        return "gdplace"

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Record]:
        return map(partial(view, self._table), self._order[:])

    @overload
    def __getitem__(self, index: int) -> Record: ...
    @overload
    def __getitem__(self, index: slice) -> list[Record]: ...
    def __getitem__(self, index: int | slice) -> Record | list[Record]:
        if isinstance(index, slice):
            return [view(self._table, row) for row in self._order[index]]
        return view(self._table, self._order[index])

    def __repr__(self) -> str:
        return f"<gdplace.History records={len(self)}>"

    def append(self, record: Record) -> None:
        """Adds a new or removed record itself, or a copy of one that is in a history."""
        table, is_loose = self._table, _checked(record)._row in record._table.loose
        row = record._row if is_loose and record._table is table else table.add(record._stored())
        if self._rows and (table.times[row], row) < (table.times[self._rows[-1]], self._rows[-1]):
            table.may_be_unsorted = True
        self._rows.append(row)
        if is_loose:
            table.loose.discard(row)
            record._table, record._row = table, row

    def extend(self, records: Iterable[Record]) -> None:
        for record in list(map(_checked, records)):
            self.append(record)

    def __delitem__(self, index: int | slice) -> None:
        order = self._order
        self._table.loose.update(order[index] if isinstance(index, slice) else [order[index]])
        del order[index]

    def remove(self, record: Record) -> None:
        """Takes a record out of the history, as if it had never been. `delete` adds a deletion instead."""
        if isinstance(record, Record) and record._table is self._table:
            self._rows.remove(record._row)
            self._table.loose.add(record._row)
        else:
            del self[self.index(record)]

    def place(self, obj: GDObject, username: str, time: Time) -> Placement:
        """Appends a placement with a new object key."""
        record = Placement("", username, time, obj)
        record.obj_key = push_id(record.time, len(self._table), record._stored())
        self.append(record)
        return record

    def delete(self, placement: Placement, username: str, time: Time) -> Deletion:
        """Appends the deletion of a placed object."""
        record = Deletion(placement.obj_key, username, time, chunk_name(*placement.object.position))
        self.append(record)
        return record

    def state_at(self, time: float | datetime | str | None = None) -> Canvas:
        """The canvas after all records up to and including `time`, or at the end.

        It is milliseconds, an aware datetime, or ISO text such as "2024-11-16T18:05", which is UTC unless it says.
        """
        from mapksy.gdplace._columns import standing

        table, order = self._table, self._order
        if isinstance(time, str):
            time = parse_time(time)
        if isinstance(time, datetime):
            time = milliseconds(time)
        end = len(order) if time is None else bisect_right(order, time, key=table.times.__getitem__)
        return Canvas(table, standing(table, order[:end]))

    def columns(self) -> dict[str, np.ndarray[Any, Any]]:
        """Flat arrays with a row for each record, which `pandas.DataFrame` and `polars.DataFrame` take as they are.

        They are copies. Where `is_placement` is false, an object's floats are NaN and its integers 0.
        """
        return rows_of(self._table, self._order).columns()

    def in_chunk(self, x: str | tuple[int, int] | int, y: int | None = None) -> list[Record]:
        """The placements in a chunk, given as `5, 2` or `"5,2"`, and the deletions that name it."""
        return [view(self._table, row) for row in rows_of(self._table, self._order).in_chunk(chunk_of(x, y))]

    def in_region(self, left: float, bottom: float, right: float, top: float) -> list[Record]:
        """The placements with `left <= x < right` and `bottom <= y < top`, and the deletions of those objects."""
        table = self._table
        placed = set(rows_of(table, self._order).in_region(left, bottom, right, top))
        keys = {table.keys[row] for row in placed}
        return [
            view(table, row)
            for row in self._order
            if row in placed or (table.chunks[row] is not None and table.keys[row] in keys)
        ]

    def user_counts(self) -> dict[str, UserCount]:
        """Each user's placements and deletions, the most active user first."""
        names, chunks = self._table.usernames, self._table.chunks
        totals = Counter([names[row] for row in self._order])
        deleted = Counter([names[row] for row in self._order if chunks[row] is not None])
        return {name: UserCount(total - deleted[name], deleted[name]) for name, total in totals.most_common()}

    def summary(self) -> dict[str, Any]:
        users = self.user_counts()
        return {
            "format": self.format,
            "records": len(self),
            "placements": sum(count.placements for count in users.values()),
            "deletions": sum(count.deletions for count in users.values()),
            "final_objects": len(self.state_at()),
            "first_time": _show_time(self[0].time) if self else None,
            "last_time": _show_time(self[-1].time) if self else None,
            "users": len(users),
            "most_active": {name: sum(count) for name, count in islice(users.items(), 3)},
        }

    def to_dict(self) -> dict[str, Any]:
        spend(60 * len(self), "the plain values")
        return {"format": self.format, "records": [record.to_dict() for record in self]}

    def to_bytes(self) -> bytes:
        """UTF-8 JSON in the shape and the order of the loaded file, with added records last."""
        return write(self._table, self._rows, self._container)

    def _bytes_to_save(self, extension: str) -> bytes:
        data = self.to_bytes()
        return _gzip.compress(data) if extension.endswith(".gz") else data


def _checked(record: object) -> Record:
    if not isinstance(record, Record):
        raise TypeError(f"expected Placement or Deletion, not {type(record).__name__}")
    return record


def _show_time(time: int) -> str:
    try:
        return (
            (EPOCH + timedelta(milliseconds=time)).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        )
    except OverflowError:
        return f"{time} ms"
