"""Helpers that declare the attributes of blocks and items.

An attribute is a `Field`, which is enough for `to_dict` and `diff`. `add_columns` also adds it to `columns()`.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import attrgetter, index
from typing import Any, NamedTuple, cast

from mapksy._core.field_paths import Edit, Place
from mapksy._core.fields import Field
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import Bits
from mapksy._kaitai.tree import serialize
from mapksy._kaitai.validate import fit
from mapksy.gbx._map.element_chunks import readable


class ColumnRule(NamedTuple):
    """How `columns()` shows an attribute."""

    dtype: str
    """The numpy type, which is "object" for text."""
    sources: dict[str, str]
    """For each column, the stored value that decides it. A point has one column for each coordinate."""
    is_copied: bool
    """Whether the columns are the stored values themselves. If not, the attribute is read once for each value."""


def add_columns(field: Field[Any, Any], dtype: str, /, *, copied: bool = False, **sources: str) -> None:
    """Gives a field its columns. Each keyword is a column, and its value names a field of the node or a slot."""
    vars(field)["column_rule"] = ColumnRule(dtype, sources, copied)


def column_rule(attribute: object) -> ColumnRule | None:
    """The columns of a class's attribute, or None if it has none."""
    return getattr(attribute, "column_rule", None)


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
        super().__init__(lambda element: (word(element) & mask) >> shift)
        self._bits = bits

    def edits(self, model: Any, value: Any) -> list[Edit]:
        name = self._bits.field
        return [Edit(model._node, name, self._bits.store(getattr(model._node, name), index(value)))]


def in_bits(bits: Bits) -> int:
    """The path of a value that is stored in some bits of a number in the node."""
    return cast(int, _NodeBits(bits))


class _Slot(Place):
    def __init__(self, slot: str) -> None:
        super().__init__(lambda element: readable(getattr(element, slot)))
        self._slot = slot

    def edits(self, model: Any, value: Any) -> list[Edit]:
        model._require_room(self._slot, value)
        return [Edit(model, self._slot, value)]


def in_slot(slot: str) -> int:
    """The path of a value that is stored in another chunk than the block or item, which keeps it in a slot."""
    return cast(int, _Slot(slot))
