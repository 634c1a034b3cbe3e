"""Reading a map's header alone."""

from __future__ import annotations

from typing import BinaryIO

from kaitaistruct import EndOfStreamError

from mapksy._core.formats import detect
from mapksy._core.sources import Source, opened, read_up_to
from mapksy._kaitai import tracing, tree
from mapksy._kaitai.streams import Context, FastStream
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gbx._engine import reading as _reading
from mapksy.gbx._engine.chunks import Chunks
from mapksy.gbx._engine.links import Broken, Resolver
from mapksy.gbx._map.facts import Facts
from mapksy.generated.gbx.gbx_header import GbxHeader

_SMALL = 1 << 20
"""A size that can be believed before the bytes are seen."""


class Header(Facts):
    """What a listing of maps needs, under the same names as in `Map`. It is read-only."""

    __slots__ = ()
    _shown = ("plain_name", "uid", "author_login")

    @property
    def _chunks(self) -> Chunks:
        chunks: Chunks = self._node
        return chunks


class _Tape:
    """Reads from a file no more than it is asked for, and keeps it, to explain an error with."""

    def __init__(self, file: BinaryIO, limits: Limits) -> None:
        self.file, self.limits = file, limits
        self.parts: list[bytes] = []

    def read(self, size: int) -> bytes:
        data = self.file.read(size) if size < _SMALL else b""
        if len(data) < size:
            self.limits.require("max_part_size", size, "the size of the GBX header")
            data += read_up_to(self.file, size - len(data))
        self.parts.append(data)
        return data

    def tell(self) -> int:
        return sum(map(len, self.parts))


class _FileStream(FastStream):
    def __init__(self, tape: _Tape) -> None:
        self._io, self.context, self.name, self.base = tape, Context(tape.limits), "the file", 0  # type: ignore[assignment]

    def within(self, data: bytes, name: str, base: int) -> FastStream:
        return FastStream(data, self.context, name, base)

    def read_bytes(self, n: int) -> bytes:
        if len(data := self._io.read(n)) != n:
            raise EndOfStreamError("", n, len(data))
        return data


def read_header(source: Source, limits: Limits | None = None) -> Header:
    """Reads a GBX map no further than the end of its header, which is far quicker than `load`."""
    limits = limits or DEFAULT_LIMITS
    with opened(source) as file:
        tape = _Tape(file, limits)
        try:
            header = GbxHeader(_FileStream(tape))
            Resolver().visit(header)
        except (Broken, *tracing.FAULTS):
            seen = b"".join(tape.parts)
            detect(seen + read_up_to(file, 4096), ("gbx",))
            header = _reading.read(GbxHeader, seen, limits)[0]  # This fails too, and says where.
    _reading.require_map(header)
    return Header._of(Chunks(tree.detach(header), None, limits))
