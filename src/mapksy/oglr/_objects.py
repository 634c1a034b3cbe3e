"""The boxes, spheres and lights of a level."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from numbers import Real
from typing import Any, ClassVar, Self, TypeVar

from mapksy._core.fields import Field
from mapksy._core.models import Model, describe, plain
from mapksy._core.points import Vec3
from mapksy._errors import WriteError

T = TypeVar("T")

NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+"
QUOTES = "\"'“‘"
_NO_COLOR = re.compile(rf"^[\s{QUOTES}]|\s\Z|[\x00-\x1f\x7f-\x9f\ud800-\udfff]|^(?![^\W_]{{6}}\Z){NUMBER}\Z")


def is_color(text: str) -> bool:
    """A number is no colour, unless it is six hex digits. In a line it means that a value is missing or extra."""
    return bool(text) and not _NO_COLOR.search(text)


def _color(value: object) -> str:
    if not isinstance(value, str) or not is_color(value):
        raise WriteError(f"{value!r:.40} is not a color such as 'red' or '#ff0000'")
    return str(value)


def _number(value: object) -> float:
    if not isinstance(value, Real) or isinstance(value, bool) or not math.isfinite(value):
        raise WriteError(f"{value!r:.40} is not a finite number")
    return float(value)


def _field(name: str, validate: Callable[[object], T], doc: str) -> Field[T, T]:
    """Declares one value of an object's line. `validate` refuses what could not be read back from the file."""

    def write(model: PlacedObject, value: T) -> None:
        model._fields[name] = validate(value)

    return Field(lambda model: model._fields[name], write=write, doc=doc)


class Kind(StrEnum):
    """The three types of object in a level."""

    BOX = "box"
    SPHERE = "sphere"
    LIGHT = "light"


class PlacedObject(Model):
    """The base of `Box`, `Sphere` and `Light`. Lengths have no stated unit."""

    __slots__ = ("_fields",)
    __match_args__: ClassVar[tuple[str, ...]]
    """The names of the values, in the order of a line."""
    kind: ClassVar[Kind]
    """The object's type."""
    _fields: dict[str, Any]

    x = _field("x", _number, "The position along the first horizontal axis.")
    y = _field("y", _number, "The position along the axis that pictures and exports take as up.")
    z = _field("z", _number, "The position along the second horizontal axis.")
    color = _field("color", _color, 'A name such as "red", or other text such as "#ff0000".')

    def _set_position(self, position: Sequence[float]) -> None:
        self.x, self.y, self.z = map(_number, position)

    position = Field[Vec3, Sequence[float]](
        lambda one: Vec3(one.x, one.y, one.z), write=_set_position, doc="`x`, `y` and `z` as a point."
    )

    @classmethod
    def _of(cls, values: Iterable[Any]) -> Self:
        """Makes an object from values that are already validated."""
        made = object.__new__(cls)
        made._fields = dict(zip(cls.__match_args__, values, strict=True))
        return made

    def _set_all(self, *values: object) -> None:
        self._fields = {}
        for name, value in zip(self.__match_args__, values, strict=True):
            setattr(self, name, value)

    def _values(self) -> tuple[Any, ...]:
        return tuple(self._fields.values())

    def __repr__(self) -> str:
        return describe(self, self.__match_args__)

    def __eq__(self, other: object) -> bool:
        """Compares by value, and ignores the letter case of the colour."""
        if not isinstance(other, PlacedObject):
            return NotImplemented
        return self.color.casefold() == other.color.casefold() and self._fields == other._fields | {
            "color": self.color
        }

    def to_dict(self) -> dict[str, Any]:
        """The kind, and the values in the order of a line."""
        return {name: plain(value) for name, value in {"kind": self.kind, **self._fields}.items()}


class _Solid(PlacedObject):
    __slots__ = ()
    transparency = _field("transparency", _number, "From 0, which is opaque, to 1, which is invisible.")


class Box(_Solid):
    """A box whose edges run along the axes."""

    __slots__ = ()
    __match_args__ = ("x", "y", "z", "width", "height", "depth", "color", "transparency")
    kind = Kind.BOX
    width = _field("width", _number, "The full size along x.")
    height = _field("height", _number, "The full size along y.")
    depth = _field("depth", _number, "The full size along z.")

    def __init__(
        self,
        x: float,
        y: float,
        z: float,
        width: float,
        height: float,
        depth: float,
        color: str,
        transparency: float,
    ) -> None:
        self._set_all(x, y, z, width, height, depth, color, transparency)


class Sphere(_Solid):
    """A sphere around `position`."""

    __slots__ = ()
    __match_args__ = ("x", "y", "z", "radius", "color", "transparency")
    kind = Kind.SPHERE
    radius = _field("radius", _number, "The distance from the centre to the surface.")

    def __init__(self, x: float, y: float, z: float, radius: float, color: str, transparency: float) -> None:
        self._set_all(x, y, z, radius, color, transparency)


class Light(PlacedObject):
    """A light source at `position`."""

    __slots__ = ()
    __match_args__ = ("x", "y", "z", "color", "intensity")
    kind = Kind.LIGHT
    intensity = _field("intensity", _number, "The light's strength. The format states no unit or range.")

    def __init__(self, x: float, y: float, z: float, color: str, intensity: float) -> None:
        self._set_all(x, y, z, color, intensity)


LevelObject = Box | Sphere | Light
"""Any object of a level."""
CLASSES: dict[str, type[LevelObject]] = {Kind.BOX: Box, Kind.SPHERE: Sphere, Kind.LIGHT: Light}
