"""Reads the stored values of a whole list of blocks or items, whether or not the list has been opened as objects.

Questions about a list, such as `columns()` or the files that its skins use, are written once, against `Rows`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import compress, count, repeat
from operator import attrgetter, ne
from struct import Struct
from typing import Any

from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.tree import paused_collector
from mapksy.gbx._file.columns import Columns, pick, set_each
from mapksy.gbx._map.elements.attachments import read_waypoint
from mapksy.gbx._map.elements.base import Element
from mapksy.gbx._map.elements.element_chunks import SideChunks, slot_defaults
from mapksy.gbx._map.elements.list_context import ListContext
from mapksy.gbx._map.values import Skin, WaypointKind
from mapksy.generated.gbx.gbx_item import GbxItem

_FLOAT = Struct("f")


class Rows(ABC):
    """The members of one list, by their index."""

    cls: type[Element]
    context: ListContext

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def stored(self, name: str, rows: Sequence[int] | None = None) -> Sequence[Any]:
        """For these members or for all: a field of the node (None if it is missing), or a slot such as "_color"."""

    @abstractmethod
    def elements(self, rows: Sequence[int] | None = None) -> Sequence[Any]:
        """The blocks or items with these indices, or all of them. They are only for reading."""

    def waypoint_kinds(self) -> dict[int, WaypointKind]:
        """The kind of each start, checkpoint and finish, by its index."""
        points = self.stored("waypoint")
        rows = range(len(self)) if self.context.infers_waypoints else list(compress(count(), points))
        keys = list(zip(self.stored(self.cls._name_field, rows), pick(points, rows), strict=True))
        first = dict(zip(keys, rows, strict=True))
        kinds = dict(
            zip(first, map(attrgetter("waypoint_kind"), self.elements([*first.values()])), strict=True)
        )
        return {row: kind for row, key in zip(rows, keys, strict=True) if (kind := kinds[key])}

    def waypoints(self, kinds: Collection[WaypointKind]) -> list[int]:
        """The indices of the members of these kinds."""
        return [row for row, kind in self.waypoint_kinds().items() if kind in kinds]

    def comparable(self, name: str, rows: Sequence[int] | None = None) -> list[Any]:
        """Like `stored`, but equal content gives equal values, also across maps."""
        column = self.stored(name, rows)
        sample = next((one for one in column if one is not None), None)
        if isinstance(sample, float):  # Floats count by their 32 stored bits, so that NaN equals NaN.
            return [None if one is None else _FLOAT.pack(one) for one in column]
        if not isinstance(sample, AnyNode):
            return list(column)
        if name == "waypoint":
            return list(map({ref: read_waypoint(ref) for ref in set(column)}.get, column))
        return list(map({slot: slot.value for slot in set(column)}.get, column))

    def skins(self) -> tuple[Sequence[Any], dict[Any, Skin | None]]:
        """A key for each member, and the skin for each key that can have one."""
        keys = self.stored("skin")
        if self.context.kind is GbxItem.ItemPlacement:
            keys = list(zip(keys, self.stored("_foreground"), strict=True))
        examples = {keys[row]: row for row in compress(count(), keys)}
        return keys, dict(
            zip(examples, [one.skin for one in self.elements([*examples.values()])], strict=True)
        )

    @property
    def _driven_names(self) -> tuple[str, ...]:
        return (*self.cls._driven, self.cls._name_field, "flags", "waypoint")

    def driven(self, rows: Sequence[int] | None = None) -> Counter[tuple[Any, ...]]:
        """For these members or for all, the values that shape the track. Colours, skins and macroblocks do not."""
        columns = {name: self.comparable(name, rows) for name in self._driven_names}
        columns["flags"] = [flags and flags & ~self.cls._skin_bit for flags in columns["flags"]]
        return Counter(zip(*columns.values(), strict=True))


class LoadedRows(Rows):
    """A list as it was loaded. Each call of `elements` builds new objects."""

    def __init__(
        self, cls: type[Element], context: ListContext, name: str, records: Columns, side: SideChunks
    ) -> None:
        self.cls, self.context, self._name, self._records, self._side = cls, context, name, records, side

    def __len__(self) -> int:
        return len(self._records)

    def stored(self, name: str, rows: Sequence[int] | None = None) -> Sequence[Any]:
        return pick(
            self._side.split(self._name, name) if name[0] == "_" else self._records.column(name), rows
        )

    def elements(self, rows: Sequence[int] | None = None) -> list[Any]:
        if rows is not None and not rows:
            return []
        with paused_collector:
            records, nodes = self._records.build(rows)
            made: list[Any] = list(map(object.__new__, repeat(self.cls, len(nodes))))
            context = self.context
            for one, record, node in zip(made, records, nodes, strict=True):
                one._record, one._node = record, node
                one._context, one._has_given_waypoint, one._link = context, False, None
            for slot in slot_defaults(self._name):
                set_each(made, slot, self.stored(slot, rows))
        return made

    def driven_edits(
        self, opened: list[Element], members: list[Element]
    ) -> tuple[Counter[Any], Counter[Any]]:
        """The driven values of the list before and now, without the members that are as they were loaded.

        `opened` starts with the objects that `elements` built, and `members` is the list now.
        """
        originals = opened[: len(self)]
        now = ObjectRows(self.cls, self.context, originals)
        edited: set[int] = set()
        for name in self._driven_names:
            if (before := list(self.stored(name))) != (after := now.stored(name)):
                edited.update(compress(count(), map(ne, before, after)))
        if members == originals:
            changed = [originals[at] for at in edited]
        else:
            kept = set(members)
            edited.update(at for at, one in enumerate(originals) if one not in kept)
            changed = list(kept.difference(originals) | kept.intersection(originals[at] for at in edited))
        return self.driven(list(edited)), ObjectRows(self.cls, self.context, changed).driven()


class ObjectRows(Rows):
    """An opened list, as it is now."""

    def __init__(self, cls: type[Element], context: ListContext, members: Sequence[Element]) -> None:
        self.cls, self.context, self._members = cls, context, members

    def __len__(self) -> int:
        return len(self._members)

    def stored(self, name: str, rows: Sequence[int] | None = None) -> list[Any]:
        members = pick(self._members, rows)
        if name[0] == "_":
            return list(map(attrgetter(name), members))
        nodes = self._nodes if rows is None else [one._node for one in members]
        return list(map(getattr, nodes, repeat(name), repeat(None)))

    @cached_property
    def _nodes(self) -> list[Any]:
        return [one._node for one in self._members]

    def elements(self, rows: Sequence[int] | None = None) -> Sequence[Any]:
        return pick(self._members, rows)
