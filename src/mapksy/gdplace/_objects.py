"""An object on the canvas."""

from __future__ import annotations

import math
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from mapksy._core.views import Codec, Field, Vec2, View, require_model
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy.gdplace import _base126
from mapksy.generated.gdplace.gdplace_object import GdplaceObject

CHUNK_SIZE = 600
COLORS = ("main_color", "detail_color")


def scale(exponent: int) -> float:
    return math.pow(2, exponent / 12)


def radians(steps: int) -> float:
    return steps * 5 * math.pi / 180


def chunk_name(x: float, y: float) -> str:
    """The chunk of a position, as the history spells it."""
    return ",".join(str(int(at // CHUNK_SIZE) if math.isfinite(at) else at) for at in (x, y))


def _copy(node: Any) -> tree.Node:
    fields = {name: getattr(node, name) for name in node._ksy.fields}
    if "id" in fields:
        return tree.node(GdplaceObject, **fields | {name: _copy(fields[name]) for name in COLORS})
    return tree.node(GdplaceObject.Color, **fields)


class _Value(View):
    """Compared by value, and a copy stands alone even if the original is part of a history."""

    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._values() == other._values()

    def _values(self) -> list[Any]:
        return [getattr(self, name) for name in self._node._ksy.fields]

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (_copy(self._node),)


def _store_flag(value: object) -> int:
    if value not in (0, 1):
        raise ValueError(f"{value!r} is not True or False")
    return int(value == 1)


class Color(_Value):
    """Each channel runs from 0 to 255."""

    __slots__ = ()
    _shown = ("r", "g", "b", "opacity", "blending")

    r = Field[int]("r")
    g = Field[int]("g")
    b = Field[int]("b")
    opacity = Field[int]("opacity")
    blending = Field[bool]("blending", codec=Codec(lambda byte: byte == 1, _store_flag), doc="Additive.")

    def __init__(
        self, r: int = 255, g: int = 255, b: int = 255, opacity: int = 255, blending: bool = False
    ) -> None:
        self._node = tree.node(GdplaceObject.Color, r=r, g=g, b=b, opacity=opacity)
        self.blending = blending


ColorLike = Color | tuple[int, ...] | Mapping[str, Any]


def _store_color(color: Any) -> tree.Node:
    if not isinstance(color, Color):
        color = Color(**color) if isinstance(color, Mapping) else Color(*color)
    return _copy(color._node)


_color = partial(Field[Color], codec=Codec(Color._of, _store_color))


class GDObject(_Value):
    """The fields of the site's `GDObjectOpt`, and the matrix that follows from them. The default is upright.

    A colour can be given as a `Color`, or as a tuple or mapping of its arguments.
    """

    __slots__ = ()
    _shown = ("id", "x", "y")

    id = Field[int]("id")
    x = Field[float]("x", doc="30 units a block. It is stored as a 32-bit float.")
    y = Field[float]("y", doc="Upwards.")
    x_scale_exp = Field[int]("x_scale_exp", doc="The x axis is 2 ** (x_scale_exp / 12) long.")
    x_angle = Field[int]("x_angle", doc="The direction of the x axis, anticlockwise in steps of 5 degrees.")
    y_scale_exp = Field[int]("y_scale_exp")
    y_angle = Field[int]("y_angle")
    z_layer = Field[int]("z_layer", doc="0 to 8, from back to front.")
    z_order = Field[int]("z_order")
    main_color = _color("main_color")
    detail_color = _color("detail_color")

    def __init__(
        self,
        id: int,
        x: float,
        y: float,
        x_scale_exp: int = 0,
        x_angle: int = 0,
        y_scale_exp: int = 0,
        y_angle: int = 18,
        z_layer: int = 4,
        z_order: int = 0,
        main_color: ColorLike = (),
        detail_color: ColorLike = (),
    ) -> None:
        self._node = tree.node(GdplaceObject, id=id, x=x, y=y, z_layer=z_layer, z_order=z_order)
        self.x_scale_exp, self.x_angle = x_scale_exp, x_angle
        self.y_scale_exp, self.y_angle = y_scale_exp, y_angle
        self.main_color, self.detail_color = main_color, detail_color

    @property
    def ix(self) -> float:
        """(`ix`, `iy`) is the object's x axis on the canvas, and (`jx`, `jy`) its y axis."""
        return scale(self.x_scale_exp) * math.cos(radians(self.x_angle))

    @property
    def iy(self) -> float:
        return scale(self.x_scale_exp) * math.sin(radians(self.x_angle))

    @property
    def jx(self) -> float:
        return scale(self.y_scale_exp) * math.cos(radians(self.y_angle))

    @property
    def jy(self) -> float:
        return scale(self.y_scale_exp) * math.sin(radians(self.y_angle))

    position = Field[Vec2]("x", "y", codec=Codec(Vec2._make, tuple))

    @property
    def raw(self) -> Any:
        """A snapshot as the stock Kaitai parser reads it."""
        return tree.parse(GdplaceObject, self.to_bytes(), stock=True)

    def __eq__(self, other: object) -> bool:
        """Also true if the two are stored alike, since storing rounds `x` and `y`."""
        with suppress(WriteError):
            if isinstance(other, GDObject) and self.to_bytes() == other.to_bytes():
                return True
        return super().__eq__(other)

    def to_dict(self) -> dict[str, Any]:
        """The stored fields and the matrix."""
        values = View.to_dict(self._of(_copy(self._node)))
        del values["position"]
        return values

    def to_bytes(self) -> bytes:
        """What `ksy/gdplace/gdplace_object.ksy` describes."""
        return tree.serialize(_copy(self._node))


@cache
def object_size() -> int:
    return len(GDObject(0, 0, 0).to_bytes())


def decode_object(text: str) -> GDObject:
    """Reads the `object` text of a placement. It may start or end with NUL or white space, so do not strip it."""
    try:
        data = _base126.decode(text, object_size())
    except _base126.BadText as bad:
        raise ParseError(bad.cause, "object", bad.index, "the base 126 text") from None
    return GDObject._of(tree.parse(GdplaceObject, data))


def encode_object(obj: GDObject) -> str:
    """The reverse of `decode_object`. A value that does not fit its field is a `WriteError`."""
    return _base126.encode(require_model(obj, GDObject).to_bytes())
