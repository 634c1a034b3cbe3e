"""Animations."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from mapksy._core.views import FLAG, Field, named
from mapksy._errors import WriteError
from mapksy._kaitai.streams import Context
from mapksy._kaitai.tree import dtype, node
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.teeworlds._items import LONG_NAME, Item, upgrade
from mapksy.teeworlds._points import Points, Table
from mapksy.teeworlds._views import ItemView, LateField, as_fixed, as_records

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class EnvelopeKind(StrEnum):
    SOUND = "sound"
    POSITION = "position"
    COLOR = "color"


class Curve(StrEnum):
    STEP = "step"
    LINEAR = "linear"
    SLOW = "slow"
    FAST = "fast"
    SMOOTH = "smooth"
    BEZIER = "bezier"


_CURVE = named(Curve, TeeworldsEnvelope.Curve)


class Envelope(ItemView):
    """A looping animation: of x, y and degrees clockwise; of red, green, blue and alpha from 0 to 1; or of a volume."""

    __slots__ = ()
    _shown = ("kind", "name")
    kind = Field[EnvelopeKind | int](
        "content.channels", codec=named(EnvelopeKind, TeeworldsEnvelope.Channels)
    )
    name = LateField[str]("content.name", default="", codec=LONG_NAME, doc="At most 31 bytes of UTF-8.")
    is_synchronized = LateField[bool](
        "content.is_synchronized", default=True, codec=FLAG, doc="Whether clients go by the server's clock."
    )

    def __init__(self, name: str = "", kind: EnvelopeKind | str = EnvelopeKind.POSITION) -> None:
        content = node(TeeworldsEnvelope, version=2, first=0, count=0)
        upgrade(content)
        self._node = Item(content, points=Points(Table(), slice(0), Context(DEFAULT_LIMITS)))
        self.name, self.kind = name, kind

    @property
    def points(self) -> NDArray[Any]:
        """A writable array of records: `time` in ms, `curve`, `values` in 1/1024 units, and bezier `handles`."""
        assert self._node.points
        return self._node.points.open()

    @points.setter
    def points(self, value: Any) -> None:
        assert self._node.points
        self._node.points.array = as_records(value, TeeworldsEnvelope.WidePoint, 1, "points").copy()

    def add_point(self, time: float, values: Sequence[float], curve: Curve | str = Curve.LINEAR) -> None:
        """Puts in a point at `time` seconds. `curve` leads to the next point, and values left out are 0."""
        import numpy as np

        point, fixed = np.zeros(1, dtype(TeeworldsEnvelope.WidePoint)), as_fixed(values, "values")
        if fixed.ndim != 1 or len(fixed) > point["values"].size:
            raise WriteError(f"expected at most {point['values'].size} numbers, not {values!r}", "values")
        if curve not in list(Curve):
            raise WriteError(f"{curve!r} is not one of {', '.join(Curve)}", "curve")
        point["time"], point["curve"] = as_fixed(time, "time", 1000), _CURVE.store(curve)
        point["values"][0, : len(fixed)] = fixed
        self.points = np.insert(self.points, np.count_nonzero(self.points["time"] <= point["time"]), point)

    def value_at(self, time: ArrayLike, *, as_drawn: bool = False) -> NDArray[np.float64]:
        """The four values at `time` seconds, along a new last axis. A server takes a bezier curve as linear."""
        from mapksy.teeworlds._geometry import evaluate

        return evaluate(self.points, time, as_drawn)
