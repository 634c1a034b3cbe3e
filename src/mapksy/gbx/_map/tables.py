"""Where blocks and items are kept: a column for each field, whichever chunk the file has it in.

A `Block` or `Item` is a store and a row of it. In a map that is a `Table` and a number. In no map, the row is a
`Record` of its own, and the store is `Loose`.
"""

from __future__ import annotations

import re
from array import array
from collections.abc import Mapping
from copy import copy
from itertools import count
from typing import Any, NamedTuple

from mapksy._errors import WriteError
from mapksy._kaitai.nodes import AnyNode
from mapksy.gbx._file.columns import Column, Rest, Unreadable
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Int3
from mapksy.generated.gbx.gbx_common import GbxCommon

Record = dict[str, Any]
"""A value for each column of its kind."""
_GEOMETRY = re.compile("name|model|direction|flags|scale|(free_|pivot_)?([xyz]|yaw|pitch|roll)")


class Home(NamedTuple):
    """What a block or item needs to know of its list and its map. The defaults are for a new one."""

    kind: type[AnyNode]
    """The spec's type for its name and place."""
    version: int
    shift: int = 0
    """What is added to x and z in the stored cell."""
    has_old_ids: bool = False
    file_ref_version: int = 3
    collection: GbxCommon.Id | None = None
    cell_size: Int3 | None = None
    ground: int = 0
    """The layer of cells at 0 metres."""
    has_free_blocks: bool = True
    names_tell_waypoints: bool = False
    names_bring_waypoints: bool = False
    lacks: Mapping[str, object] = {}
    """The columns that the map has no place for, each with the only value that it can have."""

    @property
    def is_new(self) -> bool:
        return self.cell_size is None


class Store:
    """The columns. Blocks have some and items others; those that the specs have are named as there."""

    home: Home
    rest: list[Rest[Any]]
    x: Column
    y: Column
    z: Column
    flags: Column
    color: Column
    lightmap_quality: Column
    macroblock: Column

    name: Column
    direction: Column
    is_free: Column
    free_x: Column
    free_y: Column
    free_z: Column
    free_yaw: Column
    free_pitch: Column
    free_roll: Column

    model: Column
    collection: Column
    author: Column
    yaw: Column
    pitch: Column
    roll: Column
    cell_x: Column
    cell_y: Column
    cell_z: Column
    pivot_x: Column
    pivot_y: Column
    pivot_z: Column
    scale: Column
    animation_offset: Column
    foreground: Column

    source: MapFile | None
    """The file that has the models that are not the game's own."""

    def take(self, row: Any) -> Record:
        raise NotImplementedError

    def put(self, row: Any, values: Record) -> None:
        """Sets all of these values, which fit their fields, or none."""
        raise NotImplementedError


class _Key:
    """A column whose rows are records."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __getitem__(self, row: Record) -> Any:
        return row[self.name]


class Loose(Store):
    def __init__(self, home: Home, source: MapFile | None = None) -> None:
        self.home, self.source = home, source

    def take(self, row: Record) -> Record:
        return dict(row)

    def put(self, row: Record, values: Record) -> None:
        row |= values


for _name in Store.__annotations__.keys() - {"home", "source"}:
    setattr(Loose, _name, _Key(_name))


class Table(Store):
    """One list of a map. A row keeps its number for good, so that `order` can change under the objects."""

    def __init__(self, home: Home, source: MapFile | None, columns: dict[str, Any]) -> None:
        self._was_reshaped = False
        self._start(home, source, columns, None)

    def _start(
        self, home: Home, source: MapFile | None, columns: dict[str, Any], order: list[int] | None
    ) -> None:
        self.home, self.source, self.columns = home, source, columns
        for name, column in columns.items():
            setattr(self, name, column)
        self.order = list(range(len(self.rest))) if order is None else order
        self._is_in_order = order is None
        """Whether the list is all rows, as they come."""
        self.is_listed = bytearray([self._is_in_order]) * len(self.rest)
        for row in order or ():
            self.is_listed[row] = True
        self.copied_from: dict[int, int] = {}
        """For a row that was put in the list while it had a place there, as in a swap."""
        self.fitted: dict[Rest[Any], Rest[Any]] = {}
        """What each rest from elsewhere is here."""
        self.before: Table | None = None
        """From the first edit on, the table as it was."""

    def become(self, new: Table, rows: list[int | None]) -> None:
        """Takes over the content of `new`, each of whose rows was one of these, or is new here."""
        self._was_reshaped = self.is_reshaped or self._geometry() != new._geometry()
        if self._is_in_order and rows == self.order:
            self._start(new.home, new.source, new.columns, None)
            return
        spare = count(len(self.rest))
        order = [next(spare) if row is None else row for row in rows]
        places, size = {row: at for at, row in enumerate(order)}, next(spare)
        columns = dict(new.columns)
        for name, column in new.columns.items():
            if not isinstance(column, Unreadable):
                old = self.columns.get(name)
                old = [0] * size if isinstance(old, Unreadable | None) else old
                columns[name] = column[:0]
                columns[name].extend(
                    column[places[row]] if row in places else old[row] for row in range(size)
                )
        self._start(new.home, new.source, columns, order)

    def listed(self, name: str) -> Any:
        """A column in the list's order. It may be the column itself."""
        column = self.columns[name]
        if isinstance(column, Unreadable):
            raise copy(column.error)
        if self._is_in_order:
            return column
        made = column[:0]
        made.extend(map(column.__getitem__, self.order))
        return made

    def _geometry(self) -> list[object]:
        """What the lightmap, the baked blocks and the validation depend on. Floats count by their bits."""
        found: list[object] = []
        for name in filter(_GEOMETRY.fullmatch, sorted(self.columns)):
            if name in ("name", "model"):
                found.append([slot.value for slot in self.listed(name)])
            elif not isinstance(self.columns[name], Unreadable):
                values = self.listed(name)
                found.append((values if isinstance(values, array) else array("d", values)).tobytes())
        return found

    @property
    def is_reshaped(self) -> bool:
        return self._was_reshaped or (self.before is not None and self.before._geometry() != self._geometry())

    def touch(self) -> None:
        """To be called before each edit."""
        if self.before is None:
            self.before = before = copy(self)
            columns = {name: copy(column) for name, column in self.columns.items()}
            before._start(self.home, None, columns, None if self._is_in_order else list(self.order))

    def rearrange(self, start: int, stop: int, rows: list[int]) -> None:
        """Puts these rows in the place of a part of the list."""
        for row in self.order[start:stop]:
            self.is_listed[row] = False
        for row in rows:
            self.is_listed[row] = True
        self.order[start:stop] = rows
        is_at_end = start + len(rows) == len(self.order) == len(self.rest)
        self._is_in_order &= is_at_end and rows == list(range(start, len(self.rest)))

    def moves(self) -> list[int | None]:
        """For each row as it was loaded, its index now, or None if it was removed."""
        if self._is_in_order and not self.copied_from:
            return list((self.before or self).order)
        now = {self.copied_from[row]: at for at, row in enumerate(self.order) if row in self.copied_from}
        now |= zip(self.order, range(len(self.order)), strict=True)
        return list(map(now.get, (self.before or self).order))

    def take(self, row: int) -> Record:
        return {name: column[row] for name, column in self.columns.items()}

    def require_room(self, values: Record) -> None:
        for name, only in self.home.lacks.items():
            if values.get(name, only) != only:
                raise WriteError("this map has no place for it", "position" if name == "is_free" else name)

    def put(self, row: int, values: Record) -> None:
        self.require_room(values)
        for name in values:
            if isinstance(column := self.columns[name], Unreadable):
                raise WriteError(f"it is in a chunk that cannot be read: {column.error.cause}")
        self.touch()
        for name, value in values.items():
            self.columns[name][row] = value

    def add(self, record: Record) -> int:
        """A new row, which is not in the order yet."""
        for name, column in self.columns.items():
            column.append(record.get(name, 0))
        self.is_listed.append(False)
        return len(self.is_listed) - 1
