"""The kinds of layer."""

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

_REFERENCE = Codec[int, int | None, int | None](
    lambda number: None if number < 0 else number,
    lambda number: -1 if number is None else operator.index(number),
)
_COLOR = Codec[tuple[int, ...], tuple[int, ...], Sequence[int]](
    tuple, lambda color: tuple(as_bytes(color, "color", (4,)).tolist())
)
_body = operator.attrgetter("_node.body")
_tiles = path(_Tiles, _body)
_quads = path(TeeworldsLayer.QuadLayer, _body)
_sounds = path(TeeworldsLayer.SoundLayer, _body)


class GroupOrLayer(Item):
    """A group or a layer. `_shelf` is that of the map that it is in."""

    __slots__ = ()
    _resources: ResourceLists | None

    def _clear_zone_cache(self) -> None:
        if self._resources:
            self._resources.zone_cache.clear()


class Layer(GroupOrLayer):
    """The base of the kinds of layer. One of a type that mapksy does not know is just this, and is kept as it is."""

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
        return LayerKind.UNKNOWN

    name = Field(
        _quads.name,
        NAME,
        default="",
        prepare=_upgrade,
        then=GroupOrLayer._clear_zone_cache,
        doc="At most 11 bytes of UTF-8. Old layers have none.",
    )

    @property
    def is_detail(self) -> bool:
        """Whether it is drawn only in high detail."""
        return bool(_DETAIL.read(self._node.flags))

    @is_detail.setter
    def is_detail(self, value: bool) -> None:
        self._node.flags = _DETAIL.store(self._node.flags, bool(value))

    def _label(self) -> str:
        return f"the {self.kind} layer {self.name!r}"

    def _numbers(self, kind: Kind) -> list[int]:
        return [getattr(self._node.body, self._pointers[kind])] if kind in self._pointers else []

    def _set_numbers(self, kind: Kind, numbers: list[int]) -> None:
        for number in numbers:
            setattr(self._node.body, self._pointers[kind], number)


class TileLayer(Layer):
    """A grid of tiles: scenery, the game layer or one of DDNet's physics layers."""

    __slots__ = ()
    _shown = ("kind", "name", "width", "height")
    _unlisted = ("indices",)
    _pointers: ClassVar = {Kind.image: "image", Kind.envelope: "color_envelope"}
    _fields: _Tiles = property(_body)  # type: ignore[assignment]
    image = Field(_tiles.image, _REFERENCE, doc="A position in `Map.images`.")
    color = Field(together(_tiles.color.r, _tiles.color.g, _tiles.color.b, _tiles.color.a), _COLOR)
    color_envelope = Field(_tiles.color_envelope, _REFERENCE, doc="A position in `Map.envelopes`.")
    color_offset = Field(_tiles.color_offset, doc="Milliseconds.")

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
        return _GRIDS[self._fields.kind][0]

    @property
    def width(self) -> int:
        return self._fields.width

    @property
    def height(self) -> int:
        return self._fields.height

    @property
    def tiles(self) -> NDArray[Any]:
        """A writable array of records, `[y, x]`. Assigning one of another shape resizes the layer."""
        fields = self._fields
        (_, field, record), width, height = _GRIDS[fields.kind], fields.width, fields.height
        if width < 0 or height < 0:
            raise self._fault(f"its size is {width} by {height}", "width")
        return self._array(field, record, width * height).reshape(
            (height, width) if width * height else (0, 0)
        )

    @tiles.setter
    def tiles(self, value: NDArray[Any]) -> None:
        fields = self._fields
        _, field, record = _GRIDS[fields.kind]
        tiles = as_records(value, record, 2, "tiles")
        if not tiles.size:
            raise WriteError("a layer needs at least one tile")
        self._put(field, tiles.tobytes()).has_runs = fields.has_runs
        if field != "tiles_block" and tiles.shape != (self.height, self.width):
            self._put("tiles_block", bytes(tiles.size * dtype(TeeworldsLayer.Tile).itemsize))
        fields.height, fields.width = tiles.shape
        self._clear_zone_cache()

    @property
    def indices(self) -> NDArray[np.uint8]:
        """A writable view of each tile's type, `[y, x]`. Assigning another shape also resizes the layer."""
        return self.tiles["index"]

    @indices.setter
    def indices(self, value: ArrayLike) -> None:
        indices = as_bytes(value, "indices")
        if indices.ndim != 2:
            raise WriteError(f"expected rows and columns, not the shape {indices.shape}")
        if indices.shape != (self.height, self.width):
            self.resize(indices.shape[1], indices.shape[0])
        self.indices[:] = indices

    def resize(self, width: int, height: int) -> None:
        """Cuts tiles off at the right and the bottom, or adds empty ones there."""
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

    def _takes_runs(self, loaded: LoadedFile) -> bool:
        """Teeworlds 0.6 cannot read runs, so a map gets them only if it had them."""
        has_runs = {version >= _RUNS for version in loaded.versions.get(_Tiles, ())}
        return has_runs == {True} or (True in has_runs and self._fields.has_runs)

    def _adapt_to(self, loaded: LoadedFile) -> None:
        if self._loaded is not loaded:
            self._set_runs(self._takes_runs(loaded))

    def _set_runs(self, has_runs: bool) -> None:
        """Only plain and game layers can have runs."""
        has_runs &= grid_field(self._fields) == "tiles_block"
        if has_runs != self._fields.has_runs:
            data = self.tiles.tobytes()
            buffer = self._put("tiles_block", data)
            buffer.renew()
            buffer.has_runs = has_runs
        if has_runs or self._fields.version >= _RUNS:
            self._set_version(_RUNS - (not has_runs))


class RecordLayer(Layer):
    """A layer of quads or sound sources, which the spec calls `_noun`."""

    __slots__ = ()
    _noun: ClassVar[str]

    def _record(self) -> type[AnyNode]:
        raise NotImplementedError

    def _count(self) -> int:
        return max(int(getattr(self._node.body, f"num_{self._noun}")), 0)

    def _records(self) -> NDArray[Any]:
        return self._array(f"{self._noun}_block", self._record(), self._count())

    def _set_records(self, value: Any) -> None:
        """Like DDNet's editor, it gives an empty layer a spare record: the game long refused a block of no bytes."""
        records = as_records(value, self._record(), 1, self._noun)
        if len(records) or self._count() or not self._loaded:
            self._put(f"{self._noun}_block", records.tobytes() or bytes(records.itemsize))
        setattr(self._node.body, f"num_{self._noun}", len(records))

    def _append(self, record: np.void) -> None:
        used = self._records().nbytes
        buffer = self._buffer(f"{self._noun}_block") if used else self._put(f"{self._noun}_block", b"")
        assert buffer
        buffer.put_at(used, record.tobytes())
        setattr(self._node.body, f"num_{self._noun}", self._count() + 1)

    def _adapt_to(self, loaded: LoadedFile) -> None:
        if self._loaded is not loaded and not self._count():
            self._put(f"{self._noun}_block", bytes(dtype(self._record()).itemsize))

    def _columns(self) -> list[str]:
        return [name for name in self._record()._ksy.fields if name.endswith("_envelope")]

    def _numbers(self, kind: Kind) -> list[int]:
        if kind != Kind.envelope:
            return super()._numbers(kind)
        return [number for name in self._columns() for number in self._records()[name].tolist()]

    def _set_numbers(self, kind: Kind, numbers: list[int]) -> None:
        if kind != Kind.envelope or not numbers:
            return super()._set_numbers(kind, numbers)
        for at, name in enumerate(self._columns()):
            self._records()[name] = numbers[at * self._count() :][: self._count()]


class QuadLayer(RecordLayer):
    """Four-cornered shapes."""

    __slots__ = ()
    _noun = "quads"
    _pointers: ClassVar = {Kind.image: "image"}
    image = Field(_quads.image, _REFERENCE, doc="A position in `Map.images`.")

    def __init__(self, name: str = "", quads: Any = (), *, image: int | None = None) -> None:
        self._begin(_Type.quads, blank(TeeworldsLayer.QuadLayer), name)
        self.quads, self.image = quads, image

    def _record(self) -> type[AnyNode]:
        return TeeworldsLayer.Quad

    @property
    def kind(self) -> LayerKind:
        return LayerKind.QUADS

    @property
    def quads(self) -> NDArray[Any]:
        """A writable array of records, with points in 1/1024 world units. Assign to it to add or remove some."""
        return self._records()

    @quads.setter
    def quads(self, value: Any) -> None:
        self._set_records(value)


class SoundLayer(RecordLayer):
    """Places where one sound is heard. DDNet only."""

    __slots__ = ()
    _noun = "sources"
    _pointers: ClassVar = {Kind.sound: "sound"}
    sound = Field(_sounds.sound, _REFERENCE, doc="A position in `Map.sounds`.")

    def __init__(self, name: str = "", sources: Any = (), *, sound: int | None = None) -> None:
        self._begin(_Type.sounds, blank(TeeworldsLayer.SoundLayer), name)
        self.sources, self.sound = sources, sound

    def _record(self) -> type[AnyNode]:
        return TeeworldsLayer.OldSource if self._node.type == _Type.old_sounds else TeeworldsLayer.Source

    @property
    def kind(self) -> LayerKind:
        return LayerKind.SOUNDS

    @property
    def sources(self) -> NDArray[Any]:
        """A writable array of records. Those of DDNet's first sound layers have a radius instead of a shape."""
        return self._records()

    @sources.setter
    def sources(self, value: Any) -> None:
        self._set_records(value)


LAYERS: dict[type, type[Layer]] = {
    _Tiles: TileLayer,
    TeeworldsLayer.QuadLayer: QuadLayer,
    TeeworldsLayer.SoundLayer: SoundLayer,
    bytes: Layer,
}
"""The model for each class of a layer's body."""
