"""The facts about a map that its blocks and items need, such as the version in which they are stored."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import isfinite

from mapksy._errors import ParseError
from mapksy._kaitai.nodes import AnyNode
from mapksy.gbx._file.columns import Columns
from mapksy.gbx._map import environments
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Int3
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

_ENOUGH_ITEMS = 3
"""The number of items that have to agree on the ground layer to overrule the environment's usual one."""
NO_CELL = Int3(255, 255, 255)
"""The cell of an item that belongs to none."""


@dataclass(frozen=True, eq=False)
class ListContext:
    """Describes one list of a map. A block or item keeps it after it is removed. The defaults are for a new object."""

    kind: type[AnyNode]
    """The spec's type that stores the name and position."""
    version: int
    map_id: int | None = None
    """A random number that is the same for all lists of a map."""
    file: MapFile | None = None
    """The file in which custom models are embedded."""
    shift: int = 0
    """The number that is added to x and z in a stored cell."""
    has_old_ids: bool = False
    file_ref_version: int = 3
    collection: GbxCommon.Id | None = None
    cell_size: Int3 | None = None
    ground: int | None = 0
    """The layer of cells that starts at a height of 0 metres, or None if it is not known."""
    is_shootmania: bool = False
    has_free_blocks: bool = True
    infers_waypoints: bool = False
    """Whether the list stores no waypoints, so that only a block's name makes it a start, checkpoint or finish."""
    adds_waypoints: bool = False
    """Whether a start, checkpoint or finish gets a waypoint when it is added or renamed."""
    fixed: Mapping[str, object] = field(default_factory=dict)
    """The slots for which the map has no chunk and cannot get one, each with its only possible value."""
    unreadable: tuple[str, ...] = ()
    """The slots whose chunk cannot be read."""

    @cached_property
    def without_file(self) -> ListContext:
        return replace(self, file=None) if self.file else self

    def cell_at(self, position: Sequence[float]) -> Int3:
        """The cell that contains a position in metres."""
        if self.ground is None:
            raise ValueError("the height of this map's cells is not known; set `grid_coord` first")
        sizes = self.cell_size or environments.cell_size(None)
        x, y, z = (int(length // size) for length, size in zip(position, sizes, strict=True))
        return Int3(x, y + self.ground, z)

    def layers_above(self, source: ListContext) -> int:
        """The number to add to the y of a cell from another list, so that it keeps its height in metres."""
        if source.map_id is None or self.ground is None or source.ground is None:
            return 0
        return self.ground - source.ground


def new_map_id() -> int:
    return int.from_bytes(os.urandom(8)) + 1


def ground_layer(file: MapFile, items: Columns, environment: str | int | None) -> int | None:
    """The layer of cells at 0 metres. Only Stadium maps store it. In others, the cells of the items show it."""
    if not file.is_maniaplanet:
        return 0
    with suppress(ParseError):  # `check` reports the damaged chunk.
        part = file.find(GbxMapScene.DecorationHeight)
        if part and (part.base_height or environment == "Stadium"):
            return max(part.base_height, 0)
    usual, height = environments.ground_layer(environment), environments.cell_size(environment).y
    pairs = zip(items.column("cell_y"), items.column("y"), strict=True)
    layers = Counter[int](cell - int(y // height) for cell, y in pairs if cell != NO_CELL.y and isfinite(y))
    for layer, count in layers.most_common(1):
        if usual is None or count >= _ENOUGH_ITEMS:
            return layer
    return usual
