"""Keeps track of blocks and items while they are edited as the nodes of a tree."""

from __future__ import annotations

from copy import copy
from typing import Any

from mapksy.gbx._map.element_chunks import CARRIERS, LISTS, default_row
from mapksy.gbx._map.elements import Elements
from mapksy.gbx._map.loaded import Loaded
from mapksy.gbx._map.map_file import MapFile


class Tracker:
    """`draft` is the map of `elements`, written and read again as ordinary nodes."""

    def __init__(self, elements: Elements, draft: MapFile) -> None:
        self._elements, self._draft = elements, Elements(Loaded(draft))
        self._tables = self._draft.tables
        self._places = {
            name: {one: at for at, one in enumerate(self._draft.loaded.records(name))} for name in LISTS
        }
        self._before = self._dependent()
        self._origins: dict[str, list[int | None]] = {}
        """For each member of a list, the index that it had."""

    def _dependent(self) -> dict[Any, Any]:
        """What is stored for each block or item, or refers to one by its index."""
        draft = self._draft.loaded
        parts = {one: draft.file.find(one.cls) for one in draft.carried.loaded}
        found: dict[Any, Any] = {one: copy(getattr(part, one.field, None)) for one, part in parts.items()}
        if snapping := draft.snapping:
            found[snapping] = [copy(getattr(snapping.content, name, None)) for name in snapping.loaded]
        return found

    def follow(self) -> None:
        """Such chunks follow the nodes that were added, moved or removed, unless they were edited too."""
        draft, now = self._draft, self._dependent()
        for name in LISTS:
            table, places, records = self._tables[name], self._places[name], draft.loaded.records(name)
            unused = dict(places)
            self._origins[name] = origins = [unused.pop(one, None) for one in records]
            if origins != table.order:
                table.touch()
                new = default_row(name)
                rows = [
                    at if at is not None else table.add(table.take(places[one]) if one in places else new)
                    for at, one in zip(origins, records, strict=True)
                ]
                table.rearrange(0, len(table.order), rows)
        if draft.is_edited:
            if now.get(draft.loaded.snapping) != self._before.get(draft.loaded.snapping):
                draft.loaded.snapping = None
            draft.follow()
            draft.loaded.carried.collect(
                self._tables, [one for one in CARRIERS if now.get(one) == self._before.get(one)]
            )

    def hand_over(self, loaded: Loaded) -> Elements:
        """Makes the objects that users hold show the blocks and items of the map that came of the draft."""
        successor = Elements(loaded)
        for name, new in successor.tables.items():
            table, origins = self._elements.table(name), self._origins.get(name, [])
            if len(origins) != len(new.order):
                origins = [at if at < len(table.order) else None for at in new.order]
            table.become(new, [None if at is None else table.order[at] for at in origins])
            successor.opened[name] = table
        return successor
