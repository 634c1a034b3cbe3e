"""Rules for the datafile's tables and data blocks, and for the items that every map needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mapksy._apps.check.teeworlds.games import (
    CANNOT_READ,
    CRASHES,
    DDNET,
    INFCLASS,
    MAX_RESOURCES,
    REFUSES,
    TW07,
    Effect,
    Effects,
    Fault,
    fault_for,
    note_for,
)
from mapksy._apps.check.teeworlds.layers import layer_blocks
from mapksy._apps.check.teeworlds.saved_map import Kind, SavedMap, present
from mapksy._errors import MapError

_STRICT = {DDNET: REFUSES}
_INTEGER = 4
_OPTIONAL = (Kind.version, Kind.info, Kind.uuid_type, Kind.automapper, Kind.group_extension)
_COPY_ROOM, _MENU_ITEMS, _MENU_BLOCKS, _MENU_IMAGES = 1024, 50, 23, 11


def tables(saved: SavedMap) -> Iterator[Fault]:
    file = saved.file
    errors = {file.right_size - file.stated_size, file.right_swap_size - file.stated_swap_size}
    if errors != {0}:
        stated = f"{file.stated_size} and {file.stated_swap_size}"
        message = f"the header gives the sizes {stated} for {file.right_size} and {file.right_swap_size}"
        # DDNet accepts one wrong sum, which early editors wrote.
        yield Fault("header-size", message, _STRICT if errors - {0, file.len_block_sizes} else {})
    if count := len(file.trailer + file.reserved_before_items + file.reserved_before_blocks):
        yield Fault("trailing-bytes", f"{count} bytes of the file belong to no item or block", _STRICT)
    sizes = ((item.stated_size, len(item.body)) for item in file.items)
    if wrong := [index for index, (stated, size) in enumerate(sizes) if stated != size or size % _INTEGER]:
        yield Fault("item-size", f"{len(wrong)} item(s) have a wrong size, first item {wrong[0]}", _STRICT)
    entries = Counter(one.type_id for one in file.item_types)
    for one in file.item_types:
        items = file.items[one.first : one.first + one.count]
        if entries[one.type_id] > 1 or {item.type_id for item in items} != {one.type_id}:
            message = f"the entry for type {one.type_id} is repeated, empty or over items of another type"
            yield Fault("item-types", message, _STRICT)
        if one.type_id != Kind.uuid_type and len({item.id for item in items}) < len(items):
            yield Fault("item-ids", f"the items of type {one.type_id} repeat their ids", _STRICT)


def required_items(saved: SavedMap) -> Iterator[Fault]:
    for kind in _OPTIONAL:
        for position, body in enumerate(saved.bodies(kind)):
            if body is None:
                yield Fault("short-item", f"{kind.name} item {position} is too short, and is ignored")
    refused = {DDNET: REFUSES, TW07: REFUSES}
    if (first := saved.first(Kind.version)) is None:
        yield Fault("no-version", "the map has no version item", refused | {INFCLASS: CRASHES})
    elif getattr(saved.bodies(Kind.version)[first], "version", None) != 1:
        yield Fault("map-version", "the version item does not hold 1", refused)
    if saved.first(Kind.info) is None:
        yield saved.infclass_fault("no-info", "the map has no info item")


def infclass_copy(saved: SavedMap) -> Iterator[Fault]:
    """InfClass copies a map for its clients and adds its class menu. The copy has fixed-size tables."""
    layers = sum(len(saved.layer_range(group)) for group in saved.groups)
    resources = [one.is_external for one in saved.images] + [one.is_external for one in saved.sounds]
    items = layers + len(resources) + len(saved.groups) + len(saved.envelopes) + _MENU_ITEMS
    if max(items, layers + len(resources) + resources.count(0) + _MENU_BLOCKS) > _COPY_ROOM:
        message = f"the map and the class menu need over {_COPY_ROOM:,} items or blocks"
        yield fault_for("too-many-items", message, {INFCLASS: CRASHES}, "merge or remove some layers")
    if (room := MAX_RESOURCES - _MENU_IMAGES) < len(saved.images) <= MAX_RESOURCES:
        effects = {INFCLASS: Effect("has no room for the images of its class menu")}
        yield note_for("too-many-images", f"the map has {len(saved.images)} images", effects, f"keep {room}")


def blocks(saved: SavedMap) -> Iterator[Fault]:
    """Checks every block's size. This rule runs last, so it inflates only the blocks that no other rule read."""
    effects_by_block: dict[int, Effects] = {number: {DDNET: CANNOT_READ} for number in layer_blocks(saved)}
    for info in saved.bodies(Kind.info)[:1]:
        effects_by_block[getattr(info, "settings_block", -1)] = {DDNET: CRASHES}
    for number, block in enumerate(saved.file.blocks):
        if not block.stored or block.len_data < 0:
            yield Fault("empty-block", f"data block {number} has no size or no stored bytes", _STRICT)
        elif not block.len_data:
            old = Effect("refused such a map until May 2025")
            yield Fault("empty-block", f"data block {number} holds 0 bytes", {DDNET: old})
        try:
            size = saved.sizes[number] if number in saved.sizes else len(saved.block(number))
        except MapError as error:
            yield from present(saved.unreadable("", error, effects_by_block.get(number, {})))
            continue
        if size not in (None, block.len_data):
            message = f"data block {number} holds {size:,} bytes, not the stated {block.len_data:,}"
            yield Fault("block-size", message, effects_by_block.get(number, {}))


def automappers(saved: SavedMap) -> Iterator[Fault]:
    for position, rule in enumerate(saved.bodies(Kind.automapper)):
        if rule is None:
            continue
        layers = saved.layer_range(saved.groups[rule.group]) if 0 <= rule.group < len(saved.groups) else ()
        if not 0 <= rule.layer < len(layers) or not -1 <= rule.config < 0x10000:
            yield Fault("automapper", f"automapper {position} has no layer or no valid rule set")
