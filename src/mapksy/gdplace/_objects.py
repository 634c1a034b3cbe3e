"""An object on the canvas."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from mapksy._core.codecs import VEC2, Codec, require_type
from mapksy._core.field_paths import path, together
from mapksy._core.fields import Field
from mapksy._core.models import View
from mapksy._errors import ParseError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode, N
from mapksy.gdplace import _base126
from mapksy.generated.gdplace.gdplace_object import GdplaceObject

CHUNK_SIZE = 600
COLORS = ("main_color", "detail_color")
_at, _color = path(GdplaceObject), path(GdplaceObject.Color)


def scale(exponent: int) -> float:
    return math.pow(2, exponent / 12)


def radians(steps: int) -> float:
    return steps * 5 * math.pi / 180


def chunk_name(x: float, y: float) -> str:
    """The chunk of a position, as the history spells it."""
    return ",".join(str(int(at // CHUNK_SIZE) if math.isfinite(at) else at) for at in (x, y))


def _copy(node: N) -> N:
    """Copies a node. A `StoredNode` becomes an ordinary node, which no longer refers to its history."""
    if to_node := getattr(type(node), "to_node", None):
        return cast(N, to_node(node))
    fields = {name: getattr(node, name) for name in node._ksy.fields}
    if "id" in fields:
        return cast(N, tree.node(GdplaceObject, **fields | {name: _copy(fields[name]) for name in COLORS}))
    return cast(N, tree.node(GdplaceObject.Color, **fields))


class _Value(View):
    """A view that is compared by value. Its copy is independent, even if the original is part of a history."""

    __slots__ = ()
    _node: AnyNode
    __hash__ = None  # type: ignore[assignment]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._values() == other._values()

    def _values(self) -> list[Any]:
        return [getattr(self, name) for name in self._node._ksy.fields]

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (_copy(self._node),)


def _store_flag(value: object) -> int:
    if value not in (0, 1):
        raise ValueError("expected True or False")
    return int(value == 1)


class Color(_Value):
    """The main or detail colour of an object, and how that part of the object is drawn."""

    __slots__ = ("_prefix",)
    _node: GdplaceObject.Color
    _prefix: str
    """The start of a field's name in an error, such as "main_color."."""
    _shown = ("r", "g", "b", "opacity", "blending")

    r = Field(_color.r, doc="Red, from 0 to 255.")
    g = Field(_color.g, doc="Green, from 0 to 255.")
    b = Field(_color.b, doc="Blue, from 0 to 255.")
    opacity = Field(_color.opacity, doc="From 0, which is invisible, to 255.")
    blending = Field(
        _color.blending,
        Codec[int, bool, bool](lambda byte: byte == 1, _store_flag),
        doc="Whether the colour is added to what lies behind it, like light.",
    )

    def __init__(
        self, r: int = 255, g: int = 255, b: int = 255, opacity: int = 255, blending: bool = False
    ) -> None:
        self._node = tree.node(GdplaceObject.Color)
        self.r, self.g, self.b, self.opacity, self.blending = r, g, b, opacity, blending

    def _called(self, attribute: str) -> str:
        return getattr(self, "_prefix", "") + attribute


ColorLike = Color | tuple[int, ...] | Mapping[str, Any]


def _color_codec(name: str) -> Codec[GdplaceObject.Color, Color, ColorLike]:
    def load(stored: GdplaceObject.Color) -> Color:
        color = Color._of(stored)
        color._prefix = f"{name}."
        return color

    def store(value: Any) -> GdplaceObject.Color:
        if isinstance(value, Color):
            return _copy(value._node)
        color = load(tree.node(GdplaceObject.Color))
        if isinstance(value, Mapping):
            Color.__init__(color, **value)
        elif len(value) in (0, 3, 4, 5):
            Color.__init__(color, *value)
        else:
            raise ValueError("expected red, green and blue, and then perhaps opacity and blending")
        return color._node

    return Codec(load, store)


class GDObject(_Value):
    """A Geometry Dash object, with the fields of the site's `GDObjectOpt`. By default it is upright and white.

    A colour can be given as a `Color`, or as a tuple or mapping of its arguments.
    """

    __slots__ = ()
    _shown = ("id", "x", "y")

    id = Field(_at.id, doc="Geometry Dash's object id, which selects the sprite.")
    x = Field(_at.x, doc="Units from the left, as a 32-bit float. A block is 30 units wide.")
    y = Field(_at.y, doc="Units from the bottom, as a 32-bit float.")
    x_scale_exp = Field(_at.x_scale_exp, doc="The x axis is 2 ** (x_scale_exp / 12) long.")
    x_angle = Field(_at.x_angle, doc="The direction of the x axis, anticlockwise in steps of 5 degrees.")
    y_scale_exp = Field(_at.y_scale_exp, doc="The y axis is 2 ** (y_scale_exp / 12) long.")
    y_angle = Field(_at.y_angle, doc="The direction of the y axis, in steps of 5 degrees. Upright is 18.")
    z_layer = Field(_at.z_layer, doc="The layer, from 0 at the back to 8 at the front.")
    z_order = Field(_at.z_order, doc="The order within the layer, from -50 at the back to 50.")
    main_color = Field(_at.main_color, _color_codec("main_color"), doc="The colour of the main sprite.")
    detail_color = Field(
        _at.detail_color, _color_codec("detail_color"), doc="The colour of the detail sprite."
    )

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
        self._node = tree.node(GdplaceObject)
        self.id, self.x, self.y, self.z_layer, self.z_order = id, x, y, z_layer, z_order
        self.x_scale_exp, self.x_angle = x_scale_exp, x_angle
        self.y_scale_exp, self.y_angle = y_scale_exp, y_angle
        self.main_color, self.detail_color = main_color, detail_color

    @property
    def ix(self) -> float:
        """The x component of the object's x axis. `ix`, `iy`, `jx` and `jy` are its transformation matrix."""
        return scale(self.x_scale_exp) * math.cos(radians(self.x_angle))

    @property
    def iy(self) -> float:
        """The y component of the object's x axis."""
        return scale(self.x_scale_exp) * math.sin(radians(self.x_angle))

    @property
    def jx(self) -> float:
        """The x component of the object's y axis."""
        return scale(self.y_scale_exp) * math.cos(radians(self.y_angle))

    @property
    def jy(self) -> float:
        """The y component of the object's y axis."""
        return scale(self.y_scale_exp) * math.sin(radians(self.y_angle))

    position = Field(together(_at.x, _at.y), VEC2, doc="The object's centre, `x` and `y`, as a point.")

    @property
    def raw(self) -> Any:
        """A snapshot as the stock Kaitai parser reads it."""
        return tree.parse(GdplaceObject, self.to_bytes(), stock=True)

    def __eq__(self, other: object) -> bool:
        """Objects with the same stored bytes are equal too, because storing rounds `x` and `y`."""
        return isinstance(other, GDObject) and (self.to_bytes() == other.to_bytes() or super().__eq__(other))

    def to_dict(self) -> dict[str, Any]:
        """The stored fields and the matrix."""
        values = View.to_dict(self._of(_copy(self._node)))
        del values["position"]
        return values

    def to_bytes(self) -> bytes:
        """The 26 bytes that `ksy/gdplace/gdplace_object.ksy` describes."""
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
    """Returns the base 126 text that a placement stores for an object."""
    return _base126.encode(require_type(obj, GDObject).to_bytes())
