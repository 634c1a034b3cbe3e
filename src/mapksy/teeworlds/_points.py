"""The one table that holds the points of all envelopes, in either of its two forms."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._kaitai.streams import Context
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.teeworlds._parts import reserve

if TYPE_CHECKING:
    from numpy.typing import NDArray


def _records(data: bytes, cls: Any) -> NDArray[Any]:
    import numpy as np

    return np.frombuffer(data, dtype(cls), len(data) // dtype(cls).itemsize)


class Table(NamedTuple):
    """Teeworlds 0.7 keeps bezier handles in wide points, and DDNet in an item of their own."""

    points: bytes = b""
    handles: bytes = b""
    is_wide: bool = False

    def records(self) -> NDArray[Any]:
        return _records(self.points, TeeworldsEnvelope.WidePoint if self.is_wide else TeeworldsEnvelope.Point)

    def read(self, span: slice) -> NDArray[Any]:
        """A copy of some points, as wide points."""
        import numpy as np

        stored, handles = self.records(), _records(self.handles, TeeworldsEnvelope.Handles)
        points = np.zeros(len(stored[span]), dtype(TeeworldsEnvelope.WidePoint))
        for name in stored.dtype.names or ():
            points[name] = stored[span][name]
        if not self.is_wide and len(handles) == len(stored):
            points["handles"] = handles[span]
        return points

    def holding(self, arrays: Sequence[NDArray[Any]], is_wide: bool) -> Table:
        """A table of these wide points. It has a table of handles if this one has, or if one is needed."""
        import numpy as np

        points = np.concatenate([np.zeros(0, dtype(TeeworldsEnvelope.WidePoint)), *arrays])
        if is_wide:
            return Table(points.tobytes(), b"", True)
        narrow, handles = dtype(TeeworldsEnvelope.Point), points["handles"].tobytes()
        plain = points[list(narrow.names or ())].astype(narrow)
        return Table(plain.tobytes(), handles if self.handles or handles.strip(b"\0") else b"")


@dataclass(eq=False, slots=True)
class Points:
    """One envelope's points: a span of the table that it was loaded with, copied on first use."""

    table: Table
    span: slice
    context: Context
    array: NDArray[Any] | None = None

    def open(self) -> NDArray[Any]:
        if self.array is None:
            size = len(self.table.records()[self.span]) * dtype(TeeworldsEnvelope.WidePoint).itemsize
            reserve(self.context, size, "an envelope's points")
            self.array = self.table.read(self.span)
        return self.array

    def is_as_stored(self) -> bool:
        return self.array is None or self.array.tobytes() == self.table.read(self.span).tobytes()
