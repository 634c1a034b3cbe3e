"""Reading a list as `Columns`.

The generated reader takes each record that brings something new. Once it has shown a record to be regular, a regular
expression takes whole runs of those that are like it, and strided slices of their heads are the columns.
"""

import re
from array import array
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import groupby
from operator import itemgetter
from struct import iter_unpack
from typing import Any, NamedTuple

from mapksy._kaitai import runtime, tracing
from mapksy._kaitai.fast import Reading, reader_of
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.packing import Irregular
from mapksy._kaitai.streams import FastStream
from mapksy._limits import spend
from mapksy.gbx._file.columns import Column, Columns, Form, Place, Rest, form_of

_first = itemgetter(0)
_new: Any = object.__new__
_WORD, _STRETCH, _SHORT = 4, 16, 8
_STRETCHES = re.compile(b".{1,%d}" % (_WORD * _STRETCH), re.DOTALL)
_MOST_SHAPES, _LONGEST = 16, 1024
"""Each is tried on every irregular record, so their number and size are bounded. A real list needs three or four."""


class ColumnStream(FastStream):
    """A stream on which the lists that are marked `-columns` are read as such."""

    def read_columns(self, count: int, record: Any, params: list[Any], layout: Any) -> Columns[Any]:
        holder, forms = layout
        runtime.counted(self, count)
        return _Scanner(self, record, params, holder, _forms(forms)).scan(count)


@cache
def _forms(stored: tuple[Any, ...]) -> list[Form]:
    return [Form(since, tuple(map(Place._make, places)), *more) for since, places, *more in stored]


def _stored(word: int) -> bytes:
    return word.to_bytes(_WORD, "little", signed=word < 0)


def _any_of(words: Sequence[int]) -> bytes:
    return b"|".join(re.escape(_stored(word)) for word in words)


@lru_cache(maxsize=256)
def _byte(mask: int, bits: int) -> bytes:
    members = bytes(value for value in range(256) if value & mask == bits)
    return b"[%b]" % re.escape(members) if mask else b"."


@lru_cache(maxsize=256)
def _pattern(form: Form, bits: int, tail_size: int) -> re.Pattern[bytes]:
    """Matches a run of records whose heads have these bits under the mask, and whose tails are equal."""
    steps = list(map(_byte, form.mask, bits.to_bytes(len(form.mask))))
    for place in form.places:
        if place.slot:
            steps[place.offset] = b"(?!%b)%b" % (_any_of(place.long_words), steps[place.offset])
    record = _shortened(steps)
    if not tail_size:
        return re.compile(rb"(?:%b)++" % record, re.DOTALL)
    record += rb"\1(?!%b)" % _any_of(form.peeked) if form.peeked else rb"\1"
    return re.compile(rb"(?=.{%d}(.{%d}))(?:%b)++" % (len(steps), tail_size, record), re.DOTALL)


def _shortened(steps: list[bytes]) -> bytes:
    groups = ((step, len(list(same))) for step, same in groupby(steps))
    return b"".join(
        b".{%d}" % count if step == b"." and count > 8 else step * count for step, count in groups
    )


class _Shape(NamedTuple):
    pattern: re.Pattern[bytes]
    stride: int
    tails: dict[bytes, tuple[Rest[Any], int]]
    """For each that is known: the rest, and what it costs in list entries."""


def _distinct(words: "array[int]") -> set[int]:
    """Long lists repeat themselves, and it is cheaper to drop equal stretches before making a number of each word."""
    if len(words) > _STRETCH * 16:
        words = array(words.typecode, b"".join(set(_STRETCHES.findall(words))))
    return set(words)


class Scanned(Columns[Any]):
    """What a scan found. Every string is checked at once, but the columns are made only when they are used."""

    def __init__(self, scanner: "_Scanner") -> None:
        self.forms, self.repeats, self.links = scanner.forms, scanner.repeats, []
        self._form, self._runs, self._own = scanner.form, scanner.runs, scanner.own
        self._heads = b"".join(scanner.heads)
        self._places = {place.name: place for place in self._form.places}
        self._slots: dict[str, dict[int, AnyNode]] = {one.name: {} for one in self._form.places if one.slot}
        """One node for each word of a column."""
        self._link()

    def __len__(self) -> int:
        return len(self._heads) // len(self._form.mask)

    def _stored(self, name: str) -> Any:
        place = self._places.get(name)
        return place.read(self._heads, len(self._form.mask)) if place else [0] * len(self)

    def _link(self) -> None:
        """No string is added between two rows of their own, so there the order of the words does not matter."""
        columns = [
            (self._places[name].slot, slots, self._stored(name)) for name, slots in self._slots.items()
        ]
        links, done = self.links, 0
        for row, part in (*self._own, (len(self), None)):
            for cls, slots, words in columns if done < row else ():
                for word in words[done:row] if row - done <= _SHORT else _distinct(words[done:row]):
                    if word not in slots:
                        slots[word] = slot = _new(cls)
                        slot.word = word
                        links.append(slot)
            done = row + 1
            if isinstance(part, Rest):
                links += getattr(part.record, "_links", (part.record,))
            elif part:
                links.append(part)

    def column(self, name: str) -> Column:
        column: Column = self._stored(name)
        if name in self._slots:
            column = list(map(self._slots[name].get, column))
            for row, part in self._own:
                column[row] = part
        for row, holder in self._holders:
            column[row] = getattr(holder, name, 0)
        return column

    @cached_property
    def _holders(self) -> list[tuple[int, AnyNode]]:
        return [(row, part.holder) for row, part in self._own if type(part) is Rest]

    def distinct(self) -> Iterable[Rest[Any]]:
        return (part for _, part in self._own if isinstance(part, Rest))

    @cached_property
    def fields(self) -> dict[str, Column]:  # type: ignore[override]
        return {
            name: self.column(name) for name in {one.name: 0 for form in self.forms for one in form.places}
        }

    @cached_property
    def rests(self) -> list[Rest[Any]]:  # type: ignore[override]
        rests: list[Rest[Any]] = []
        for rest, count in self._runs:
            rests += [rest] * count
        return rests


class _Scanner:
    def __init__(
        self, stream: FastStream, record: Any, params: list[Any], holder: Any, forms: list[Form]
    ) -> None:
        self.reading, self.data, self.pos = Reading(stream), stream.data, stream.pos()
        self.record, self.params, self.holder, self.forms = record, params, holder, forms
        self.form, self.mask = forms[-1], 0
        self.view = memoryview(self.data)
        self.heads: list[bytes | memoryview] = []
        self.row = 0
        self.runs: list[tuple[Rest[Any], int]] = []
        self.read_record = reader_of(record)
        self.own: list[tuple[int, Rest[Any] | AnyNode]] = []
        """The rows that are not all in their heads, each with its record or with the new string that it starts with."""
        self.shapes: dict[tuple[int, int], _Shape] = {}
        """By the bits under the mask, and the size of the tail."""
        self.seen: set[tuple[int, bytes]] = set()
        self.repeats: dict[Rest[Any], int] = {}
        self.read_slot: Any = None
        self.new_string: tuple[bytes, ...] = ()
        """How a record starts whose first field is its only column of strings, and spells one out."""

    def scan(self, count: int) -> Columns[Any]:
        while self.row < count:
            if not (self.shapes and self._take_run(count - self.row)):
                self._take_record()
        stream = self.reading.io
        self.reading.settle()
        stream.context.spend(0)
        stream.seek(self.pos)
        return Scanned(self)

    def _take_record(self) -> None:
        spend(25, "the blocks and items")
        reading, start, end = self.reading, self.pos, len(self.data)
        left = reading.left
        try:
            record, self.pos = self.read_record(reading, self.data, start, end, 0, None, *self.params)
            if self.pos > end:
                raise Irregular
        except (Irregular, *tracing.FAULTS):  # The class tries again, and knows when to give way.
            reading.left, reading.slots = left, {}
            record, self.pos = reading.hand_over(self.record, start, end, 0, None, *self.params)
        rest = Rest(record, record) if self.record is self.holder else Rest.of(record, self.holder)
        if not self.row:
            self._take_form(form_of(self.forms, rest.holder))
        self.own.append((self.row, rest))
        self.runs.append((rest, 1))
        self.heads.append(bytes(len(self.form.mask)))
        self.row += 1
        if self.pos - start <= _LONGEST:
            self._learn(start, rest, left - reading.left)

    def _take_form(self, form: Form) -> None:
        self.form, self.mask = form, int.from_bytes(form.mask)
        first = form.places[0]
        is_alone = not first.offset and not any(one.slot for one in form.places[1:])
        self.new_string = tuple(map(_stored, first.long_words)) if is_alone else ()
        self.read_slot = reader_of(first.slot) if first.slot else None

    def _learn(self, start: int, rest: Rest[Any], cost: int) -> None:
        """Compiling is slow, so a shape waits for its second record."""
        form, middle = self.form, start + len(self.form.mask)
        bits = int.from_bytes(self.data[start:middle]) & self.mask
        tail = self.data[middle : self.pos]
        if (bits, tail) not in self.seen:
            self.seen.add((bits, tail))
        elif rest.is_regular(self.forms, form):
            if (bits, len(tail)) not in self.shapes and len(self.shapes) < _MOST_SHAPES:
                pattern = _pattern(form, bits, len(tail))  # type: ignore[arg-type]
                self.shapes[bits, len(tail)] = _Shape(pattern, self.pos - start, {})
            if shape := self.shapes.get((bits, len(tail))):
                shape.tails[tail] = rest, cost

    def _take_run(self, left: int) -> bool:
        data, start, size, slot = self.data, self.pos, len(self.form.mask), None
        spend(4 + len(self.shapes) // 3, "the blocks and items")
        if data.startswith(self.new_string, start):
            try:
                slot, end = self.read_slot(self.reading, data, start, len(data), 0, None)
            except (Irregular, *tracing.FAULTS):  # Reading the record says why.
                return False
            start = end - _WORD
        for pattern, stride, tails in self.shapes.values():
            if (found := tails.get(data[start + size : start + stride])) and (
                match := pattern.match(data, start)
            ):
                if (count := (match.end() - start) // stride) > left:
                    count = left
                self.pos = start + count * stride
                run: bytes | memoryview = self.view[start : self.pos]
                if stride > size:
                    run = b"".join(map(_first, iter_unpack(f"{size}s{stride - size}x", run)))
                if slot:
                    self.own.append((self.row, slot))
                rest, cost = found
                self.heads.append(run)
                self.runs.append((rest, count))
                self.row += count
                self.repeats[rest] = self.repeats.get(rest, 0) + count
                self.reading.left -= cost * count
                return True
        return False
