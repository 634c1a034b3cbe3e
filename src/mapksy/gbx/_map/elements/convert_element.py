"""Converts a new block or item, or one from another list, to the game and version of the list that it joins."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.spec_constants import allowed, since
from mapksy.gbx._file.columns import twin
from mapksy.gbx._map.elements import attachments, blocks, items
from mapksy.gbx._map.elements.base import GAMES_AUTHOR, Element, shared_id
from mapksy.gbx._map.elements.blocks import ADDS_FIELDS, FIRST_WITH_WAYPOINTS, OPTIONAL_FIELDS, Block
from mapksy.gbx._map.elements.element_chunks import FREE, NO_MACROBLOCK, SideChunks, attribute_of, readable
from mapksy.gbx._map.elements.items import PIVOT, Item
from mapksy.gbx._map.elements.list_context import NO_CELL, ListContext
from mapksy.gbx._map.elements.rows import Rows
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_map import GbxMap

E = TypeVar("E", bound=Element)


def converted(old: E, context: ListContext) -> E:
    """An object as it has to be in a list with this context. Raises `WriteError` if the list cannot store it.

    `old` is not changed. It is returned itself if it needs no conversion.
    """
    source, made = old._context, old
    if source is not context:
        made = old.copy()
        made._context = context
        if source.map_id not in (None, context.map_id) or "_macroblock" in context.fixed:
            made._macroblock = NO_MACROBLOCK
        for slot in source.unreadable:
            readable(getattr(old, slot))
        if isinstance(made, Block) and isinstance(old, Block):
            _convert_block(old, made)
        elif isinstance(made, Item) and isinstance(old, Item):
            _convert_item(old, made)
        _complete(made, source)
    for slot, only in context.fixed.items():
        if getattr(made, slot) != only:
            raise WriteError("this map has no place for it", attribute_of(slot))
    return made


class MacroblockImports:
    """Gives the macroblocks of other maps new numbers, as their blocks and items join this map."""

    def __init__(self) -> None:
        self._records: dict[int | None, dict[int, Any]] = {}
        """The macroblock records of each other map, by their number there."""
        self._numbers: dict[tuple[int | None, int], int] = {}
        self._highest = NO_MACROBLOCK

    def number_for(self, foreign: Element, side: SideChunks, rows: Callable[[str], Rows]) -> int:
        source, old = foreign._context, foreign._macroblock
        if not side.can_edit_macroblocks:
            return NO_MACROBLOCK
        if source.map_id not in self._records:
            part = source.file.find(GbxMap.Macroblocks) if source.file else None
            self._records[source.map_id] = {one.number: one for one in part.macroblocks} if part else {}
            used = [*rows("blocks").stored("_macroblock"), *rows("items").stored("_macroblock")]
            self._highest = max([self._highest, *used, *(one.number for one in side.macroblocks)])
        if (source.map_id, old) not in self._numbers:
            self._numbers[source.map_id, old] = self._highest = self._highest + 1
            if record := self._records[source.map_id].get(old):
                side.new_macroblocks[self._highest] = twin(record, number=self._highest)
        return self._numbers[source.map_id, old]


def _complete(made: Element, source: ListContext) -> None:
    """Adds the waypoint and the author that follow from the model."""
    if not (source.adds_waypoints or made._has_given_waypoint):
        made._add_waypoint()
    is_new = source.map_id is None
    if (
        is_new
        and attachments.is_custom(made._model)
        and getattr(made, "author", GAMES_AUTHOR) == GAMES_AUTHOR
    ):
        made._update_author()


def _convert_block(old: Block, made: Block) -> None:
    source, context = old._context, made._context
    if (
        type(old._node) is not context.kind
        or source.version != context.version
        or made._node.flags & ADDS_FIELDS
    ):
        made._record, made._node = _block_nodes(made, source)
    if old._placement:
        made.coord = (0, 0, 0)
        return
    made._node.flags &= ~FREE
    stored, shift = old._node, source.shift
    made.grid_coord = stored.x - shift, stored.y + context.layers_above(source), stored.z - shift
    if context.version < FIRST_WITH_WAYPOINTS:
        made.flags = made.flags  # This validates them, since the oldest version has fewer bits.
        if old.waypoint and old.waypoint_kind != made.waypoint_kind:
            made.waypoint = old.waypoint


def _block_nodes(block: Block, source: ListContext) -> tuple[Any, Any]:
    """A new record and node for a block, in the layout of its new context."""
    old, context, flags = block._node, block._context, block.flags
    if (source.version >= FIRST_WITH_WAYPOINTS) != (context.version >= FIRST_WITH_WAYPOINTS):
        flags &= ~ADDS_FIELDS  # These bits mean something else in the other game.
    flags &= ~blocks.HAS_SKIN
    if context.kind is GbxBlock.Placement:
        if block.skin:
            raise WriteError("this kind of block cannot have one", "skin")
        made: Any = blank(GbxBlock.Placement, collection=context.collection)
        record = attachments.new_node(GbxBlock, [made], allowed(GbxBlock, "class_id")[context.has_old_ids])
    else:
        fields = {name: getattr(old, name) for name in OPTIONAL_FIELDS if hasattr(old, name)}
        if "skin" in fields:
            flags |= blocks.HAS_SKIN
            skin_format = context.has_old_ids, context.file_ref_version
            if (source.has_old_ids, source.file_ref_version) != skin_format:
                fields["skin"] = attachments.new_skin(block.skin, *skin_format)
        record = made = twin(blocks.BLANK, version=context.version, flags=flags, **fields)
        if fields or flags & ADDS_FIELDS:
            conform(made)
    made.name = (
        old.name if type(old.name) is type(made.name) else shared_id(block.name, None, made.name.__class__)
    )
    made.direction, made.flags = old.direction, flags
    return record, made


def _convert_item(old: Item, made: Item) -> None:
    node, context = made._node, made._context
    if node.version != context.version:
        has_skin = getattr(node, "skin", None) is not None
        flags = (getattr(node, "flags", None) or 0) & ~items.HAS_SKIN | (items.HAS_SKIN if has_skin else 0)
        node.version, node.flags = context.version, flags
        for name in ("skin", "flags", *PIVOT, "scale"):
            is_default = getattr(node, name, None) in (None, getattr(items.BLANK, name, None))
            if not is_default and context.version < since(GbxItem.ItemPlacement, name):
                raise WriteError(f"this map's items, of version {context.version}, do not store it", name)
        made._record = attachments.new_item(conform(node))
    if is_new := old._context.map_id is None:
        node.collection = context.collection
    # A cell that was given to a new item stays, and so does a missing one.
    if is_new == (old.cell == NO_CELL):
        made._update_cell()
