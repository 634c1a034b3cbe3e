"""Reads a long list of blocks or items as `Columns`.

The generated reader parses each record that defines a string or node, or that has a new shape. After a shape has
come twice, a regular expression matches whole runs of records with that shape. Their heads become the columns.
"""

import re
from array import array
from collections.abc import Collection, Iterable, Sequence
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
from mapksy._work import Unit, spend
from mapksy.gbx._file.columns import Column, Columns, ColumnSpec, HeadLayout, Template, layout_of, pick

_first = itemgetter(0)
_new: Any = object.__new__
_WORD, _STRETCH, _SHORT = 4, 16, 8
_STRETCHES = re.compile(b".{1,%d}" % (_WORD * _STRETCH), re.DOTALL)
_MOST_SHAPES, _LONGEST = 16, 1024
"""Every shape is tried on every record that starts a run, so their number and size are bounded."""


class ColumnStream(FastStream):
    """A stream that reads the lists marked `-columns` in the specs as `Columns`."""

    def read_columns(self, count: int, record: Any, params: list[Any], spec: Any) -> Columns:
        kind, layouts = spec
        runtime.counted(self, count, Unit.RECORD)
        return _Scanner(self, record, params, kind, _layouts(layouts)).scan(count)


@cache
def _layouts(stored: tuple[Any, ...]) -> list[HeadLayout]:
    return [
        HeadLayout(since, tuple(map(ColumnSpec._make, columns)), *more) for since, columns, *more in stored
    ]


def _stored(word: int) -> bytes:
    return word.to_bytes(_WORD, "little", signed=word < 0)


def _any_of(words: Sequence[int]) -> bytes:
    return b"|".join(re.escape(_stored(word)) for word in words)


@lru_cache(maxsize=256)
def _byte(mask: int, bits: int) -> bytes:
    members = bytes(value for value in range(256) if value & mask == bits)
    return b"[%b]" % re.escape(members) if mask else b"."


@lru_cache(maxsize=256)
def _pattern(layout: HeadLayout, bits: int, tail_size: int) -> re.Pattern[bytes]:
    """Matches a run of records whose heads have these bits under the mask, and whose tails are equal."""
    steps = list(map(_byte, layout.mask, bits.to_bytes(len(layout.mask))))
    for column in layout.columns:
        if column.slot:
            steps[column.offset] = b"(?!%b)%b" % (_any_of(column.long_words), steps[column.offset])
    record = _shortened(steps)
    if not tail_size:
        return re.compile(rb"(?:%b)++" % record, re.DOTALL)
    record += rb"\1(?!%b)" % _any_of(layout.peeked) if layout.peeked else rb"\1"
    return re.compile(rb"(?=.{%d}(.{%d}))(?:%b)++" % (len(steps), tail_size, record), re.DOTALL)


def _shortened(steps: list[bytes]) -> bytes:
    groups = ((step, len(list(same))) for step, same in groupby(steps))
    return b"".join(
        b".{%d}" % count if step == b"." and count > 8 else step * count for step, count in groups
    )


class _Shape(NamedTuple):
    pattern: re.Pattern[bytes]
    stride: int
    tails: dict[bytes, tuple[Template, int]]
    """By the bytes after the head: the template, and how many list entries it counts for `Limits.max_count`."""


def _distinct(words: "array[int]") -> set[int]:
    """The distinct words. Long lists repeat themselves, so equal stretches are dropped first, which is cheaper."""
    if len(words) > _STRETCH * 16:
        words = array(words.typecode, b"".join(set(_STRETCHES.findall(words))))
    return set(words)


class Scanned(Columns):
    """The result of a scan. Every string slot is validated at once, and a column is decoded when it is first used."""

    def __init__(self, scanner: "_Scanner") -> None:
        self._span = scanner.data, scanner.start, scanner.pos
        self.repeats = scanner.repeats
        """For each template, how many more records use it than the one that it was read from."""
        self.links: list[AnyNode] = []
        """The string slots and node references in reading order, without those that only repeat an earlier one."""
        self._runs, self._own = scanner.runs, scanner.own
        self._heads, self._stride = b"".join(scanner.heads), len(scanner.layout.mask)
        self._fill_nodes = scanner.layout.fill
        self._specs = {spec.name: spec for spec in scanner.layout.columns}
        self._slots: dict[str, dict[int, AnyNode]] = {
            name: {} for name, one in self._specs.items() if one.slot
        }
        """For each column of strings, the slot of each word."""
        self._columns: dict[str, Column] = {}
        self._link()

    def __len__(self) -> int:
        return len(self._heads) // self._stride

    @property
    def data(self) -> bytes:
        """The records as they were stored. Saving writes these bytes unless a string or node has a new number."""
        data, start, end = self._span
        return data[start:end]

    def definitions(self) -> list[Any]:
        """The records and slots that can define a string or node, in reading order."""
        return [part.record if isinstance(part, Template) else part for _, part in self._own]

    def _numbers(self, name: str) -> Any:
        return self._specs[name].read(self._heads, self._stride)

    def _link(self) -> None:
        """Fills `links`. Only the rows in `_own` define strings, so the order of the words between them is free."""
        columns = [
            (self._specs[name].slot, slots, self._numbers(name)) for name, slots in self._slots.items()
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
            if isinstance(part, Template):
                links += getattr(part.record, "_links", (part.record,))
            elif part:
                links.append(part)

    def column(self, name: str) -> Column:
        if name not in self._columns:
            self._columns[name] = self._decode(name) if name in self._specs else self._expand(name)
        return self._columns[name]

    def _decode(self, name: str) -> Column:
        column: Column = self._numbers(name)
        if name in self._slots:
            column = list(map(self._slots[name].get, column))
            for row, part in self._own:
                column[row] = part
        rows = [(row, getattr(one.fields, name, None)) for row, one in self._own if type(one) is Template]
        # An array holds neither None nor NaN's bits.
        if any(value is None or value != value for _, value in rows):
            column = list(column)
        for row, value in rows:
            column[row] = value
        return column

    def _expand(self, name: str | None) -> list[Any]:
        """For each record, a field of its template, or for None the template itself."""
        column: list[Any] = []
        for template, count in self._runs:
            column += [getattr(template.fields, name, None) if name else template] * count
        return column

    def _varying(self) -> Collection[str]:
        return self._specs

    def _fill(self, nodes: list[Any], rows: Sequence[int] | None) -> None:
        self._fill_nodes(nodes, [pick(self.column(name), rows) for name in self._specs])

    def distinct(self) -> Iterable[Template]:
        return (part for _, part in self._own if isinstance(part, Template))

    @cached_property
    def templates(self) -> list[Template]:  # type: ignore[override]
        return self._expand(None)


def _is_repeatable(template: Template, layouts: Sequence[HeadLayout], layout: HeadLayout) -> bool:
    """Whether a record starts with a head of this layout, and defines no string and no node."""
    record, fields = template.record, template.fields
    if record is not fields and getattr(record.chunks[0], "body", None) is not fields:
        return False
    for name in fields._ksy.links:
        part = getattr(fields, name, None)
        defines_string = hasattr(part, "text") or hasattr(part, "version")
        if part and (type(part) is list or defines_string or getattr(part, "node", None)):
            return False
    return layout_of(layouts, fields) is layout


class _Scanner:
    def __init__(
        self, stream: FastStream, record: Any, params: list[Any], kind: Any, layouts: list[HeadLayout]
    ) -> None:
        self.reading, self.data, self.pos = Reading(stream), stream.data, stream.pos()
        self.record, self.params, self.kind, self.layouts = record, params, kind, layouts
        self.layout, self.mask = layouts[-1], 0
        self.start = self.pos
        self.view = memoryview(self.data)
        self.heads: list[bytes | memoryview] = []
        self.row = 0
        self.runs: list[tuple[Template, int]] = []
        self.read_record = reader_of(record)
        self.own: list[tuple[int, Template | AnyNode]] = []
        """The rows that the generated reader parsed, each with its template or with the string that it defines."""
        self.shapes: dict[tuple[int, int], _Shape] = {}
        """Keyed by the bits under the mask, and by the number of bytes after the head."""
        self.seen: set[tuple[int, bytes]] = set()
        self.repeats: dict[Template, int] = {}
        self.read_slot: Any = None
        self.new_string: tuple[bytes, ...] = ()
        """The words that start a record with a new name, if the name is its first field and its only string."""

    def scan(self, count: int) -> Scanned:
        while self.row < count:
            if not (self.shapes and self._take_run(count - self.row)):
                self._take_record()
        stream = self.reading.io
        self.reading.settle()
        stream.seek(self.pos)
        return Scanned(self)

    def _take_record(self) -> None:
        spend(Unit.MODEL)
        reading, start, end = self.reading, self.pos, len(self.data)
        left = reading.left
        try:
            record, self.pos = self.read_record(reading, self.data, start, end, 0, None, *self.params)
            if self.pos > end:
                raise Irregular
        except (Irregular, *tracing.FAULTS):  # The official parser tries again, and reports any error.
            reading.left, reading.slots = left, {}
            record, self.pos = reading.hand_over(self.record, start, end, 0, None, *self.params)
        template = Template(record, record) if self.record is self.kind else Template.of(record, self.kind)
        if not self.row:
            self._take_layout(layout_of(self.layouts, template.fields))
        self.own.append((self.row, template))
        self.runs.append((template, 1))
        self.heads.append(bytes(len(self.layout.mask)))
        self.row += 1
        if self.pos - start <= _LONGEST:
            self._learn(start, template, left - reading.left)

    def _take_layout(self, layout: HeadLayout) -> None:
        self.layout, self.mask = layout, int.from_bytes(layout.mask)
        first = layout.columns[0]
        is_alone = not first.offset and not any(one.slot for one in layout.columns[1:])
        self.new_string = tuple(map(_stored, first.long_words)) if is_alone else ()
        self.read_slot = reader_of(first.slot) if first.slot else None

    def _learn(self, start: int, template: Template, cost: int) -> None:
        """Remembers a record's shape. Compiling a pattern is slow, so that waits until the shape comes again."""
        layout, middle = self.layout, start + len(self.layout.mask)
        bits = int.from_bytes(self.data[start:middle]) & self.mask
        tail = self.data[middle : self.pos]
        if (bits, tail) not in self.seen:
            self.seen.add((bits, tail))
        elif _is_repeatable(template, self.layouts, layout):
            if (bits, len(tail)) not in self.shapes and len(self.shapes) < _MOST_SHAPES:
                pattern = _pattern(layout, bits, len(tail))  # type: ignore[arg-type]
                self.shapes[bits, len(tail)] = _Shape(pattern, self.pos - start, {})
            if shape := self.shapes.get((bits, len(tail))):
                shape.tails[tail] = template, cost

    def _take_run(self, left: int) -> bool:
        data, start, size, slot = self.data, self.pos, len(self.layout.mask), None
        if data.startswith(self.new_string, start):
            try:
                slot, end = self.read_slot(self.reading, data, start, len(data), 0, None)
            except (Irregular, *tracing.FAULTS):  # `_take_record` reports the error.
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
                template, cost = found
                self.heads.append(run)
                self.runs.append((template, count))
                self.row += count
                self.repeats[template] = self.repeats.get(template, 0) + count
                self.reading.left -= cost * count
                return True
        return False
