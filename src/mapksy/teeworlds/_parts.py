"""Data blocks, and the copy of its block that an item opens on first use."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from mapksy._errors import LimitError, MapError, ParseError
from mapksy._kaitai import compression
from mapksy._kaitai.streams import Context, Fault
from mapksy._kaitai.tree import Node, dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer


def reserve(context: Context, size: int, what: str) -> None:
    """Counts `size` bytes against a map's limits, before they are allocated."""
    context.limits.require("max_part_size", size, f"the size of {what}")
    context.limits.require("max_total_size", context.inflated + size, "the size of all inflated parts")
    context.inflated += size


@dataclass(frozen=True, eq=False)
class Block:
    """A data block as it was loaded, at `offset` in its file. It never changes."""

    node: Node
    number: int
    offset: int
    context: Context

    def __str__(self) -> str:
        return f"data block {self.number}"

    def inflate(self) -> bytes:
        """The stated size is the bound. Less is accepted, as Teeworlds does."""
        stored: bytes = self.node.stored
        size, limits = self.node.len_data, self.context.limits
        if not self.node.is_compressed or not (stored or size):
            return stored
        limits.require("max_part_size", size, f"the size of {self}")
        try:
            return compression.inflate(stored, replace(limits, max_part_size=max(size, 0)))
        except LimitError:
            cause = f"it inflates to more than the stated {size:,} bytes"
        except Fault as fault:
            cause = str(fault)
        raise ParseError(f"{self} is broken: {cause}", f"datafile.blocks[{self.number}]", self.offset)

    def too_short(self, found: int, needed: int, unit: str, end: int) -> ParseError:
        field = f"datafile.blocks[{self.number}].data"
        return ParseError(f"{self} holds {found:,} {unit} where {needed:,} are needed", field, end, str(self))


class Part:
    """What one field of one item refers to. Two items that share a block have a part each, and so edit apart.

    `expanded` is the number of tiles, if the block stores runs. `content` is then the whole grid.
    """

    __slots__ = ("_error", "block", "content", "expanded")

    def __init__(self, block: Block | None = None, expanded: int | None = None) -> None:
        self.block, self.expanded = block, expanded
        self.content: bytearray | None = None
        self._error: MapError | None = None

    def open(self) -> bytearray:
        if self.content is None:
            assert self.block
            if self._error:
                raise self._error.with_traceback(None)
            try:
                reserve(self.block.context, max(self.block.node.len_data, 0), str(self.block))
                reserve(self.block.context, self._expanded_size(), f"the tiles expanded from {self.block}")
                self.content = bytearray(self._decode(self.block))
            except MapError as error:
                self._error = error
                raise
        return self.content

    def put(self, data: bytes) -> None:
        """Arrays over the old content stay live if the size is the same."""
        if self.content is not None and len(self.content) == len(data):
            self.content[:] = data
        else:
            self.content = bytearray(data)

    def is_as_stored(self) -> bool:
        if self.content is None or self.block is None:
            return self.content is None
        if self.expanded is not None and self._expanded_size() != len(self.content):
            return False
        try:
            stored: object = self._decode(self.block)
            return self.content == stored
        except MapError:  # The content has replaced a block that was broken.
            return False

    def encode(self) -> bytes | bytearray:
        """What the block has to hold, before compression."""
        return self.open() if self.expanded is None else _pack_runs(self.open())

    def _expanded_size(self) -> int:
        return self.expanded * dtype(TeeworldsLayer.Tile).itemsize if self.expanded else 0

    def _decode(self, block: Block) -> bytes | memoryview:
        return block.inflate() if self.expanded is None else _expand_runs(block, self.expanded)


def _words(tiles: Any) -> Any:
    """Each tile as one number, which numpy copies and compares far faster than a record."""
    return tiles.view(f"u{tiles.itemsize}")


def _expand_runs(block: Block, count: int) -> memoryview:
    """Like Teeworlds, it stops where the layer is full."""
    import numpy as np

    data, tile = block.inflate(), dtype(TeeworldsLayer.Tile)
    runs = np.frombuffer(data, tile, min(len(data) // tile.itemsize, count)).copy()
    ends = np.minimum(np.cumsum(runs["skip"].astype(np.int64) + 1), count)
    if (found := int(ends[-1]) if len(ends) else 0) < count:
        raise block.too_short(found, count, "tiles", len(data))
    runs["skip"] = 0
    return np.repeat(_words(runs), np.diff(ends, prepend=0)).view(np.uint8).data


def _pack_runs(content: bytearray) -> bytes:
    import numpy as np

    tiles = np.frombuffer(content, dtype(TeeworldsLayer.Tile))
    if not len(tiles):
        return b""
    words, longest = _words(tiles), np.iinfo(tiles["skip"].dtype).max + 1
    starts = np.flatnonzero(np.concatenate(([True], words[1:] != words[:-1])))
    lengths = np.diff(starts, append=len(tiles))
    pieces = (lengths + longest - 1) // longest
    runs = np.repeat(words[starts], pieces).view(tiles.dtype)
    runs["skip"] = longest - 1
    runs["skip"][np.cumsum(pieces) - 1] = (lengths - 1) % longest
    return runs.tobytes()
