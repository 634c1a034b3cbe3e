"""A long list of records, kept field by field.

The numbers and string slots in the head of a record are its columns (see `codegen/columns.py`). All else is its
`Rest`, which records that are alike share. So a list of 90,000 blocks has a few hundred nodes.
"""

import sys
from array import array
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from copy import copy
from math import isnan
from struct import calcsize
from typing import Any, Generic, NamedTuple, Self

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.packing import packer, unpack_f4

Column = MutableSequence[Any]


class Unreadable:
    """A column whose chunk cannot be used."""

    def __init__(self, error: ParseError) -> None:
        self.error = error

    def __getitem__(self, row: object) -> Any:
        raise copy(self.error)

    def append(self, value: object) -> None:
        """Saving refuses a list that has changed."""


class Place(NamedTuple):
    """Where a head has a column."""

    name: str
    code: str
    """As `struct` has it."""
    offset: int
    slot: type[AnyNode] | None
    """The class of a string slot, whose word is here."""
    long_words: tuple[int, ...]
    """The words with which that slot goes on."""

    def read(self, heads: bytes | bytearray, stride: int) -> Column:
        """Floats are a list, so that one that is set reads back as it was given, and a NaN keeps its bits."""
        size = calcsize(self.code)
        data = bytearray(len(heads) // stride * size)
        for byte in range(size):
            data[byte::size] = heads[self.offset + byte :: stride]
        numbers = little_endian(array(self.code, data))
        if self.code != "f":
            return numbers
        if isnan(sum(floats := numbers.tolist())):
            return [unpack_f4("<", bytes(data[at : at + size]), 0) for at in range(0, len(data), size)]
        return floats

    def write(self, heads: bytearray, stride: int, column: Column) -> None:
        if self.code == "f" and isnan(sum(column)):
            data = b"".join(map(packer("<f"), column))
        else:
            data = little_endian(array(self.code, column)).tobytes()
        size = calcsize(self.code)
        for byte in range(size):
            heads[self.offset + byte :: stride] = data[byte::size]


def little_endian(numbers: "array[Any]") -> "array[Any]":
    """Swaps between the file's byte order and the machine's."""
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


class Form(NamedTuple):
    """The head of a record, from one version on."""

    since: int
    places: tuple[Place, ...]
    mask: bytes
    """For each byte of the head, the bits that decide what else is read."""
    peeked: tuple[int, ...]
    """The words that a reference at the end of a record would take for the start of its node."""


def form_of(forms: Sequence[Form], holder: Any) -> Form:
    """A version that is not known has the newest layout."""
    version = getattr(holder, "version", -1)
    for form in reversed(forms):
        if form.since <= version:
            return form
    return forms[-1]


def twin(part: N, /, **fields: object) -> N:
    """A shallow copy, with other values in some fields."""
    made = object.__new__(type(part))
    made.__dict__ = vars(part) | fields
    return made


class Rest(Generic[N]):
    """A record but for its columns. It is shared, and so never changed in place.

    `holder` is the node that has the columns' fields: the record itself, or one of its chunks.
    """

    __slots__ = ("holder", "record")

    def __init__(self, record: Any, holder: N) -> None:
        self.record, self.holder = record, holder

    @classmethod
    def of(cls, record: Any, kind: type[N]) -> Self:
        """The holder is None in a record that lacks that chunk."""
        holder: Any = record
        if not isinstance(record, kind):
            parts = (getattr(chunk, "body", None) for chunk in getattr(record, "chunks", ()))
            holder = next((part for part in parts if isinstance(part, kind)), None)
        return cls(record, holder)

    def around(self, holder: N) -> Self:
        """The same record with another holder."""
        if self.record is self.holder:
            return type(self)(holder, holder)
        chunks = [
            twin(one, body=holder) if getattr(one, "body", None) is self.holder else one
            for one in self.record.chunks
        ]
        return type(self)(twin(self.record, chunks=chunks), holder)

    def is_regular(self, forms: Sequence[Form], form: Form) -> bool:
        """Whether the record, as it is numbered now, starts with a head of this form and can be repeated."""
        record, holder = self.record, self.holder
        is_first = record is holder or (holder is not None and getattr(record.chunks[0], "body", 0) is holder)
        return is_first and not _defines(holder) and form_of(forms, holder) is form


def _defines(holder: AnyNode) -> bool:
    """Whether it spells out a string or holds a node, or may do so in a list."""
    for name in holder._ksy.links:
        part = getattr(holder, name, None)
        if part and (
            type(part) is list
            or hasattr(part, "text")
            or hasattr(part, "version")
            or getattr(part, "node", None)
        ):
            return True
    return False


class Columns(Generic[N]):
    """In a tree it stands for the list of records, and gives each as a new node."""

    def __init__(self, fields: dict[str, Column], rests: list[Rest[N]], forms: Sequence[Form] = ()) -> None:
        self.fields, self.rests, self.forms = fields, rests, forms
        self.links: list[AnyNode] = []
        """The slots and references in reading order, but for those that only repeat an earlier one."""
        self.repeats: dict[Rest[N], int] = {}
        """How many rows have a rest besides the one that it was read for."""
        self.written = b""
        """What the generated writer takes for the list. See `renumber`."""

    @classmethod
    def of(cls, rests: list[Rest[N]], names: Iterable[str]) -> Self:
        """Of records that are nodes already."""
        return cls({name: [getattr(one.holder, name, 0) for one in rests] for name in names}, rests)

    def __len__(self) -> int:
        return len(self.rests)

    def column(self, name: str) -> Column:
        """As it was loaded. It can be cheaper than `fields`, and `distinct` cheaper than `rests`."""
        return self.fields[name]

    def distinct(self) -> Iterable[Rest[N]]:
        return dict.fromkeys(self.rests)

    def filled(self, row: int) -> Rest[N]:
        """A record of its own, with the row's values."""
        rest = self.rests[row]
        if rest.holder is None:
            return rest
        stored = vars(rest.holder)
        values = {name: column[row] for name, column in self.fields.items() if name in stored}
        return rest.around(twin(rest.holder, **values))

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, row: int) -> Any:
        return self.filled(row).record

    def renumber(self, visit: Callable[[Any], object]) -> None:
        """Makes `written`. `visit` numbers a record's strings and nodes, and sees all that can change a number.

        A record that turns out regular gives its bytes to the later ones that differ from it only in free numbers.
        """
        if not self.rests:
            self.written = b""
            return
        form = form_of(self.forms, self.rests[0].holder)
        size = len(form.mask)
        known: dict[tuple[object, ...], tuple[bytes, bytes]] = {}
        heads: list[bytes] = []
        cuts: list[tuple[int, int, bytes]] = []  # Each puts some bytes in the place of a span of the heads.
        for row, key in enumerate(zip(self.rests, *self._deciding(form), strict=True)):
            if (parts := known.get(key)) is None:
                visit((rest := self.filled(row)).record)
                data = _serialize(rest.record, row)
                if rest.is_regular(self.forms, form):
                    known[key] = data[:size], data[size:]
                heads.append(form.mask)
                cuts.append((row * size, (row + 1) * size, data))
            else:
                heads.append(parts[0])
                if parts[1]:
                    cuts.append(((row + 1) * size, (row + 1) * size, parts[1]))
        joined = bytearray().join(heads)
        for place in form.places:
            if not place.slot:
                place.write(joined, size, self.fields[place.name])
        self.written = b"".join(_spliced(bytes(joined), cuts))

    def _deciding(self, form: Form) -> Iterator[Iterable[object]]:
        for name, code, offset, slot, _ in form.places:
            if slot:
                yield self.fields[name]
            elif bits := int.from_bytes(form.mask[offset : offset + calcsize(code)], "little"):
                yield map(bits.__and__, self.fields[name])


def _serialize(record: AnyNode, row: int) -> bytes:
    try:
        return tree.serialize(record)
    except WriteError as error:
        raise WriteError(error.cause, f"{record._ksy.path[-1]}[{row}].{error.field}") from None


def _spliced(data: bytes, cuts: list[tuple[int, int, bytes]]) -> Iterator[bytes]:
    done = 0
    for start, stop, insert in cuts:
        yield data[done:start]
        yield insert
        done = stop
    yield data[done:]
