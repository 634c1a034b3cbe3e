"""A file as it was loaded. It never changes, and its items are parsed when they are asked for."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from mapksy._errors import ParseError
from mapksy._kaitai import facts, tree
from mapksy._kaitai.fast import Reading
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.streams import Context, FastStream
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds._parts import Block

Kind = TeeworldsItems.Kind
Body = AnyNode | bytes

NUMBERED = (Kind.image, Kind.envelope, Kind.sound)
"""The kinds that layers refer to by position."""
TABLES = (Kind.points, Kind.handles)
"""These stay bytes, and are read as arrays."""
_REQUIRED = (*NUMBERED, Kind.group, Kind.layer)
"""The games do without the other kinds, so an item of those that is too short stays bytes."""
_CLASSES = {kind: facts.type_for(TeeworldsMap.Entry, kind) for kind in Kind if kind not in TABLES}


class Section(NamedTuple):
    type_id: int
    kind: Kind
    indices: range
    """Positions among the items of the datafile."""


class Origin:
    def __init__(self, data: bytes, limits: Limits) -> None:
        root = tree.parse(TeeworldsMap, data, limits)
        self.context, self.file = Context(limits), root.datafile
        self._reading = Reading(root._io)
        self.sections: list[Section] = []
        self._indices: dict[Kind, range] = {}
        try:
            self._require_order()
            self.is_map = root.is_map
            for one in root.sections:
                kind = Kind.unknown if one.kind in self._indices else one.kind
                self._indices[kind] = range(one.range.first, one.range.first + one.range.count)
                self.sections.append(Section(one.range.type_id, kind, self._indices[kind]))
        finally:
            root._io.context.linked.clear()  # These and the sections point back at the root.
            vars(root).clear()
            self.file._root = None
        for kind in NUMBERED:  # Only their length can be at fault, so the shortest speaks for all.
            if indices := self.indices(kind):
                sizes = [len(head.body) for head in self.file.items[indices.start : indices.stop]]
                self.parse(kind, indices[sizes.index(min(sizes))])

    def _require_order(self) -> None:
        file, first = self.file, 0
        for entry in file.item_types:
            first += entry.count if entry.first == first else file.num_items + 1
        if first != file.num_items:
            cause = f"the item types do not cover the {file.num_items} items in order, each once"
            raise ParseError(cause, "datafile.item_types", file.item_types_start)

    def indices(self, kind: Kind) -> range:
        return self._indices.get(kind, range(0))

    def offset(self, index: int) -> int:
        """Where the file has the body of an item."""
        return self.file.items_start + self.file.item_offsets[index] + self.file.items[index].body_start

    def block(self, number: int) -> Block | None:
        file = self.file
        if not 0 <= number < file.num_blocks:
            return None
        vars(file.blocks[number]).pop("_io", None)  # A copy of the block must not take the whole file along.
        return Block(
            file.blocks[number], number, file.blocks_start + file.block_offsets[number], self.context
        )

    def parse(self, kind: Kind, index: int) -> Body:
        """A new node of the type that the spec gives this kind of item."""
        body, cls = self.file.items[index].body, _CLASSES.get(kind)
        try:
            start = self.offset(index)
            return _parse(self._reading, cls, start, start + len(body), self.file.blocks) if cls else body
        except ParseError as error:
            if kind not in _REQUIRED:
                return body
            field, offset = f"datafile.items[{index}].{error.field}", error.offset
            raise ParseError(f"{kind.name} item: {error.cause}", field, offset) from None

    @cached_property
    def bodies(self) -> list[Body]:
        """Those of all items, which nothing may change."""
        return [self.parse(one.kind, index) for one in self.sections for index in one.indices]

    @cached_property
    def versions(self) -> dict[type, set[int]]:
        return versions_of(self.bodies)

    @cached_property
    def has_wide_points(self) -> bool:
        envelopes = (self.parse(Kind.envelope, index) for index in self.indices(Kind.envelope))
        return any(isinstance(one, TeeworldsEnvelope) and one.has_wide_points for one in envelopes)

    def has_unknown_content(self) -> bool:
        """Whether something that mapksy cannot read may refer to blocks by their numbers."""
        known = (index for one in self.sections if one.kind not in TABLES for index in one.indices)
        return any(getattr(fields_of(self.bodies[index]), "unknown_tail", None) != b"" for index in known)


def _parse(reading: Reading, cls: type[N], start: int, end: int, blocks: list[TeeworldsDatafile.Block]) -> N:
    params = (blocks,) if cls._ksy.params else ()
    made = reading.fill(cls, start, end, *params)
    return made or tree.parse(cls, reading.io.data[start:end], DEFAULT_LIMITS, *params, base=start)


def reread(node: N) -> N:
    """A copy of an item's node that knows no blocks, and whose instances follow from its fields as they are now."""
    stream = FastStream(tree.serialize(node), Context(DEFAULT_LIMITS), "the item")
    return _parse(Reading(stream), type(node), 0, stream.size(), [])


def fields_of(body: Body) -> Body:
    """The node with the fields of an item's own kind. It is bytes for a layer of an unknown type."""
    return body.body if isinstance(body, TeeworldsLayer) else body


def versions_of(bodies: list[Body]) -> dict[type, set[int]]:
    """The versions in use, by the class of the items' fields."""
    versions: dict[type, set[int]] = {}
    for fields in map(fields_of, bodies):
        if hasattr(fields, "version"):
            versions.setdefault(type(fields), set()).add(fields.version)
    return versions


def block_fields(fields: Body) -> list[str]:
    """The fields that refer to a data block. The slots that a tile layer's kind does not use are leftovers."""
    if isinstance(fields, TeeworldsLayer.TileLayer):
        return list(dict.fromkeys(("tiles_block", grid_field(fields))))
    names = fields._ksy.fields if isinstance(fields, AnyNode) else ()
    return [name for name in names if name.endswith("_block") and hasattr(fields, name)]


def grid_field(layer: TeeworldsLayer.TileLayer) -> str:
    return slot_of(layer.kind)


def slot_of(kind: TeeworldsLayer.TileKind) -> str:
    slot = f"{kind.name}_block"
    return slot if slot in TeeworldsLayer.TileLayer._ksy.fields else "tiles_block"
