"""Follows the blocks and items through `edit()`."""

from __future__ import annotations

from copy import copy
from typing import Any

from mapksy.gbx._map.elements.element_chunks import LISTS, SIDE_CHUNKS, slot_defaults
from mapksy.gbx._map.elements.index_references import Moves
from mapksy.gbx._map.elements.loaded_lists import LoadedLists
from mapksy.gbx._map.map_file import MapFile


class DraftTracker:
    """Finds the blocks and items that `edit()` adds, moves or removes, and updates the chunks that depend on them."""

    def __init__(self, draft: MapFile) -> None:
        self._draft = LoadedLists(draft, 1)
        self._indices = {
            name: {one: at for at, one in enumerate(self._draft.records(name))} for name in LISTS
        }
        self._before = self._dependent_values()
        # These are split now, because the edit may change the free flags.
        for side in self._draft.side.loaded:
            for name in side.lists:
                self._draft.side.split(name, side.slot)
        self.origins: dict[str, Moves] = {}
        """After `finish`: for each node of a list, the index that it had, or None for a new or repeated node."""

    def _dependent_values(self) -> dict[Any, Any]:
        draft = self._draft
        found: dict[Any, Any] = {
            side: copy(getattr(draft.file.find(side.cls), side.field, None)) for side in draft.side.loaded
        }
        if snapping := draft.snapping:
            found[snapping] = [copy(getattr(snapping.content, name, None)) for name in snapping.loaded]
        return found

    def finish(self) -> None:
        """Updates the side chunks and the stored indices, except those that the program has edited itself."""
        draft, now = self._draft, self._dependent_values()
        for name in LISTS:
            unused = dict(self._indices[name])
            self.origins[name] = [unused.pop(one, None) for one in draft.records(name)]
        if all(self.origins[name] == list(range(len(draft.lists[name]))) for name in LISTS):
            return
        if now.get(draft.snapping) != self._before.get(draft.snapping):
            draft.snapping = None
        draft.update_references(self._moves, lambda name: len(self.origins[name]))
        draft.side.join(
            self._values, [side for side in SIDE_CHUNKS if now.get(side) == self._before.get(side)]
        )

    def _moves(self, name: str) -> Moves:
        indices = {origin: at for at, origin in enumerate(self.origins[name])}
        return list(map(indices.get, range(len(self._draft.lists[name]))))

    def _values(self, name: str, slot: str) -> list[Any]:
        old, default = self._draft.side.split(name, slot), slot_defaults(name)[slot]
        indices = map(self._indices[name].get, self._draft.records(name))
        return [default if at is None else old[at] for at in indices]
