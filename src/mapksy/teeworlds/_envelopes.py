"""Envelopes, which are animations, and the table in which a file stores their points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._core.codecs import FLAG, named
from mapksy._core.field_paths import path
from mapksy._core.fields import Field
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.spec_constants import since
from mapksy._kaitai.tree import dtype
from mapksy._work import Unit
from mapksy.generated.teeworlds.enums import Curve, EnvelopeKind
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.teeworlds._arrays import as_fixed, as_records
from mapksy.teeworlds._data_blocks import BlockBuffer, recast, records
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._item_nodes import TABLES
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._text import LONG_NAME

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_WidePoint = TeeworldsEnvelope.WidePoint


class PointTable(NamedTuple):
    """The points of all envelopes. Teeworlds 0.7 stores bezier handles in "wide" points, and DDNet in a second item."""

    points: bytes
    handles: bytes
    is_wide: bool

    @classmethod
    def of(cls, loaded: LoadedFile) -> PointTable:
        points, handles = (
            loaded.file.items[at[0]].body if (at := loaded.indices(one)) else b"" for one in TABLES
        )
        return cls(points, handles, loaded.has_wide_points)

    def read(self, envelope: TeeworldsEnvelope) -> bytes:
        """Returns an envelope's points as wide points. Any that would lie outside the table are left out."""
        span = slice(max(envelope.first, 0), max(envelope.first + envelope.count, 0))
        stored = records(self.points, _WidePoint if self.is_wide else TeeworldsEnvelope.Point)
        points, handles = recast(stored[span], _WidePoint), records(self.handles, TeeworldsEnvelope.Handles)
        if not self.is_wide and len(handles) == len(stored):
            points["handles"] = handles[span]
        return points.tobytes()

    def with_points(self, data: bytes, is_wide: bool) -> PointTable:
        """Builds a table from wide points. It has a second item for handles if this table has, or if any is set."""
        if is_wide or not data:
            return PointTable(data, b"", is_wide)
        points = records(data, _WidePoint)
        handles = points["handles"].tobytes()
        is_needed = self.handles or handles.strip(b"\0")
        return PointTable(
            recast(points, TeeworldsEnvelope.Point).tobytes(), handles if is_needed else b"", False
        )


_at = path(TeeworldsEnvelope)


class Envelope(Item):
    """A looping animation: of x, y and degrees clockwise; of red, green, blue and alpha from 0 to 1; or of a volume."""

    __slots__ = ()
    _array_name = "points"
    _shown = ("kind", "name")
    _node: TeeworldsEnvelope
    kind = Field(
        _at.channels,
        named(EnvelopeKind, TeeworldsEnvelope.Channels),
        doc="What the envelope animates, or its number of channels if that is unusual.",
    )
    name = Field(
        _at.name, LONG_NAME, default="", prepare=Item._upgrade, doc="The name, of at most 31 bytes of UTF-8."
    )
    is_synchronized = Field(
        _at.is_synchronized,
        FLAG,
        default=True,
        prepare=Item._upgrade,
        doc="Whether clients use the server's clock, so that all players see the same moment.",
    )

    def __init__(self, name: str = "", kind: EnvelopeKind | str = EnvelopeKind.POSITION) -> None:
        self._start(blank(TeeworldsEnvelope))
        self.name, self.kind = name, kind

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_buffers": {"points": self._points()}}

    def _adapt_to(self, loaded: LoadedFile) -> None:
        if not loaded.has_wide_points:
            self._set_wide(False)

    def _set_wide(self, is_wide: bool) -> None:
        if is_wide != self._node.has_wide_points:
            self._set_version(since(TeeworldsEnvelope, "has_wide_points") - (not is_wide))

    def _points(self) -> BlockBuffer:
        """Returns the buffer with this envelope's points, which is copied from the table on first use."""
        if (buffer := self._buffers.get("points")) is None:
            data = PointTable.of(self._loaded).read(self._node) if self._loaded else b""
            if self._loaded:
                self._loaded.context.add_inflated(len(data), "an envelope's points", Unit.ENVELOPE)
            buffer = self._buffers["points"] = BlockBuffer()
            buffer.put(data)
        return buffer

    def _has_stored_points(self) -> bool:
        buffer = self._buffers.get("points")
        return bool(
            self._loaded
            and (not buffer or bytes(buffer.used()) == PointTable.of(self._loaded).read(self._node))
        )

    def _get_points(self) -> NDArray[Any]:
        return self._array("points", dtype(_WidePoint), self._points().end() // dtype(_WidePoint).itemsize)

    def _set_points(self, value: Any) -> None:
        self._put_array("points", as_records(value, _WidePoint, 1, "points"))

    points = Field(
        _get_points,
        write=_set_points,
        doc="A writable array of records: `time` in ms, `curve`, `values` in 1/1024 units, and bezier `handles`.",
    )

    def add_point(self, time: float, values: Sequence[float], curve: Curve | str = Curve.LINEAR) -> None:
        """Inserts a point at `time` seconds. `curve` leads to the next point, and missing values are 0."""
        import numpy as np

        point, fixed = np.zeros(1, dtype(_WidePoint)), as_fixed(values, "values")
        if fixed.ndim != 1 or len(fixed) > point["values"].size:
            raise WriteError(f"expected at most {point['values'].size} numbers, not {values!r}", "values")
        if curve not in list(Curve):
            raise WriteError(f"{curve!r} is not one of {', '.join(Curve)}", "curve")
        point["time"], point["curve"] = as_fixed(time, "time", (), unit=1000), TeeworldsEnvelope.Curve[curve]
        point["values"][0, : len(fixed)] = fixed
        points = self.points
        if len(points) and points["time"][-1] <= point["time"][0]:
            self._put_end("points", points.nbytes, point)
        else:
            self.points = np.insert(points, np.count_nonzero(points["time"] <= point["time"]), point)

    def value_at(self, time: ArrayLike, *, as_drawn: bool = False) -> NDArray[np.float64]:
        """Returns the four values at `time` seconds, along a new last axis.

        A server treats a bezier curve as linear. With `as_drawn`, the values are those that a client shows.
        """
        from mapksy.teeworlds._motion import evaluate

        return evaluate(self.points, time, as_drawn)
