"""The lists of blocks and items as a file stores them, before any becomes an object."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import N
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import newest, since
from mapksy.gbx._file.chunk_errors import is_newer
from mapksy.gbx._file.chunks import content, type_of
from mapksy.gbx._file.columns import Columns, Template
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map import environments
from mapksy.gbx._map.elements import attachments
from mapksy.gbx._map.elements.blocks import FIRST_WITH_WAYPOINTS, Block
from mapksy.gbx._map.elements.element_chunks import LISTS, SideChunks
from mapksy.gbx._map.elements.index_references import Moves, Snapping, Unlimiter
from mapksy.gbx._map.elements.item_links import LinkedObjects
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.elements.list_context import ListContext, ground_layer
from mapksy.gbx._map.elements.rows import LoadedRows
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem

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
                raise file.errors.locate(body)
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
            raise traced.errors.under(part, ParseError(cause, f"{path}{name}[{at}]", offset, holder._io.name))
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
