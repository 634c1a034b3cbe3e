"""Opening the parts of a ghost that loading leaves as bytes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mapksy._errors import ParseError
from mapksy._kaitai import compression, tracing
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.streams import Context, Fault, Stream
from mapksy._limits import spend
from mapksy.gbx._file.container import File


class UnknownLayout(ParseError):
    """A part may well be sound, but no source says how to read it."""


class Unknown(Fault):
    """What reaches users as an `UnknownLayout`."""


class Opener:
    """The parts of one file, which share its limits."""

    def __init__(self, file: File[Any]) -> None:
        self.file, self.context = file, Context(file.limits)

    def stored(self, owner: AnyNode, data: bytes, end: int) -> Stream:
        """The bytes that end at a `gbx_common::place` of a node."""
        return Stream(data, self.context, owner._io.name, owner._io.base + end - len(data))

    def located(self, chunk: AnyNode, field: str, cause: str) -> ParseError:
        """An error about a field that did parse. Its offset takes a traced parse, which counts against the limits."""
        path = self.file.under(chunk, ParseError(cause, field, 0)).field
        *steps, name = re.findall(r"\w+", path)
        node = self.file.traced().body
        self.context.spend(node._io.context.count)
        for step in steps:
            node = node[int(step)] if step.isdigit() else getattr(node, step)
        return ParseError(cause, path, node._io.base + node._debug[name]["start"], node._io.name)

    @contextmanager
    def reading(self, chunk: AnyNode, field: str, stream: Stream) -> Iterator[Stream]:
        """Makes a fault a `ParseError` about a field of a chunk, at the place that the stream has reached."""
        try:
            yield stream
        except tracing.FAULTS as fault:
            error = ParseError(tracing.cause(fault), field, stream.base + stream.pos(), stream.name)
            cls = UnknownLayout if isinstance(fault, Unknown) else ParseError
            raise cls(*self.file.under(chunk, error).args) from None

    @contextmanager
    def inflating(self, chunk: AnyNode, data: bytes, end: int) -> Iterator[Stream]:
        """Reads the view `inflated` of a chunk."""
        context = self.context
        with self.reading(chunk, "inflated", self.stored(chunk, data, end)):
            content = compression.inflate(data, context.limits, "a ghost's samples")
        context.inflated += len(content)
        spend(0, "the ghosts' samples", 3 * len(content))
        context.limits.require("max_total_size", context.inflated, "the size of all inflated parts")
        with self.reading(chunk, "inflated", Stream(content, context, Stream.inflated_name)) as stream:
            yield stream
