"""The objects of a level. Their fields are in the order of a line."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from numbers import Real
from typing import TYPE_CHECKING, Any, ClassVar

from mapksy._core.models import Model, describe
from mapksy._core.points import Vec3
from mapksy._errors import WriteError

NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+"
QUOTES = "\"'“‘"
_NO_COLOR = re.compile(rf"^[\s{QUOTES}]|\s\Z|[\x00-\x1f\x7f-\x9f\ud800-\udfff]|^(?![^\W_]{{6}}\Z){NUMBER}\Z")


def is_color(text: str) -> bool:
    """A number in the colour's place means that values have slipped, unless it is six hex digits."""
    return bool(text) and not _NO_COLOR.search(text)


def require_value(name: str, value: object) -> None:
    """Refuses what could not be read back from a line."""
    if name == "color":
        if not isinstance(value, str) or not is_color(value):
            raise WriteError(f"{value!r:.40} is not a color such as 'red' or '#ff0000'", name)
        return
    try:
        if not isinstance(value, float | Real) or isinstance(value, bool) or not math.isfinite(value):
            raise WriteError(f"{value!r:.40} is not a finite number", name)
    except OverflowError:
        raise WriteError("the number is too large for a 64-bit float", name) from None


class Kind(StrEnum):
    BOX = "box"
    SPHERE = "sphere"
    LIGHT = "light"


@dataclass(slots=True, eq=False, repr=False)
class PlacedObject(Model):
    kind: ClassVar[Kind]
    x: float
    y: float
    z: float

    @property
    def position(self) -> Vec3:
        return Vec3(self.x, self.y, self.z)

    @position.setter
    def position(self, position: Sequence[float]) -> None:
        x, y, z = position
        for value in (x, y, z):
            require_value("position", value)
        self.x, self.y, self.z = x, y, z

    if not TYPE_CHECKING:  # A type checker would take any attribute for one that can be set.

        def __setattr__(self, name: str, value: object) -> None:
            if name in self.__match_args__:
                require_value(name, value)
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        return describe(self, self.__match_args__)

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.__match_args__)

    def __eq__(self, other: object) -> bool:
        """By value. A colour's letter case does not count."""
        if not isinstance(other, PlacedObject):
            return NotImplemented
        if (self.x, self.y, self.z) != (other.x, other.y, other.z):
            return False
        ours, theirs = (
            [value.casefold() if isinstance(value, str) else value for value in one._values()]
            for one in (self, other)
        )
        return self.kind == other.kind and ours == theirs

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind.value, **dict(zip(self.__match_args__, self._values(), strict=True))}


@dataclass(slots=True, eq=False, repr=False)
class Box(PlacedObject):
    """`transparency` runs from 0, opaque, to 1."""

    kind: ClassVar[Kind] = Kind.BOX
    width: float
    height: float
    depth: float
    color: str
    transparency: float


@dataclass(slots=True, eq=False, repr=False)
class Sphere(PlacedObject):
    """`transparency` runs from 0, opaque, to 1."""

    kind: ClassVar[Kind] = Kind.SPHERE
    radius: float
    color: str
    transparency: float


@dataclass(slots=True, eq=False, repr=False)
class Light(PlacedObject):
    kind: ClassVar[Kind] = Kind.LIGHT
    color: str
    intensity: float


LevelObject = Box | Sphere | Light
CLASSES: dict[str, type[LevelObject]] = {Kind.BOX: Box, Kind.SPHERE: Sphere, Kind.LIGHT: Light}
