"""Where blocks and items are kept: a column for each field, whichever chunk the file has it in.

A `Block` or `Item` is a store and a row of it. In a map that is a `Table` and a number. In no map, the row is a
`Record` of its own, and the store is `Loose`.
"""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field
from typing import Any

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.nodes import AnyNode
from mapksy.gbx._engine.columns import Column, Rest
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.values import Int3
from mapksy.generated.gbx.gbx_common import GbxCommon

Record = dict[str, Any]
"""A value for each column of its kind."""


@dataclass(frozen=True, eq=False)
class Home:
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
    lacks: dict[str, object] = field(default_factory=dict)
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


class Unreadable:
    """A column whose chunk cannot be used."""

    def __init__(self, error: ParseError) -> None:
        self.error = error

    def __getitem__(self, row: object) -> Any:
        raise copy(self.error)

    def append(self, value: object) -> None:
        """Saving refuses a list that has changed."""


class Table(Store):
    """One list of a map. A row keeps its number for good, so that `order` can change under the objects."""

    def __init__(self, home: Home, source: MapFile, columns: dict[str, Any]) -> None:
        self.order = list(range(len(columns["rest"])))
        self.is_listed = bytearray(b"\1" * len(self.order))
        self.copied_from: dict[int, int] = {}
        """For a row that was put in the list while it had a place there, as in a swap."""
        self.fitted: dict[Rest[Any], Rest[Any]] = {}
        """What each rest from elsewhere is here."""
        self.loaded: list[int] | None = None
        """From the first edit on, the order before it."""
        self.first_geometry: list[object] | None = None
        self.bind(home, source, columns)

    def bind(self, home: Home, source: MapFile, columns: dict[str, Any]) -> None:
        self.home, self.source, self.columns = home, source, columns
        for name, column in columns.items():
            setattr(self, name, column)

    def listed(self, name: str) -> Any:
        """A column in the list's order. It may be the column itself."""
        column = self.columns[name]
        if isinstance(column, Unreadable):
            raise copy(column.error)
        if self.loaded is None or self.order == list(range(len(column))):
            return column
        made = column[:0]
        made.extend(map(column.__getitem__, self.order))
        return made

    def geometry(self) -> list[object]:
        """What the lightmap, the baked blocks and the validation depend on."""
        names = [name for name, column in self.columns.items() if not isinstance(column, Unreadable)]
        return [
            [slot.value for slot in self.listed(name)] if name in ("name", "model") else self.listed(name)[:]
            for name in names
            if name in _GEOMETRY or name.startswith(("free_", "pivot_"))
        ]

    @property
    def is_reshaped(self) -> bool:
        return self.first_geometry is not None and self.first_geometry != self.geometry()

    def touch(self) -> None:
        """To be called before each edit."""
        if self.loaded is None:
            self.first_geometry = self.first_geometry or self.geometry()
            self.loaded = list(self.order)

    def moves(self) -> list[int | None]:
        """For each row as it was loaded, its index now, or None if it was removed."""
        now = {self.copied_from[row]: at for at, row in enumerate(self.order) if row in self.copied_from}
        now |= zip(self.order, range(len(self.order)), strict=True)
        return list(map(now.get, self.order if self.loaded is None else self.loaded))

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


_GEOMETRY = {"name", "model", "x", "y", "z", "direction", "flags", "yaw", "pitch", "roll", "scale"}
