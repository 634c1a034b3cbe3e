"""Points. They are tuples, so `+` joins them as it joins any; `+=` and `-=` move one."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self, TypeVar

P = TypeVar("P", bound=tuple[Any, ...])


def moved(point: P, by: Sequence[float], step: Callable[[Any, Any], Any] = operator.add) -> P:
    """A point of the same class, with `step` applied to each coordinate."""
    if len(by) != len(point):
        return NotImplemented  # type: ignore[no-any-return]
    return tuple.__new__(type(point), map(step, point, by))


class Vec2(NamedTuple):
    x: float
    y: float

    def __iadd__(self, by: Sequence[float]) -> Self:  # type: ignore[override,misc]
        return moved(self, by)

    def __isub__(self, by: Sequence[float]) -> Self:
        return moved(self, by, operator.sub)


class Vec3(NamedTuple):
    x: float
    y: float
    z: float

    def __iadd__(self, by: Sequence[float]) -> Self:  # type: ignore[override,misc]
        return moved(self, by)

    def __isub__(self, by: Sequence[float]) -> Self:
        return moved(self, by, operator.sub)


class Numbers(tuple[float, ...]):
    """Coordinates without names."""

    __slots__ = ()

    def __iadd__(self, by: Sequence[float]) -> Self:  # type: ignore[override,misc]
        return moved(self, by)

    def __isub__(self, by: Sequence[float]) -> Self:
        return moved(self, by, operator.sub)
