"""Reads and writes the datafile, which is the container of a map's items and data blocks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from zlib_ng import zlib_ng

from mapksy._errors import ParseError
from mapksy._kaitai import spec_constants, tree
from mapksy._kaitai.blanks import blank, stores
from mapksy._kaitai.streams import Context
from mapksy._kaitai.tree import node
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy._work import Unit, spend
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile as Datafile
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds._data_blocks import StoredBlock
from mapksy.teeworlds._item_nodes import NUMBERED, TABLES, Body, Kind, block_fields, fields_of, versions_of

EMPTY_BLOCK = b"\0"
"""What is left of a block whose number has to stay. DDNet long refused a block of no bytes."""
_REQUIRED = (*NUMBERED, Kind.group, Kind.layer)
"""A truncated item of these kinds is an error. The games manage without the others, which then stay bytes."""
_CLASSES = {kind: spec_constants.type_for(TeeworldsMap.Entry, kind) for kind in Kind if kind not in TABLES}


class Section(NamedTuple):
    """The items of one type, as indices into the datafile's items."""

    type_id: int
    kind: Kind
    indices: range


class LoadedFile:
    """The file that a map was loaded from. It never changes, so saving can reuse whatever was not edited."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        root = tree.parse(TeeworldsMap, data, limits)
        self.file, self.context = root.datafile, Context(limits)
        self.sections: list[Section] = []
        self._indices: dict[Kind, range] = {}
        try:
            self._require_order()
            self.is_map = root.is_map
            for section in root.sections:
                kind, entry = Kind.unknown if section.kind in self._indices else section.kind, section.range
                self._indices[kind] = range(entry.first, entry.first + entry.count)
                self.sections.append(Section(entry.type_id, kind, self._indices[kind]))
        finally:
            tree.detach(root)._root = None

    def _require_order(self) -> None:
        file, first = self.file, 0
        for entry in file.item_types:
            first += entry.count if entry.first == first else file.num_items + 1
        if first != file.num_items:
            cause = f"the item types do not cover the {file.num_items} items in order, each once"
            raise ParseError(cause, "datafile.item_types", file.item_types_start)

    def indices(self, kind: Kind) -> range:
        """Returns the indices of the items of a kind."""
        return self._indices.get(kind, range(0))

    def offset(self, index: int) -> int:
        """Returns the position of an item's body in the file."""
        return self.file.items_start + self.file.item_offsets[index] + self.file.items[index].body_start

    def block(self, number: int) -> StoredBlock | None:
        """Returns a data block, or None if the file has no block of that number."""
        file = self.file
        if not 0 <= number < file.num_blocks:
            return None
        vars(file.blocks[number]).pop("_span", None)  # Otherwise pickling a block would copy the whole file.
        offset = file.blocks_start + file.block_offsets[number]
        return StoredBlock(file.blocks[number], number, offset, self.context)

    def parse(self, kind: Kind) -> list[Any]:
        """Parses all items of a kind into new nodes."""
        return [self.parse_item(kind, index) for index in self.indices(kind)]

    def parse_item(self, kind: Kind, index: int) -> Any:
        """Parses one item into a new node, or returns its bytes if the spec has no type for it."""
        body = self.file.items[index].body
        if not (cls := _CLASSES.get(kind)):
            return body
        params = [self.file.blocks] * len(cls._ksy.params)
        try:
            return tree.parse(cls, body, DEFAULT_LIMITS, *params)
        except ParseError as error:
            if kind not in _REQUIRED:
                return body
            field = f"datafile.items[{index}].{error.field}"
            raise ParseError(
                f"{kind.name} item: {error.cause}", field, self.offset(index) + error.offset
            ) from None

    @cached_property
    def bodies(self) -> list[Body]:
        """All items as they are stored. The nodes are shared, so callers must not change them."""
        return [self.parse_item(one.kind, index) for one in self.sections for index in one.indices]

    @cached_property
    def versions(self) -> dict[type, set[int]]:
        """The item versions that the file uses, by node class."""
        return versions_of(self.bodies)

    @cached_property
    def has_wide_points(self) -> bool:
        """Whether the envelope points have the layout of Teeworlds 0.7."""
        return any(one.has_wide_points for one in self.parse(Kind.envelope))

    def has_unknown_content(self) -> bool:
        """Returns whether the file has an unknown item or field, which might refer to data blocks by number."""
        indices = (index for one in self.sections if one.kind not in TABLES for index in one.indices)
        return any(getattr(fields_of(self.bodies[index]), "unknown_tail", None) != b"" for index in indices)

    def used_blocks(self) -> set[int]:
        """Returns the numbers of the data blocks that known fields refer to."""
        used = {getattr(one, name) for one in map(fields_of, self.bodies) for name in block_fields(one)}
        return used.intersection(range(self.file.num_blocks))


def _wrap(size: int) -> int:
    """Wraps a number around as a signed 32-bit sum does."""
    return (size + 2**31) % 2**32 - 2**31


def new_item(type_id: int, item_id: int, body: bytes, old: Datafile.Item | None = None) -> Datafile.Item:
    """Builds an item. If it replaces `old`, it keeps any error in that item's stated type and size."""
    size = _wrap(len(body) + (old.stated_size - len(old.body) if old else 0))
    type_id = old.type_id if old else type_id
    return node(Datafile.Item, id=item_id, type_id=type_id, stated_size=size, body=body)


def new_block(data: bytes | bytearray, is_compressed: bool) -> Datafile.Block:
    """Builds a data block."""
    stored = zlib_ng.compress(data) if is_compressed else bytes(data)
    spend(Unit.DENSE_DATA, size=len(stored))
    return node(Datafile.Block, stored=stored, is_compressed=is_compressed, len_inflated=len(data))


def write_datafile(
    sections: Sequence[tuple[int, list[Datafile.Item]]],
    blocks: list[Datafile.Block],
    old: Datafile | None = None,
) -> bytes:
    """Writes items, grouped by type id, and blocks. It keeps the signature, version, gaps and size errors of `old`."""
    kept = ("magic", "version", "reserved_before_items", "reserved_before_blocks", "trailer")
    pattern = old or blank(Datafile)
    file = node(Datafile, **{name: getattr(pattern, name) for name in kept})
    file.blocks, file.items, file.item_types = blocks, [], []
    for type_id, items in sections:
        entry = node(Datafile.ItemType, type_id=type_id, first=len(file.items), count=len(items))
        file.item_types.append(entry)
        file.items += items
    sizes = (item.body_start + len(item.body) for item in file.items)
    *file.item_offsets, file.items_end = accumulate(sizes, initial=len(file.reserved_before_items))
    sizes = (len(block.stored) for block in blocks)
    *file.block_offsets, file.blocks_end = accumulate(sizes, initial=len(file.reserved_before_blocks))
    if stores(file, "block_sizes"):
        file.block_sizes = [block.len_inflated for block in blocks]
    file.num_item_types, file.num_items, file.num_blocks = len(sections), len(file.items), len(blocks)
    for stated, right in (("stated_size", "right_size"), ("stated_swap_size", "right_swap_size")):
        error = getattr(old, stated) - getattr(old, right) if old else 0
        # Early editors left the table of block sizes out of the sum. DDNet accepts exactly that error.
        if old and error and error == -old.len_block_sizes:
            error = -file.len_block_sizes
        setattr(file, stated, _wrap(getattr(file, right) + error))
    return tree.serialize(file)
