"""The lists of a map's blocks and items.

Loading only validates a list, which stays in columns. The first access to a member opens the list: from then on,
ordinary objects are its only state, and saving writes them back to the chunks.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from itertools import compress
from typing import TYPE_CHECKING, Any, TypeVar

from mapksy._core.codecs import require_type
from mapksy._core.lists import ListChange, Members, ModelList
from mapksy._errors import WriteError
from mapksy._kaitai.tree import paused_collector
from mapksy.gbx._map import embedded
from mapksy.gbx._map.archive import key_of
from mapksy.gbx._map.elements import attachments
from mapksy.gbx._map.elements.base import GAMES_AUTHOR, Element
from mapksy.gbx._map.elements.blocks import Block
from mapksy.gbx._map.elements.convert_element import MacroblockImports, converted
from mapksy.gbx._map.elements.element_chunks import FREE, LISTS, PLACEMENTS
from mapksy.gbx._map.elements.index_references import Moves
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.elements.list_context import ListContext, new_map_id
from mapksy.gbx._map.elements.loaded_lists import LoadedLists
from mapksy.gbx._map.elements.rows import ObjectRows, Rows
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import WaypointKind

if TYPE_CHECKING:
    from numpy.typing import NDArray

E = TypeVar("E", bound=Element)

ALL_LISTS = ("unlimiter_blocks", *LISTS)
DRIVEN_LISTS = ("blocks", "unlimiter_blocks", "items")


class Elements:
    """The blocks and items of a map. The object stays the same when `edit()` replaces the map's file."""

    def __init__(self, file: MapFile) -> None:
        self.loaded = self._first = LoadedLists(file, new_map_id())
        self.opened: dict[str, Members[Any]] = {}
        self.originals: dict[str, list[Element]] = {}
        """For each opened list, the objects that the stored indices refer to."""
        self._imports = MacroblockImports()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Links the objects of a copied or unpickled map to its file again. See `Element.__getstate__`."""
        vars(self).update(state)
        for name, members in self.opened.items():
            for one in members:
                one._context = self.loaded.rows(name).context

    def view(self, name: str) -> ElementList[Any]:
        """The live list. Raises `ParseError` if the list cannot be read."""
        loaded = self.loaded
        if error := loaded.unlimiter.error if name == "unlimiter_blocks" else loaded.errors.get(name):
            raise copy(error)
        return ElementList(self, name)

    def members(self, name: str) -> Members[Any]:
        """The objects of a list. The first call opens the list."""
        if name not in self.opened:
            with paused_collector:
                self.originals[name] = self.loaded.rows(name).elements()
                self.opened[name] = Members(self.originals[name])
                self.loaded.linked.open(name, self.originals[name])
        return self.opened[name]

    def length(self, name: str) -> int:
        return len(self.opened[name] if name in self.opened else self.loaded.lists[name])

    def rows(self, name: str) -> Rows:
        """The current content of a list, without opening it."""
        rows = self.loaded.rows(name)
        return ObjectRows(rows.cls, rows.context, self.opened[name]) if name in self.opened else rows

    def waypoints(self, kinds: Collection[WaypointKind]) -> list[Any]:
        """The blocks and then the items of these kinds."""
        return [
            self.view(name)[row] for name in DRIVEN_LISTS for row in self.view(name)._rows.waypoints(kinds)
        ]

    def models(self, name: str) -> list[tuple[str, str | None]]:
        """The distinct models of a list in the order of their first use, each with its author if one is stored."""
        rows = self.rows(name)
        slots = dict.fromkeys(zip(rows.stored(rows.cls._name_field), rows.stored("author"), strict=True))
        return list(dict.fromkeys((model.value, author and author.value) for model, author in slots))

    def track_changes(self) -> dict[str, dict[tuple[Any, ...], int]]:
        """How the track differs from the one that was loaded. It is empty after sorting, or after undoing an edit.

        For each list that differs, it has the driven values of the members that were added or removed, each with the
        change in their number. An edited member counts as both.
        """
        changes = {}
        for name in DRIVEN_LISTS:
            if self.loaded is not self._first:
                before, after = self._first.rows(name).driven(), self.rows(name).driven()
            elif name in self.opened:
                before, after = self.loaded.rows(name).driven_edits(self.originals[name], self.opened[name])
            else:
                continue
            after.subtract(before)
            if difference := {values: change for values, change in after.items() if change}:
                changes[name] = difference
        return changes

    def context_for_adding(self, name: str) -> ListContext:
        """The context of a list. Raises `WriteError` if the map has no such list."""
        loaded = self.loaded
        part = {"items": loaded.item_part, "baked_blocks": loaded.baked_part}.get(name, loaded.layout)
        if not (part and loaded.layout):
            raise WriteError("this map's game has none", name)
        return loaded.rows(name).context

    def admit(self, name: str, added: Sequence[Element]) -> None:
        """Converts objects that join a list, and brings their embedded files and macroblocks from other maps.

        If one of them does not fit, this raises `WriteError` and changes nothing.
        """
        context = self.context_for_adding(name)
        pairs = []
        models: dict[tuple[MapFile, str], None] = {}
        for one in added:
            pairs.append((one, converted(one, context)))
            file = one._context.file
            if file and file is not context.file and attachments.is_custom(one._model):
                models[file, one._model] = None
        self.loaded.linked.require_room(added)
        if models and (new := embedded.copy_models(models, self.loaded.file)):
            self.update_users(dict.fromkeys(map(key_of, new)))
        for one, made in pairs:
            if one._macroblock != made._macroblock and "_macroblock" not in context.fixed:
                made._macroblock = self._imports.number_for(one, self.loaded.side, self.rows)
            one._take_state(made)
            one._has_given_waypoint = False
            self.loaded.linked.add(one)

    def update_users(self, models: Mapping[str, str | None]) -> None:
        """Gives blocks and items the author and waypoint from their model's new file, unless they name another author.

        `models` has the `key_of` each model, with the author of the file that was replaced.
        """
        for name in ("blocks", "items"):
            rows = self.rows(name)
            slots = rows.stored(rows.cls._name_field)
            used = {slot for slot in set(slots) if key_of(slot.value) in models}
            for one in compress(self.members(name), map(used.__contains__, slots)) if used else ():
                author = getattr(one._node, "author", None)
                is_default = not author or author.value in (GAMES_AUTHOR, models[key_of(one._model)])
                if is_default and one._context is rows.context:
                    one._update_author()
                    one._add_waypoint()

    def moves(self, name: str) -> Moves:
        """For each index that the file refers to, the index of that object now, or None if it was removed."""
        if name not in self.opened or self.opened[name] == self.originals[name]:
            return list(range(self.length(name)))
        indices = {one: at for at, one in enumerate(self.opened[name])}
        return list(map(indices.get, self.originals[name]))

    def write_back(self) -> None:
        """Makes the chunks agree with the opened lists. Doing so again changes nothing."""
        if not self.opened:
            return
        attached = list(self.loaded.linked.attachments(self.members))
        loaded, rows = self.loaded, {name: self.rows(name) for name in LISTS}
        loaded.update_references(self.moves, self.length)
        if loaded.snapping:
            loaded.snapping.add(attached, self.length("items"))
        loaded.side.join(lambda name, slot: rows[name].stored(slot))
        if loaded.file.has(PLACEMENTS.cls) and not loaded.rows("blocks").context.has_free_blocks:
            for one in (*self.members("blocks"), *self.members("baked_blocks")):
                if one.flags & FREE and not one.is_free:
                    raise WriteError("a block has the flag of a free one, but no position", "position")
        for name, members in self.opened.items():
            loaded.set_records(name, [one._record for one in members])

    def take_over(self, loaded: LoadedLists, origins: dict[str, Moves]) -> None:
        """Switches to a new file after `edit()`. `origins` gives the old index of each member of the new lists."""
        self.loaded = loaded
        for name, members in self.opened.items():
            made, indices = loaded.rows(name).elements(), origins.get(name, [])
            if len(indices) != len(made):
                indices = list(range(min(len(members), len(made))))
            for at, origin in enumerate(indices):
                if origin is not None:
                    members[origin]._take_state(made[at])
                    made[at] = members[origin]
            members.reset(made)
            self.originals[name] = made
            loaded.linked.open(name, made)


class ElementList(ModelList[E]):
    """The blocks or items of a map, as a live list.

    A new or removed object is added itself. An object that is already in a map is copied, together with its embedded
    files. Either is converted to the map's game. `len` and `columns` do not build an object for each member.
    """

    __slots__ = ("_elements", "_name")

    def __init__(self, elements: Elements, name: str) -> None:
        self._elements, self._name = elements, name
        self._assignments = elements.opened[name].assignments if name in elements.opened else 0

    @property
    def _members(self) -> Members[E]:  # type: ignore[override]
        return self._elements.members(self._name)

    @property
    def _class(self) -> type[Element]:  # type: ignore[override]
        return Item if self._name == "items" else Block

    @property
    def _rows(self) -> Rows:
        return self._elements.rows(self._name)

    def _on_change(self, change: ListChange[E]) -> None:
        if change.added:
            self._elements.admit(self._name, change.added)

    def append(self, value: E) -> None:
        """Adds an object at the end. It is converted first, so unlike other changes this needs no undo."""
        members = self._elements.members(self._name)
        added = [value.copy() if require_type(value, self._class)._is_in_map else value]
        self._elements.admit(self._name, added)
        members += added
        members.claim(added)
        members.forget_history()

    def __len__(self) -> int:
        return self._elements.length(self._name)

    def columns(self) -> dict[str, NDArray[Any]]:
        """A snapshot of the list as numpy arrays of equal length, which pandas and polars accept as a table."""
        from mapksy.gbx._map.elements import numpy_columns

        return numpy_columns.arrays(self._rows)
