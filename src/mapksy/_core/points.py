"""Points. They are tuples whose `+`, `-`, `*` and `/` do arithmetic on the coordinates."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self


class Point:
    """The arithmetic of all points. The other operand of `+` and `-` is any sequence of the same length."""

    __slots__ = ()

    if TYPE_CHECKING:

        def __iter__(self) -> Iterator[Any]: ...
        def __len__(self) -> int: ...

    def _with(self, coordinates: Iterable[float]) -> Self:
        return tuple.__new__(type(self), coordinates)  # type: ignore[type-var]

    def _pairwise(self, other: Sequence[float], operation: Callable[[float, float], float]) -> Self:
        if len(other) != len(self):
            raise ValueError(f"expected {len(self)} coordinates, not {len(other)}")
        return self._with(map(operation, self, other))

    def __add__(self, other: Sequence[float]) -> Self:
        return self._pairwise(other, operator.add)

    def __radd__(self, other: Sequence[float]) -> Self:
        return self + other

    def __sub__(self, other: Sequence[float]) -> Self:
        return self._pairwise(other, operator.sub)

    def __rsub__(self, other: Sequence[float]) -> Self:
        return -self + other

    def __neg__(self) -> Self:
        return self * -1

    def __mul__(self, factor: float) -> Self:
        return self._with(one * factor for one in self)

    def __rmul__(self, factor: float) -> Self:
        return self * factor

    def __truediv__(self, divisor: float) -> Self:
        return self._with(one / divisor for one in self)


class _Xy(NamedTuple):
    x: float
    """The first coordinate. Its unit and direction are those of the attribute that returned the point."""
    y: float
    """The second coordinate."""


class _Xyz(NamedTuple):
    x: float
    """The first coordinate. Its unit and direction are those of the attribute that returned the point."""
    y: float
    """The second coordinate. It points up in Trackmania."""
    z: float
    """The third coordinate. It points up in Celaria."""


class Vec2(Point, _Xy):  # type: ignore[misc]
    """A point or a size in two dimensions. `+`, `-`, `*` and `/` do arithmetic."""

    __slots__ = ()


class Vec3(Point, _Xyz):  # type: ignore[misc]
    """A point or a size in three dimensions. `+`, `-`, `*` and `/` do arithmetic."""

    __slots__ = ()


class Numbers(Point, tuple[float, ...]):  # type: ignore[misc]
    """Coordinates without names."""

    __slots__ = ()
