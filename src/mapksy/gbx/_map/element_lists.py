"""The lists of a map's blocks and items."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import compress, repeat, starmap
from typing import TYPE_CHECKING, Any, TypeVar

from mapksy._core.codecs import require_type
from mapksy._core.lists import LiveList
from mapksy._errors import WriteError
from mapksy.gbx._map.attachments import is_custom
from mapksy.gbx._map.convert_element import adopt
from mapksy.gbx._map.element import Element
from mapksy.gbx._map.tables import Record, Table
from mapksy.gbx._map.values import WaypointKind

if TYPE_CHECKING:
    from numpy.typing import NDArray

E = TypeVar("E", bound=Element)


class ElementList(LiveList[E]):
    """A new or removed member joins the list itself. One that has a place, here or elsewhere, goes in as a copy."""

    __slots__ = ("_class", "_refusal", "_table")

    def __init__(self, table: Table, cls: type[E], refusal: WriteError | None = None) -> None:
        self._table, self._class, self._refusal = table, cls, refusal

    def columns(self) -> dict[str, NDArray[Any]]:
        """A snapshot of the list as numpy arrays of equal length, which `pandas.DataFrame` and polars take as it is."""
        from mapksy.gbx._map import frames

        return frames.arrays(self._table, self._each("waypoint_kind"))

    def _alike(self, attribute: str) -> tuple[list[Any], dict[Any, Any]]:
        """A key for each member, and for each key the skin, waypoint or kind of waypoint of all that have it."""
        table, keys = self._table, self._table.listed("rest")
        if attribute == "waypoint_kind" and table.home.names_tell_waypoints:
            keys = list(zip(keys, table.listed("name"), strict=True))
        elif attribute == "skin" and "foreground" in table.columns:
            keys = list(zip(keys, table.listed("foreground"), strict=True))
        rows = dict(zip(keys, table.order, strict=True))
        return keys, {key: getattr(self._class._of(table, row), attribute) for key, row in rows.items()}

    def _each(self, attribute: str) -> list[Any]:
        keys, values = self._alike(attribute)
        return list(map(values.__getitem__, keys))

    def _of_kinds(self, kinds: Collection[WaypointKind]) -> list[E]:
        keys, found = self._alike("waypoint_kind")
        wanted = {key for key, kind in found.items() if kind in kinds}
        rows = compress(self._table.order, map(wanted.__contains__, keys)) if wanted else ()
        return [self._class._of(self._table, row) for row in rows]

    def __len__(self) -> int:
        return len(self._table.order)

    def __iter__(self) -> Iterator[E]:
        table, new = self._table, starmap(object.__new__, repeat((self._class,)))
        for row, element in zip(table.order, new, strict=False):
            element._store = table
            element._row = row
            yield element

    def _at(self, index: int) -> E:
        return self._class._of(self._table, self._table.order[index])

    def __contains__(self, value: object) -> bool:
        table = self._table
        return isinstance(value, Element) and value._store is table and bool(table.is_listed[value._row])

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        if value not in self:
            raise ValueError(f"{value!r} is not in the list")
        return self._table.order.index(value._row, start, len(self) if stop is None else stop)

    def _replace(self, start: int, stop: int, values: list[E]) -> None:
        table = self._table
        if self._refusal and values:
            raise WriteError(self._refusal.cause, self._refusal.field)
        leaving, staying = set(table.order[start:stop]), set()
        entries: list[int | Record] = []
        for element in values:
            row = require_type(element, self._class)._row
            if (
                element._store is table
                and row not in staying
                and (row in leaving or not table.is_listed[row])
            ):
                staying.add(row)
                entries.append(row)
            else:
                entries.append(adopt(element, table))
        for source, model in {(one._store.source, one._model): None for one in values}:
            if source and table.source and source is not table.source and is_custom(model):
                from mapksy.gbx._map.embedded import bring

                bring(source, table.source, model)
        table.touch()
        pairs = zip(values, entries, strict=True)
        table.rearrange(
            start, stop, [entry if isinstance(entry, int) else self._join(one, entry) for one, entry in pairs]
        )

    def _join(self, element: E, record: Record) -> int:
        table, store = self._table, element._store
        row = table.add(record)
        if store is table:
            table.copied_from[row] = table.copied_from.get(element._row, element._row)
        elif not (isinstance(store, Table) and store.is_listed[element._row]):
            element._store, element._row = table, row
        return row
