"""The canvas at one moment."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mapksy._core.document import Drawable
from mapksy._limits import Limits
from mapksy.gdplace._records import ChunkLike, Placement, chunk_text
from mapksy.gdplace._table import Table

if TYPE_CHECKING:
    import numpy as np

    from mapksy.gdplace._columns import Rows


def rows_of(table: Table, rows: Sequence[int]) -> Rows:
    """The rows as arrays. The import is local because it brings numpy."""
    from mapksy.gdplace._columns import Rows

    return Rows(table, rows)


def chunk_of(x: ChunkLike | int, y: int | None) -> str:
    return chunk_text(x if y is None else (x, y))


class Canvas(Mapping[str, Placement], Drawable):
    """The objects on the canvas at one moment: a mapping of object key to `Placement`, oldest first.

    `History.state_at` makes a canvas. Adding records to the history later does not change it.
    """

    __slots__ = ("_limits", "_row_by_key", "_table")

    def __init__(self, table: Table, row_by_key: dict[str, int], limits: Limits) -> None:
        self._table, self._row_by_key, self._limits = table, row_by_key, limits

    @property
    def format(self) -> str:
        """Always "gdplace"."""
        return "gdplace"

    def __getitem__(self, key: str) -> Placement:
        return Placement._of(self._table, self._row_by_key[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._row_by_key)

    def __len__(self) -> int:
        return len(self._row_by_key)

    def __repr__(self) -> str:
        return f"<gdplace.Canvas objects={len(self)}>"

    def _arrays(self) -> Rows:
        return rows_of(self._table, list(self._row_by_key.values()))

    def _only(self, rows: Iterable[int]) -> Canvas:
        wanted = set(rows)
        return Canvas(
            self._table, {key: row for key, row in self._row_by_key.items() if row in wanted}, self._limits
        )

    def columns(self) -> dict[str, np.ndarray[Any, Any]]:
        """The same columns as `History.columns`, with a row for each object."""
        return self._arrays().columns()

    def in_chunk(self, x: ChunkLike | int, y: int | None = None) -> Canvas:
        """The objects in a chunk of 600 by 600 units, given as `5, 2` or `"5,2"`."""
        return self._only(self._arrays().in_chunk(chunk_of(x, y)))

    def in_region(self, left: float, bottom: float, right: float, top: float) -> Canvas:
        """The objects with `left <= x < right` and `bottom <= y < top`."""
        return self._only(self._arrays().in_region(left, bottom, right, top))

    def by_user(self, name: str) -> Canvas:
        """The objects that one user placed. The name has to match exactly, also in letter case."""
        return self._only(row for row in self._row_by_key.values() if self._table.usernames[row] == name)
