"""A GD Place history."""

from __future__ import annotations

import math
import re
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, overload

from mapksy._core.document import Document
from mapksy._core.models import plain
from mapksy._core.text import parse_time
from mapksy._errors import LossError
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gdplace._canvas import Canvas, chunk_of, rows_of
from mapksy.gdplace._objects import GDObject, chunk_name
from mapksy.gdplace._records import ChunkLike, Deletion, Placement, view
from mapksy.gdplace._table import Table, new_push_id
from mapksy.gdplace._times import SECONDS, Time, milliseconds, show_time
from mapksy.gdplace._writer import Container, write, write_as

if TYPE_CHECKING:
    import numpy as np


Record = Placement | Deletion

_DATE_DIGITS = re.compile(r"20\d\d([01]\d(\d\d){0,4})?")
"""A year, or a date without separators. A present-day time in milliseconds has 13 digits, so it never matches."""


class UserCount(NamedTuple):
    """How much one user did."""

    placements: int
    """The number of objects that the user placed."""
    deletions: int
    """The number of objects that the user deleted, whoever had placed them."""


class History(Document, Sequence[Record]):
    """A sequence of placements and deletions in time order. Records with equal times are in file order."""

    __slots__ = ("_container", "_limits", "_push_id_counts", "_rows", "_table")

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._table, self._rows, self._limits = Table(), array("q"), DEFAULT_LIMITS
        self._container: Container | None = None
        self._push_id_counts: Counter[str | None] = Counter()
        """How many records have each push id. It is empty until a record with a push id is appended."""
        self.extend(records)

    @classmethod
    def _of(cls, table: Table, container: Container, limits: Limits) -> History:
        import numpy as np

        history = cls()
        history._table, history._container, history._limits = table, container, limits
        history._rows, table.may_be_unsorted = (
            array("q", np.arange(len(table), dtype=np.int64).tobytes()),
            True,
        )
        return history

    @property
    def _order(self) -> array[int]:
        """The table's rows that are in the history, in time order."""
        if self._table.may_be_unsorted:
            import numpy as np

            rows = np.sort(np.array(self._rows))
            self._rows = array("q", rows[np.array(self._table.times)[rows].argsort(kind="stable")].tobytes())
            self._table.may_be_unsorted = False
        return self._rows

    @property
    def format(self) -> str:
        """Always "gdplace"."""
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
        """Adds a record at the place that its time gives it. A record that is already in a history is copied.

        If this history already has the record's push id, the added record gets a new one.
        """
        table, is_detached = self._table, _require_record(record)._row in record._table.detached
        row = record._row if is_detached and record._table is table else table.add(record._stored())
        if table.push_ids[row] is not None:
            counts = self._push_id_counts = self._push_id_counts or Counter(
                table.push_ids[one] for one in self._rows
            )
            while counts[table.push_ids[row]]:
                table.push_ids[row] = new_push_id(table.times[row], row, table.get(row))
            counts[table.push_ids[row]] += 1
        if self._rows and (table.times[row], row) < (table.times[self._rows[-1]], self._rows[-1]):
            table.may_be_unsorted = True
        self._rows.append(row)
        if is_detached:
            table.detached.discard(row)
            record._table, record._row = table, row

    def extend(self, records: Iterable[Record]) -> None:
        """Appends each of the records."""
        for record in list(map(_require_record, records)):
            self.append(record)

    def __setitem__(self, index: object, record: object) -> NoReturn:
        raise TypeError("the order of records follows from their times; use `append`, `remove` or `time`")

    def __delitem__(self, index: int | slice) -> None:
        order = self._order
        rows = order[index] if isinstance(index, slice) else [order[index]]
        self._table.detached.update(rows)
        if self._push_id_counts:
            self._push_id_counts.subtract(self._table.push_ids[row] for row in rows)
        del order[index]

    def pop(self, index: int = -1) -> Record:
        """Removes a record, by default the latest, and returns it."""
        record = self[index]
        del self[index]
        return record

    def remove(self, record: Record) -> None:
        """Takes a record out of the history, as if it had never happened. `delete` adds a deletion instead."""
        is_own = isinstance(record, Record) and record._table is self._table
        del self[self._order.index(record._row) if is_own else self.index(record)]

    def place(self, obj: GDObject, username: str, time: Time) -> Placement:
        """Appends a placement of a copy of `obj`, with a new object key, and returns it."""
        record = Placement("", username, time, obj)
        record.obj_key = new_push_id(record.time, len(self._table), record._stored())
        self.append(record)
        return record

    def delete(self, placement: Placement, username: str, time: Time) -> Deletion:
        """Appends the deletion of a placed object, and returns it."""
        record = Deletion(placement.obj_key, username, time, chunk_name(*placement.object.position))
        self.append(record)
        return record

    def state_at(self, time: float | Time | str | None = None) -> Canvas:
        """The canvas after all records up to and including `time`. Without a time it is the final canvas.

        `time` is milliseconds since 1970, an aware datetime, a `numpy.datetime64`, or ISO text such as
        "2024-11-16T18:05" or "20241117". The last two are UTC, unless the text names a zone.
        A number that looks like seconds, or like a year or a date, is a `ValueError`.
        """
        return self._replay(None if time is None else self._moment(time))

    def _replay(self, until: float | None) -> Canvas:
        table, order = self._table, self._order
        end = len(order) if until is None else bisect_right(order, until, key=table.times.__getitem__)
        keys, is_placement, row_by_key = table.keys, table.is_placement, dict[str, int]()
        for row in order[:end]:
            if is_placement[row]:
                row_by_key[keys[row]] = row
            else:
                row_by_key.pop(keys[row], None)
        return Canvas(table, row_by_key, self._limits)

    def _moment(self, time: Any) -> float:
        """Converts a time that `state_at` takes to milliseconds."""
        time = parse_time(time) if isinstance(time, str) else time
        if not isinstance(time, Real):
            return milliseconds(time)
        if not isinstance(time, Integral) and math.isnan(time):
            raise ValueError("NaN is not a time")
        is_history_in_seconds = self and (self[0].time in SECONDS or self[-1].time in SECONDS)
        if SECONDS.start <= float(time) < SECONDS.stop and not is_history_in_seconds:
            raise ValueError(
                f"{float(time):.0f} looks like seconds; multiply it by 1000 to give milliseconds"
            )
        if self and self[0].time >= SECONDS.stop and _DATE_DIGITS.fullmatch(digits := f"{float(time):.0f}"):
            raise ValueError(f"{digits} looks like a date; give it as text, such as 2024-11-17T18:05")
        return float(time)

    def columns(self) -> dict[str, np.ndarray[Any, Any]]:
        """A dict of flat arrays with a row for each record, for `pandas.DataFrame` or `polars.DataFrame`.

        The arrays are copies. Where `is_placement` is false, the object's floats are NaN and its integers 0.
        """
        return rows_of(self._table, self._order).columns()

    def in_chunk(self, x: ChunkLike | int, y: int | None = None) -> list[Record]:
        """The placements in a chunk, given as `5, 2` or `"5,2"`, and the deletions that name that chunk."""
        return [view(self._table, row) for row in rows_of(self._table, self._order).in_chunk(chunk_of(x, y))]

    def in_region(self, left: float, bottom: float, right: float, top: float) -> list[Record]:
        """The placements with `left <= x < right` and `bottom <= y < top`, and the deletions of those objects."""
        table = self._table
        placed = set(rows_of(table, self._order).in_region(left, bottom, right, top))
        keys = {table.keys[row] for row in placed}
        return [
            view(table, row)
            for row in self._order
            if row in placed or (not table.is_placement[row] and table.keys[row] in keys)
        ]

    def user_counts(self) -> dict[str, UserCount]:
        """The number of placements and deletions of each user, with the most active user first."""
        names, is_placement = self._table.usernames, self._table.is_placement
        totals = Counter([names[row] for row in self._order])
        deleted = Counter([names[row] for row in self._order if not is_placement[row]])
        return {name: UserCount(total - deleted[name], deleted[name]) for name, total in totals.most_common()}

    def summary(self) -> dict[str, Any]:
        """The counts of records, objects and users, and the first and last time."""
        users = self.user_counts()
        return {
            "format": self.format,
            "records": len(self),
            "placements": sum(count.placements for count in users.values()),
            "deletions": sum(count.deletions for count in users.values()),
            "final_objects": len(self.state_at()),
            "first_time": show_time(self[0].time) if self else None,
            "last_time": show_time(self[-1].time) if self else None,
            "users": len(users),
            "most_active": {name: sum(count) for name, count in islice(users.items(), 3)},
        }

    def to_dict(self) -> dict[str, Any]:
        """Every record as plain values, in time order."""
        return {"format": self.format, "records": plain(iter(self))}

    def to_bytes(self) -> bytes:
        """UTF-8 JSON in the shape and the order of the loaded file. Added records come last."""
        return write(self._table, self._rows, self._container)

    def _bytes_to_save(self, extension: str) -> bytes:
        """JSON Lines cannot hold the members that stand beside "history" in a file, so these are a `LossError`."""
        data, losses = write_as(extension, self._table, self._rows, self._container)
        if losses:
            raise LossError(losses)
        return data


def _require_record(record: object) -> Record:
    if not isinstance(record, Record):
        raise TypeError(f"expected Placement or Deletion, not {type(record).__name__}")
    return record
