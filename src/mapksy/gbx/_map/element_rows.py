"""Reads the stored values of a whole list of blocks or items, whether or not the list has been opened as objects.

Questions about a list, such as `columns()` or the files that its skins use, are written once, against `Rows`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import compress, count, repeat
from operator import attrgetter
from typing import Any

from mapksy._kaitai.tree import paused_collector
from mapksy._limits import spend
from mapksy.gbx._file.columns import Columns, pick, set_each
from mapksy.gbx._map.element import Element
from mapksy.gbx._map.element_chunks import SideChunks, Unreadable, slot_defaults
from mapksy.gbx._map.list_context import ListContext
from mapksy.gbx._map.values import WaypointKind


class Rows(ABC):
    """The members of one list, by their index."""

    cls: type[Element]
    context: ListContext

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def stored(self, name: str) -> Sequence[Any]:
        """For each member, a field of its node (None if it lacks the field), or a slot such as "_color"."""

    @abstractmethod
    def elements(self, rows: Sequence[int] | None = None) -> Sequence[Any]:
        """The blocks or items with these indices, or all of them. They are only for reading."""

    def by_value(self, attribute: str, keys: Sequence[Any]) -> dict[Any, Any]:
        """The attribute's value for each key. `keys` has one for each member, and has to decide the attribute."""
        rows = dict(zip(keys, count()))
        return dict(zip(rows, map(attrgetter(attribute), self.elements(list(rows.values()))), strict=True))

    def waypoint_kinds(self) -> dict[int, WaypointKind]:
        """The kind of each start, checkpoint and finish, by its index."""
        names, points = self.stored(self.cls._name_field), self.stored("waypoint")
        rows = range(len(self)) if self.context.infers_waypoints else list(compress(count(), points))
        keys = [(names[row], points[row]) for row in rows]
        first = dict(zip(keys, rows, strict=True))
        kinds = dict(
            zip(first, map(attrgetter("waypoint_kind"), self.elements([*first.values()])), strict=True)
        )
        return {row: kind for row, key in zip(rows, keys, strict=True) if (kind := kinds[key])}

    def waypoints(self, kinds: Collection[WaypointKind]) -> list[int]:
        """The indices of the members of these kinds."""
        return [row for row, kind in self.waypoint_kinds().items() if kind in kinds]

    def _driven(self) -> list[Sequence[Any]]:
        """The values that shape the track, as columns that compare exactly."""
        cls, points = self.cls, self.stored("waypoint")
        columns: list[Sequence[Any]] = [
            list(map(attrgetter("value"), self.stored(cls._name_field))),
            [flags and flags & ~cls._skin_bit for flags in self.stored("flags")],
            list(map(self.by_value("waypoint", points).__getitem__, points)),
        ]
        return columns + [_comparable(self.stored(name)) for name in cls._driven]

    def drives_like(self, other: Rows) -> bool:
        """Whether both lists make the same track. Order, colours, skins and macroblocks do not count."""
        if len(self) != len(other):
            return False
        columns = list(zip(self._driven(), other._driven(), strict=True))
        changed = [(ours, theirs) for ours, theirs in columns if ours != theirs]
        if any(Counter(ours) != Counter(theirs) for ours, theirs in changed):
            return False
        ours, theirs = zip(*columns, strict=True)
        return not changed or Counter(zip(*ours, strict=True)) == Counter(zip(*theirs, strict=True))


def _comparable(column: Sequence[Any]) -> list[Any]:
    """A column as a list in which floats are their 32 stored bits, so that NaN equals NaN."""
    if float in (types := set(map(type, column))):
        return array("I", array("f", [0 if one is None else one for one in column]).tobytes()).tolist()
    return (
        [type(one) if type(one) is Unreadable else one for one in column]
        if Unreadable in types
        else list(column)
    )


class LoadedRows(Rows):
    """A list as it was loaded. Each call of `elements` builds new objects."""

    def __init__(
        self, cls: type[Element], context: ListContext, name: str, records: Columns, side: SideChunks
    ) -> None:
        self.cls, self.context, self._name, self._records, self._side = cls, context, name, records, side

    def __len__(self) -> int:
        return len(self._records)

    def stored(self, name: str) -> Sequence[Any]:
        return self._side.split(self._name, name) if name[0] == "_" else self._records.column(name)

    def elements(self, rows: Sequence[int] | None = None) -> list[Any]:
        if rows is not None and not rows:
            return []
        spend(4 * (len(self) if rows is None else len(rows)), "the blocks and items")
        with paused_collector:
            records, nodes = self._records.build(rows)
            made = list(map(object.__new__, repeat(self.cls, len(nodes))))
            set_each(made, "_record", records)
            set_each(made, "_node", nodes)
            set_each(made, "_context", repeat(self.context))
            set_each(made, "_has_given_waypoint", repeat(False))
            for slot in slot_defaults(self._name):
                set_each(made, slot, pick(self.stored(slot), rows))
        return made


class ObjectRows(Rows):
    """An opened list, as it is now."""

    def __init__(self, cls: type[Element], context: ListContext, members: Sequence[Element]) -> None:
        self.cls, self.context, self._members = cls, context, members
        self._nodes = list(map(attrgetter("_node"), members))

    def __len__(self) -> int:
        return len(self._members)

    def stored(self, name: str) -> list[Any]:
        if name[0] == "_":
            return list(map(attrgetter(name), self._members))
        return list(map(getattr, self._nodes, repeat(name), repeat(None)))

    def elements(self, rows: Sequence[int] | None = None) -> Sequence[Any]:
        return pick(self._members, rows)
