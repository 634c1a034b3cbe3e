"""Reads and writes the datafile, which is the container of a map's items and data blocks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import sub
from typing import Any, NamedTuple

from mapksy._errors import ParseError
from mapksy._kaitai import spec_constants, tree
from mapksy._kaitai.blanks import blank, stores
from mapksy._kaitai.fast import Reading
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.streams import Context, FastStream
from mapksy._kaitai.tree import node
from mapksy._limits import DEFAULT_LIMITS, Limits, spend
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds._data_blocks import StoredBlock
from mapksy.teeworlds._item_nodes import NUMBERED, TABLES, Body, Kind, fields_of, versions_of

_REQUIRED = (*NUMBERED, Kind.group, Kind.layer)
"""The games do without the other kinds, so an item of those that is too short stays bytes."""
_CLASSES = {kind: spec_constants.type_for(TeeworldsMap.Entry, kind) for kind in Kind if kind not in TABLES}
_NONE = range(0)
_BODY_START = tree.node(TeeworldsDatafile.Item).body_start


class Section(NamedTuple):
    type_id: int
    kind: Kind
    indices: range
    """Positions among the items of the datafile."""


class LoadedFile:
    def __init__(self, data: bytes, limits: Limits) -> None:
        self.context, stream = Context(limits), FastStream(data, Context(limits), "the file")
        self._reading = Reading(stream)
        found = self._reading.read_each(TeeworldsDatafile, [(0, len(data))])
        self.file = found[0] if found else tree.parse(TeeworldsMap, data, limits).datafile
        self._require_order()
        self._starts, self._ends = _spans(self.file)
        root = object.__new__(TeeworldsMap)
        root.datafile, root._io, root._root = self.file, stream, root
        self.sections: list[Section] = []
        self._indices: dict[Kind, range] = {}
        try:
            self.is_map = root.is_map
            for entry in self.file.item_types:  # As `root.sections` does, in a third of the time.
                one = object.__new__(TeeworldsMap.Section)
                one.range, one._root = entry, root
                kind = Kind.unknown if (kind := one.kind) in self._indices else kind
                self._indices[kind] = indices = range(entry.first, entry.first + entry.count)
                self.sections.append(Section(entry.type_id, kind, indices))
        finally:
            tree.detach(root)._root = None
        for kind in NUMBERED:  # These are parsed on first use. Only their length can be at fault.
            if indices := self.indices(kind):
                span = slice(indices.start, indices.stop)
                if not _is_long_enough(kind, min(map(sub, self._ends[span], self._starts[span]))):
                    self.parse(kind)

    def _require_order(self) -> None:
        file, first = self.file, 0
        for entry in file.item_types:
            first += entry.count if entry.first == first else file.num_items + 1
        if first != file.num_items:
            cause = f"the item types do not cover the {file.num_items} items in order, each once"
            raise ParseError(cause, "datafile.item_types", file.item_types_start)

    def indices(self, kind: Kind) -> range:
        return self._indices.get(kind, _NONE)

    def offset(self, index: int) -> int:
        """Where the file has the body of an item."""
        return self._starts[index]

    def block(self, number: int) -> StoredBlock | None:
        file = self.file
        if not 0 <= number < file.num_blocks:
            return None
        vars(file.blocks[number]).pop("_span", None)  # A pickled block must not take the whole file along.
        return StoredBlock(
            file.blocks[number], number, file.blocks_start + file.block_offsets[number], self.context
        )

    def parse(self, kind: Kind, indices: range | None = None) -> list[Any]:
        """New nodes for the items of a kind, of the type that the spec gives it."""
        indices = self.indices(kind) if indices is None else indices
        if not (indices and (cls := _CLASSES.get(kind))):
            return [self.file.items[at].body for at in indices]
        span, params = slice(indices.start, indices.stop), [self.file.blocks] * len(cls._ksy.params)
        found = self._reading.read_each(cls, zip(self._starts[span], self._ends[span]), *params)  # noqa: B905
        return found or [self._parse_one(kind, cls, at) for at in indices]

    def _parse_one(self, kind: Kind, cls: type[AnyNode], index: int) -> Body:
        body, params = self.file.items[index].body, [self.file.blocks] * len(cls._ksy.params)
        try:
            return tree.parse(cls, body, DEFAULT_LIMITS, *params, base=self.offset(index))
        except ParseError as error:
            if kind not in _REQUIRED:
                return body
            field = f"datafile.items[{index}].{error.field}"
            raise ParseError(f"{kind.name} item: {error.cause}", field, error.offset) from None

    @cached_property
    def bodies(self) -> list[Body]:
        """Those of all items, which nothing may change."""
        return [body for one in self.sections for body in self.parse(one.kind, one.indices)]

    @cached_property
    def versions(self) -> dict[type, set[int]]:
        return versions_of(self.bodies)

    @cached_property
    def has_wide_points(self) -> bool:
        return any(one.has_wide_points for one in self.parse(Kind.envelope))

    def has_unknown_content(self) -> bool:
        """Whether something that mapksy cannot read may refer to blocks by their numbers."""
        known = (index for one in self.sections if one.kind not in TABLES for index in one.indices)
        return any(getattr(fields_of(self.bodies[index]), "unknown_tail", None) != b"" for index in known)


def _spans(file: TeeworldsDatafile) -> tuple[list[int], list[int]]:
    """Where the bodies of the items start, and where they end."""
    bounds = [*map(file.items_start.__add__, (*file.item_offsets, file.items_end))]
    return [*map(_BODY_START.__add__, bounds)], bounds[1:]


@lru_cache(maxsize=64)
def _is_long_enough(kind: Kind, size: int) -> bool:
    cls, stream = _CLASSES[kind], FastStream(bytes(size), Context(DEFAULT_LIMITS), "")
    return bool(cls and Reading(stream).read_each(cls, [(0, size)], *([] for _ in cls._ksy.params)))


Heads = list[TeeworldsDatafile.Item]


def _wrap(size: int) -> int:
    """A size with its stored error, as a 32-bit sum gives it."""
    return (size + 2**31) % 2**32 - 2**31


def new_head(
    type_id: int, item_id: int, body: bytes, old: TeeworldsDatafile.Item | None = None
) -> TeeworldsDatafile.Item:
    """It keeps the type that the `old` item stated, and the error in its size."""
    size = _wrap(len(body) + (old.stated_size - len(old.body) if old else 0))
    return node(
        TeeworldsDatafile.Item,
        id=item_id,
        type_id=old.type_id if old else type_id,
        stated_size=size,
        body=body,
    )


def new_block(data: bytes | bytearray, is_compressed: bool) -> TeeworldsDatafile.Block:
    from zlib_ng import zlib_ng

    stored = zlib_ng.compress(data) if is_compressed else bytes(data)
    spend(30 + len(stored) // 3, "the data to compress", len(data))
    return node(TeeworldsDatafile.Block, stored=stored, is_compressed=is_compressed, len_inflated=len(data))


def lay_out(
    sections: Sequence[tuple[int, Heads]],
    blocks: list[TeeworldsDatafile.Block],
    old: TeeworldsDatafile | None = None,
) -> bytes:
    """It keeps the signature, the version and the gaps of an `old` file, and the errors in its stated sizes."""
    kept = ("magic", "version", "reserved_before_items", "reserved_before_blocks", "trailer")
    pattern = old or blank(TeeworldsDatafile)
    file = node(
        TeeworldsDatafile,
        **{name: getattr(pattern, name) for name in kept},
        blocks=blocks,
        items=[],
        item_types=[],
    )
    for type_id, items in sections:
        file.item_types.append(
            node(TeeworldsDatafile.ItemType, type_id=type_id, first=len(file.items), count=len(items))
        )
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
        # DDNet forgives this one error, if it still fits the number of blocks.
        if old and error and error == -old.len_block_sizes:
            error = -file.len_block_sizes
        setattr(file, stated, _wrap(getattr(file, right) + error))
    return tree.serialize(file)
