"""Data blocks, and the copy of its block that an item opens on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._errors import LimitError, MapError, ParseError
from mapksy._kaitai import compression
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.streams import Context, Fault
from mapksy._kaitai.tree import dtype
from mapksy._limits import Limits, spend
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer

if TYPE_CHECKING:
    from numpy.typing import NDArray


def reserve(context: Context, size: int, what: object) -> None:
    """Counts `size` bytes against a map's limits, before they are allocated."""
    limits = context.limits
    if size > limits.max_part_size or context.inflated + size > limits.max_total_size:
        limits.require("max_part_size", size, f"the size of {what}")
        limits.require("max_total_size", context.inflated + size, "the size of all inflated parts")
    context.inflated += size


@lru_cache(maxsize=64)
def _up_to(size: int) -> Limits:
    return Limits(max_part_size=max(size, 0))


def records(data: bytes | bytearray, cls: type[AnyNode]) -> NDArray[Any]:
    """As many of a spec's type as `data` holds whole."""
    import numpy as np

    return np.frombuffer(data, dtype(cls), len(data) // dtype(cls).itemsize)


def recast(old: NDArray[Any], cls: type[AnyNode]) -> NDArray[Any]:
    """Records as those of another type. The fields that both have are kept, and the others are 0."""
    import numpy as np

    made = np.zeros(len(old), dtype(cls))
    for name in set(cls._ksy.fields).intersection(old.dtype.names or ()):
        made[name] = old[name]
    return made


class StoredBlock(NamedTuple):
    """A data block as it was loaded, at `offset` in its file. It never changes."""

    node: TeeworldsDatafile.Block
    number: int
    offset: int
    context: Context

    def __str__(self) -> str:
        return f"data block {self.number}"

    def inflate(self) -> bytes:
        """The stated size is the bound. Less is accepted, as Teeworlds does."""
        stored, size = self.node.stored, self.node.len_data
        if not self.node.is_compressed or not (stored or size):
            return stored
        if size > self.context.limits.max_part_size:
            reserve(self.context, size, self)
        try:
            return compression.inflate(stored, _up_to(size))
        except LimitError:
            cause = f"it inflates to more than the stated {size:,} bytes"
        except Fault as fault:
            cause = str(fault)
        raise ParseError(f"{self} is broken: {cause}", f"datafile.blocks[{self.number}]", self.offset)

    def too_short(self, found: int, needed: int, unit: str, end: int) -> ParseError:
        field = f"datafile.blocks[{self.number}].data"
        return ParseError(f"{self} holds {found:,} {unit} where {needed:,} are needed", field, end, str(self))


class BlockBuffer:
    """What one field of one item refers to. Two items that share a block have a part each, and so edit apart.

    Where a block does not hold plain tiles of today, `decode` makes them of it, and they take `size` bytes.
    """

    __slots__ = ("_error", "block", "content", "decode", "has_runs", "size")

    def __init__(
        self,
        block: StoredBlock | None = None,
        decode: Callable[[StoredBlock], bytes | memoryview] = StoredBlock.inflate,
        size: int = 0,
    ) -> None:
        self.block, self.decode, self.size, self.has_runs = block, decode, size, False
        self.content = None if block else bytearray()
        self._error: MapError | None = None

    def open(self) -> bytearray:
        if self.content is None:
            assert self.block
            if self._error:
                raise type(self._error)(*self._error.args)
            size = max(self.block.node.len_data, 0) + self.size
            spend(30, "the data blocks", min(size, 2 * self.block.context.limits.max_part_size))
            try:
                reserve(self.block.context, max(self.block.node.len_data, 0), self.block)
                if self.size:
                    reserve(self.block.context, self.size, f"the tiles expanded from {self.block}")
                self.content = bytearray(self.decode(self.block))
            except MapError as error:
                self._error = type(error)(*error.args)  # Its traceback would keep the map alive.
                raise
        return self.content

    def put(self, data: bytes) -> None:
        """Arrays over the old content stay live if the size is the same."""
        if self.content is not None and len(self.content) == len(data):
            self.content[:] = data
        else:
            self.content = bytearray(data)

    def put_at(self, start: int, data: bytes) -> None:
        """Replaces the content from `start` on, without a copy of the rest unless an array is using it."""
        content = self.open()
        try:
            content[start:] = data
        except BufferError:
            self.content = content[:start] + data

    def renew(self) -> None:
        """Cuts the part loose from its block, so that it is written anew."""
        self.open()
        self.block = None

    def is_as_stored(self) -> bool:
        if self.content is None or self.block is None:
            return self.content is None
        if self.size not in (0, len(self.content)):
            return False
        try:
            stored: object = self.decode(self.block)
            return self.content == stored
        except MapError:  # The content has replaced a block that was broken.
            return False

    def encode(self) -> bytes | bytearray:
        """What the block has to hold, before compression."""
        return _pack_runs(self.open()) if self.has_runs else self.open()


def widen(old: type[AnyNode], cls: type[AnyNode], count: int, block: StoredBlock) -> bytes:
    """`count` tiles of 2010 as those of today."""
    data = block.inflate()
    if len(tiles := recast(records(data, old), cls)) < count:
        raise block.too_short(len(tiles), count, "tiles", len(data))
    if "index" not in old._ksy.fields:
        tiles["index"][tiles["force"] > 0] = TeeworldsLayer.GameTile.speedup
    return tiles.tobytes()


def _words(tiles: NDArray[Any]) -> NDArray[Any]:
    """Each tile as one number, which numpy copies and compares far faster than a record."""
    return tiles.view(f"u{tiles.itemsize}")


def expand_runs(count: int, block: StoredBlock) -> memoryview:
    """Like Teeworlds, it stops where the layer is full."""
    import numpy as np

    data = bytearray(block.inflate())
    runs = records(data, TeeworldsLayer.Tile)[:count]
    lengths = np.add(runs["skip"], 1, dtype=np.intp)
    if (found := int(lengths.sum())) < count:
        raise block.too_short(found, count, "tiles", len(data))
    if found > count:
        lengths = np.diff(np.minimum(lengths.cumsum(), count), prepend=0)
    runs["skip"] = 0
    return _words(runs).repeat(lengths).view(np.uint8).data


def _pack_runs(content: bytearray) -> bytes:
    import numpy as np

    tiles = records(content, TeeworldsLayer.Tile)
    if not len(tiles):
        return b""
    words, longest = _words(tiles), np.iinfo(tiles["skip"].dtype).max + 1
    starts = np.flatnonzero(np.concatenate(([True], words[1:] != words[:-1])))
    spend(0, "the runs of tiles", len(content) + 32 * len(starts))
    lengths = np.diff(starts, append=len(tiles))
    pieces = (lengths + longest - 1) // longest
    runs = np.repeat(words[starts], pieces).view(tiles.dtype)
    runs["skip"] = longest - 1
    runs["skip"][np.cumsum(pieces) - 1] = (lengths - 1) % longest
    return runs.tobytes()
