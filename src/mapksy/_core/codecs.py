"""Conversions between the value that a node stores and the value that a model returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum, StrEnum
from functools import partial
from typing import Any, Generic, TypeVar

from mapksy._core.points import Vec2, Vec3
from mapksy._errors import WriteError

S = TypeVar("S")
T = TypeVar("T")
A = TypeVar("A")
E = TypeVar("E", bound=StrEnum)
P = TypeVar("P", bound=tuple[Any, ...])


class Codec(Generic[S, T, A]):
    """`load` converts a stored `S` to a public `T`. `store` converts an accepted `A` back, and raises if it is bad."""

    def __init__(
        self, load: Callable[[S], T], store: Callable[[A], S], *, keeps_numbers: bool = False
    ) -> None:
        self.load, self.store = load, store
        self.keeps_numbers = keeps_numbers
        """Whether `columns()` may copy the stored numbers instead of calling `load` on them."""


def require_type(value: object, cls: type[T]) -> T:
    if not isinstance(value, cls):
        raise TypeError(f"expected {cls.__name__}, not {type(value).__name__}")
    return value


FLAG = Codec[int, bool, bool](bool, lambda value: int(bool(value)))
TEXT = Codec[bytes, str, str](
    lambda data: data.decode("utf-8", "replace"), lambda text: require_type(text, str).encode()
)
"""Invalid UTF-8 reads as U+FFFD. The original bytes are saved unless the field is changed."""


def point(cls: type[P]) -> Codec[tuple[Any, ...], P, Sequence[Any]]:
    """Converts between the stored numbers and a named tuple of them, such as a `Vec3`."""
    return Codec(partial(tuple.__new__, cls), tuple, keeps_numbers=True)


VEC2: Codec[tuple[float, ...], Vec2, Sequence[float]] = point(Vec2)
VEC3: Codec[tuple[float, ...], Vec3, Sequence[float]] = point(Vec3)


def named(kinds: type[E], stored: type[IntEnum]) -> Codec[Any, E | int, E | str | int]:
    """Converts between a spec's enum and its public string enum. A number that has no name stays a number."""
    by_number = {int(member): kinds[member.name.upper()] for member in stored}
    by_name: dict[str, int] = {kind: stored(number) for number, kind in by_number.items()}

    def store(value: E | str | int) -> int:
        if isinstance(value, int):
            return value
        if not isinstance(value, str) or value not in by_name:
            raise WriteError(f"{value!r} is not a number or one of {', '.join(by_name)}")
        return by_name[value]

    return Codec(lambda number: by_number.get(number, number), store)
