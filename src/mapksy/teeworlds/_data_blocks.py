"""Data blocks as they are stored, and the editable copy that an item makes of its block on first use."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._errors import LimitError, MapError, ParseError
from mapksy._kaitai import compression
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.streams import Context, Fault
from mapksy._kaitai.tree import dtype
from mapksy._limits import Limits
from mapksy._work import Unit
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer

if TYPE_CHECKING:
    from numpy.typing import NDArray

_TILES_AT_ONCE = 1 << 20
"""A larger layer is run-length encoded in slices, since that takes 40 bytes of memory for each tile."""


def reserve(context: Context, size: int, what: object) -> None:
    """Counts `size` bytes against a map's limits. Call it before allocating them."""
    context.add_inflated(size, what, Unit.DATA)


def records(data: bytes | bytearray | memoryview, cls: type[AnyNode]) -> NDArray[Any]:
    """Returns `data` as an array of a spec's type. An incomplete last record is left out."""
    import numpy as np

    return np.frombuffer(data, dtype(cls), len(data) // dtype(cls).itemsize)


def recast(old: NDArray[Any], cls: type[AnyNode]) -> NDArray[Any]:
    """Converts records to another type. Fields with the same name are copied, and the others are 0."""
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
        """Decompresses the block. It may be shorter than its stated size, as in Teeworlds, but not longer."""
        stored, size = self.node.stored, self.node.len_data
        if not self.node.is_compressed or not (stored or size):
            return stored
        if size > self.context.limits.max_part_size:
            reserve(self.context, size, self)
        try:
            return compression.inflate(stored, Limits(max_part_size=max(size, 0)))
        except LimitError:
            cause = f"it inflates to more than the stated {size:,} bytes"
        except Fault as fault:
            cause = str(fault)
        raise ParseError(f"{self} is broken: {cause}", f"datafile.blocks[{self.number}]", self.offset)

    def too_short(self, found: int, needed: int, unit: str, end: int) -> ParseError:
        field = f"datafile.blocks[{self.number}].data"
        return ParseError(f"{self} holds {found:,} {unit} where {needed:,} are needed", field, end, str(self))


class BlockBuffer:
    """One item's editable copy of a data block. Items that share a block each get a buffer of their own."""

    __slots__ = ("_error", "block", "data", "decode", "has_runs", "size", "spare")

    def __init__(self, block: StoredBlock | None = None) -> None:
        self.block = block
        self.data = None if block else bytearray()
        """None until the block is opened."""
        self.spare = 0
        """How many bytes at the end of `data` are only room to grow."""
        self.decode: Callable[[StoredBlock], bytes | memoryview] = StoredBlock.inflate
        self.size = 0
        """The size of `data` if `decode` expands runs or old tiles, and otherwise 0."""
        self.has_runs = False
        """Whether the tiles are saved run-length encoded, as in Teeworlds 0.7."""
        self._error: MapError | None = None

    def open(self) -> bytearray:
        """Returns the data, and decodes the block on the first call."""
        if self.data is None:
            assert self.block
            if self._error:
                raise type(self._error)(*self._error.args)
            try:
                reserve(self.block.context, max(self.block.node.len_data, 0), self.block)
                if self.size:
                    reserve(self.block.context, self.size, f"the tiles expanded from {self.block}")
                self.data = bytearray(self.decode(self.block))
            except MapError as error:
                self._error = type(error)(*error.args)  # The error's traceback would keep the map alive.
                raise
        return self.data

    def put(self, data: bytes) -> None:
        """Replaces the data, in new memory."""
        self.data, self.spare = bytearray(data), 0

    def put_at(self, start: int, data: bytes) -> None:
        """Replaces the data from `start` on. If the memory is too small, it is replaced by twice as much."""
        memory, end = self.open(), start + len(data)
        if end > len(memory):
            self.data = memory = memory[:start] + bytes(end)
        memory[start:end] = data
        self.spare = len(memory) - end

    def end(self) -> int:
        """Returns the size of the data without the room to grow."""
        return len(self.open()) - self.spare

    def used(self) -> bytearray:
        """Returns the data without the room to grow."""
        return self.open()[: -self.spare] if self.spare else self.open()

    def renew(self) -> None:
        """Forgets the stored block, so that saving writes a new one."""
        self.open()
        self.block = None

    def is_as_stored(self) -> bool:
        """Returns whether saving can reuse the stored block."""
        if self.data is None or self.block is None:
            return self.data is None
        if self.size not in (0, len(self.data)):
            return False
        try:
            stored: object = self.decode(self.block)
            return self.used() == stored
        except MapError:  # The user has replaced a broken block.
            return False

    def encode(self) -> bytes | bytearray:
        """Returns the bytes to save, before compression."""
        return _pack_runs(self.used()) if self.has_runs else self.used()


def widen(old: type[AnyNode], cls: type[AnyNode], count: int, block: StoredBlock) -> bytes:
    """Converts `count` tiles from DDRace's shorter layouts of 2010 to today's."""
    data = block.inflate()
    if len(tiles := recast(records(data, old), cls)) < count:
        raise block.too_short(len(tiles), count, "tiles", len(data))
    if "index" not in old._ksy.fields:
        tiles["index"][tiles["force"] > 0] = TeeworldsLayer.GameTile.speedup
    return tiles.tobytes()


def _words(tiles: NDArray[Any]) -> NDArray[Any]:
    """Views each tile as one number, which numpy copies and compares far faster than a record."""
    return tiles.view(f"u{tiles.itemsize}")


def expand_runs(count: int, block: StoredBlock) -> memoryview:
    """Expands run-length encoded tiles. Like Teeworlds, it stops when the layer is full."""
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
    tiles = records(content, TeeworldsLayer.Tile)
    return b"".join(_runs(tiles[at : at + _TILES_AT_ONCE]) for at in range(0, len(tiles), _TILES_AT_ONCE))


def _runs(tiles: NDArray[Any]) -> bytes:
    import numpy as np

    words, longest = _words(tiles), np.iinfo(tiles["skip"].dtype).max + 1
    starts = np.flatnonzero(np.concatenate(([True], words[1:] != words[:-1])))
    lengths = np.diff(starts, append=len(tiles))
    pieces = (lengths + longest - 1) // longest
    runs = np.repeat(words[starts], pieces).view(tiles.dtype)
    runs["skip"] = longest - 1
    runs["skip"][np.cumsum(pieces) - 1] = (lengths - 1) % longest
    return runs.tobytes()
