"""Reads the parts of a ghost that loading leaves as bytes, and gives their errors a field path and an offset."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mapksy._errors import ParseError
from mapksy._kaitai import compression, tracing
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.streams import Context, Fault, Stream
from mapksy.gbx._file.container import File


class UnknownLayout(ParseError):
    """The part may be undamaged, but its layout is not known. `check` only warns about it."""


class LayoutFault(Fault):
    """Raised inside `PartReader.reading`, which converts it to an `UnknownLayout`."""


class PartReader:
    """Reads parts of one file. All the parts count against the same limits."""

    def __init__(self, file: File[Any]) -> None:
        self.file, self.context = file, Context(file.limits)

    def stream_of(self, owner: AnyNode, data: bytes, end: int) -> Stream:
        """A stream of `data`, a field of `owner` that ends at the offset `end`."""
        return Stream(data, self.context, owner._io.name, owner._io.base + end - len(data))

    def error_at(self, chunk: AnyNode, field: str, cause: str) -> ParseError:
        """An error about a field with a wrong value. Finding its offset parses the file again, within the limits."""
        path = self.file.errors.under(chunk, ParseError(cause, field, 0)).field
        *steps, name = re.findall(r"\w+", path)
        node = self.file.traced().body
        self.context.add_entries(node._io.context.count)
        for step in steps:
            node = node[int(step)] if step.isdigit() else getattr(node, step)
        return ParseError(cause, path, node._io.base + node._debug[name]["start"], node._io.name)

    @contextmanager
    def reading(self, chunk: AnyNode, field: str, stream: Stream) -> Iterator[Stream]:
        """Converts a fault in the block to a `ParseError` about a chunk's field, at the stream's position."""
        try:
            yield stream
        except tracing.FAULTS as fault:
            error = ParseError(tracing.cause(fault), field, stream.base + stream.pos(), stream.name)
            cls = UnknownLayout if isinstance(fault, LayoutFault) else ParseError
            raise cls(*self.file.errors.under(chunk, error).args) from None

    @contextmanager
    def inflating(self, chunk: AnyNode, data: bytes, end: int) -> Iterator[Stream]:
        """Like `reading`, for the zlib data that the specs show as a chunk's instance `inflated`."""
        context = self.context
        with self.reading(chunk, "inflated", self.stream_of(chunk, data, end)):
            content = compression.inflate(data, context.limits, "a ghost's samples")
        context.add_inflated(len(content), "a ghost's samples")
        with self.reading(chunk, "inflated", Stream(content, context, Stream.inflated_name)) as stream:
            yield stream
