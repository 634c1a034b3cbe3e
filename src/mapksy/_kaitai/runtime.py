"""The functions that the generated parsers call to apply the limits. On a plain `KaitaiStream` they do nothing."""

from __future__ import annotations

from io import BytesIO
from typing import Any

from kaitaistruct import KaitaiStream

from mapksy._errors import ParseError
from mapksy._kaitai import compression, tracing
from mapksy._kaitai.fast import accelerate as accelerate
from mapksy._kaitai.fast import offer_columns as offer_columns
from mapksy._kaitai.lazy_import import Lazy as Lazy
from mapksy._kaitai.nodes import AnyNode as AnyNode
from mapksy._kaitai.nodes import Layout as Layout
from mapksy._kaitai.streams import FastStream, Fault, LeftOver, Stream
from mapksy._limits import DEFAULT_LIMITS
from mapksy._work import Unit, spend


class Undecoded(bytes):
    """The body of a skippable chunk that does not fit its layout, with the error and the partly parsed node."""

    error: ParseError
    partial: Any


def link(node: AnyNode, parent: Any, root: Any, is_needed: bool) -> None:
    """Sets a node's parent and root. `tree.detach` clears them again.

    These references form cycles, so on a `FastStream` a node gets them only if its spec uses them.
    """
    stream = node._io
    if is_needed or not isinstance(stream, FastStream):
        node._parent, node._root = parent, root
        if isinstance(stream, Stream):
            stream.context.linked.append(node)
            spend(Unit.TRACED_NODE if ".debug." in node.__module__ else Unit.NODE, size=len(node._ksy.fields))


def counted(stream: Any, count: int, unit: Unit = Unit.ENTRY) -> range:
    if isinstance(stream, Stream):
        context, left = stream.context, stream.size() - stream.pos()
        if count < 0 or (count > left and context.count + count > context.limits.max_count):
            raise Fault(f"a count of {count:,} does not fit the {left:,} bytes that are left")
        context.add_entries(count, unit=unit)
    return range(count)


def step(stream: Any) -> int:
    if isinstance(stream, Stream):
        stream.context.add_entries(1)
    return 1


def substream(parent: Any, data: bytes, is_inflated: bool) -> Any:
    if not isinstance(parent, Stream):
        return KaitaiStream(BytesIO(data))
    spend(Unit.PARSED_DATA, size=len(data))
    if is_inflated:
        return parent.within(data, parent.inflated_name, 0)
    return parent.within(data, parent.name, parent.base + parent.pos() - len(data))


def finish(stream: Any) -> None:
    """Raises if a sized type leaves bytes unread, because saving would lose them."""
    if isinstance(stream, Stream) and not stream.is_eof():
        raise LeftOver(stream)


def inflate(stream: Any, data: bytes) -> bytes:
    is_ours = isinstance(stream, Stream)
    limits = stream.context.limits if is_ours else DEFAULT_LIMITS
    try:
        content = compression.inflate(data, limits)
    except Fault as fault:
        offset = max(0, stream.pos() - len(data)) + (stream.base if is_ours else 0)
        raise ParseError(str(fault), "", offset, stream.name if is_ours else "the stream") from None
    if is_ours:
        stream.context.add_inflated(len(content), "a compressed part")
    return content


def tolerate(cls: Any) -> None:
    """Makes a skippable chunk keep its body as `Undecoded` bytes if the body does not parse."""
    read = cls._read_strictly = cls._read

    def _read(self: Any) -> None:
        stream = self._io
        start = stream.pos()
        try:
            read(self)
        except tracing.FAULTS as fault:
            if not (isinstance(stream, Stream) and hasattr(self, "_raw_body")):
                raise
            stream.context.add_entries(1, unit=Unit.PART)  # Explaining the fault parses the chunk again.
            stream.context.tolerated += 1
            traced, cause = (self, fault) if hasattr(self, "_debug") else tracing.again(self, start)
            body = Undecoded(self._raw_body)
            body.partial, body.error = getattr(traced, "body", None), tracing.locate(traced, cause)
            self.body = body
            if traced is self:
                self._debug["body"]["end"] = stream.pos()

    cls._read = _read


def limit_depth(cls: Any) -> None:
    read = cls._read

    def _read(self: Any) -> None:
        if not isinstance(self._io, Stream):
            read(self)
            return
        context = self._io.context
        context.depth += 1
        try:
            context.limits.require("max_depth", context.depth, f"the nesting of {cls._ksy.path[-1]}")
            read(self)
        finally:
            context.depth -= 1

    cls._read = _read
