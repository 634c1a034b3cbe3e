"""Reading a list as `Columns`.

The generated reader takes each record that brings something new. Once it has shown a record to be regular, a regular
expression takes whole runs of those that are like it, and strided slices of their heads are the columns.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import and_, itemgetter
from struct import calcsize, iter_unpack
from typing import Any, NamedTuple

from mapksy._kaitai import runtime, tracing
from mapksy._kaitai.fast import Reading
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.packing import Irregular
from mapksy._kaitai.streams import FastStream
from mapksy.gbx._engine.columns import Column, Columns, Form, Place, Rest, form_of

_first = itemgetter(0)
_MOST_SHAPES = 16
"""Each is tried on every irregular record, and a real list needs three or four."""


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
    return word.to_bytes(4, "little", signed=word < 0)


def _any_of(words: Sequence[int]) -> bytes:
    return b"|".join(re.escape(_stored(word)) for word in words)


@lru_cache(maxsize=256)
def _byte(mask: int, bits: int) -> bytes:
    members = bytes(value for value in range(256) if value & mask == bits)
    return b"[%b]" % re.escape(members) if mask else b"."


@lru_cache(maxsize=256)
def _pattern(form: Form, bits: bytes, tail_size: int) -> re.Pattern[bytes]:
    """Matches a run of records whose heads have these bits under the mask, and whose tails are equal."""
    steps = list(map(_byte, form.mask, bits))
    for place in form.places:
        if place.slot:
            steps[place.offset] = b"(?!%b)%b" % (_any_of(place.long_words), steps[place.offset])
    head, first = (_shortened(one) for one in (steps, [_byte(form.mask[0], bits[0]), *steps[1:]]))
    if not tail_size:
        return re.compile(rb"%b(?:%b)*+" % (first, head), re.DOTALL)
    end = b"(?!%b)" % _any_of(form.peeked) if form.peeked else b""
    return re.compile(rb"%b(.{%d})%b(?:%b\1%b)*+" % (first, tail_size, end, head, end), re.DOTALL)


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


class _Slots(dict[int, AnyNode]):
    """One node for each word of a column. A new one joins the links, where it is checked like any other."""

    def __init__(self, cls: type[AnyNode], links: list[Any]) -> None:
        self.cls, self.links = cls, links

    def __missing__(self, word: int) -> AnyNode:
        slot: Any = object.__new__(self.cls)
        slot.word, self[word] = word, slot
        self.links.append(slot)
        return self[word]


class _Scanner:
    def __init__(
        self, stream: FastStream, record: Any, params: list[Any], holder: Any, forms: list[Form]
    ) -> None:
        self.reading, self.data, self.pos = Reading(stream), stream.data, stream.pos()
        self.record, self.params, self.holder, self.forms = record, params, holder, forms
        self.form = forms[-1]
        self.heads: list[bytes] = []
        self.rests: list[Rest[Any]] = []
        self.own: list[tuple[int, Rest[Any] | AnyNode]] = []
        """The rows that are not all in their heads, each with its record or with the new string that it starts with."""
        self.shapes: dict[tuple[bytes, int], _Shape] = {}
        """By the bits under the mask, and the size of the tail."""
        self.seen: set[tuple[bytes, bytes]] = set()
        self.repeats: dict[Rest[Any], int] = {}
        self.new_string: tuple[bytes, ...] = ()
        """How a record starts whose first field is its only column of strings, and spells one out."""

    def scan(self, count: int) -> Columns[Any]:
        while left := count - len(self.rests):
            if not self._take_run(left):
                self._take_record()
        stream = self.reading.io
        self.reading.settle()
        stream.context.spend(0)
        stream.seek(self.pos)
        return self._columns()

    def _read(self, cls: Any, *params: Any) -> tuple[Any, int]:
        reading, left = self.reading, self.reading.left
        try:
            return reading.read(cls, self.pos, *params)
        except (Irregular, *tracing.FAULTS):  # The class tries again, and knows how to give way.
            reading.left, reading.slots = left, {}
            return reading.hand_over(cls, self.pos, len(self.data), 0, None, *params)

    def _take_record(self) -> None:
        start, left = self.pos, self.reading.left
        record, self.pos = self._read(self.record, *self.params)
        rest = Rest.of(record, self.holder)
        if not self.rests:
            self.form = form_of(self.forms, rest.holder)
            first = self.form.places[0]
            is_alone = not first.offset and not any(one.slot for one in self.form.places[1:])
            self.new_string = tuple(map(_stored, first.long_words)) if is_alone else ()
        form = self.form
        self.own.append((len(self.rests), rest))
        self.rests.append(rest)
        self.heads.append(bytes(len(form.mask)))
        if not rest.is_regular(self.forms, form):
            return
        middle = start + len(form.mask)
        bits, tail = bytes(map(and_, form.mask, self.data[start:middle])), self.data[middle : self.pos]
        if (bits, tail) not in self.seen:  # Compiling is slow, so it waits for a second one.
            self.seen.add((bits, tail))
        elif (bits, len(tail)) in self.shapes or len(self.shapes) < _MOST_SHAPES:
            if (bits, len(tail)) not in self.shapes:
                pattern = _pattern(form, bits, len(tail))  # type: ignore[arg-type]
                self.shapes[bits, len(tail)] = _Shape(pattern, self.pos - start, {})
            self.shapes[bits, len(tail)].tails[tail] = rest, left - self.reading.left

    def _take_run(self, left: int) -> bool:
        data, start, size, slot = self.data, self.pos, len(self.form.mask), None
        if self.shapes and data.startswith(self.new_string, start):
            first = self.form.places[0]
            slot, end = self._read(first.slot)
            start = end - calcsize(first.code)
        for pattern, stride, tails in self.shapes.values():
            if (found := tails.get(data[start + size : start + stride])) and (
                match := pattern.match(data, start)
            ):
                count = min(left, (match.end() - start) // stride)
                self.pos = start + count * stride
                run = data[start : self.pos]
                if stride > size:
                    run = b"".join(map(_first, iter_unpack(f"{size}s{stride - size}x", run)))
                if slot:
                    self.own.append((len(self.rests), slot))
                rest, cost = found
                self.heads.append(run)
                self.rests += [rest] * count
                self.repeats[rest] = self.repeats.get(rest, 0) + count
                self.reading.left -= cost * count
                return True
        return False

    def _columns(self) -> Columns[Any]:
        heads, size, count = b"".join(self.heads), len(self.form.mask), len(self.rests)
        self.heads.clear()
        fields: dict[str, Column] = {one.name: one.read(heads, size) for one in self.form.places}
        fields |= {
            one.name: [0] * count for form in self.forms for one in form.places if one.name not in fields
        }
        made = Columns(fields, self.rests, self.forms)
        made.repeats, links = self.repeats, made.links
        strings: list[tuple[str, list[Any], Column, Callable[[int], AnyNode]]] = [
            (one.name, [], fields[one.name], _Slots(one.slot, links).__getitem__)
            for one in self.form.places
            if one.slot
        ]
        fields |= {name: column for name, column, *_ in strings}
        numbers = [(name, column) for name, column in fields.items() if column]
        for row, part in self.own:
            for name, column, words, slot_of in strings:
                if len(column) < row:
                    column += map(slot_of, words[len(column) : row])
                column.append(getattr(part.holder, name, None) if isinstance(part, Rest) else part)
            if isinstance(part, Rest):
                for name, values in numbers:
                    values[row] = getattr(part.holder, name, 0)
                links += getattr(part.record, "_links", [part.record])
            else:
                links.append(part)
        for _, column, words, slot_of in strings:
            column += map(slot_of, words[len(column) :])
        return made
