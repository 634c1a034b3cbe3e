"""The canvas at one moment."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mapksy._core.document import Drawable
from mapksy.gdplace._records import ChunkLike, Placement, checked_chunk
from mapksy.gdplace._table import Table

if TYPE_CHECKING:
    import numpy as np

    from mapksy.gdplace._columns import Rows


def rows_of(table: Table, rows: Iterable[int]) -> Rows:
    """The way to numpy, which is imported only once it is needed."""
    from mapksy.gdplace._columns import Rows

    return Rows(table, rows if isinstance(rows, Sequence) else list(rows))


def chunk_of(x: ChunkLike | int, y: int | None) -> str:
    return checked_chunk(x if y is None else (x, y))


class Canvas(Mapping[str, Placement], Drawable):
    """Object key to `Placement`, oldest first. `History.state_at` makes one; later records do not change it."""

    __slots__ = ("_rows", "_table")

    def __init__(self, table: Table, rows: dict[str, int]) -> None:
        self._table, self._rows = table, rows

    @property
    def format(self) -> str:
        return "gdplace"

    def __getitem__(self, key: str) -> Placement:
        return Placement._of(self._table, self._rows[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<gdplace.Canvas objects={len(self)}>"

    def columns(self) -> dict[str, np.ndarray[Any, Any]]:
        """As `History.columns`, with a row for each object."""
        return rows_of(self._table, self._rows.values()).columns()

    def in_chunk(self, x: ChunkLike | int, y: int | None = None) -> Canvas:
        """The objects in a chunk, given as `5, 2` or `"5,2"`."""
        return self._only(rows_of(self._table, self._rows.values()).in_chunk(chunk_of(x, y)))

    def in_region(self, left: float, bottom: float, right: float, top: float) -> Canvas:
        """The objects with `left <= x < right` and `bottom <= y < top`."""
        return self._only(rows_of(self._table, self._rows.values()).in_region(left, bottom, right, top))

    def _only(self, rows: list[int]) -> Canvas:
        wanted = set(rows)
        return Canvas(self._table, {key: row for key, row in self._rows.items() if row in wanted})
