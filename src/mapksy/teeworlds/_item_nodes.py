"""The kinds of item, and helpers for the nodes that the specs parse items into."""

from __future__ import annotations

from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer

Kind = TeeworldsItems.Kind
Body = AnyNode | bytes

NUMBERED = (Kind.image, Kind.envelope, Kind.sound)
"""The kinds that layers refer to by position."""
TABLES = (Kind.points, Kind.handles)
"""These stay bytes, and are read as arrays."""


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
