"""A list of blocks or items as `to_dict` gives each, made column by column."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from typing import Any

from mapksy._core.models import plain, public_properties
from mapksy._kaitai.tree import paused_collector
from mapksy._limits import spend
from mapksy.gbx._file.columns import Unreadable
from mapksy.gbx._map.blocks import Block
from mapksy.gbx._map.element_chunks import PLACEMENT
from mapksy.gbx._map.element_lists import ElementList
from mapksy.gbx._map.tables import Table
from mapksy.gbx._map.values import Rotation

_FOLLOW_FROM = {name: name for name in ("color", "lightmap_quality", "macroblock", "name")}
_FOLLOW_FROM |= {"is_ground": "flags", "is_ghost": "flags", "is_free": "is_free"}
"""The attributes that depend on one column alone."""


def plain_rows(members: ElementList[Any]) -> list[dict[str, Any]]:
    table = members._table
    with paused_collector:
        if members._class is not Block or any(isinstance(one, Unreadable) for one in table.columns.values()):
            return [one.to_dict() for one in members]
        spend(12 * len(members), "the plain values")
        found = _places(table) | {name: table.listed(name) for name in ("direction", "flags")}
        for name, column in _FOLLOW_FROM.items():
            keys = table.listed(column)
            rows = dict(zip(keys, table.order, strict=True))
            found[name] = map(
                {key: Block._of(table, row)._plain(name) for key, row in rows.items()}.get, keys
            )
        for name in ("skin", "waypoint", "waypoint_kind"):
            found[name] = [value and plain(value) for value in members._each(name)]
        names = public_properties(Block)
        return list(map(dict, map(zip, repeat(names), zip(*map(found.__getitem__, names), strict=True))))


def _places(table: Table) -> dict[str, Iterable[Any]]:
    home, is_free = table.home, table.listed("is_free")
    assert home.cell_size
    (width, height, depth), shift = map(float, home.cell_size), home.shift
    coords = list(map(list, zip(*map(table.listed, "xyz"), strict=True)))
    cells = [[x - shift, y, z - shift] for x, y, z in coords]
    positions = list(zip(*map(table.listed, PLACEMENT[:3]), strict=True))
    turns = zip(*map(table.listed, PLACEMENT[3:]), strict=True)
    return {
        "coord": coords,
        "grid_coord": cells,
        "position": [list(at) if free else None for free, at in zip(is_free, positions, strict=True)],
        "rotation": [
            dict(zip(Rotation._fields, turn, strict=True)) if free else None
            for free, turn in zip(is_free, turns, strict=True)
        ],
        "world_position": [
            list(at) if free else [x * width, (y - home.ground) * height, z * depth]
            for free, at, (x, y, z) in zip(is_free, positions, cells, strict=True)
        ],
    }
