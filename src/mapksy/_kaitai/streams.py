"""The streams that mapksy gives to the generated parsers."""

from __future__ import annotations

from functools import cached_property
from io import BytesIO
from struct import Struct
from typing import Any

from kaitaistruct import EndOfStreamError, KaitaiStream

from mapksy._kaitai.packing import unpack_f4
from mapksy._limits import Limits
from mapksy._work import Unit, spend


class Fault(Exception):
    """Bad content, found where the field's path is not known. It reaches users as a `ParseError`."""


class LeftOver(Fault):
    """A sized part is longer than what it holds."""

    def __init__(self, stream: Stream) -> None:
        super().__init__(f"{stream.size() - stream.pos()} bytes are left over after the last field")
        self.stream = stream


class Context:
    """The limits of one tree, and how much of them parsing has used."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.count = self.depth = self.inflated = 0
        self.tolerated = self.fallbacks = 0
        """How often a skippable chunk stayed as bytes, and how often a fast reader fell back."""
        self.linked: list[Any] = []
        """The nodes that know their parent or root."""

    def add_entries(
        self, entries: int, what: str = "the number of list entries", unit: Unit = Unit.ENTRY
    ) -> None:
        """Checks and counts entries before they are read. `what` names them in an error."""
        self.count += entries
        if self.count > self.limits.max_count:
            self.limits.require("max_count", self.count, what)
        spend(unit, entries)

    def add_inflated(self, size: int, what: object, unit: Unit = Unit.PARSED_DATA) -> None:
        """Checks and counts a part that inflates to `size` bytes. `what` names the part in an error."""
        if size > self.limits.max_part_size:
            self.limits.require("max_part_size", size, f"the size of {what}")
        self.limits.require("max_total_size", self.inflated + size, "the size of all inflated parts")
        spend(unit, size=size)
        self.inflated += size


class Stream(KaitaiStream):  # type: ignore[misc]
    """The official stream class, with limits. In errors, it starts `base` bytes into the data called `name`."""

    bits = bits_left = 0
    bits_le = bits_write_mode = False
    inflated_name = "the inflated data"
    """The name of a stream that is inflated from this one."""

    def __init__(self, data: bytes, context: Context, name: str, base: int = 0) -> None:
        self._io = BytesIO(data)
        self.data, self.context, self.name, self.base = data, context, name, base

    def __deepcopy__(self, memo: object) -> Stream:
        """A copied tree shares its stream, since the bytes never change."""
        return self

    def within(self, data: bytes, name: str, base: int) -> Stream:
        """A stream of the same kind and with the same limits."""
        return type(self)(data, self.context, name, base)

    def part(self, start: int, end: int) -> Stream:
        return self.within(self.data[start:end], self.name, self.base + start)

    def size(self) -> int:
        return len(self.data)

    def read_f4le(self) -> float:
        return unpack_f4("<", self.read_bytes(4), 0)

    def read_f4be(self) -> float:
        return unpack_f4(">", self.read_bytes(4), 0)


def _number_reader(layout: str) -> Any:
    unpack, size = Struct(layout).unpack, Struct(layout).size
    return lambda self: unpack(self._io.read(size))[0]


class FastStream(Stream):
    """The stream of the fast readers. Its errors have no details, so `tree.parse` parses again to find them."""

    read_u1 = _number_reader("B")
    read_u2le = _number_reader("<H")
    read_u4le = _number_reader("<I")
    read_s4le = _number_reader("<i")
    read_f8le = _number_reader("<d")
    _read_float = _number_reader("<f")

    def read_f4le(self) -> float:
        value: float = self._read_float()
        return value if value == value else unpack_f4("<", self.data, self._io.tell() - 4)

    def read_bytes(self, n: int) -> bytes:
        data = self._io.read(min(n, len(self.data)))
        if len(data) != n:
            raise EndOfStreamError("", n, len(data))
        return data

    def pos(self) -> int:
        return self._io.tell()

    def is_eof(self) -> bool:
        return self._io.tell() >= len(self.data)

    def window(self, start: int, end: int) -> Window:
        return Window(self, start, end)


class Window(FastStream):
    """A part of a stream whose bytes are copied only if they are read."""

    def __init__(self, whole: Stream, start: int, end: int) -> None:
        self.context, self.name, self.base = whole.context, whole.name, whole.base + start
        self._whole, self._start, self._end = whole, start, end

    @cached_property
    def data(self) -> bytes:  # type: ignore[override]
        return self._whole.data[self._start : self._end]

    @cached_property
    def _io(self) -> BytesIO:  # type: ignore[override]
        return BytesIO(self.data)

    def within(self, data: bytes, name: str, base: int) -> Stream:
        return self._whole.within(data, name, base)
