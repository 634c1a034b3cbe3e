"""Loads and writes a whole GBX file of any class: the header, and the body, which is usually compressed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from copy import copy
from typing import Any, Generic, Self, TypeVar

from mapksy._errors import ParseError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.spec_constants import keys_for
from mapksy._kaitai.tree import node, paused_collector
from mapksy._limits import Limits
from mapksy._work import Unit, spend
from mapksy.gbx._file import chunks, lzo, reading
from mapksy.gbx._file.chunk_errors import ChunkErrors
from mapksy.gbx._file.chunks import Owner, content, type_of
from mapksy.gbx._file.classes import body_class, body_field, require
from mapksy.gbx._file.header_chunks import HeaderChunks, insert_in_header, size_header_chunks
from mapksy.gbx._file.string_and_node_tables import Renumberer, target
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader

T = TypeVar("T")
B = TypeVar("B", bound=Owner)

_COMPRESSION = GbxHeader.Compression


class File(HeaderChunks, Generic[B]):
    """A parsed file, with its strings and nodes resolved. A file that is not of `format` is refused."""

    body: B

    def __init__(self, data: bytes, limits: Limits, format: str) -> None:
        self.data = data
        """The bytes that were loaded."""
        with paused_collector:
            self.container, self.links = reading.read(GbxFile, data, limits)
            super().__init__(self.container.header, limits)
            self._loaded_body: tuple[bytes, bytes] | None = None
            """The body as it was loaded, and its compressed bytes."""
            require(self.header, format)
            cls: Any = body_class(self.header)
            self.is_compressed: bool = self.container.is_compressed
            if self.is_compressed:
                external, newer = self.links.external, self.links.newer
                stored = lzo.decompress(self.container, data, limits)
                self._loaded_body = stored, self.container.compressed_body
                self.body, self.links = reading.read(
                    cls, stored, limits, stream=reading.BODY, external=external
                )
                self.links.newer |= newer
            else:
                self.body = getattr(self.container, body_field(self.header))
        inner_chunks = sum(len(getattr(target(ref), "chunks", ())) for ref in self.links.nodes.values())
        spend(Unit.PART, len(self.body.chunks) + self.links.string_count, inner_chunks)
        self._index()

    def _index(self) -> None:
        self._index_header()
        self.errors = ChunkErrors(self.body)
        self._by_type: dict[tuple[str, ...], list[Any]] = defaultdict(list)
        for chunk in self.body.chunks:
            self._by_type[type_of(content(chunk))].append(chunk)

    def _chunks(self, cls: Any, within: Owner | None) -> list[Any]:
        return self._by_type.get(cls._ksy.path, []) if within is None else chunks.of_type(within, cls)

    def find_all(self, cls: type[T], within: Owner | None = None) -> list[T]:
        """`chunks.find_all` for the body and the header, or for the node `within`."""
        found = [chunks.decoded(one, self.errors) for one in self._chunks(cls, within)]
        return found or super().find_all(cls)

    def find(self, cls: type[T], within: Owner | None = None) -> T | None:
        """`chunks.find` for the body and the header, or for the node `within`. An error's path starts at the body."""
        found = self._chunks(cls, within)
        return chunks.decoded(found[-1], self.errors) if found else self._last.get(cls)

    def uses(self, spec: str) -> bool:
        """Whether the body has a chunk of this spec. Unlike `has`, this does not need the spec's parser imported."""
        return any(path[:1] == (spec,) for path in self._by_type)

    def has(self, cls: type) -> bool:
        """Whether the file has a chunk of this type, decoded or not."""
        return bool(self._chunks(cls, None) or super().find_all(cls))

    def add(self, fields: N, key: int | None = None) -> N:
        """Adds a chunk to the header or the body, in the order of the ids. `key` chooses among its type's ids."""
        if keys := keys_for(GbxHeader.ChunkTable, type(fields)):
            insert_in_header(self.header, fields, key or keys[0])
        else:
            chunks.insert(self.body, fields, self.header.class_id, key)
        self._index()
        return fields

    def unreadable(self) -> list[ParseError]:
        """An error for each chunk that could not be decoded."""
        return [self.errors.explain(chunk_id, body) for chunk_id, body in self.links.undecoded.items()]

    def traced(self) -> Self:
        """Parses the loaded bytes again, and records each field's offset. It is slow, and only for errors."""
        body: Any = self.body
        made, cls = copy(self), type(body) if self.container.is_compressed else GbxFile
        stream = (body if self.container.is_compressed else self.container)._io
        root = tree.trace(cls, stream.data, self.limits, stream=stream.name).tree
        made.body = root if self.container.is_compressed else getattr(root, body_field(self.header))
        made._index()
        return made

    def open_lazy(self, part: Any) -> Any:
        """Parses the `content` of a chunk that loading leaves as bytes. Editing the result changes nothing."""
        params = (getattr(part, name) for name in part._ksy.params)
        place: dict[str, Any] = {"stream": part._io.name, "base": part._io.base}
        try:
            return reading.read(type(part).Content, part.data, self.limits, *params, **place)[0]
        except ParseError as error:
            raise self.errors.under(part, error, "content") from None

    def draft(self, data: bytes) -> Self:
        """A copy of this file for `edit()`, which the stock parser reads from the uncompressed bytes `data`."""
        made = copy(self)
        made.container, made.links = reading.read(GbxFile, data, self.limits, stock=True)
        made.take_tree()
        return made

    def take_tree(self) -> None:
        """Updates a draft after its `container` was edited."""
        self.header = self.container.header
        self.body = getattr(self.container, body_field(self.header))
        self._index()

    def _compressed(self, body: bytes) -> bytes:
        loaded = self._loaded_body
        return loaded[1] if loaded and body == loaded[0] else lzo.compress(body)

    def write(self, compress: bool | None) -> bytes:
        """The file's bytes, with strings and nodes numbered anew. An unchanged body keeps its compressed bytes."""
        compress = self.is_compressed if compress is None else compress
        with paused_collector:
            old = self.container
            numbers = Renumberer(self.links, old.node_count)
            root: Any = self.body
            numbers.visit(root)
            Renumberer(self.links, 0).visit(self.header)
            size_header_chunks(header := copy(self.header))
            file = node(GbxFile, header=header, references=old.references)
            file.node_count, file.trailing = numbers.node_count, old.trailing
            return with_body(file, root, compress, self._compressed)


def with_body(
    file: GbxFile, body: AnyNode | bytes, compress: bool, compressor: Callable[[bytes], bytes] = lzo.compress
) -> bytes:
    """The bytes of a file that has the header and tables of `file`, and this body."""
    header = copy(file.header)
    header.body_compression = _COMPRESSION.compressed if compress else _COMPRESSION.uncompressed
    made = node(GbxFile, header=header, node_count=file.node_count, references=file.references)
    made.trailing = file.trailing
    if compress:
        data = body if isinstance(body, bytes) else tree.serialize(body)
        made.uncompressed_size, made.compressed_body = len(data), compressor(data)
    else:
        setattr(made, body_field(header), body)
    return tree.serialize(made)
