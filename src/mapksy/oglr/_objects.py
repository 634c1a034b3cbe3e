"""The objects of a level. Their fields are in the order of a line."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar

from mapksy._core.views import Vec3
from mapksy._errors import WriteError


class Kind(StrEnum):
    BOX = "box"
    SPHERE = "sphere"
    LIGHT = "light"


@dataclass(slots=True, eq=False)
class _Placed:
    kind: ClassVar[Kind]
    x: float
    y: float
    z: float

    @property
    def position(self) -> Vec3:
        return Vec3(self.x, self.y, self.z)

    @position.setter
    def position(self, position: tuple[float, float, float]) -> None:
        try:
            self.x, self.y, self.z = position
        except (TypeError, ValueError):
            raise WriteError(f"expected 3 numbers, not {position!r:.40}", "position") from None

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.__match_args__)

    def __eq__(self, other: object) -> bool:
        """By value. A colour's letter case does not count."""
        if not isinstance(other, _Placed):
            return NotImplemented
        ours, theirs = (
            [value.casefold() if isinstance(value, str) else value for value in one._values()]
            for one in (self, other)
        )
        return self.kind == other.kind and ours == theirs

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind.value, **dict(zip(self.__match_args__, self._values(), strict=True))}


@dataclass(slots=True, eq=False)
class Box(_Placed):
    """`transparency` runs from 0, opaque, to 1."""

    kind: ClassVar[Kind] = Kind.BOX
    width: float
    height: float
    depth: float
    color: str
    transparency: float


@dataclass(slots=True, eq=False)
class Sphere(_Placed):
    """`transparency` runs from 0, opaque, to 1."""

    kind: ClassVar[Kind] = Kind.SPHERE
    radius: float
    color: str
    transparency: float


@dataclass(slots=True, eq=False)
class Light(_Placed):
    kind: ClassVar[Kind] = Kind.LIGHT
    color: str
    intensity: float


LevelObject = Box | Sphere | Light
CLASSES: dict[str, type[LevelObject]] = {Kind.BOX: Box, Kind.SPHERE: Sphere, Kind.LIGHT: Light}
