"""Models are typed views over a tree: they hold a node and nothing of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableSequence, Sequence
from enum import Enum, StrEnum
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar, overload

from mapksy._core.points import Vec2 as Vec2
from mapksy._core.points import Vec3 as Vec3
from mapksy._errors import ParseError, WriteError

T = TypeVar("T")
V = TypeVar("V", bound="View")


class Codec(NamedTuple):
    """Turns what the tree stores into what the model shows, and back."""

    load: Callable[[Any], Any]
    store: Callable[[Any], Any]


FLAG = Codec(bool, lambda value: int(bool(value)))
TEXT = Codec(lambda data: data.decode("utf-8", "replace"), str.encode)
"""Broken text shows as U+FFFD. Its bytes stay in the tree until the field is set."""


def named(kinds: type[StrEnum], stored: Any) -> Codec:
    """A string enum for a spec's enum with the same member names. A value without a name stays a number."""
    by_number = {int(member): kinds[member.name.upper()] for member in stored}
    by_name = {kind: stored(number) for number, kind in by_number.items()}

    def store(value: Any) -> Any:
        if not isinstance(value, int) and value not in by_name:
            raise ValueError(f"{value!r} is not a number or one of {', '.join(by_name)}")
        return by_name.get(value, value)

    return Codec(lambda number: by_number.get(number, number), store)


class Field(property, Generic[T]):
    """A model's attribute that lives at a dotted `path` below its node.

    With several paths, the codec gets and gives a tuple. An `optional` field is None where the tree lacks it.
    """

    def __init__(
        self, *paths: str, codec: Codec | None = None, optional: bool = False, doc: str = ""
    ) -> None:
        stored = attrgetter(*(f"_node.{path}" for path in paths))
        get: Callable[[Any], Any] = stored
        if codec:
            load = codec.load

            def get(view: Any) -> Any:
                return load(stored(view))

        if optional:

            def get(view: Any) -> Any:
                try:
                    value = stored(view)
                except AttributeError:
                    return None
                return codec.load(value) if codec else value

        super().__init__(get, self._set)
        self.__doc__ = doc
        self._paths, self._codec, self._optional = paths, codec, optional

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name.lstrip("_")

    def _set(self, view: Any, value: Any) -> None:
        try:
            if value is None and self._optional:
                values: Sequence[Any] = [None] * len(self._paths)
            else:
                stored = self._codec.store(value) if self._codec else value
                values = tuple(stored) if len(self._paths) > 1 else (stored,)
            if len(values) != len(self._paths):
                raise ValueError(f"expected {len(self._paths)} values, not {len(values)}")
        except (TypeError, ValueError, OverflowError) as error:
            raise WriteError(str(error), self._name) from None
        for path, part in zip(self._paths, values, strict=True):
            *parents, name = path.split(".")
            owner = view._node
            for parent in parents:
                owner = getattr(owner, parent, None)
            if part is None and self._optional:
                if hasattr(owner, name):
                    delattr(owner, name)
            elif owner is None or name not in owner._ksy.fields:
                raise WriteError("this version of the format does not store it", self._name)
            else:
                setattr(owner, name, part)

    if TYPE_CHECKING:

        @overload  # type: ignore[no-overload-impl]
        def __get__(self, view: None, owner: type | None = None, /) -> Self: ...
        @overload
        def __get__(self, view: object, owner: type | None = None, /) -> T: ...
        def __set__(self, view: object, value: Any, /) -> None: ...


def vector(path: str, axes: str = "xyz", *, optional: bool = False, doc: str = "") -> Field[Any]:
    """A point whose coordinates are the fields `axes` of the node at `path`."""
    point: Any = Vec3 if len(axes) == 3 else Vec2
    return Field(
        *(f"{path}.{axis}" for axis in axes), codec=Codec(point._make, tuple), optional=optional, doc=doc
    )


class View:
    """A part of a document. Two views are equal if they show the same part."""

    __slots__ = ("_node",)
    _node: Any
    _shown: ClassVar[tuple[str, ...]] = ()
    """The attributes in `repr`."""

    @classmethod
    def _of(cls, node: Any) -> Self:
        view = object.__new__(cls)
        view._node = node
        return view

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and other._node is self._node

    def __hash__(self) -> int:
        return id(self._node)

    def __repr__(self) -> str:
        return describe(self, self._shown)

    def to_dict(self) -> dict[str, Any]:
        """The public attributes as plain values. One that cannot be read is given as {"error": message}."""
        cls: type = type(self)
        values = {}
        for name in public_properties(cls):
            try:
                values[name] = self._plain(name)
            except ParseError as error:
                values[name] = {"error": str(error)}
        return values

    def _plain(self, name: str) -> Any:
        return plain(getattr(self, name))


@cache
def public_properties(cls: type) -> tuple[str, ...]:
    members = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
    names = (name for name, value in members.items() if isinstance(value, property))
    return tuple(name for name in names if name[0] != "_" and name != "raw")


def describe(model: object, names: Iterable[str]) -> str:
    """A short `repr`. A collection is given by its length."""

    def show(value: object) -> str:
        if isinstance(value, Enum):
            return str(value.value)
        if isinstance(value, tuple) and value and all(isinstance(one, int | float) for one in value):
            return f"({', '.join(map(show, value))})"
        if isinstance(value, Sequence | Mapping) and not isinstance(value, str):
            return str(len(value))
        text = f"{value:g}" if isinstance(value, float) else repr(value)
        return text if len(text) <= 60 else f"{text[:57]}..."

    return f"<{type(model).__name__}{''.join(f' {name}={show(getattr(model, name))}' for name in names)}>"


def plain(value: Any) -> Any:
    """Models, enums, points and collections as dicts, lists, numbers, strings and bytes."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float | bytes):
        return value
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {plain(key): plain(one) for key, one in value.items()}
    if hasattr(value, "_asdict") and value._fields[0] != "x":  # A point is a list.
        return plain(value._asdict())
    return [plain(one) for one in value]


class ViewList(MutableSequence[V]):
    """A list of nodes, seen as models. `store` gives the node to keep for a model that is put in."""

    __slots__ = ("_nodes", "_store", "_view")

    def __init__(self, nodes: list[Any], view: Callable[[Any], V], store: Callable[[V], Any]) -> None:
        self._nodes, self._view, self._store = nodes, view, store

    def __len__(self) -> int:
        return len(self._nodes)

    def __iter__(self) -> Iterator[V]:
        return map(self._view, self._nodes)

    @overload
    def __getitem__(self, index: int) -> V: ...
    @overload
    def __getitem__(self, index: slice) -> list[V]: ...
    def __getitem__(self, index: int | slice) -> V | list[V]:
        found = self._nodes[index]
        return list(map(self._view, found)) if isinstance(index, slice) else self._view(found)

    def __setitem__(self, index: int | slice, value: Any) -> None:
        self._nodes[index] = list(map(self._store, value)) if isinstance(index, slice) else self._store(value)

    def __delitem__(self, index: int | slice) -> None:
        del self._nodes[index]

    def insert(self, index: int, value: V) -> None:
        self._nodes.insert(index, self._store(value))

    def extend(self, values: Iterable[V]) -> None:
        self._nodes.extend(list(map(self._store, values)))

    def clear(self) -> None:
        self._nodes.clear()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ViewList | list) and list(self) == list(other)

    def __repr__(self) -> str:
        more = f", ... {len(self) - 3} more" if len(self) > 3 else ""
        return f"[{', '.join(map(repr, self[:3]))}{more}]"


class UniformList(ViewList[V]):
    """A list whose models are all of one class, which makes going through it quicker."""

    __slots__ = ("_class",)

    def __init__(self, nodes: list[Any], cls: type[V], store: Callable[[V], Any]) -> None:
        super().__init__(nodes, cls._of, store)
        self._class = cls

    def __iter__(self) -> Iterator[V]:
        new, cls = object.__new__, self._class
        for node in self._nodes:
            view = new(cls)
            view._node = node
            yield view


def require_model(value: object, cls: type[V]) -> V:
    if not isinstance(value, cls):
        raise TypeError(f"expected {cls.__name__}, not {type(value).__name__}")
    return value
