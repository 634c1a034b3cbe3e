"""Numbers a tree's layers, points and blocks, and sends it through the generated writers.

Saving changes nothing in the tree. Whatever is as it was loaded keeps its number, its id and its stored bytes.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from itertools import accumulate
from typing import Any

from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.tree import Node, node
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._items import Item, Kind, grid_field, new_item, upgrade
from mapksy.teeworlds._layers import TileLayer
from mapksy.teeworlds._parts import Part
from mapksy.teeworlds._store import Section, Store, item_versions

_Lists = dict[Any, list[Item]]
_MAGIC = 0x44415441
_HANDLES_UUID = (0x3AB4F84D, 0xD9CC3C78, 0xB5850D6C, 0xCDB2E25C)


def empty_map() -> bytes:
    """A file with a version item and nothing else."""
    version = new_item(node(TeeworldsItems.Version, version=1, unknown_tail=b""))
    gaps = dict.fromkeys(("reserved_before_items", "reserved_before_blocks", "trailer"), b"")
    file = _lay_out(
        node(TeeworldsDatafile, magic=_MAGIC, version=4, **gaps), [(0, [_pack(version, 0, 0)])], []
    )
    file.stated_size, file.stated_swap_size = file.right_size, file.right_swap_size
    return tree.serialize(file)


def write(store: Store) -> bytes:
    lists = {kind: list(items) for kind, items in store.items.items()}
    if not store.is_map and any(lists.values()):
        raise WriteError("this datafile holds no modern map, so nothing can be added to it")
    _number_layers(store, lists)
    _number_points(store, lists)
    _even_out_versions(store, lists)
    sections = _sections(store, lists)
    blocks, numbers = _number_blocks(store, [item for section in sections for item in section.items])
    packed = []
    for section in sections:
        keeps_ids = section.kind in (Kind.unknown, Kind.uuid_type) or _heads(section.items) == _heads(
            store.loaded[section.kind]
        )
        heads = []
        for position, item in enumerate(section.items):
            try:
                item_id = item.head.id if keeps_ids else position
                heads.append(_pack(_with_numbers(item, numbers, len(blocks)), section.type_id, item_id))
            except WriteError as error:
                field = f"{section.kind.name}s[{position}].{error.field.removeprefix('body.')}"
                raise WriteError(error.cause, field) from None
        packed.append((section.type_id, heads))
    old = store.datafile
    file = _lay_out(old, packed, blocks)
    for stated, right in (("stated_size", "right_size"), ("stated_swap_size", "right_swap_size")):
        error_ = getattr(old, stated) - getattr(old, right)
        # DDNet forgives this one error, but only if it still fits the number of blocks.
        is_old_sum = error_ and error_ == -old.len_block_sizes
        size = getattr(file, right) + (-file.len_block_sizes if is_old_sum else error_)
        setattr(file, stated, _wrap(size))
    return tree.serialize(file)


def _wrap(size: int) -> int:
    """A size with its stored error, as a 32-bit sum gives it."""
    return (size + 2**31) % 2**32 - 2**31


def _heads(items: Iterable[Item]) -> list[Node]:
    return [item.head for item in items]


def _changed(item: Item, **changes: Any) -> Item:
    """A copy of an item with other values in some fields."""
    made = replace(item, content=copy(item.content))
    if isinstance(made.content, TeeworldsLayer):
        made.content.body = copy(item.content.body)
    made.fields.__dict__.update(changes)
    return made


def _raised(item: Item, version: int) -> Item:
    """A copy of an item in a later version, unless it has that already."""
    if item.fields.version >= version:
        return item
    made = _changed(item)
    upgrade(made.fields)
    made.fields.version = version
    return made


def _as_runs(layer: Item) -> Item:
    """Only plain and game layers can have runs."""
    part = layer.parts["tiles_block"]
    if layer.fields.version >= 4 or grid_field(layer.fields) != "tiles_block" or not part:
        return layer
    runs = Part(expanded=layer.fields.width * layer.fields.height)
    runs.content = bytearray(TileLayer._of(layer).tiles.tobytes())
    return replace(_raised(layer, 4), parts={"tiles_block": runs})


def _even_out_versions(store: Store, lists: _Lists) -> None:
    """Editors write one version of each kind of item, and some readers demand that. The games read any mix."""
    for kind in (Kind.image, Kind.envelope, Kind.group, Kind.layer):
        items, now = lists[kind], item_versions(lists[kind])
        for at, item in enumerate(items):
            cls = type(item.fields)
            loaded, versions = store.versions.get(cls, set()), now.get(cls, ())
            if len(loaded) > 1 or not versions:
                continue
            if cls is not TeeworldsLayer.TileLayer:
                items[at] = _raised(item, max(versions))
            else:  # Teeworlds 0.6 cannot read runs, so a map gets them only if it had them.
                items[at] = _as_runs(item) if loaded == {4} else _raised(item, min(max(versions), 3))


def _number_layers(store: Store, lists: _Lists) -> None:
    groups = lists[Kind.group]
    has_same_groups = tuple(groups) == store.loaded[Kind.group]
    if has_same_groups and all(group.layers == store.loaded_layers(group) for group in groups):
        return
    layers: list[Item] = []
    firsts: dict[tuple[Item, ...], int] = {}
    places: dict[tuple[Item, ...], dict[str, int]] = {}
    lists[Kind.group] = []
    for number, group in enumerate(groups):
        run = tuple(group.layers)
        if not run or run not in firsts:  # Groups with the very same layers go on sharing them.
            firsts[run] = len(layers)
            layers += run
        lists[Kind.group].append(_changed(group, first=firsts[run], count=len(run)))
        for position, layer in enumerate(run):
            places[group, layer] = places[layer,] = {"group": number, "layer": position}
    lists[Kind.layer] = layers + store.spare_layers
    lists[Kind.automapper] = [
        _changed(item, **places.get(item.subject) or places[item.subject[1:]]) if item.subject else item
        for item in lists[Kind.automapper]
        if not item.subject or item.subject[1:] in places
    ]
    if lists[Kind.group_extension] and not has_same_groups:
        extensions = {item.subject: item for item in lists[Kind.group_extension]}
        lists[Kind.group_extension] = [extensions.get((one,)) or _default_extension(one) for one in groups]


def _default_extension(group: Item) -> Item:
    zoom = min(max(group.content.parallax_x, group.content.parallax_y, 0), 100)
    return new_item(node(TeeworldsItems.GroupExtension, version=1, parallax_zoom=zoom, unknown_tail=b""))


def _number_points(store: Store, lists: _Lists) -> None:
    envelopes = lists[Kind.envelope]
    points = [one.points for one in envelopes if one.points]
    if tuple(envelopes) == store.loaded[Kind.envelope] and all(one.is_as_stored() for one in points):
        return
    arrays = [one.open() for one in points]
    table = store.table.holding(arrays, any(one.content.version >= 3 for one in envelopes))
    lists[Kind.envelope] = [
        _changed(envelope, first=first, count=len(array))
        for envelope, array, first in zip(
            envelopes, arrays, accumulate(map(len, arrays), initial=0), strict=False
        )
    ]
    if table.is_wide:
        lists[Kind.envelope] = [_raised(envelope, 3) for envelope in lists[Kind.envelope]]
    for kind, body in ((Kind.points, table.points), (Kind.handles, table.handles)):
        if body or lists[kind]:
            lists[kind][:1] = [replace(lists[kind][0], body=body) if lists[kind] else Item(body=body)]


def _sections(store: Store, lists: _Lists) -> list[Section]:
    """The types in their stored order, with new ones put in by their numbers and emptied ones left out."""
    type_ids = {kind: int(kind) for kind in Kind} | {one.kind: one.type_id for one in store.sections}
    if lists[Kind.handles] and type_ids[Kind.handles] == Kind.handles:
        taken = {*type_ids.values(), *(one.type_id for one in store.sections)}
        taken |= {item.head.id for item in lists[Kind.uuid_type]}
        type_ids[Kind.handles] = free = max(set(range(Kind.uuid_type)) - taken, default=Kind.handles)
        uuid = new_item(node(TeeworldsItems.UuidType, words=_HANDLES_UUID, unknown_tail=b""))
        lists[Kind.uuid_type].append(replace(uuid, head=_pack(uuid, Kind.uuid_type, free)))
    sections = [
        one if one.kind == Kind.unknown else one._replace(items=tuple(lists[one.kind]))
        for one in store.sections
        if one.kind == Kind.unknown or lists[one.kind] or not one.items
    ]
    for kind in sorted(set(Kind) - {one.kind for one in sections}):
        if lists[kind]:
            insort(sections, Section(type_ids[kind], kind, tuple(lists[kind])), key=lambda one: one.type_id)
    return sections


def _number_blocks(store: Store, items: Sequence[Item]) -> tuple[list[Node], dict[Part, int]]:
    """An edited part takes its old block's place unless another still needs that block. New ones go last."""
    own = set(store.blocks)
    parts = dict.fromkeys(
        [*(one for item in items for one in item.parts.values() if one), *store.spare_blocks]
    )
    places: dict[Part, int] = {
        part: part.block.number for part in parts if part.block and part.block in own and part.is_as_stored()
    }
    blocks = {number: store.blocks[number].node for number in places.values()}
    end = len(store.blocks)
    for part in parts:
        if part not in places:
            if part.block and part.block in own and part.block.number not in blocks:
                places[part] = part.block.number
            else:
                places[part], end = end, end + 1
            blocks[places[part]] = _new_block(part.encode(), store.datafile.version >= 4)
    if store.has_unknown_content():
        blocks = {block.number: block.node for block in store.blocks} | blocks
    numbers = {place: number for number, place in enumerate(sorted(blocks))}
    return [blocks[place] for place in numbers], {part: numbers[place] for part, place in places.items()}


def _new_block(data: bytes | bytearray, is_compressed: bool) -> Node:
    from zlib_ng import zlib_ng

    stored = zlib_ng.compress(data) if is_compressed else bytes(data)
    return node(TeeworldsDatafile.Block, stored=stored, is_compressed=is_compressed, len_inflated=len(data))


def _with_numbers(item: Item, numbers: dict[Part, int], count: int) -> Item:
    """A reference to a block that was missing must not come to mean one that is new."""
    changes = {
        name: numbers[part] if part else -1
        for name, part in item.parts.items()
        if part or 0 <= getattr(item.fields, name) < count
    }
    return _changed(item, **changes) if changes else item


def _pack(item: Item, type_id: int, item_id: int) -> Node:
    body = tree.serialize(item.content) if item.content else item.body
    head = item.head or node(TeeworldsDatafile.Item, type_id=type_id, stated_size=0, body=b"")
    size = _wrap(head.stated_size - len(head.body) + len(body))
    return node(TeeworldsDatafile.Item, id=item_id, type_id=head.type_id, stated_size=size, body=body)


def _lay_out(old: Node, sections: Sequence[tuple[int, list[Node]]], blocks: list[Node]) -> Node:
    """A datafile with its tables filled in, but without its two stated sizes."""
    kept = ("magic", "version", "reserved_before_items", "reserved_before_blocks", "trailer")
    file = node(TeeworldsDatafile, **{name: getattr(old, name) for name in kept}, blocks=blocks)
    file.items, file.item_types = [], []
    for type_id, items in sections:
        entry = node(TeeworldsDatafile.ItemType, type_id=type_id, first=len(file.items), count=len(items))
        file.item_types.append(entry)
        file.items += items
    sizes = (item.body_start + len(item.body) for item in file.items)
    *file.item_offsets, file.items_end = accumulate(sizes, initial=len(file.reserved_before_items))
    sizes = (len(block.stored) for block in blocks)
    *file.block_offsets, file.blocks_end = accumulate(sizes, initial=len(file.reserved_before_blocks))
    if file.version >= 4:
        file.block_sizes = [block.len_inflated for block in blocks]
    file.num_item_types, file.num_items, file.num_blocks = len(sections), len(file.items), len(blocks)
    return file
