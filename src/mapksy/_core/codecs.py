"""From what a tree stores to what a model shows, and back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum, StrEnum
from typing import Any, Generic, TypeVar

from mapksy._core.points import Vec2, Vec3
from mapksy._errors import WriteError

S = TypeVar("S")
T = TypeVar("T")
A = TypeVar("A")
E = TypeVar("E", bound=StrEnum)


class Codec(Generic[S, T, A]):
    """The tree stores an `S`, the model shows a `T`, and accepts an `A`. `store` raises for a bad value."""

    def __init__(self, load: Callable[[S], T], store: Callable[[A], S]) -> None:
        self.load, self.store = load, store


def require_type(value: object, cls: type[T]) -> T:
    if not isinstance(value, cls):
        raise TypeError(f"expected {cls.__name__}, not {type(value).__name__}")
    return value


FLAG = Codec[int, bool, bool](bool, lambda value: int(bool(value)))
TEXT = Codec[bytes, str, str](
    lambda data: data.decode("utf-8", "replace"), lambda text: require_type(text, str).encode()
)
"""Broken text shows as U+FFFD. Its bytes stay in the tree until the field is changed."""
VEC2 = Codec[tuple[float, ...], Vec2, Sequence[float]](Vec2._make, tuple)
VEC3 = Codec[tuple[float, ...], Vec3, Sequence[float]](Vec3._make, tuple)


def named(kinds: type[E], stored: type[IntEnum]) -> Codec[Any, E | int, E | str | int]:
    """A string enum for a spec's enum with the same member names. A value without a name stays a number."""
    by_number = {int(member): kinds[member.name.upper()] for member in stored}
    by_name: dict[str, int] = {kind: stored(number) for number, kind in by_number.items()}

    def store(value: E | str | int) -> int:
        if isinstance(value, int):
            return value
        if not isinstance(value, str) or value not in by_name:
            raise WriteError(f"{value!r} is not a number or one of {', '.join(by_name)}")
        return by_name[value]

    return Codec(lambda number: by_number.get(number, number), store)
