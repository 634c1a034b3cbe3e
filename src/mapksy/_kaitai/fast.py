"""Runs the generated fast readers. On unusual input they fall back to the official parser."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from mapksy._kaitai import lazy_import, tracing
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.packing import Irregular
from mapksy._kaitai.streams import FastStream
from mapksy._work import Unit, steps_left

reader_of: Callable[[Any], Any] = cache(lambda cls: lazy_import.companion(cls, "fast", "read"))


class Reading:
    """The state that the fast readers of one stream share. Offsets count from the start of that stream."""

    __slots__ = ("_allowed", "depth", "io", "left", "linked", "links", "slots")

    def __init__(self, io: FastStream) -> None:
        context = io.context
        self.io, self.linked = io, context.linked
        self._allow()
        self.depth = context.limits.max_depth - context.depth
        """The levels of recursion that may still be entered."""
        self.links: list[AnyNode] = []
        """The string slots and node references so far, and the nodes that hold more of them."""
        self.slots: dict[int, AnyNode] = {}
        """Cache of the string references that are one word long. Equal references share a node."""

    def _allow(self) -> None:
        context = self.io.context
        affordable = steps_left() / Unit.ENTRY.steps
        self.left = self._allowed = int(min(context.limits.max_count - context.count, affordable))
        """The list entries that may still be read. Past that a reader falls back, and the parser names the limit."""

    def read(self, cls: type[N], pos: int, *params: Any, root: AnyNode | None = None) -> tuple[N, int]:
        """Returns a node and its end offset. Bad content raises `Irregular` or one of `tracing.FAULTS`."""
        data = self.io.data
        made, pos = reader_of(cls)(self, data, pos, len(data), 0, root, *params)
        if pos > len(data):
            raise Irregular
        return made, pos

    def settle(self) -> None:
        """Counts the list entries read so far against the limits."""
        self.io.context.add_entries(self._allowed - self.left)
        self._allowed = self.left

    def hand_over(
        self, cls: type[N], pos: int, end: int, origin: int, root: AnyNode | None, *params: Any
    ) -> tuple[N, int]:
        """Reads one type with the official parser."""
        if pos > end:
            raise Irregular
        context, stream = self.io.context, self.io.part(origin, end)
        self.settle()
        stream.seek(pos - origin)
        depth, context.depth = context.depth, context.limits.max_depth - self.depth
        try:
            made = cls(*params, stream, None, root)
        finally:
            context.depth = depth
        self._allow()
        return made, origin + stream.pos()


def accelerate(cls: Any) -> None:
    """Makes a parser class try its fast reader first, when it reads from a `FastStream`."""
    read_slowly = cls._read

    def _read(self: Any) -> None:
        stream = self._io
        if not isinstance(stream, FastStream):
            read_slowly(self)
            return
        context, start, reading = stream.context, stream.pos(), Reading(stream)
        count, params = context.count, [getattr(self, name) for name in cls._ksy.params]
        try:
            made, end = reading.read(cls, start, *params, root=self._root)
        except (Irregular, *tracing.FAULTS) as fault:
            context.count, context.fallbacks, tolerated = count, context.fallbacks + 1, context.tolerated
            stream.seek(start)
            read_slowly(self)
            if not isinstance(fault, Irregular) and context.tolerated == tolerated:
                raise AssertionError(f"the fast reader of {cls._ksy.path} fails on good input") from fault
        else:
            reading.settle()
            stream.seek(end)
            self.__dict__ = made.__dict__  # Shared, since `made` can be the root of the nodes inside.
            self._io = stream

    cls._read = _read


def offer_columns(cls: Any) -> None:
    """Lets a stream that has `read_columns` scan the list of a type marked `-columns`."""
    read = cls._read

    def _read(self: Any) -> None:
        if hasattr(self._io, "read_columns"):
            lazy_import.companion(cls, "columns", "read")(self, self._io)
        else:
            read(self)

    cls._read = _read
