"""A file as it was loaded. It never changes, and its items are parsed when they are asked for."""

from __future__ import annotations

from functools import cached_property, lru_cache
from operator import sub
from typing import Any, NamedTuple

from mapksy._errors import ParseError
from mapksy._kaitai import spec_constants, tree
from mapksy._kaitai.fast import Reading
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.streams import Context, FastStream
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from mapksy.teeworlds._data_blocks import Block

Kind = TeeworldsItems.Kind
Body = AnyNode | bytes

NUMBERED = (Kind.image, Kind.envelope, Kind.sound)
"""The kinds that layers refer to by position."""
TABLES = (Kind.points, Kind.handles)
"""These stay bytes, and are read as arrays."""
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


class Origin:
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

    def block(self, number: int) -> Block | None:
        file = self.file
        if not 0 <= number < file.num_blocks:
            return None
        vars(file.blocks[number]).pop("_span", None)  # A pickled block must not take the whole file along.
        return Block(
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


def reread(node: N) -> N:
    """A copy of an item's node that knows no blocks, and whose instances follow from its fields as they are now."""
    return tree.parse(type(node), tree.serialize(node), DEFAULT_LIMITS, *([] for _ in node._ksy.params))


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
