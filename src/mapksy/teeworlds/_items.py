"""The base class of groups, layers, images, envelopes, sounds and the info."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from math import prod
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

from mapksy._core.models import Model, plain, public_properties
from mapksy._errors import LimitError, MapError, ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._limits import DEFAULT_LIMITS
from mapksy.teeworlds._data_blocks import BlockBuffer
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._item_nodes import Body, Kind, block_fields, fields_of, reread, set_version

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from mapksy.teeworlds._array_tracking import ArrayTracker

T = TypeVar("T")


def or_error(read: Callable[[], T]) -> T | dict[str, str]:
    """Returns what `read` returns, or {"error": message} if the data is damaged."""
    try:
        return read()
    except LimitError:
        raise
    except MapError as error:
        return {"error": str(error)}


class FormerUse(NamedTuple):
    """How a layer referred to a removed item, so that its references can be restored if the item is added again."""

    layer: Item
    places: list[int]
    """Which of the layer's references they were."""
    total: int
    """How many references the layer had."""
    became: int
    """The number that replaced them."""


class Item(Model):
    """A model of one item: its node, and a buffer for each data block that the node refers to."""

    __slots__ = ("_buffers", "_former_uses", "_index", "_loaded", "_node", "_resources", "_tracker")
    _node: Body
    _loaded: LoadedFile | None
    """The file that has this item at `_index`. It is None for a new item and for a copy."""
    _resources: object
    _former_uses: tuple[FormerUse, ...]
    _tracker: ArrayTracker | None
    _array_name: ClassVar[str]
    """The attribute that returns the item's array, if it has one."""
    _unlisted: ClassVar[tuple[str, ...]] = ()
    """Attributes that `to_dict` and `diff` leave out, because they repeat another."""

    def _start(self, node: Any, loaded: LoadedFile | None = None, index: int = 0) -> None:
        self._node, self._loaded, self._index = node, loaded, index
        self._buffers: dict[str, BlockBuffer | None] = {}
        self._resources, self._former_uses, self._tracker = None, (), None

    @classmethod
    def _load(cls, node: Body, loaded: LoadedFile, index: int, reused: Item | None = None) -> Self:
        """Returns the model of a stored item. After `edit()` the old model is `reused`, since the user may hold it."""
        if type(reused) is cls:
            item, tracker = reused, reused._tracker
            item._release_arrays()
        else:
            item, tracker = object.__new__(cls), None
        item._start(node, loaded, index)
        item._tracker = tracker
        return item

    def __getstate__(self) -> dict[str, Any]:
        self._collect_writes()
        buffers = self._all_buffers()
        node = self._node if isinstance(self._node, bytes) else reread(self._node)
        return {"_node": node, "_buffers": buffers}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._start(None)
        for name, value in state.items():
            setattr(self, name, value)

    def _attribute_names(self) -> list[str]:
        cls: type = type(self)
        return [name for name in public_properties(cls) if name not in self._unlisted]

    def to_dict(self) -> dict[str, Any]:
        """Returns the attributes as plain values, with bulk data as its size and hash.

        An attribute that cannot be read is given as {"error": message}.
        """
        names = self._attribute_names()
        return {name: or_error(partial(self._plain, name)) for name in names}

    def _plain(self, name: str) -> Any:
        value = getattr(self, name)
        if isinstance(value, bytes):
            return {"bytes": len(value), "sha256": sha256(value).hexdigest()}
        if getattr(value, "ndim", 0):
            return {"shape": list(value.shape), "sha256": sha256(value.tobytes()).hexdigest()}
        return plain(value)

    def _set_version(self, version: int) -> None:
        assert not isinstance(self._node, bytes)
        self._all_buffers()
        set_version(fields_of(self._node), version)
        self._node = reread(self._node)

    def _upgrade(self) -> None:
        """Adds the fields that today's editors write to an item of an old version."""
        fields: Any = fields_of(self._node)
        self._set_version(max(fields.version, blank(type(fields)).version))

    def _adapt_to(self, loaded: LoadedFile) -> None:
        """Converts the item to the version that a map uses, if the games would misread it there."""

    def _numbers(self, kind: Kind) -> list[int]:
        """Returns the item's references to images, envelopes or sounds, as they are stored."""
        return []

    def _set_numbers(self, kind: Kind, numbers: list[int]) -> None:
        raise NotImplementedError

    def _label(self) -> str:
        """Names the item in an error message."""
        return f"the {type(self).__name__.lower()} in item {self._index}"

    def _fault(self, cause: str, field: str) -> ParseError:
        """Builds an error that points at a field in the loaded file, or else at the item."""
        offset, cls = 0, type(self._node)
        if self._loaded and issubclass(cls, AnyNode):
            body, offset = self._loaded.file.items[self._index].body, self._loaded.offset(self._index)
            traced = tree.trace(cls, body, DEFAULT_LIMITS, *([] for _ in cls._ksy.params), base=offset).tree
            fields = getattr(traced, "body", traced)
            if span := getattr(fields, "_debug", {}).get(field):
                offset = fields._io.base + span["start"]
        return ParseError(f"{self._label()}: {cause}", f"datafile.items[{self._index}].{field}", offset)

    def _buffer(self, field: str) -> BlockBuffer | None:
        """Returns the buffer for a field such as `tiles_block`, or None if there is no such block."""
        if field not in self._buffers:
            self._buffers[field] = self._stored_buffer(field)
        return self._buffers[field]

    def _stored_buffer(self, field: str) -> BlockBuffer | None:
        block = self._loaded and self._loaded.block(getattr(fields_of(self._node), field, -1))
        return BlockBuffer(block) if block else None

    def _all_buffers(self) -> dict[str, BlockBuffer | None]:
        return {field: self._buffer(field) for field in block_fields(fields_of(self._node))}

    def _open(self, field: str, size: int = 0) -> bytearray:
        """Returns the data that `field` refers to. Raises `ParseError` if it has fewer than `size` bytes."""
        buffer = self._buffer(field)
        if buffer is None:
            raise self._fault(f"there is no data block {getattr(fields_of(self._node), field)}", field)
        try:
            data = buffer.open()
            if len(data) < size and buffer.block:
                raise buffer.block.too_short(len(data), size, "bytes", len(data))
        except ParseError as error:
            cause = f"{self._label()}: {error.cause}"
            raise ParseError(cause, error.field, error.offset, error.stream) from None
        return data

    def _put(self, field: str, data: bytes) -> BlockBuffer:
        """Replaces the data that `field` refers to. Arrays over the old data become read-only."""
        buffer = self._buffers[field] = self._buffer(field) or BlockBuffer()
        if self._tracker and self._tracker.memory is buffer.data:
            self._tracker.release(data)
        buffer.put(data)
        return buffer

    def _may_be_text(self, field: str) -> bool:
        buffer = self._buffer(field)
        return bool(
            buffer and (not buffer.block or buffer.block.node.may_be_text or not buffer.is_as_stored())
        )

    def _array(self, field: str, record: np.dtype[Any], *shape: int) -> NDArray[Any]:
        """Returns a writable array over the data that `field` refers to."""
        import numpy as np

        from mapksy.teeworlds._array_tracking import ArrayTracker

        if not (count := prod(shape)):
            return np.zeros([0] * len(shape), record)
        self._tracker = self._tracker or ArrayTracker()
        return self._tracker.array(self._open(field, count * record.itemsize), record, shape)

    def _put_array(self, field: str, array: NDArray[Any]) -> BlockBuffer:
        """Stores an array. If the shape stays the same, the arrays that the user holds show the new values."""
        buffer, tracker = self._buffer(field), self._tracker
        if buffer and tracker and (tracker.record, tracker.shape) == (array.dtype, array.shape):
            buffer.put_at(0, array.tobytes())
            tracker.cached = None
            return buffer
        return self._put(field, array.tobytes())

    def _put_end(self, field: str, offset: int, array: NDArray[Any]) -> None:
        """Replaces an open array's bytes from `offset` on. On average the time does not depend on `offset`."""
        buffer = self._buffer(field)
        assert buffer and self._tracker
        buffer.put_at(offset, array.tobytes())
        if buffer.data is self._tracker.memory:
            self._tracker.freeze()
        else:
            self._tracker.release()

    def _release_arrays(self) -> None:
        if self._tracker:
            self._tracker.release()

    def _collect_writes(self) -> None:
        if self._tracker and self._tracker.replaced:
            self._tracker.collect_writes(getattr(self, self._array_name))

    def _require_all_writes(self) -> None:
        """Raises, once, if the user wrote to replaced memory and the write has no place in the current array."""
        self._collect_writes()
        if self._tracker and self._tracker.has_lost_write:
            self._tracker.has_lost_write = False
            cause = f"{self._label()} missed a write to a record or view from before its array was replaced"
            raise WriteError(
                f"{cause}; repeat the write on the current array, and save again", self._array_name
            )
