"""The kinds of item, and helpers for the nodes that the specs parse items into."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mapksy._kaitai import tree
from mapksy._kaitai.blanks import conform
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer

Kind = TeeworldsItems.Kind
Body = AnyNode | bytes
"""A parsed item, or the bytes of an item that is not parsed."""

NUMBERED = (Kind.image, Kind.envelope, Kind.sound)
"""The kinds that layers refer to by index."""
TABLES = (Kind.points, Kind.handles)
"""The kinds that hold envelope points. They stay bytes, and are read as arrays."""


def reread(node: N) -> N:
    """Returns a copy of an item's node, without its data blocks and with its instances up to date."""
    return tree.parse(type(node), tree.serialize(node), DEFAULT_LIMITS, *([] for _ in node._ksy.params))


def fields_of(body: Body) -> Body:
    """Returns the node with an item's own fields, which for a layer is one level down."""
    return body.body if isinstance(body, TeeworldsLayer) else body


def versions_of(bodies: Iterable[Body]) -> dict[type, set[int]]:
    """Returns the versions that the items use, by node class."""
    versions: dict[type, set[int]] = {}
    for fields in map(fields_of, bodies):
        if hasattr(fields, "version"):
            versions.setdefault(type(fields), set()).add(fields.version)
    return versions


def set_version(fields: Any, version: int) -> None:
    """Changes a node's version. New fields get the values that the games assume when they are missing."""
    before, fields.version = set(vars(fields)), version
    if set(vars(conform(fields))) - before:
        vars(fields).pop("reserved", None)
        fields.unknown_tail = b""


def block_fields(fields: Body) -> list[str]:
    """Returns the names of the fields that refer to a data block. A tile layer's unused slots hold junk."""
    if isinstance(fields, TeeworldsLayer.TileLayer):
        return list(dict.fromkeys(("tiles_block", grid_field(fields))))
    names = fields._ksy.fields if isinstance(fields, AnyNode) else ()
    return [name for name in names if name.endswith("_block") and hasattr(fields, name)]


def grid_field(layer: TeeworldsLayer.TileLayer) -> str:
    """Returns the name of the field that refers to the layer's tiles."""
    return slot_of(layer.kind)


def slot_of(kind: TeeworldsLayer.TileKind) -> str:
    """Returns the name of the field that refers to the tiles in a layer of this kind."""
    slot = f"{kind.name}_block"
    return slot if slot in TeeworldsLayer.TileLayer._ksy.fields else "tiles_block"
