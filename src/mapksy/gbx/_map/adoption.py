"""Fitting a new block or item, or a copy of another map's, to the list that it is put in."""

from __future__ import annotations

from copy import copy

from mapksy._core.views import require_model
from mapksy._errors import WriteError
from mapksy._kaitai.tree import Node, node
from mapksy.gbx._engine.chunks import END
from mapksy.gbx._engine.links import new_id
from mapksy.gbx._map.blocks import FREE, HAS_SKIN, HAS_WAYPOINT, LOOSE, Block, Home, Item
from mapksy.gbx._map.values import Int3
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon

_BRINGS_FIELDS = HAS_SKIN | HAS_WAYPOINT | 0b111 << 17
_CARRIED = ("color", "lightmap_quality")
_SINCE = {"flags": 4, "pivot_x": 5, "pivot_y": 5, "pivot_z": 5, "scale": 6, "unknown_2": 8}
_NEUTRAL = {"scale": 1.0, "unknown_2": bytes(24)}


def duplicate(element: Node) -> Node:
    """A copy with references and a wrapper of its own. What they lead to is shared, and never changed in place."""
    made = copy(element)
    for name in ("skin", "physics", "waypoint"):
        if hasattr(made, name):
            setattr(made, name, copy(getattr(made, name)))
    if hasattr(made, "wrapper"):
        made.wrapper = copy(element.wrapper)
        made.wrapper.chunks = [copy(chunk) for chunk in element.wrapper.chunks]
        next(chunk for chunk in made.wrapper.chunks if getattr(chunk, "body", None) is element).body = made
    return made


def _settle(model: Block | Item, made: Node) -> Node:
    if model._node.home is LOOSE:
        model._node = made
    return made


def adopt_block(model: Block, home: Home, collection: Node | None) -> Node:
    """`collection` is given where blocks are nodes, in TrackMania 1.0."""
    old = require_model(model, Block)._node
    if old.home is home:
        return old
    made: Node = node(
        GbxBlock.Block, name=copy_id(old.name), direction=old.direction, flags=old.flags & ~_BRINGS_FIELDS
    )
    if collection is not None:
        made = node(GbxBlock.Placement, direction=made.direction, flags=made.flags, author=new_id("Nadeo"))
        made.name, made.collection = copy_id(old.name, GbxCommon.OpeningId), collection
        chunks = [node(GbxBlock.Chunk, chunk_id=0x24007002, body=made), node(GbxBlock.Chunk, chunk_id=END)]
        made.wrapper = node(GbxBlock, class_id=0x24007000, chunks=chunks)
    made.home = home
    for name in _CARRIED:
        setattr(made, name, model._carried(name, 0))
    block = Block._of(made)
    if model.is_free:
        block.coord, made.free = (0, 0, 0), model.position and old.free
    else:
        block.grid_coord = model.grid_coord
        made.flags &= ~FREE
    if hasattr(old, "skin") and collection is None:
        made.author, made.skin, made.flags = old.author, node(type(old.skin), index=-1), made.flags | HAS_SKIN
    block.skin = model.skin
    if home.version >= 2:
        for name in ("physics", "waypoint", "card_events", "decal", "decal_intensity", "decal_variant"):
            if getattr(old, name, None) is not None:
                setattr(made, name, copy(getattr(old, name)))
        made.flags |= old.flags & _BRINGS_FIELDS & ~HAS_SKIN if old.home.version >= 2 else 0
    elif model.waypoint and model.waypoint_kind != block.waypoint_kind:
        block.waypoint = model.waypoint
    elif old.home.version < 2:
        made.flags |= old.flags & _BRINGS_FIELDS & ~HAS_SKIN
    return _settle(model, made)


def copy_id(slot: Node, cls: type = GbxCommon.Id) -> Node:
    return slot if type(slot) is cls else new_id(slot.value, cls=cls)


def adopt_item(model: Item, home: Home, collection: Node, cell_size: Int3, base_height: int) -> Node:
    old = require_model(model, Item)._node
    if old.home is home:
        return old
    made = duplicate(old)
    made.home, made.version, made.macroblock = home, home.version, -1
    for name, since in _SINCE.items():
        neutral = _NEUTRAL.get(name, 0)
        if home.version >= since:
            setattr(made, name, getattr(made, name, neutral))
        elif made.__dict__.pop(name, neutral) != neutral and name != "unknown_2":
            raise WriteError(f"this map's items, of version {home.version}, do not store it", name)
    made.unknown_1 = getattr(made, "unknown_1", 0) if home.version < 5 else None
    if old.home is LOOSE:
        made.collection = collection
        cell = [length // size for length, size in zip(model.position, cell_size, strict=True)]
        cell[1] += base_height
        if model.cell == (255, 255, 255) and all(0 <= one < 255 for one in cell):
            made.cell_x, made.cell_y, made.cell_z = map(int, cell)
    return _settle(model, made)
