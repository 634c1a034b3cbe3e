"""The header of a GBX file of any class, which can be read without the body."""

from __future__ import annotations

from typing import Any, BinaryIO, TypeVar

from kaitaistruct import EndOfStreamError

from mapksy._core.formats import BY_NAME, detect
from mapksy._core.sources import Source, opened, read_up_to
from mapksy._errors import WriteError
from mapksy._kaitai import tracing, tree
from mapksy._kaitai.blanks import blank, stores
from mapksy._kaitai.spec_constants import bits
from mapksy._kaitai.streams import Context, FastStream
from mapksy._limits import Limits
from mapksy.gbx._file import reading
from mapksy.gbx._file.chunks import NUMBER
from mapksy.gbx._file.string_and_node_tables import ResolveError, Resolver
from mapksy.generated.gbx.gbx_header import GbxHeader

T = TypeVar("T")

_SIZE, _HEAVY = bits(GbxHeader.ChunkEntry, "chunk_size"), bits(GbxHeader.ChunkEntry, "is_heavy")
_SMALL = 1 << 20
"""A read of up to this size is safe to allocate, even if the size comes from a damaged file."""


class HeaderChunks:
    """A parsed header, whose chunks are found by their type."""

    def __init__(self, header: GbxHeader, limits: Limits) -> None:
        self.header, self.limits = header, limits
        self._index_header()

    def _index_header(self) -> None:
        self._last: dict[type, Any] = {type(part): part for part in (self.table.chunks if self.table else ())}

    @property
    def table(self) -> GbxHeader.ChunkTable | None:
        return getattr(self.header, "user_data", None)

    def find_all(self, cls: type[T]) -> list[T]:
        return [part for part in self.table.chunks if type(part) is cls] if self.table else []

    def find(self, cls: type[T]) -> T | None:
        """The last chunk of this type, or None. See `chunks` for the rule."""
        return self._last.get(cls)


def insert_in_header(header: GbxHeader, fields: Any, key: int) -> None:
    """Adds a chunk to the header, in the order of the ids."""
    if not stores(header, "len_user_data"):
        raise WriteError(f"a GBX file of version {header.version} has no header chunks", fields._ksy.path[-1])
    table = header.user_data = getattr(header, "user_data", None) or blank(GbxHeader.ChunkTable)
    is_heavy = isinstance(fields, GbxHeader.Xml | GbxHeader.Thumbnail)
    at, word = sum(entry.key < key for entry in table.entries), _HEAVY.store(0, is_heavy)
    table.entries.insert(
        at, tree.node(GbxHeader.ChunkEntry, chunk_id=header.class_id + (key & NUMBER), size_word=word)
    )
    table.chunks.insert(at, fields)


def size_header_chunks(header: GbxHeader) -> None:
    """Updates the size of each header chunk. The generated writer cannot, since a size shares its word with a flag."""
    if not hasattr(header, "user_data"):
        return
    entries, chunks = header.user_data.entries, header.user_data.chunks
    if len(entries) != len(chunks):
        raise WriteError(f"has {len(entries)} entries for {len(chunks)} chunks", "header.user_data")
    for entry, chunk in zip(entries, chunks, strict=True):
        try:
            entry.size_word = _SIZE.store(entry.size_word, len(tree.serialize(chunk)))
        except WriteError as error:
            raise WriteError(error.cause, f"header.{chunk._ksy.path[-1]}.{error.field}") from None


class _RecordingReader:
    """Reads only as much of a file as it is asked for, and keeps those bytes so that an error can be located."""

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
    def __init__(self, reader: _RecordingReader) -> None:
        self._io, self.context, self.name, self.base = reader, Context(reader.limits), "the file", 0  # type: ignore[assignment]

    def within(self, data: bytes, name: str, base: int) -> FastStream:
        return FastStream(data, self.context, name, base)

    def read_bytes(self, n: int) -> bytes:
        if len(data := self._io.read(n)) != n:
            raise EndOfStreamError("", n, len(data))
        return data


def read_header_chunks(source: Source, limits: Limits) -> HeaderChunks:
    """Reads a file's header, and no byte after it."""
    with opened(source) as file:
        reader = _RecordingReader(file, limits)
        try:
            header = GbxHeader(_FileStream(reader))
            Resolver().visit(header)
        except (ResolveError, *tracing.FAULTS):
            seen = b"".join(reader.parts)
            detect(seen + read_up_to(file, 4096), [name for name in BY_NAME if name.startswith("gbx")])
            header = reading.read(GbxHeader, seen, limits)[0]  # This fails too, and says where.
    return HeaderChunks(tree.detach(header), limits)
