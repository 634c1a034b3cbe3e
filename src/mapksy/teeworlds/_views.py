"""What the models of items have in common."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from mapksy._core.views import Codec, Field, V, View, ViewList, plain, public_properties, require_model
from mapksy._errors import MapError, ParseError, WriteError
from mapksy._kaitai.tree import dtype, node
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.teeworlds._items import Item, upgrade
from mapksy.teeworlds._parts import Part

if TYPE_CHECKING:
    from numpy.typing import NDArray

T = TypeVar("T")


def _store_reference(number: int | None) -> int:
    return -1 if number is None else operator.index(number)


REFERENCE = Codec(lambda number: None if number < 0 else number, _store_reference)


class LateField(Field[T]):
    """A field that old items lack. It reads as `default` there, and setting it brings the item up to date."""

    def __init__(self, *paths: str, default: T, codec: Codec, doc: str = "") -> None:
        super().__init__(*paths, codec=codec, optional=True, doc=doc)
        self._default, stored = default, self.fget
        assert stored
        property.__init__(self, lambda view: default if (value := stored(view)) is None else value, self._set)
        self.__doc__ = doc

    def _set(self, view: Any, value: Any) -> None:
        if value is None:
            raise WriteError("it cannot be None", self._name)
        if isinstance(value, type(self._default)) and value == self.__get__(view):
            return
        fields = view._node.fields
        before = dict(vars(fields))
        upgrade(fields)
        try:
            super()._set(view, value)
        except WriteError:
            fields.__dict__ = before
            raise


def or_error(read: Callable[[], T]) -> T | dict[str, str]:
    """A value, or in its place why it cannot be read."""
    try:
        return read()
    except MapError as error:
        return {"error": str(error)}


def _digest(value: Any) -> Any:
    """Bulk data by its size and hash."""
    from hashlib import sha256

    if isinstance(value, bytes):
        return {"bytes": len(value), "sha256": sha256(value).hexdigest()}
    if hasattr(value, "ndim") and value.ndim:
        return {"shape": list(value.shape), "sha256": sha256(value.tobytes()).hexdigest()}
    return plain(value)


class ItemView(View):
    """A model whose node is an `Item`."""

    __slots__ = ()
    _node: Item
    _unlisted: ClassVar[tuple[str, ...]] = ()

    def __repr__(self) -> str:
        text = or_error(super().__repr__)
        return text if isinstance(text, str) else f"<{type(self).__name__}: {text['error']}>"

    def to_dict(self) -> dict[str, Any]:
        """The attributes as plain values: bulk data by size and hash, and a broken part as {"error": message}."""
        cls: type = type(self)
        names = (name for name in public_properties(cls) if name not in self._unlisted)
        return {name: or_error(lambda name=name: _digest(getattr(self, name))) for name in names}  # type: ignore[misc]

    def _label(self) -> str:
        return f"the {type(self).__name__.lower()} in item {self._node.index}"

    def _fault(self, cause: str, field: str) -> ParseError:
        item = self._node
        path = f"datafile.items[{item.index}].{field}"
        return ParseError(f"{self._label()}: {cause}", path, item.offset_of(field))

    def _open(self, field: str, size: int = 0) -> bytearray:
        """The content of the block that `field` refers to, which has to have at least `size` bytes."""
        part = self._node.parts.get(field)
        if part is None:
            raise self._fault(f"there is no data block {getattr(self._node.fields, field)}", field)
        try:
            content = part.open()
            if len(content) < size and part.block:
                raise part.block.too_short(len(content), size, "bytes", len(content))
        except ParseError as error:
            cause = f"{self._label()}: {error.cause}"
            raise ParseError(cause, error.field, error.offset, error.stream) from None
        return content

    def _array(self, field: str, cls: Any, count: int) -> NDArray[Any]:
        import numpy as np

        if count <= 0:
            return np.zeros(0, dtype(cls))
        return np.frombuffer(self._open(field, count * dtype(cls).itemsize), dtype(cls), count)

    def _put(self, field: str, data: bytes) -> None:
        part = self._node.parts[field] = self._node.parts.get(field) or Part()
        part.put(data)

    def _may_be_text(self, field: str) -> bool:
        part = self._node.parts.get(field)
        if part is not None and part.content is not None:
            return bool(node(TeeworldsDatafile.Block, is_compressed=False, stored=part.content).may_be_text)
        return bool(part and part.block and part.block.node.may_be_text)


def as_array(value: Any, field: str) -> NDArray[Any]:
    import numpy as np

    try:
        return np.asarray(value)
    except (TypeError, ValueError) as error:
        raise WriteError(str(error), field) from None


def as_records(value: Any, cls: Any, ndim: int, field: str) -> NDArray[Any]:
    """An array of a spec type. numpy would copy a plain number into every field, so nothing is converted."""
    import numpy as np

    array = as_array(value, field)
    if ndim == 1 and not array.size:
        return np.zeros(0, dtype(cls))
    if array.dtype != dtype(cls) or array.ndim != ndim:
        names = ", ".join(cls._ksy.fields)
        raise WriteError(f"expected a {ndim}-dimensional array of records with the fields {names}", field)
    return array


def as_bytes(value: Any, field: str) -> NDArray[Any]:
    array = as_array(value, field)
    if array.dtype.kind not in "biu" or not array.size or array.min() < 0 or array.max() > 255:
        raise WriteError("expected an array of integers from 0 to 255 that is not empty", field)
    return array.astype("u1")


def as_fixed(value: Any, field: str, unit: int = 1024) -> NDArray[Any]:
    """Numbers as the format stores them: rounded to whole multiples of 1 / `unit`."""
    import numpy as np

    array, most = as_array(value, field), np.iinfo(np.int32).max // unit
    if array.dtype.kind not in "iuf" or not np.all(np.abs(array.astype(float)) <= most):
        raise WriteError(f"expected numbers from {-most} to {most}, not {value!r}", field)
    return np.asarray(np.rint(array.astype(float) * unit), np.int32)


def item_list(items: list[Item], view: Callable[[Item], V], cls: type[V]) -> ViewList[V]:
    return ViewList(items, view, lambda one: require_model(one, cls)._node)


class NumberedList(ViewList[V]):
    """Models that others refer to by position. When some move or go, `renumber` gets each one's new position or -1."""

    __slots__ = ("_renumber",)

    def __init__(self, items: list[Item], cls: type[V], renumber: Callable[[list[int]], None]) -> None:
        super().__init__(items, cls._of, lambda one: require_model(one, cls)._node)
        self._renumber = renumber

    def _edit(self, change: Callable[[ViewList[V]], object], is_replacing: bool = False) -> None:
        nodes, old = list(self._nodes), {item: position for position, item in enumerate(self._nodes)}
        change(ViewList(nodes, self._view, self._store))
        positions = {item: position for position, item in enumerate(nodes)}
        if len(positions) < len(nodes):
            raise WriteError("an entry would be in the list twice; to reorder it, assign to a slice")
        # An entry that another has replaced hands its references on to that one.
        new = {position for item, position in positions.items() if item not in old} if is_replacing else set()
        moves = [positions.get(item, at if at in new else -1) for item, at in old.items()]
        if moves != list(old.values()):
            self._renumber(moves)
        self._nodes[:] = nodes

    def __setitem__(self, index: int | slice, value: Any) -> None:
        self._edit(lambda draft: draft.__setitem__(index, value), is_replacing=not isinstance(index, slice))

    def __delitem__(self, index: int | slice) -> None:
        self._edit(lambda draft: draft.__delitem__(index))

    def insert(self, index: int, value: V) -> None:
        self._edit(lambda draft: draft.insert(index, value))

    def extend(self, values: Iterable[V]) -> None:
        self._edit(lambda draft: draft.extend(values))

    def clear(self) -> None:
        del self[:]

    def reverse(self) -> None:
        self[:] = self[::-1]
