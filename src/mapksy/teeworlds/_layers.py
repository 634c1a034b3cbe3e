"""What all layers share, and tile layers."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from mapksy._core.codecs import Codec
from mapksy._core.field_paths import path, together
from mapksy._core.fields import Field
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import bits, since
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import as_bytes, as_records, window
from mapksy.teeworlds._data_blocks import BlockBuffer, expand_runs, widen
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._item_nodes import Kind, grid_field, reread, slot_of
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._references import ReferenceTargets, ResourceLists
from mapksy.teeworlds._text import NAME

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class LayerKind(StrEnum):
    """What a layer holds. `TILES` is scenery or a zone, and `GAME` to `TUNE` are the physics layers."""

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


_Tiles = TeeworldsLayer.TileLayer
_Type, _TileKind = TeeworldsLayer.LayerType, TeeworldsLayer.TileKind
RECORDS: dict[str, type[AnyNode]] = {
    "tele": TeeworldsLayer.NumberedTile,
    "speedup": TeeworldsLayer.SpeedupTile,
    "switch": TeeworldsLayer.SwitchTile,
    "tune": TeeworldsLayer.NumberedTile,
}
_GRIDS = {
    kind: (LayerKind(kind.name), slot_of(kind), RECORDS.get(kind.name, TeeworldsLayer.Tile))
    for kind in _TileKind
}
_DETAIL = bits(TeeworldsLayer, "is_detail")
_RUNS = since(_Tiles, "has_runs")

REFERENCE = Codec[int, int | None, int | None](
    lambda number: None if number < 0 else number,
    lambda number: -1 if number is None else operator.index(number),
)
_COLOR = Codec[tuple[int, ...], tuple[int, ...], Sequence[int]](
    tuple, lambda color: tuple(as_bytes(color, "color", (4,)).tolist())
)
layer_body = operator.attrgetter("_node.body")
_tiles = path(_Tiles, layer_body)
_quads = path(TeeworldsLayer.QuadLayer, layer_body)


class GroupOrLayer(Item):
    """The base class of groups and layers. `_resources` belongs to the map that holds it, or is None."""

    __slots__ = ()
    _resources: ResourceLists | None

    def _clear_zone_cache(self) -> None:
        if self._resources:
            self._resources.zone_cache.clear()


class Layer(GroupOrLayer):
    """The base class of all layers. A layer of an unknown type has this class, and is saved unchanged."""

    __slots__ = ("_targets",)
    _shown: ClassVar[tuple[str, ...]] = ("kind", "name")
    _pointers: ClassVar[dict[Kind, str]] = {}
    """The fields that refer to an image, an envelope or a sound."""
    _node: TeeworldsLayer
    _targets: ReferenceTargets

    def _begin(self, layer_type: TeeworldsLayer.LayerType, body: AnyNode, name: str) -> None:
        self._start(reread(blank(TeeworldsLayer, type=layer_type, body=body)))
        self.name = name

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_targets": self._reference_targets()}

    def _reference_targets(self) -> ReferenceTargets:
        if self._resources:
            return self._resources.targets(self)
        return self._targets if hasattr(self, "_targets") else ReferenceTargets()

    def _upgrade(self) -> None:
        if self.kind == LayerKind.UNKNOWN:
            raise WriteError("a layer of an unknown type cannot be edited")
        super()._upgrade()

    @property
    def kind(self) -> LayerKind:
        """What the layer holds."""
        return LayerKind.UNKNOWN

    name = Field(
        _quads.name,
        NAME,
        default="",
        prepare=_upgrade,
        then=GroupOrLayer._clear_zone_cache,
        doc='The name, of at most 11 bytes of UTF-8. It is "" in old layers.',
    )

    def _set_detail(self, value: bool) -> None:
        self._node.flags = _DETAIL.store(self._node.flags, bool(value))

    is_detail: Field[bool, bool] = Field(
        lambda layer: bool(_DETAIL.read(layer._node.flags)),
        write=_set_detail,
        doc="Whether clients draw the layer only with high detail turned on.",
    )

    def _label(self) -> str:
        return f"the {self.kind} layer {self.name!r}"

    def _numbers(self, kind: Kind) -> list[int]:
        return [getattr(self._node.body, self._pointers[kind])] if kind in self._pointers else []

    def _set_numbers(self, kind: Kind, numbers: list[int]) -> None:
        for number in numbers:
            setattr(self._node.body, self._pointers[kind], number)


class TileLayer(Layer):
    """A grid of tiles: scenery, a zone, the game layer or one of DDNet's physics layers."""

    __slots__ = ()
    _shown = ("kind", "name", "width", "height")
    _array_name = "tiles"
    _unlisted = ("indices",)
    _pointers: ClassVar = {Kind.image: "image", Kind.envelope: "color_envelope"}
    _fields: _Tiles = property(layer_body)  # type: ignore[assignment]
    image = Field(_tiles.image, REFERENCE, doc="The index of the texture in `Map.images`, or None.")
    color = Field(
        together(_tiles.color.r, _tiles.color.g, _tiles.color.b, _tiles.color.a),
        _COLOR,
        doc="The tint: red, green, blue and alpha from 0 to 255.",
    )
    color_envelope = Field(
        _tiles.color_envelope,
        REFERENCE,
        doc="The index of the colour animation in `Map.envelopes`, or None.",
    )
    color_offset = Field(
        _tiles.color_offset, doc="Milliseconds that are added to the time of `color_envelope`."
    )

    def __init__(
        self, name: str, width: int, height: int, *, kind: LayerKind | str = "tiles", image: int | None = None
    ) -> None:
        if kind not in _TileKind.__members__:
            raise WriteError(f"{kind!r} is not one of {', '.join(_TileKind.__members__)}", "kind")
        body = blank(_Tiles, flags=_TileKind[kind])
        if (slot := slot_of(_TileKind[kind])) != "tiles_block":
            vars(body).update({slot_of(one): -1 for one in _TileKind} | {slot: 0})
        self._begin(_Type.tiles, body, name)
        self.image = image
        self.resize(width, height)

    @property
    def kind(self) -> LayerKind:
        """`tiles`, `game`, `front`, `tele`, `speedup`, `switch` or `tune`."""
        return _GRIDS[self._fields.kind][0]

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._fields.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._fields.height

    def _get_tiles(self) -> NDArray[Any]:
        _, field, record = _GRIDS[self._fields.kind]
        if self.width < 0 or self.height < 0:
            raise self._fault(f"its size is {self.width} by {self.height}", "width")
        return self._array(field, dtype(record), self.height, self.width)

    def _set_tiles(self, value: NDArray[Any]) -> None:
        fields = self._fields
        _, field, record = _GRIDS[fields.kind]
        tiles = as_records(value, record, 2, "tiles")
        if not tiles.size:
            raise WriteError("a layer needs at least one tile")
        self._clear_zone_cache()
        self._put_array(field, tiles).has_runs = fields.has_runs
        if field != "tiles_block" and tiles.shape != (self.height, self.width):
            self._put("tiles_block", bytes(tiles.size * dtype(TeeworldsLayer.Tile).itemsize))
        fields.height, fields.width = tiles.shape

    def _get_indices(self) -> NDArray[np.uint8]:
        return self._get_tiles()["index"]

    def _set_indices(self, value: ArrayLike) -> None:
        indices = as_bytes(value, "indices")
        if indices.ndim != 2:
            raise WriteError(f"expected rows and columns, not the shape {indices.shape}")
        if indices.shape != (self.height, self.width):
            self.resize(indices.shape[1], indices.shape[0])
        self.indices[:] = indices

    tiles = Field(
        _get_tiles,
        write=_set_tiles,
        doc="The tiles as a writable array of records, `[y, x]`. Assigning another shape resizes the layer.",
    )
    indices = Field(
        _get_indices,
        write=_set_indices,
        doc="Each tile's index as a writable array, `[y, x]`. 0 is empty. Assigning another shape resizes the layer.",
    )

    def resize(self, width: int, height: int) -> None:
        """Changes the size of this layer only, by cutting or adding empty tiles at the right and the bottom."""
        if not all(hasattr(side, "__index__") and side > 0 for side in (width, height)):
            raise WriteError(f"a layer cannot be {width!r} by {height!r} tiles", "width")
        self.tiles = window(self.tiles, 0, 0, int(width), int(height))

    def _stored_buffer(self, field: str) -> BlockBuffer | None:
        buffer, fields = super()._stored_buffer(field), self._fields
        _, grid, record = _GRIDS[fields.kind]
        if buffer and fields.has_runs:
            buffer.decode, buffer.has_runs = partial(expand_runs, fields.num_tiles), True
        elif buffer and field == grid != "tiles_block" and fields.has_old_tiles:
            switches = (TeeworldsLayer.NumberedTile, TeeworldsLayer.OldSwitchTile)
            fitting = (one for one in switches if dtype(one).itemsize == fields.len_switch_tile)
            buffer.decode = partial(
                widen, next(fitting, TeeworldsLayer.OldSpeedupTile), record, fields.num_tiles
            )
        else:
            return buffer
        buffer.size = fields.num_tiles * dtype(record).itemsize
        return buffer

    def _adapt_to(self, loaded: LoadedFile) -> None:
        """Teeworlds 0.6 cannot read run-length encoded tiles, so only a map that has them gets more."""
        if self._loaded is not loaded:
            has_runs = {version >= _RUNS for version in loaded.versions.get(_Tiles, ())}
            self._set_runs(has_runs == {True} or (True in has_runs and self._fields.has_runs))

    def _set_runs(self, has_runs: bool) -> None:
        """Only plain and game layers can have runs."""
        has_runs &= grid_field(self._fields) == "tiles_block"
        if has_runs != self._fields.has_runs:
            buffer = self._put_array("tiles_block", self.tiles)
            buffer.renew()
            buffer.has_runs = has_runs
        if has_runs or self._fields.version >= _RUNS:
            self._set_version(_RUNS - (not has_runs))
