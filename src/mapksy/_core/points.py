"""Points. They are tuples, so `+` joins them as it joins any; `+=` and `-=` move one."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self


class Movable:
    """For a tuple of coordinates."""

    __slots__ = ()

    def _moved(self: Any, by: Sequence[float], step: Callable[[Any, Any], Any]) -> Any:
        return tuple.__new__(type(self), map(step, self, by)) if len(by) == len(self) else NotImplemented

    def __iadd__(self, by: Sequence[float]) -> Self:
        return self._moved(by, operator.add)  # type: ignore[no-any-return]

    def __isub__(self, by: Sequence[float]) -> Self:
        return self._moved(by, operator.sub)  # type: ignore[no-any-return]


class Vec2(Movable, NamedTuple("Vec2", [("x", float), ("y", float)])):
    __slots__ = ()


class Vec3(Movable, NamedTuple("Vec3", [("x", float), ("y", float), ("z", float)])):
    __slots__ = ()


class Numbers(Movable, tuple[float, ...]):
    """Coordinates without names."""

    __slots__ = ()
