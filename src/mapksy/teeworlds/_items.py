"""An item of the tree: its parsed fields, and links in place of the numbers that saving gives out anew."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from mapksy._core.views import Codec
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.tree import Node, node
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.teeworlds.teeworlds_common import TeeworldsCommon
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._parts import Part

if TYPE_CHECKING:
    from mapksy.teeworlds._points import Points

Kind = TeeworldsItems.Kind
SLOTS = ("tele_block", "speedup_block", "front_block", "switch_block", "tune_block")


@dataclass(eq=False, slots=True)
class Item:
    content: Node = None
    """The parsed body, or None where `body` stands for it."""
    body: bytes = b""
    head: Node = None
    """The datafile's item, or None for a new one."""
    index: int = 0
    offset: int = 0
    parts: dict[str, Part | None] = field(default_factory=dict)
    """By the name of the field that holds the block's number. None where there is no such block."""
    layers: list[Item] = field(default_factory=list)
    """A group's."""
    points: Points | None = None
    """An envelope's."""
    geometry: tuple[object, list[Any]] | None = None
    """What zone lookups worked out from a quad layer, after the content that it is valid for."""
    subject: tuple[Item, ...] = ()
    """The group that an extension is for, or the group and layer that an automapper is for."""

    def offset_of(self, name: str) -> int:
        """Where the loaded file has one of `fields`, or else where it has the item."""
        cls: Any = type(self.content)
        root = tree.trace(
            cls, self.body, DEFAULT_LIMITS, *([] for _ in cls._ksy.params), base=self.offset
        ).tree
        node: Node = getattr(root, "body", None) if cls is TeeworldsLayer else root
        span = getattr(node, "_debug", {}).get(name)
        return int(node._io.base + span["start"]) if span else self.offset

    @property
    def fields(self) -> Node:
        """The node that has the fields of the item's own kind. It is bytes for a layer of an unknown type."""
        return self.content.body if isinstance(self.content, TeeworldsLayer) else self.content

    @property
    def is_understood(self) -> bool:
        return getattr(self.fields, "unknown_tail", None) == b""


def parse_body(cls: Any, body: bytes, offset: int = 0) -> Node:
    """The specs' own views of the blocks go unused, since an item has parts instead."""
    return tree.parse(cls, body, DEFAULT_LIMITS, *([] for _ in cls._ksy.params), base=offset)


def new_item(content: Node) -> Item:
    """An item for a new node, with a part for each block that it uses. Reading it back gives it its instances."""
    if content._ksy.params:
        content.blocks = []
    item = Item(parse_body(type(content), tree.serialize(content)))
    item.parts = dict.fromkeys(block_fields(item.fields))
    return item


def block_fields(fields: Node) -> list[str]:
    """The fields that refer to a data block. The slots that a tile layer's kind does not use are leftovers."""
    if isinstance(fields, TeeworldsLayer.TileLayer):
        return list(dict.fromkeys(("tiles_block", grid_field(fields))))
    names = fields._ksy.fields if hasattr(fields, "_ksy") else ()
    return [name for name in names if name.endswith("_block") and hasattr(fields, name)]


def grid_field(layer: Node) -> str:
    slot = f"{layer.kind.name}_block"
    return slot if slot in SLOTS else "tiles_block"


def decode(data: bytes | bytearray) -> str:
    """Text up to the first NUL. Broken UTF-8, such as half a character at the end of a name, is left out."""
    return data.partition(b"\0")[0].decode("utf-8", "ignore")


def encode(text: str, limit: int, what: str) -> bytes:
    try:
        data = str.encode(text)
    except (TypeError, UnicodeError):
        raise WriteError(f"{text!r} is not text", what) from None
    if b"\0" in data:
        raise WriteError("it holds a NUL character, which would end it", what)
    if len(data) > limit:
        raise WriteError(f"{text[:40]!r} takes {len(data)} bytes, and at most {limit} fit", what)
    return data


_SHIFT = bytes(code ^ 128 for code in range(256))


@lru_cache(maxsize=1024)
def _flip(data: bytes) -> bytes:
    """Packs a name or unpacks it, which is the same. The spec's `letters` does so too, but far more slowly."""
    return bytes([data[at ^ 3] for at in range(len(data))]).translate(_SHIFT)


def name_bytes(name: Node) -> bytes:
    return _flip(name.packed)[:-1].partition(b"\0")[0]


def _name_codec(cls: Any, limit: int) -> Codec:
    def store(text: str) -> Node:
        return node(cls, packed=_flip(encode(text, limit, "name").ljust(limit, b"\0") + b"\x80"))

    return Codec(lambda name: decode(name_bytes(name)), store)


NAME = _name_codec(TeeworldsCommon.Name, 11)
LONG_NAME = _name_codec(TeeworldsCommon.LongName, 31)


def upgrade(fields: Node) -> None:
    """Gives an old item the fields of today's editors, with the values that the games assume without them."""
    version, late = 0, {"name": NAME.store("")}
    match fields:
        case TeeworldsItems.Info():
            late = {"settings_block": -1}
        case TeeworldsItems.Image():
            version, late = 2, {"format": TeeworldsItems.PixelFormat.rgba}
        case TeeworldsItems.Group():
            version, late["clip"] = 3, node(TeeworldsItems.Clip, is_used=0, x=0, y=0, width=0, height=0)
        case TeeworldsLayer.TileLayer():
            version = 3
        case TeeworldsLayer.QuadLayer():
            version = 2
        case TeeworldsEnvelope():
            version, late = 2, {"name": LONG_NAME.store(""), "is_synchronized": 1}
    if missing := {name: value for name, value in late.items() if not hasattr(fields, name)}:
        fields.__dict__.pop("reserved", None)
        fields.__dict__.update(missing, version=max(version, fields.version), unknown_tail=b"")
