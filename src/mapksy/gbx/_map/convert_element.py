"""Fitting a new block or item, or a copy of one, to the list that it is put in."""

from __future__ import annotations

from typing import Any

from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.spec_constants import allowed, since
from mapksy._kaitai.tree import node
from mapksy.gbx._file.columns import Rest, twin
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map import attachments, items
from mapksy.gbx._map.blocks import BRINGS_FIELDS, FIRST_WITH_WAYPOINTS, FREE, HAS_SKIN, Block
from mapksy.gbx._map.element import GAMES_AUTHOR, Element, slot_for
from mapksy.gbx._map.element_chunks import NO_MACROBLOCK
from mapksy.gbx._map.items import Item
from mapksy.gbx._map.loaded import PIVOT
from mapksy.gbx._map.tables import Home, Loose, Record, Table
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_waypoint import GbxWaypoint

_OPTIONAL = [name for name, _ in GbxBlock.Block._ksy.bits if name in GbxBlock.Block._ksy.fields]


def adopt(element: Element, table: Table) -> Record:
    """The element's record, as it has to be in this table. Nothing changes yet."""
    store, home = element._store, table.home
    made = element._of(Loose(home, table.source), store.take(element._row))
    if store.home is not home:
        made._set(macroblock=NO_MACROBLOCK)
        if isinstance(made, Block) and isinstance(element, Block):
            _fit_block(element, made, table)
        elif isinstance(made, Item) and isinstance(element, Item):
            _fit_item(element, made, table)
        if home.names_bring_waypoints and not (
            store.home.names_bring_waypoints or element._has_given_waypoint
        ):
            kind = made._kind_by_name(made._model)
            if kind and made.waypoint is None:
                made.waypoint = attachments.waypoint_of_kind(kind)
    is_unsigned = store.home.is_new and getattr(made, "author", GAMES_AUTHOR) == GAMES_AUTHOR
    if is_unsigned and attachments.is_custom(made._model):
        made._take_ident()
    if isinstance(made, Block) and (held := target(getattr(made._holder, "waypoint", None))):
        own = blank(GbxWaypoint.Ref, node=twin(held))  # In real maps no two blocks share one.
        made._set(**made._with_flags(made.flags, waypoint=own))
    record: Record = made._row
    table.require_room(record)
    return record


def _fit_block(old: Block, made: Block, table: Table) -> None:
    home, source, rest = table.home, old._store.home, old._store.rest[old._row]
    flags = old.flags
    if (source.version >= FIRST_WITH_WAYPOINTS) != (home.version >= FIRST_WITH_WAYPOINTS):
        flags &= ~BRINGS_FIELDS  # These bits mean something else there.
    has_skin = hasattr(rest.holder, "skin") and home.kind is GbxBlock.Block
    flags = flags & ~HAS_SKIN & ~FREE | (HAS_SKIN if has_skin else 0)
    if rest not in table.fitted:
        table.fitted[rest] = _block_rest(old, flags, home)
    made._set(rest=table.fitted[rest])
    if type(made._row["name"]) is not (slot := made._holder.name.__class__):
        made._set(name=slot_for(old.name, None, slot))
    made._set(flags=flags)
    if old.is_free:
        made._set(x=0, y=0, z=0, flags=flags | FREE)
    else:
        made.grid_coord = tuple(old.grid_coord)
        if home.version < FIRST_WITH_WAYPOINTS:
            made.flags = flags  # The oldest have fewer bits.
    if home.version < FIRST_WITH_WAYPOINTS and old.waypoint and old.waypoint_kind != made.waypoint_kind:
        made.waypoint = old.waypoint


def _block_rest(old: Block, flags: int, home: Home) -> Rest[Any]:
    if home.kind is GbxBlock.Placement:
        if old.skin:
            raise WriteError("this kind of block cannot have one", "skin")
        placement = blank(GbxBlock.Placement, collection=home.collection)
        class_id = allowed(GbxBlock, "class_id")[home.has_old_ids]
        return Rest(attachments.new_node(GbxBlock, [placement], class_id), placement)
    parts = {name: getattr(old._holder, name) for name in _OPTIONAL if hasattr(old._holder, name)}
    if "skin" in parts:
        parts["skin"] = attachments.new_skin(old.skin, home.has_old_ids, home.file_ref_version)
    holder = conform(node(GbxBlock.Block, version=home.version, flags=flags, **parts))
    return Rest(holder, holder)


def _fit_item(old: Item, made: Item, table: Table) -> None:
    home, rest, record = table.home, old._store.rest[old._row], made._row
    if rest.holder.version != home.version:
        record["flags"] = record["flags"] & ~items.HAS_SKIN | (items.HAS_SKIN * hasattr(rest.holder, "skin"))
        if hasattr(rest.holder, "skin") and home.version < since(GbxItem.ItemPlacement, "skin"):
            raise WriteError(f"this map's items, of version {home.version}, do not store it", "skin")
        if rest not in table.fitted:
            holder = conform(twin(rest.holder, version=home.version, flags=record["flags"]))
            table.fitted[rest] = attachments.new_item(holder)
        record["rest"] = table.fitted[rest]
        for name in ("flags", *PIVOT, "scale"):
            if not hasattr(rest.holder, name):
                record[name] = getattr(items.BLANK, name)
            elif not hasattr(made._holder, name) and record[name] != getattr(items.BLANK, name):
                raise WriteError(f"this map's items, of version {home.version}, do not store it", name)
    if is_new := old._store.home.is_new:
        record["collection"] = home.collection
    if is_new == (old.cell == items.NO_CELL):
        record |= items.cell_for(old.position, home)
