"""The base classes of the models, which give them `copy`, `repr` and `to_dict`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from enum import Enum
from functools import cache
from typing import Any, ClassVar, Self

from mapksy._core.points import Point
from mapksy._errors import ParseError
from mapksy._work import Unit, spend

_PLAIN = frozenset({type(None), bool, int, float, str, bytes})
_TEXT = (str, bytes)


class Model:
    """A document, or a part of one. Each attribute that can be set is a `Field`, and each other one a property.

    Models must not form reference cycles, so that a document is freed as soon as it is dropped.
    """

    __slots__ = ("_home",)
    _home: Callable[[], list[Any] | None] | None
    """A weak reference to the `Members` that hold this model. It is unset or None if the model is in no list."""
    _shown: ClassVar[tuple[str, ...]] = ()
    """The attributes that `repr` shows."""

    def _called(self, attribute: str) -> str:
        """The name that an error gives to an attribute."""
        return attribute

    def copy(self) -> Self:
        """Returns an independent copy, which is in no list."""
        return deepcopy(self)

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> object:
        state = super().__getstate__()
        if isinstance(state, tuple):
            state[1].pop("_home", None)
        return state

    def __repr__(self) -> str:
        return describe(self, self._shown)

    def to_dict(self) -> dict[str, Any]:
        """Returns the public attributes as dicts, lists and scalars. A damaged one is {"error": message}."""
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


class View(Model):
    """A model whose whole state is one node. Two views are equal if they have the same node."""

    __slots__ = ("_node",)
    _node: object

    @classmethod
    def _of(cls, node: object) -> Self:
        view = object.__new__(cls)
        view._node = node
        return view

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and other._node is self._node

    def __hash__(self) -> int:
        return id(self._node)


@cache
def public_properties(cls: type) -> tuple[str, ...]:
    members = {name: value for base in reversed(cls.__mro__) for name, value in vars(base).items()}
    names = (name for name, value in members.items() if isinstance(value, property))
    return tuple(name for name in names if name[0] != "_" and name != "raw")


def title(model: object) -> str:
    """The name that users import the class by, such as "gbx.Map"."""
    cls = type(model)
    package, *below = cls.__module__.split(".")
    return f"{below[0]}.{cls.__name__}" if package == "mapksy" else cls.__name__


def describe(model: object, names: Iterable[str]) -> str:
    """A short `repr`. A collection is shown as its length."""

    def show(value: object) -> str:
        if isinstance(value, Enum):
            return str(value.value)
        if isinstance(value, tuple) and value and all(isinstance(one, int | float) for one in value):
            return f"({', '.join(map(show, value))})"
        if isinstance(value, Sequence | Mapping) and not isinstance(value, str):
            return str(len(value))
        text = f"{value:g}" if isinstance(value, float) else repr(value)
        return text if len(text) <= 60 else f"{text[:57]}..."

    def read(name: str) -> str:
        try:
            return show(getattr(model, name))
        except ParseError:
            return "(unreadable)"

    return f"<{title(model)}{''.join(f' {name}={read(name)}' for name in names)}>"


def known(model: object, *names: str) -> dict[str, Any]:
    """The named attributes as plain values, for a summary. A damaged attribute is None, and `check` reports it."""
    facts: dict[str, Any] = dict.fromkeys(names)
    for name in names:
        try:
            facts[name] = plain(getattr(model, name))
        except ParseError:
            continue
    return facts


def digest(data: bytes) -> dict[str, Any]:
    """The size and hash that `to_dict` gives in place of large data."""
    from hashlib import sha256

    return {"size": len(data), "sha256": sha256(data).hexdigest()}


def plain(value: Any) -> Any:
    """Converts models, enums, points and collections to dicts, lists, numbers, strings and bytes.

    The values that a tool shows come through here, so this is where they are counted as work.
    """
    spend(Unit.VALUE, 1, len(value) if isinstance(value, _TEXT) else 0)
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Point):  # A position is a list. Other points, such as a rotation, keep their names.
        names = getattr(value, "_fields", "x")
        return list(value) if names[0] == "x" else dict(zip(names, value, strict=True))
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str | int | float | bytes):
        return value
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {plain(key): plain(one) for key, one in value.items()}
    if hasattr(value, "_asdict") and value._fields[0] != "x":
        return plain(value._asdict())
    return [plain(one) for one in value]
