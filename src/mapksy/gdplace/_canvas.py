"""The canvas at one moment."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mapksy._core.document import Drawable
from mapksy.gdplace._records import ChunkLike, Placement, checked_chunk
from mapksy.gdplace._table import Table

if TYPE_CHECKING:
    import numpy as np

    from mapksy.gdplace._columns import Rows


def rows_of(table: Table, rows: Sequence[int]) -> Rows:
    """The way to numpy, which is imported only once it is needed."""
    from mapksy.gdplace._columns import Rows

    return Rows(table, rows)


def chunk_of(x: ChunkLike | int, y: int | None) -> str:
    return checked_chunk(x if y is None else (x, y))


class Canvas(Mapping[str, Placement], Drawable):
    """Object key to `Placement`, oldest first. `History.state_at` makes one; later records do not change it."""

    __slots__ = ("_by_key", "_keys", "_rows", "_table")

    def __init__(self, table: Table, rows: list[int]) -> None:
        self._table, self._rows = table, rows
        self._keys = list(map(table.keys.__getitem__, rows))
        self._by_key: dict[str, int] = {}

    @property
    def format(self) -> str:
        return "gdplace"

    def __getitem__(self, key: str) -> Placement:
        self._by_key = self._by_key or dict(zip(self._keys, self._rows, strict=True))
        return Placement._of(self._table, self._by_key[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<gdplace.Canvas objects={len(self)}>"

    def columns(self) -> dict[str, np.ndarray[Any, Any]]:
        """As `History.columns`, with a row for each object."""
        return rows_of(self._table, self._rows).columns()

    def in_chunk(self, x: ChunkLike | int, y: int | None = None) -> Canvas:
        """The objects in a chunk, given as `5, 2` or `"5,2"`."""
        return Canvas(self._table, rows_of(self._table, self._rows).in_chunk(chunk_of(x, y)))

    def in_region(self, left: float, bottom: float, right: float, top: float) -> Canvas:
        """The objects with `left <= x < right` and `bottom <= y < top`."""
        return Canvas(self._table, rows_of(self._table, self._rows).in_region(left, bottom, right, top))
