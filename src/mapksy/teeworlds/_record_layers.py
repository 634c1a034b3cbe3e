"""Quad and sound layers, which hold a list of records."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from mapksy._core.field_paths import path
from mapksy._core.fields import Field
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import as_records
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._layers import REFERENCE, Layer, LayerKind, layer_body

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


_Type = TeeworldsLayer.LayerType
_quads = path(TeeworldsLayer.QuadLayer, layer_body)
_sounds = path(TeeworldsLayer.SoundLayer, layer_body)


class RecordLayer(Layer):
    """The base class of quad and sound layers, which hold a list of records."""

    __slots__ = ()

    def _record(self) -> type[AnyNode]:
        raise NotImplementedError

    @property
    def _block_field(self) -> str:
        return f"{self._array_name}_block"

    def _count(self) -> int:
        return max(int(getattr(self._node.body, f"num_{self._array_name}")), 0)

    def _set_count(self, count: int) -> None:
        setattr(self._node.body, f"num_{self._array_name}", count)
        self._clear_zone_cache()

    def _records(self) -> NDArray[Any]:
        return self._array(self._block_field, dtype(self._record()), self._count())

    def _set_records(self, value: Any) -> None:
        records = as_records(value, self._record(), 1, self._array_name)
        if len(records):
            self._put_array(self._block_field, records)
        elif self._count() or not self._loaded:
            self._put_spare_record()
        self._set_count(len(records))

    def _put_spare_record(self) -> None:
        """DDNet long refused a block of no bytes, so its editor gives an empty layer one unused record."""
        self._put(self._block_field, bytes(dtype(self._record()).itemsize))

    def _remove(self, indices: list[int]) -> None:
        import numpy as np

        if min(indices) and min(indices) + len(indices) == self._count():
            self._set_end(min(indices), self._records()[:0])
        else:
            self._set_records(np.delete(self._records(), indices))

    def _set_end(self, start: int, records: NDArray[Any]) -> None:
        """Keeps the first `start` records and adds more. On average the time does not depend on `start`."""
        if not start:
            return self._set_records(records)
        self._put_end(self._block_field, self._records().itemsize * start, records)
        self._set_count(start + len(records))

    def _adapt_to(self, loaded: LoadedFile) -> None:
        if self._loaded is not loaded and not self._count():
            self._put_spare_record()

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
    """A list of quads: four-cornered shapes with a texture and a colour at each corner."""

    __slots__ = ()
    _array_name = "quads"
    _pointers: ClassVar = {Kind.image: "image"}
    image = Field(_quads.image, REFERENCE, doc="The index of the texture in `Map.images`, or None.")

    def __init__(self, name: str = "", quads: Any = (), *, image: int | None = None) -> None:
        self._begin(_Type.quads, blank(TeeworldsLayer.QuadLayer), name)
        self.quads, self.image = quads, image

    def _record(self) -> type[AnyNode]:
        return TeeworldsLayer.Quad

    @property
    def kind(self) -> LayerKind:
        """Always `quads`."""
        return LayerKind.QUADS

    quads = Field(
        RecordLayer._records,
        write=RecordLayer._set_records,
        doc="The quads as a writable array of records, with points in 1/1024 world units. Assign to it to remove some.",
    )

    def add_quad(self, quad: np.void) -> None:
        """Adds a copy of a quad, from `make_quad` or from a layer, in front of the others."""
        self._set_end(self._count(), as_records([quad], TeeworldsLayer.Quad, 1, "quad"))


class SoundLayer(RecordLayer):
    """The places where one sound is heard. Only DDNet has sound layers."""

    __slots__ = ()
    _array_name = "sources"
    _pointers: ClassVar = {Kind.sound: "sound"}
    sound = Field(_sounds.sound, REFERENCE, doc="The index of the sound in `Map.sounds`, or None.")

    def __init__(self, name: str = "", sources: Any = (), *, sound: int | None = None) -> None:
        self._begin(_Type.sounds, blank(TeeworldsLayer.SoundLayer), name)
        self.sources, self.sound = sources, sound

    def _record(self) -> type[AnyNode]:
        return TeeworldsLayer.OldSource if self._node.type == _Type.old_sounds else TeeworldsLayer.Source

    @property
    def kind(self) -> LayerKind:
        """Always `sounds`."""
        return LayerKind.SOUNDS

    sources = Field(
        RecordLayer._records,
        write=RecordLayer._set_records,
        doc="The places as a writable array of records. In DDNet's first sound layers they have a radius and no shape.",
    )
