"""`columns()`: a list of blocks or items as numpy arrays. The columns follow from the class's `Field`s."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mapksy._core.fields import Field
from mapksy._core.models import public_properties
from mapksy._kaitai.tree import dtype
from mapksy.gbx._map.elements.blocks import Block
from mapksy.gbx._map.elements.element_chunks import Placements, Unreadable, readable
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.elements.rows import Rows
from mapksy.generated.gbx.gbx_block import GbxBlock

Array = NDArray[Any]

_NUMBER_TYPES = {"<f": "float64", "<I": "uint32", "": "uint32"}
"""The numpy type for each `struct` format. Other formats become int32.

The format is "" for a field whose width depends on the version, such as a block's flags.
"""


def arrays(rows: Rows) -> dict[str, Array]:
    """The columns of every field, and of the read-only attributes."""
    reader = _Reader(rows)
    made: dict[str, Array] = {}
    cls: type = rows.cls
    for attribute in sorted(public_properties(cls), key=lambda name: name not in vars(cls)):
        if isinstance(field := getattr(cls, attribute), Field):
            made |= reader.columns(attribute, field)
    if cls is Block:
        made["is_free"] = reader.is_free
        made |= _world_position(rows, made)
    made["waypoint_kind"] = np.array([""], object).repeat(len(rows))
    for row, kind in rows.waypoint_kinds().items():
        made["waypoint_kind"][row] = kind.value
    # Polars cannot tell that an empty array of objects is text.
    return {name: one if len(one) or one.dtype != object else one.astype(str) for name, one in made.items()}


def _world_position(rows: Rows, made: dict[str, Array]) -> dict[str, Array]:
    context = rows.context
    assert context.cell_size
    origins = (np.nan,) * 3 if context.ground is None else (0, context.ground, 0)
    return {
        f"world_{axis}": np.where(
            made["is_free"], made[f"position_{axis}"], (made[axis] - float(origin)) * length
        )
        for axis, length, origin in zip("xyz", context.cell_size, origins, strict=True)
    }


class _Reader:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._blank = Block("") if rows.cls is Block else Item("")
        """Its values give the columns their types, also in an empty list."""
        self._groups: dict[str, tuple[list[Any], Array]] = {}
        self._indices = np.arange(len(rows))
        placements = Placements.of(rows.stored("_placement") if rows.cls is Block else [])
        self.is_free = np.frombuffer(placements.is_free, bool).copy()
        self._placements = np.frombuffer(placements.data, dtype(GbxBlock.FreePlacement))

    def columns(self, attribute: str, field: Field[Any, Any]) -> dict[str, Array]:
        """One column for a number or a text, and one for each part of a point."""
        sources = field.place.sources
        usual = [source.rpartition(".")[2] for source in sources] if len(sources) > 1 else [attribute]
        names = self._rows.cls._column_names.get(attribute, usual)
        is_copied = field.codec.keeps_numbers and not field.place.is_computed
        made = {}
        for part, name in enumerate(names):
            if is_copied:
                made[name] = self._copied(sources[part])
            else:
                made[name] = self._computed(attribute, sources[part], part if len(sources) > 1 else None)
        return made

    def _copied(self, source: str) -> Array:
        if source.endswith(".value"):
            slots = self._rows.stored(source.removesuffix(".value"))
            return np.fromiter(map(attrgetter("value"), slots), object)
        layout = self._blank._node._ksy
        code = layout.holds[layout.fields.index(source)][0] if source in layout.fields else "<i"
        return self._numbers(source, _NUMBER_TYPES.get(code, "int32"))

    def _computed(self, attribute: str, source: str, part: int | None) -> Array:
        """Reads the attribute once for each distinct stored value."""
        examples, indices = self._grouped(source)
        values = [getattr(one, attribute) for one in (self._blank, *examples)]
        default, *values = values if part is None else [one[part] for one in values]
        if isinstance(default, str):
            return np.array(list(map(str, values)), object)[indices]
        return np.array(values, "int32" if type(default) is int else type(default))[indices]

    def _numbers(self, source: str, kind: str | None) -> Array:
        """Stored numbers. A float that a member lacks is NaN."""
        with np.errstate(invalid="ignore"):
            if source.startswith("_placement."):
                made = np.full(len(self.is_free), np.nan)
                made[self.is_free] = self._placements[source.partition(".")[2]]
                return made
            column = self._rows.stored(source)
            if source[0] == "_" and isinstance(column, list):
                readable(next((one for one in set(column) if isinstance(one, Unreadable)), None))
            return np.array(memoryview(column) if isinstance(column, bytes) else column, kind)

    def _grouped(self, source: str) -> tuple[list[Any], Array]:
        """One member for each distinct stored value, and for each member of the list the index of that example."""
        if source not in self._groups:
            keys = self._numbers(source, None)
            if keys.dtype != np.uint8:  # Bytes serve as indices themselves, which saves sorting them.
                keys = np.searchsorted(np.unique(keys), keys)
            rows = np.zeros(int(keys.max()) + 1 if len(keys) else 0, np.intp)
            rows[keys] = self._indices
            self._groups[source] = list(self._rows.elements(rows.tolist())), keys
        return self._groups[source]
