"""The lists of a map's blocks and items.

Loading only validates a list, which stays in columns. The first access to a member opens the list: from then on,
ordinary objects are its only state, and saving writes them back to the chunks.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, Any, TypeVar

from mapksy._core.codecs import require_type
from mapksy._core.lists import ListChange, Members, ModelList
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import N
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import newest, since
from mapksy._kaitai.tree import paused_collector
from mapksy.gbx._file.chunks import content, is_newer, locate, type_of
from mapksy.gbx._file.columns import Columns, Template
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map import attachments, embedded, environments
from mapksy.gbx._map.archive import key_of
from mapksy.gbx._map.blocks import FIRST_WITH_WAYPOINTS, Block
from mapksy.gbx._map.convert_element import MacroblockImports, converted
from mapksy.gbx._map.element import GAMES_AUTHOR, Element
from mapksy.gbx._map.element_chunks import FREE, LISTS, PLACEMENTS, SIDE_CHUNKS, SideChunks, slot_defaults
from mapksy.gbx._map.element_rows import LoadedRows, ObjectRows, Rows
from mapksy.gbx._map.index_references import Moves, Snapping, Unlimiter
from mapksy.gbx._map.item_links import LinkedObjects
from mapksy.gbx._map.items import Item
from mapksy.gbx._map.list_context import ListContext, ground_layer, new_map_id
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import WaypointKind
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem

if TYPE_CHECKING:
    from numpy.typing import NDArray

E = TypeVar("E", bound=Element)

ALL_LISTS = ("unlimiter_blocks", *LISTS)
DRIVEN_LISTS = ("blocks", "unlimiter_blocks", "items")
_ESSENTIAL = [cls._ksy.path for cls in (GbxItem.Items, GbxBlock.BakedBlocks, GbxBlock.FreeBlocks)]
"""Damage in these chunks fails the load."""


class LoadedLists:
    """The lists of one parsed file as they were loaded, and the chunks that belong to them."""

    def __init__(self, file: MapFile, map_id: int) -> None:
        self.file, self.map_id = file, map_id
        self.errors: dict[str, ParseError] = {}
        """The lists that cannot be read, because their chunk is of an unknown version."""
        for body in map(content, file.body.chunks):
            if isinstance(body, Undecoded) and type_of(body) in _ESSENTIAL and not is_newer(body.partial):
                raise locate(file.body, body)
        self.layout = file.layout
        self.baked_part = self._part(GbxBlock.BakedBlocks, "baked_blocks")
        self.item_part = self._part(GbxItem.Items, "items")
        self.snapping = Snapping(self.item_part.content) if self.item_part else None
        self.unlimiter = Unlimiter(file)
        self.lists = {name: self._columns(name) for name in LISTS}
        self.lists["unlimiter_blocks"] = Columns([Template(one, one) for one in self.unlimiter.blocks])
        self.side = SideChunks(file, self.lists, self.errors)
        self._rows: dict[str, LoadedRows] = {}

    def _part(self, cls: type[N], name: str) -> N | None:
        try:
            return self.file.find(cls)
        except ParseError as error:
            self.errors[name] = error.with_traceback(None)
            return None

    def _kind(self, name: str) -> type[Any]:
        if name == "items":
            return GbxItem.ItemPlacement
        is_node = name == "blocks" and isinstance(self.layout, GbxBlock.NodeLayout)
        return GbxBlock.Placement if is_node else GbxBlock.Block

    def records(self, name: str) -> Any:
        """A list as the tree has it now."""
        if name == "items":
            return self.item_part.content.item_list.items if self.item_part else []
        part = self.layout if name == "blocks" else self.baked_part
        if isinstance(part, GbxBlock.NodeLayout):
            return [target(ref) or ref for ref in part.blocks]
        return part.block_list.blocks if part else []

    def set_records(self, name: str, records: list[Any]) -> None:
        part = self.layout if name == "blocks" else self.baked_part
        if name == "unlimiter_blocks":
            self.unlimiter.replace(records)
        elif name == "items":
            if self.item_part:
                self.item_part.content.item_list.items = records
        elif isinstance(part, GbxBlock.NodeLayout):
            part.blocks = [blank(GbxBlock.Ref, node=one) for one in records]
        elif part:
            part.block_list.blocks = records

    def _columns(self, name: str) -> Columns:
        """An item, or a block of TrackMania 1.0, is a list of chunks. This raises if one lacks its main chunk."""
        records, kind = self.records(name), self._kind(name)
        found = (
            records if isinstance(records, Columns) else Columns([Template.of(one, kind) for one in records])
        )
        if kind is not GbxBlock.Block and (
            bare := next((one for one in found.distinct() if not vars(one.fields)), None)
        ):
            at, traced = found.templates.index(bare), self.file.traced()
            part: Any = traced.find(GbxItem.Items if name == "items" else GbxBlock.NodeLayout)
            holder, path = (part.content.item_list, "content.item_list.") if name == "items" else (part, "")
            offset = holder._io.base + holder._debug[name]["arr"][at]["start"]
            cause = "no chunk gives its name and place"
            raise traced.under(part, ParseError(cause, f"{path}{name}[{at}]", offset, holder._io.name))
        return found

    def rows(self, name: str) -> LoadedRows:
        if name not in self._rows:
            cls = Item if name == "items" else Block
            self._rows[name] = LoadedRows(cls, self._context(name), name, self.lists[name], self.side)
        return self._rows[name]

    @cached_property
    def _map_context(self) -> ListContext:
        """The part of the context that all lists share."""
        file, blocks = self.file, self.lists["blocks"]
        version = getattr(self.layout, "version", 0)
        collection = self.layout.ident.collection if self.layout else None
        environment = environments.environment(collection) if collection else None
        # The first maps of ManiaPlanet could store waypoints, but do not.
        infers_waypoints = version < FIRST_WITH_WAYPOINTS or (
            not file.is_trackmania_2020
            and not any(hasattr(one.fields, "waypoint") for one in blocks.distinct())
            and any(attachments.kind_of_name(slot.value) for slot in set(blocks.column("name")))
        )
        return ListContext(
            self._kind("blocks"),
            version,
            map_id=self.map_id,
            file=file,
            has_old_ids=file.has_old_ids,
            file_ref_version=file.file_ref_version,
            collection=collection,
            cell_size=environments.cell_size(environment),
            ground=ground_layer(file, self.lists["items"], environment),
            is_shootmania=environment == "Storm",
            has_free_blocks=file.has(GbxBlock.FreeBlocks),
            infers_waypoints=infers_waypoints,
        )

    @cached_property
    def linked(self) -> LinkedObjects:
        return LinkedObjects(self.snapping)

    def _context(self, name: str) -> ListContext:
        unreadable = tuple(side.slot for side in self.side.errors if name in side.lists)
        context = replace(
            self._map_context, kind=self._kind(name), fixed=self.side.fixed(name), unreadable=unreadable
        )
        if name == "blocks":
            shift = int(context.version >= since(GbxBlock.Block, "is_shifted"))
            return replace(context, shift=shift, adds_waypoints=not context.infers_waypoints)
        if name == "baked_blocks":
            version = self.baked_part.block_version if self.baked_part else newest(GbxBlock.Layout)
            return replace(context, version=version, shift=1, infers_waypoints=False)
        if name == "items":
            first = next(iter(self.lists[name].distinct()), None)
            version = first.fields.version if first else (self.item_part or blank(GbxItem.Items)).item_version
            return replace(context, version=version, infers_waypoints=False, adds_waypoints=True)
        return context

    def update_references(self, moves: Callable[[str], Moves], length: Callable[[str], int]) -> None:
        """Updates the chunks that refer to blocks and items by index. Both arguments take the name of a list."""
        blocks = moves("blocks")
        is_in_place = blocks == list(range(len(blocks)))
        if self.snapping:
            self.snapping.update(blocks, moves("items"), length("items"))
        elif "items" in self.errors and not is_in_place:
            cause = self.errors["items"].cause
            raise WriteError(f"the items may refer to blocks by their order, but {cause}", "blocks")
        self.unlimiter.update(blocks, not is_in_place or len(blocks) != length("blocks"))

    def unreadable(self) -> list[ParseError]:
        return [*self.errors.values(), *self.side.errors.values(), *filter(None, [self.unlimiter.error])]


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
        members.forget_stand_ins()

    def __len__(self) -> int:
        return self._elements.length(self._name)

    def columns(self) -> dict[str, NDArray[Any]]:
        """A snapshot of the list as numpy arrays of equal length, which pandas and polars accept as a table."""
        from mapksy.gbx._map import frames

        return frames.arrays(self._rows)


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
