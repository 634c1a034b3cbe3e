"""Validates the arrays and numbers that users pass, and shifts tiles and points."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mapksy._errors import WriteError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.tree import dtype

if TYPE_CHECKING:
    from numpy.typing import NDArray

TILE = 32
"""World units in a tile."""
UNIT = 1024
"""Fixed-point steps in a world unit."""


def _as_array(value: Any, field: str, shapes: tuple[tuple[int, ...], ...] = ()) -> NDArray[Any]:
    import numpy as np

    try:
        array = np.asarray(value)
    except (TypeError, ValueError) as error:
        raise WriteError(str(error), field) from None
    if shapes and array.shape not in shapes:
        raise WriteError(f"expected the shape {' or '.join(map(str, shapes))}, not {array.shape}", field)
    return array


def as_records(value: Any, cls: type[AnyNode], ndim: int, field: str) -> NDArray[Any]:
    """Validates an array of a spec's type. It converts nothing, since numpy would copy a number into every field."""
    import numpy as np

    array = _as_array(value, field)
    if ndim == 1 and not array.size:
        return np.zeros(0, dtype(cls))
    if array.dtype != dtype(cls) or array.ndim != ndim:
        names = ", ".join(cls._ksy.fields)
        raise WriteError(f"expected a {ndim}-dimensional array of records with the fields {names}", field)
    return array


def as_bytes(value: Any, field: str, *shapes: tuple[int, ...]) -> NDArray[Any]:
    """Validates integers from 0 to 255 and returns them as an array of bytes."""
    array = _as_array(value, field, shapes)
    if array.dtype.kind not in "biu" or not array.size or array.min() < 0 or array.max() > 255:
        raise WriteError("expected an array of integers from 0 to 255 that is not empty", field)
    return array.astype("u1")


def as_fixed(value: Any, field: str, *shapes: tuple[int, ...], unit: int = UNIT) -> NDArray[Any]:
    """Converts numbers to fixed point, which is a whole number of steps of 1 / `unit`."""
    import numpy as np

    array, most = _as_array(value, field, shapes), np.iinfo(np.int32).max // unit
    if array.dtype.kind not in "iuf" or not (np.abs(array.astype(float)) <= most).all():
        given = f", not {array.tolist()!r}" if array.size <= 8 else ""
        raise WriteError(f"expected numbers from {-most} to {most}{given}", field)
    return np.asarray(np.rint(array.astype(float) * unit), np.int32)


def window(
    grid: NDArray[Any], left: int, top: int, width: int, height: int, *, repeats_edge: bool = False
) -> NDArray[Any]:
    """Returns a copy of the tiles from (`left`, `top`) on. Outside the grid they are empty, or repeat its edge."""
    import numpy as np

    if width * height > (most := np.iinfo(np.int32).max // grid.itemsize):
        raise WriteError(f"{width} by {height} tiles are more than the {most:,} that a block holds", "width")
    if repeats_edge and grid.size:
        rows = np.arange(top, top + height).clip(0, grid.shape[0] - 1)
        columns = np.arange(left, left + width).clip(0, grid.shape[1] - 1)
        return np.asarray(grid[np.ix_(rows, columns)])
    made = np.zeros((height, width), grid.dtype)
    kept = grid[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    made[max(-top, 0) :, max(-left, 0) :][: kept.shape[0], : kept.shape[1]] = kept
    return made


def shifted(records: NDArray[Any], dx: int, dy: int, *, mirrors: bool = False) -> NDArray[Any]:
    """Returns a copy of quads or sound sources, moved in 1/1024 units. `mirrors` negates each x first."""
    import numpy as np

    made, most = records.copy(), np.iinfo(np.int32).max
    for name in {"corners", "pivot", "position"}.intersection(made.dtype.names or ()):
        for axis, sign, step in (("x", -1 if mirrors else 1, dx), ("y", 1, dy)):
            old = records[name][axis].astype(np.float64)
            made[name][axis] = (moved := sign * old + step).clip(-most - 1, most)
            # Real maps have stray points near the end of the range, and those may stay there.
            if ((made[name][axis] != moved) & (np.abs(old) < most / 2)).any():
                raise WriteError(
                    f"a point would lie beyond {most // UNIT:,} units, where the format ends", name
                )
    return made
