"""The paths and the validation for the `Field`s of blocks and items.

A field's path names the stored values that it reads, and `columns()` and `diff` follow from that. A name that starts
with "_" is a slot of the object, and any other is a field of its node.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from operator import attrgetter, index, itemgetter
from typing import Any, TypeVar, cast

from mapksy._core.field_paths import Edit, Place
from mapksy._core.points import Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import Bits
from mapksy._kaitai.tree import serialize
from mapksy._kaitai.validate import fit
from mapksy.gbx._map.elements.element_chunks import PLACEMENT, readable
from mapksy.gbx._map.values import Rotation
from mapksy.generated.gbx.gbx_block import GbxBlock

P = TypeVar("P", Vec3, Rotation)


def require_fit(node: Any, names: tuple[str, ...], values: tuple[Any, ...]) -> None:
    """Raises `ValueError` unless these numbers fit the fields `names` of the node. The fields have one type."""
    cls = node.__class__
    if len(values) != len(names):
        raise ValueError(f"expected {len(names)} numbers")
    if (packer := _packer(cls, names)) is None:
        for name, value in zip(names, values, strict=True):
            _probe(cls, node.version, name, index(value))
        return
    try:
        packer.pack(*values)
    except (struct.error, OverflowError):
        for name, value in zip(names, values, strict=True):
            fit(cls, name, value)  # This raises an error that gives the range.


def store(node: Any, names: tuple[str, ...], values: Iterable[Any]) -> None:
    """Validates numbers, and then sets the fields `names` of the node to them, as plain ints or floats."""
    require_fit(node, names, values := tuple(values))
    packer = _packer(node.__class__, names)
    plain = float if packer and packer.format[-1] == "f" else index
    for name, value in zip(names, values, strict=True):
        setattr(node, name, plain(value))


@cache
def _packer(cls: type[AnyNode], names: tuple[str, ...]) -> struct.Struct | None:
    number = cls._ksy.holds[cls._ksy.fields.index(names[0])][0]
    return struct.Struct(f"{number[0]}{len(names)}{number[1]}") if number else None


@lru_cache(maxsize=4096)
def _probe(cls: type[AnyNode], version: int, name: str, value: int) -> None:
    """Validates a number whose width depends on the version, by writing it."""
    try:
        serialize(blank(cls, version=version, **{name: value}))
    except WriteError as error:
        raise ValueError(error.cause) from None


class _NodeBits(Place):
    def __init__(self, bits: Bits) -> None:
        word, mask, shift = attrgetter(f"_node.{bits.field}"), bits.mask, bits.shift
        super().__init__(lambda element: (word(element) & mask) >> shift, (bits.field,), is_computed=True)
        self._bits = bits

    def edits(self, model: Any, value: Any) -> list[Edit]:
        name = self._bits.field
        return [Edit(model._node, name, self._bits.store(getattr(model._node, name), index(value)))]


def in_bits(bits: Bits) -> int:
    """The path of a value that is stored in some bits of a number in the node."""
    return cast(int, _NodeBits(bits))


class _Slot(Place):
    def __init__(self, slot: str) -> None:
        super().__init__(lambda element: readable(getattr(element, slot)), (slot,))
        self._slot = slot

    def edits(self, model: Any, value: Any) -> list[Edit]:
        model._require_room(self._slot, value)
        return [Edit(model, self._slot, value)]


def in_slot(slot: str) -> int:
    """The path of a value that is stored in another chunk than the block or item, which keeps it in a slot."""
    return cast(int, _Slot(slot))


def in_placement(cls: type[P]) -> Callable[[Any], P | None]:
    """The path of a free block's position or rotation. It gives None for a block on the grid."""
    numbers = itemgetter(*map(GbxBlock.FreePlacement._ksy.fields.index, cls._fields))

    def read(block: Any) -> P | None:
        stored = block._placement
        return None if stored is None else tuple.__new__(cls, numbers(PLACEMENT.unpack(readable(stored))))

    sources = tuple(f"_placement.{name}" for name in cls._fields)
    return cast(Callable[[Any], P | None], Place(read, sources))
