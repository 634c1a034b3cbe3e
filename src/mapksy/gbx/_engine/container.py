"""A GBX file's tree: the container, with the body inside it as if it were not compressed."""

from __future__ import annotations

from copy import copy
from typing import Any

import lzokay

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.tree import Node, node, paused_collector
from mapksy._limits import Limits
from mapksy.gbx._engine import reading as _reading
from mapksy.gbx._engine.chunks import Chunks
from mapksy.gbx._engine.links import Renumberer
from mapksy.gbx._map.elements import Elements, Unplaced
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map import GbxMap

_LZO_BEST_RATIO = 256
_COMPRESSION = GbxHeader.Compression


def decompress(file: Node, data: bytes, limits: Limits) -> bytes:
    """The body of a compressed file. lzokay pads a short stream with zeros, which then fail to parse."""
    size, stored = file.uncompressed_size, file.compressed_body
    offset = len(data) - len(file.trailing) - len(stored)
    limits.require("max_part_size", size, "the declared size of the GBX body")
    limits.require("max_total_size", size, "the declared size of the GBX body")
    if size > len(stored) * _LZO_BEST_RATIO:
        raise ParseError(
            f"{len(stored):,} bytes of LZO cannot hold the declared {size:,}", "compressed_body", offset
        )
    try:
        body: bytes = lzokay.decompress(stored, size)
    except lzokay.LzokayError as error:
        raise ParseError(f"the LZO data is damaged: {error}", "compressed_body", offset) from None
    return body


class Container:
    def __init__(self, data: bytes, limits: Limits) -> None:
        self.data, self.limits = data, limits
        """The file as it was loaded, against which saving tells what changed."""
        with paused_collector:
            self.file, self.links = _reading.read(GbxFile, data, limits)
            _reading.require_map(self.file.header)
            self.is_compressed: bool = self.file.is_compressed
            if self.is_compressed:
                external, newer = self.links.external, self.links.newer
                stored = decompress(self.file, data, limits)
                self.body, self.links = _reading.read(
                    GbxMap, stored, limits, stream=_reading.BODY, external=external
                )
                self.links.newer |= newer
            else:
                self.body = self.file.body
            self.chunks = Chunks(self.file.header, self.body, limits)
            try:
                self.elements = Elements(self.chunks)
            except Unplaced as fault:
                stream = self.body._io
                root = tree.trace(
                    GbxMap if self.is_compressed else GbxFile, stream.data, limits, stream=stream.name
                )
                body = root.tree if self.is_compressed else root.tree.body
                raise fault.located(Chunks(self.file.header, body, limits)) from None

    def open_lazy(self, part: Node) -> Node:
        """The `content` of a lazy chunk. It is a view: the chunk's bytes are what is saved."""
        params = (getattr(part, name) for name in part._ksy.params)
        place: dict[str, Any] = {"stream": part._io.name, "base": part._io.base}
        try:
            return _reading.read(type(part).Content, part.data, self.limits, *params, **place)[0]
        except ParseError as error:
            raise self.chunks.under(part, error, "content") from None

    def write(self, compress: bool) -> bytes:
        with paused_collector:
            self.elements.gather()
            numbers = Renumberer(self.links, self.file.node_count)
            numbers.visit(self.body)
            file = node(GbxFile, header=self._header(compress), references=self.file.references)
            file.node_count, file.trailing = numbers.node_count, self.file.trailing
            if compress:
                body = tree.serialize(self.body)
                is_same = self.file.is_compressed and body == decompress(self.file, self.data, self.limits)
                file.uncompressed_size = len(body)
                file.compressed_body = self.file.compressed_body if is_same else lzokay.compress(body)
            else:
                file.body = self.body
            return tree.serialize(file)

    def _header(self, compress: bool) -> Node:
        Renumberer(self.links, 0).visit(self.file.header)
        header = copy(self.file.header)
        header.body_compression = _COMPRESSION.compressed if compress else _COMPRESSION.uncompressed
        table = getattr(header, "user_data", None)
        for entry, chunk in zip(table.entries, table.chunks, strict=True) if table else ():
            try:
                entry.size_word = entry.is_heavy << 31 | len(tree.serialize(chunk))
            except WriteError as error:
                raise WriteError(error.cause, f"header.{chunk._ksy.path[-1]}.{error.field}") from None
        return header

    def unreadable(self) -> list[ParseError]:
        """Why each part that could not be decoded was not."""
        errors = [self.chunks.explain(chunk_id, body) for chunk_id, body in self.links.undecoded.items()]
        errors += filter(None, [*self.elements.errors.values(), self.elements.unlimiter.error])
        return list({error.args: error for error in errors}.values())
