"""Groups and their layers."""

from __future__ import annotations

from collections.abc import Iterable, MutableSequence, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar

from mapksy._core.views import FLAG, Codec, Field, Vec2
from mapksy._errors import WriteError
from mapksy._kaitai.tree import Node, dtype, node
from mapksy.generated.teeworlds.teeworlds_common import TeeworldsCommon
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._items import NAME, SLOTS, Item, grid_field, new_item, upgrade
from mapksy.teeworlds._views import REFERENCE, ItemView, LateField, as_bytes, as_fixed, as_records, item_list

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_TYPES = TeeworldsLayer.LayerType
_TUPLE = Codec(tuple, tuple)
_PAIR = Codec(Vec2._make, tuple)


class LayerKind(StrEnum):
    TILES = "tiles"
    GAME = "game"
    FRONT = "front"
    TELE = "tele"
    SPEEDUP = "speedup"
    SWITCH = "switch"
    TUNE = "tune"
    QUADS = "quads"
    SOUNDS = "sounds"
    UNKNOWN = "unknown"


_TILES: dict[LayerKind, Any] = dict.fromkeys(
    (LayerKind.TILES, LayerKind.GAME, LayerKind.FRONT), TeeworldsLayer.Tile
)
_TILES |= dict.fromkeys((LayerKind.TELE, LayerKind.TUNE), TeeworldsLayer.NumberedTile)
_TILES |= {LayerKind.SPEEDUP: TeeworldsLayer.SpeedupTile, LayerKind.SWITCH: TeeworldsLayer.SwitchTile}


class Layer(ItemView):
    """The base of the kinds of layer. One of a type that mapksy does not know is just this, and is kept as it is."""

    __slots__ = ()
    _shown: ClassVar[tuple[str, ...]] = ("kind", "name")
    _name = LateField[str]("fields.name", default="", codec=NAME)

    def _start(self, layer_type: Any, body: Node, name: str) -> None:
        body.unknown_tail, body.name = b"", NAME.store(name)
        self._node = new_item(node(TeeworldsLayer, reserved=0, type=layer_type, flags=0, body=body))

    @property
    def kind(self) -> LayerKind:
        return LayerKind.UNKNOWN

    @property
    def name(self) -> str:
        """At most 11 bytes of UTF-8. Old layers have none."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        if self.kind == LayerKind.UNKNOWN:
            raise WriteError("a layer of an unknown type cannot be edited", "name")
        self._name = name

    @property
    def is_detail(self) -> bool:
        """Whether it is drawn only in high detail."""
        return bool(self._node.content.flags & 1)

    @is_detail.setter
    def is_detail(self, value: bool) -> None:
        self._node.content.flags = self._node.content.flags & ~1 | bool(value)

    def _label(self) -> str:
        return f"the {self.kind} layer {self.name!r}"


class TileLayer(Layer):
    """A grid of tiles: scenery, the game layer or one of DDNet's physics layers."""

    __slots__ = ()
    _shown = ("kind", "name", "width", "height")
    _unlisted = ("indices",)
    image = Field[int | None]("fields.image", codec=REFERENCE, doc="A position in `Map.images`.")
    color = Field[tuple[int, int, int, int]](*(f"fields.color.{one}" for one in "rgba"), codec=_TUPLE)
    color_envelope = Field[int | None](
        "fields.color_envelope", codec=REFERENCE, doc="A position in `Map.envelopes`."
    )
    color_offset = Field[int]("fields.color_offset", doc="Milliseconds.")

    def __init__(
        self, name: str, width: int, height: int, *, kind: LayerKind | str = "tiles", image: int | None = None
    ) -> None:
        if kind not in _TILES:
            raise WriteError(f"{kind!r} is not one of {', '.join(_TILES)}", "kind")
        body = node(TeeworldsLayer.TileLayer, version=3, width=0, height=0, tiles_block=0, image=-1)
        body.flags, body.color_envelope, body.color_offset = TeeworldsLayer.TileKind[str(kind)], -1, 0
        body.color = node(TeeworldsCommon.Color, r=255, g=255, b=255, a=255)
        if f"{kind}_block" in SLOTS:
            body.__dict__.update(dict.fromkeys(SLOTS, -1) | {f"{kind}_block": 0})
        self._start(_TYPES.tiles, body, name)
        self.image = image
        self.resize(width, height)

    @property
    def kind(self) -> LayerKind:
        return LayerKind(self._node.fields.kind.name)

    @property
    def width(self) -> int:
        width: int = self._node.fields.width
        return width

    @property
    def height(self) -> int:
        height: int = self._node.fields.height
        return height

    @property
    def tiles(self) -> NDArray[Any]:
        """A writable array of records, `[y, x]`. Assigning one of another shape resizes the layer."""
        if self.width < 0 or self.height < 0:
            raise self._fault(f"its size is {self.width} by {self.height}", "width")
        count = self.width * self.height
        tiles = self._array(grid_field(self._node.fields), _TILES[self.kind], count)
        return tiles.reshape((self.height, self.width) if count else (0, 0))

    @tiles.setter
    def tiles(self, value: NDArray[Any]) -> None:
        tiles, fields = as_records(value, _TILES[self.kind], 2, "tiles"), self._node.fields
        if not tiles.size:
            raise WriteError("a layer needs at least one tile", "tiles")
        self._put(grid_field(fields), tiles.tobytes())
        if grid_field(fields) != "tiles_block" and tiles.shape != (self.height, self.width):
            self._put("tiles_block", bytes(tiles.size * dtype(TeeworldsLayer.Tile).itemsize))
        fields.height, fields.width = tiles.shape

    @property
    def indices(self) -> NDArray[np.uint8]:
        """A writable view of each tile's type, `[y, x]`. Assigning another shape also resizes the layer."""
        return self.tiles["index"]

    @indices.setter
    def indices(self, value: ArrayLike) -> None:
        indices = as_bytes(value, "indices")
        if indices.ndim != 2:
            raise WriteError(f"expected rows and columns, not the shape {indices.shape}", "indices")
        if indices.shape != (self.height, self.width):
            self.resize(indices.shape[1], indices.shape[0])
        self.indices[:] = indices

    def resize(self, width: int, height: int) -> None:
        """Cuts tiles off at the right and the bottom, or adds empty ones there."""
        import numpy as np

        most = np.iinfo(np.int32).max // dtype(_TILES[self.kind]).itemsize
        if not all(isinstance(side, int | np.integer) and side > 0 for side in (width, height)):
            raise WriteError(f"a layer cannot be {width!r} by {height!r} tiles", "width")
        if int(width) * int(height) > most:
            raise WriteError(
                f"{width} by {height} tiles are more than the {most:,} that a block holds", "width"
            )
        tiles, kept = np.zeros((height, width), dtype(_TILES[self.kind])), self.tiles[:height, :width]
        tiles[: kept.shape[0], : kept.shape[1]] = kept
        self.tiles = tiles


class QuadLayer(Layer):
    """Four-cornered shapes."""

    __slots__ = ()
    image = Field[int | None]("fields.image", codec=REFERENCE, doc="A position in `Map.images`.")

    def __init__(self, name: str = "", quads: Any = (), *, image: int | None = None) -> None:
        body = node(TeeworldsLayer.QuadLayer, version=2, num_quads=0, quads_block=0, image=-1)
        self._start(_TYPES.quads, body, name)
        self.quads, self.image = quads, image

    @property
    def kind(self) -> LayerKind:
        return LayerKind.QUADS

    @property
    def quads(self) -> NDArray[Any]:
        """A writable array of records, with points in 1/1024 world units. Assign to it to add or remove some."""
        return self._array("quads_block", TeeworldsLayer.Quad, self._node.fields.num_quads)

    @quads.setter
    def quads(self, value: Any) -> None:
        quads = as_records(value, TeeworldsLayer.Quad, 1, "quads")
        if len(quads) or self._node.fields.num_quads or not self._node.head:
            self._put("quads_block", quads.tobytes())
        self._node.fields.num_quads = len(quads)


def make_quad(
    corners: ArrayLike,
    *,
    pivot: Sequence[float] | None = None,
    color: ArrayLike = (255, 255, 255, 255),
    index: int = 0,
    envelope: int | None = None,
    time_offset: float = 0.0,
) -> np.void:
    """A record for `QuadLayer.quads`, from world units and seconds.

    `corners` are top left, top right, bottom left and bottom right; or just top left and bottom right. `color`
    is one RGBA colour or four. `index` is the zone index, and `envelope` a position in `Map.envelopes`.
    """
    import numpy as np

    points, colors = as_fixed(corners, "corners"), as_bytes(color, "color")
    if points.shape == (2, 2):
        points = np.array([(x, y) for y in points[:, 1] for x in points[:, 0]])
    centre = np.rint(points.mean(axis=0)) if pivot is None and points.ndim else as_fixed(pivot, "pivot")
    for field, array, shapes in (
        ("corners", points, [(4, 2)]),
        ("pivot", centre, [(2,)]),
        ("color", colors, [(4,), (4, 4)]),
    ):
        if array.shape not in shapes:
            raise WriteError(f"expected the shape {shapes[0]}, not {array.shape}", field)
    quad = np.zeros(1, dtype(TeeworldsLayer.Quad))
    for axis, name in enumerate("xy"):
        quad["corners"][name], quad["pivot"][name] = points[:, axis], centre[axis]
        quad["texture"][name] = [(corner >> axis & 1) * 1024 for corner in range(4)]
    for channel, name in enumerate("rgba"):
        quad["colors"][name] = colors[..., channel]
    quad["position_envelope"] = -1 if envelope is None else as_fixed(envelope, "envelope", 1)
    quad["position_offset"] = as_fixed(time_offset, "time_offset", 1000)
    quad["color_envelope"], quad["color_offset"] = -1, as_fixed(index, "index", 1)
    record: np.void = quad[0]
    return record


class SoundLayer(Layer):
    """Places where one sound is heard. DDNet only."""

    __slots__ = ()
    sound = Field[int | None]("fields.sound", codec=REFERENCE, doc="A position in `Map.sounds`.")

    def __init__(self, name: str = "", sources: Any = (), *, sound: int | None = None) -> None:
        body = node(TeeworldsLayer.SoundLayer, version=2, num_sources=0, sources_block=0, sound=-1)
        self._start(_TYPES.sounds, body, name)
        self.sources, self.sound = sources, sound

    @property
    def kind(self) -> LayerKind:
        return LayerKind.SOUNDS

    def _source_type(self) -> Any:
        return TeeworldsLayer.OldSource if self._node.fields.is_old else TeeworldsLayer.Source

    @property
    def sources(self) -> NDArray[Any]:
        """A writable array of records. Those of DDNet's first sound layers have a radius instead of a shape."""
        return self._array("sources_block", self._source_type(), self._node.fields.num_sources)

    @sources.setter
    def sources(self, value: Any) -> None:
        sources = as_records(value, self._source_type(), 1, "sources")
        self._put("sources_block", sources.tobytes())
        self._node.fields.num_sources = len(sources)


_CLASSES: dict[type, type[Layer]] = {
    TeeworldsLayer.TileLayer: TileLayer,
    TeeworldsLayer.QuadLayer: QuadLayer,
    TeeworldsLayer.SoundLayer: SoundLayer,
}


def view_layer(item: Item) -> Layer:
    return _CLASSES.get(type(item.fields), Layer)._of(item)


class Group(ItemView):
    """Layers that scroll together."""

    __slots__ = ()
    _shown = ("name", "layers")
    name = LateField[str]("content.name", default="", codec=NAME, doc="At most 11 bytes of UTF-8.")
    offset = Field[Vec2]("content.offset_x", "content.offset_y", codec=_PAIR, doc="Whole world units.")
    parallax = Field[Vec2]("content.parallax_x", "content.parallax_y", codec=_PAIR, doc="Whole percent.")
    clipping = LateField[bool](
        "content.clip.is_used", default=False, codec=FLAG, doc="Whether `clip` applies."
    )
    clip = LateField[tuple[int, int, int, int]](
        *(f"content.clip.{name}" for name in ("x", "y", "width", "height")),
        default=(0, 0, 0, 0),
        codec=_TUPLE,
        doc="Left, top, width and height, in whole world units.",
    )

    def __init__(
        self,
        name: str = "",
        layers: Iterable[Layer] = (),
        *,
        parallax: Sequence[int] = (100, 100),
        clipping: bool = False,
    ) -> None:
        content = node(TeeworldsItems.Group, version=3, first=0, count=0, offset_x=0, offset_y=0)
        upgrade(content)
        self._node = Item(content)
        self.name, self.layers, self.parallax, self.clipping = name, layers, parallax, clipping

    @property
    def layers(self) -> MutableSequence[Layer]:
        """From back to front."""
        return item_list(self._node.layers, view_layer, Layer)

    @layers.setter
    def layers(self, layers: Iterable[Layer]) -> None:
        self.layers[:] = layers
