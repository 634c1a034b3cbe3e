"""What the models of items have in common: a node, and a part for each data block that it refers to."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from mapksy._core.models import Model, plain, public_properties
from mapksy._errors import MapError, ParseError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.tree import dtype
from mapksy._limits import DEFAULT_LIMITS, spend
from mapksy.teeworlds._data_blocks import BlockBuffer
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._item_nodes import Body, Kind, block_fields, fields_of, reread

if TYPE_CHECKING:
    from numpy.typing import NDArray

T = TypeVar("T")


def or_error(read: Callable[[], T]) -> T | dict[str, str]:
    """A value, or in its place why it cannot be read."""
    try:
        return read()
    except MapError as error:
        return {"error": str(error)}


def set_version(fields: Any, version: int) -> None:
    """Gives a node the fields of a version, with the values that the games assume without them."""
    before, fields.version = set(vars(fields)), version
    if set(vars(conform(fields))) - before:
        vars(fields).pop("reserved", None)
        fields.unknown_tail = b""


class FormerUse(NamedTuple):
    """Which of the `total` references of a layer led to an item that was taken out, and what they became."""

    layer: Item
    places: list[int]
    total: int
    became: int


class Item(Model):
    """`_origin` is the file that it was loaded from, and `_index` its place there. A new item or a copy has none."""

    __slots__ = ("_buffers", "_former_uses", "_index", "_loaded", "_node", "_resources")
    _node: Body
    _resources: object
    _former_uses: tuple[FormerUse, ...]
    _unlisted: ClassVar[tuple[str, ...]] = ()

    def _start(self, node: Any, loaded: LoadedFile | None = None, index: int = 0) -> None:
        self._node, self._loaded, self._index = node, loaded, index
        self._buffers: dict[str, BlockBuffer | None] = {}
        self._resources, self._former_uses = None, ()

    def __getstate__(self) -> dict[str, Any]:
        buffers = self._all_buffers()
        return {
            "_node": self._node if isinstance(self._node, bytes) else reread(self._node),
            "_buffers": buffers,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._start(None)
        for name, value in state.items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        text = or_error(super().__repr__)
        return text if isinstance(text, str) else f"<teeworlds.{type(self).__name__}: {text['error']}>"

    def to_dict(self) -> dict[str, Any]:
        """The attributes as plain values: bulk data by size and hash, and a broken part as {"error": message}."""
        cls: type = type(self)
        spend(5 * len(public_properties(cls)), "the plain values")
        names = (name for name in public_properties(cls) if name not in self._unlisted)
        return {name: or_error(partial(self._plain, name)) for name in names}

    def _plain(self, name: str) -> Any:
        from hashlib import sha256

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
        """Gives an old item the fields of today's editors."""
        fields: Any = fields_of(self._node)
        self._set_version(max(fields.version, blank(type(fields)).version))

    def _adapt_to(self, loaded: LoadedFile) -> None:
        """Takes the version of a map that it joins, where its own would be misread there."""

    def _numbers(self, kind: Kind) -> list[int]:
        """Each of its references to items of a kind, as it is stored."""
        return []

    def _set_numbers(self, kind: Kind, numbers: list[int]) -> None:
        raise NotImplementedError

    def _label(self) -> str:
        return f"the {type(self).__name__.lower()} in item {self._index}"

    def _fault(self, cause: str, field: str) -> ParseError:
        """An error at the place where the loaded file has a field, or else where it has the item."""
        offset, cls = 0, type(self._node)
        if self._loaded and issubclass(cls, AnyNode):
            body, offset = self._loaded.file.items[self._index].body, self._loaded.offset(self._index)
            traced = tree.trace(cls, body, DEFAULT_LIMITS, *([] for _ in cls._ksy.params), base=offset).tree
            fields = getattr(traced, "body", traced)
            if span := getattr(fields, "_debug", {}).get(field):
                offset = fields._io.base + span["start"]
        return ParseError(f"{self._label()}: {cause}", f"datafile.items[{self._index}].{field}", offset)

    def _buffer(self, field: str) -> BlockBuffer | None:
        """None if there is no such block."""
        if field not in self._buffers:
            self._buffers[field] = self._stored_buffer(field)
        return self._buffers[field]

    def _stored_buffer(self, field: str) -> BlockBuffer | None:
        block = self._loaded and self._loaded.block(getattr(fields_of(self._node), field, -1))
        return BlockBuffer(block) if block else None

    def _all_buffers(self) -> dict[str, BlockBuffer | None]:
        return {field: self._buffer(field) for field in block_fields(fields_of(self._node))}

    def _open(self, field: str, size: int = 0) -> bytearray:
        """The content of the block that `field` refers to, which has to have at least `size` bytes."""
        buffer = self._buffer(field)
        if buffer is None:
            raise self._fault(f"there is no data block {getattr(fields_of(self._node), field)}", field)
        try:
            content = buffer.open()
            if len(content) < size and buffer.block:
                raise buffer.block.too_short(len(content), size, "bytes", len(content))
        except ParseError as error:
            cause = f"{self._label()}: {error.cause}"
            raise ParseError(cause, error.field, error.offset, error.stream) from None
        return content

    def _array(self, field: str, cls: type[AnyNode], count: int) -> NDArray[Any]:
        import numpy as np

        record = dtype(cls)
        if count <= 0:
            return np.zeros(0, record)
        return np.frombuffer(self._open(field, count * record.itemsize), record, count)

    def _put(self, field: str, data: bytes) -> BlockBuffer:
        buffer = self._buffers[field] = self._buffer(field) or BlockBuffer()
        buffer.put(data)
        return buffer

    def _may_be_text(self, field: str) -> bool:
        buffer = self._buffer(field)
        return bool(
            buffer and (not buffer.block or buffer.block.node.may_be_text or not buffer.is_as_stored())
        )
