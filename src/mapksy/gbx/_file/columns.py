"""A long list of records that is held field by field, so that loading does not build a node for each record.

The numbers and string slots at the start of a record are its columns (see `codegen/columns.py`). Records that differ
only in those share one `Template`, so a list of 90,000 blocks has a few hundred nodes. Columns are read-only: to edit
the records, `build` makes ordinary nodes of them.
"""

import sys
from array import array
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, MutableSequence, Sequence
from itertools import repeat
from math import isnan
from struct import calcsize
from typing import Any, NamedTuple, Self

from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.packing import unpack_f4
from mapksy._work import Unit, spend

Column = MutableSequence[Any]


class ColumnSpec(NamedTuple):
    """Where a column is stored in the head of a record. The head is the part that has a fixed layout."""

    name: str
    code: str
    """The `struct` format character."""
    offset: int
    slot: type[AnyNode] | None
    """For a string, the class of its slot. The head holds the slot's first word."""
    long_words: tuple[int, ...]
    """The values of that word after which the slot has more bytes."""

    def read(self, heads: bytes, stride: int) -> Column:
        """The column's values. A NaN keeps its bits."""
        size = calcsize(self.code)
        data = bytearray(len(heads) // stride * size)
        for byte in range(size):
            data[byte::size] = heads[self.offset + byte :: stride]
        numbers = array(self.code, data)
        if sys.byteorder == "big":
            numbers.byteswap()
        if self.code == "f" and isnan(sum(numbers)):
            return [unpack_f4("<", bytes(data[at : at + size]), 0) for at in range(0, len(data), size)]
        return numbers


class HeadLayout(NamedTuple):
    """The layout of a record's head, from the version `since` on."""

    since: int
    columns: tuple[ColumnSpec, ...]
    mask: bytes
    """For each byte of the head, the bits that decide which other fields are read."""
    peeked: tuple[int, ...]
    """The words that a reference at the end of a record would take for the start of its node."""
    fill: Callable[[Iterable[AnyNode], Iterable[Sequence[object]]], None]
    """Sets the fields of new nodes from the values of the columns."""


def layout_of(layouts: Sequence[HeadLayout], fields: AnyNode) -> HeadLayout:
    """The layout for a record's version. An unknown version has the newest."""
    version = getattr(fields, "version", -1)
    for layout in reversed(layouts):
        if layout.since <= version:
            return layout
    return layouts[-1]


def twin(part: N, /, **fields: object) -> N:
    """A shallow copy of a node, with new values for some fields."""
    made = object.__new__(type(part))
    made.__dict__ = part.__dict__.copy()
    if fields:
        made.__dict__.update(fields)
    return made


def with_fields(record: Any, old: AnyNode, new: AnyNode) -> Any:
    """A shallow copy of a record, with the node `new` in place of `old`, which is the record or one of its chunks."""
    if record is old:
        return new
    chunks = [twin(one, body=new) if getattr(one, "body", None) is old else one for one in record.chunks]
    return twin(record, chunks=chunks)


def set_each(objects: Iterable[object], name: str, values: Iterable[object]) -> None:
    """Sets one attribute of each object, three times as fast as a `for` loop."""
    deque(map(setattr, objects, repeat(name), values), maxlen=0)


def pick(column: Sequence[Any], rows: Sequence[int] | None) -> Sequence[Any]:
    """The values in these rows of a column, or for None the whole column."""
    return column if rows is None else [column[row] for row in rows]


class Template:
    """A record that was read as a node. `fields` has its name and position: it is the record or one of its chunks."""

    __slots__ = ("fields", "record")

    def __init__(self, record: Any, fields: Any) -> None:
        self.record, self.fields = record, fields

    @classmethod
    def of(cls, record: Any, kind: type[AnyNode]) -> Self:
        """If the record has no chunk of type `kind`, `fields` is an empty node."""
        if isinstance(record, kind):
            return cls(record, record)
        parts = (getattr(chunk, "body", None) for chunk in getattr(record, "chunks", ()))
        return cls(record, next((part for part in parts if isinstance(part, kind)), object.__new__(kind)))


class Columns:
    """A read-only list of records. This class has a template for each record, and `Scanned` shares templates."""

    def __init__(self, templates: list[Template]) -> None:
        self.templates = templates
        """The template of each record."""

    def __len__(self) -> int:
        return len(self.templates)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.build()[0])

    def distinct(self) -> Iterable[Template]:
        """Each template once."""
        return self.templates

    def column(self, name: str) -> Sequence[Any]:
        """The value of a field in each record, or None in a record that lacks the field."""
        return [getattr(one.fields, name, None) for one in self.templates]

    def has_bit(self, name: str, mask: int) -> bytes:
        """For each record, 1 if a bit of a 32-bit field is set, and 0 if not."""
        words, place = array("I", self.column(name)), (mask.bit_length() - 1) // 8
        table = bytes(bool(byte << 8 * place & mask) for byte in range(256))
        return words.tobytes()[place if sys.byteorder == "little" else 3 - place :: 4].translate(table)

    def _varying(self) -> Collection[str]:
        """The fields in which a record can differ from its template."""
        return ()

    def _fill(self, nodes: list[Any], rows: Sequence[int] | None) -> None:
        """Sets the fields that `_varying` names, in the new nodes for these rows."""

    def build(self, rows: Sequence[int] | None = None) -> tuple[list[Any], list[Any]]:
        """New nodes for these rows, or for all: the records, and for each the node with its name and position.

        The nodes below those, such as skins, are shared with the templates.
        """
        templates = pick(self.templates, rows)
        spend(Unit.MODEL, len(templates))
        varying = {*self._varying(), "_links"}  # Only loading needs `_links`.
        shared = {
            one: [pair for pair in vars(one.fields).items() if pair[0] not in varying]
            for one in set(templates)
        }
        # Attributes that are set one by one need less memory than a copied `__dict__`, and are quicker to read.
        nodes = list(map(object.__new__, [one.fields.__class__ for one in templates]))
        for made, fields in zip(nodes, map(shared.__getitem__, templates), strict=True):
            for name, value in fields:
                setattr(made, name, value)
        self._fill(nodes, rows)
        if all(one.record is one.fields for one in shared):
            return nodes, nodes
        pairs = zip(templates, nodes, strict=True)
        return [with_fields(one.record, one.fields, made) for one, made in pairs], nodes
