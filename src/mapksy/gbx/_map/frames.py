"""A list of blocks or items as numpy arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mapksy.gbx._map.blocks import FIRST_WITH_GHOSTS, GHOST, GROUND
from mapksy.gbx._map.element import COLOR, LIGHTMAP_QUALITY
from mapksy.gbx._map.loaded import CELL, PIVOT
from mapksy.gbx._map.tables import Table
from mapksy.gbx._map.values import Rotation, WaypointKind

Arrays = dict[str, NDArray[Any]]


def arrays(table: Table, kinds: list[WaypointKind | None]) -> Arrays:
    own = _blocks(table) if "name" in table.columns else _items(table)
    for name, codec in (("color", COLOR), ("lightmap_quality", LIGHTMAP_QUALITY)):
        words = np.array([str(codec.load(number)) for number in range(256)], object)
        own[name] = words[_numbers(table, name, np.uint8)]
    own["macroblock"] = _numbers(table, "macroblock", np.int32)
    texts: dict[WaypointKind | None, str] = {None: ""} | {kind: kind.value for kind in WaypointKind}
    own["waypoint_kind"] = _objects(map(texts.__getitem__, kinds))
    # Of no objects, polars cannot tell that they are text.
    return {name: one if len(one) or one.dtype != object else one.astype(str) for name, one in own.items()}


def _numbers(table: Table, name: str, dtype: type) -> NDArray[Any]:
    return np.array(table.listed(name), dtype)


def _objects(values: Iterable[object]) -> NDArray[Any]:
    return np.fromiter(values, object)


def _texts(table: Table, name: str) -> NDArray[Any]:
    return _objects([slot.value for slot in table.listed(name)])


def _blocks(table: Table) -> Arrays:
    home, size = table.home, table.home.cell_size
    assert size
    x, y, z, direction = (_numbers(table, name, np.int32) for name in ("x", "y", "z", "direction"))
    flags, is_free = _numbers(table, "flags", np.uint32), _numbers(table, "is_free", np.bool_)
    made = {"name": _texts(table, "name"), "x": x - home.shift, "y": y, "z": z - home.shift}
    made |= {"direction": direction, "flags": flags, "is_ground": flags & GROUND != 0}
    made |= {"is_ghost": (flags & GHOST != 0) & (home.version >= FIRST_WITH_GHOSTS), "is_free": is_free}

    def free_or(name: str, otherwise: Any) -> NDArray[Any]:
        with np.errstate(invalid="ignore"):
            return np.where(is_free, _numbers(table, f"free_{name}", np.float64), otherwise)

    made |= {f"position_{axis}": free_or(axis, np.nan) for axis in "xyz"}
    made |= {name: free_or(name, np.nan) for name in Rotation._fields}
    for axis, length, origin in zip("xyz", size, (0, home.ground, 0), strict=True):
        made[f"world_{axis}"] = np.where(
            is_free, made[f"position_{axis}"], (made[axis] - float(origin)) * length
        )
    return made


def _items(table: Table) -> Arrays:
    made = {"name": _texts(table, "model")}
    made |= {name: _numbers(table, name, np.float64) for name in (*"xyz", *Rotation._fields, *PIVOT, "scale")}
    for name in (*PIVOT, "scale"):
        if lacking := {rest for rest in set(table.rest) if not hasattr(rest.holder, name)}:
            made[name][[rest in lacking for rest in table.listed("rest")]] = np.nan
    made |= {name: _numbers(table, name, np.int32) for name in (*CELL, "animation_offset")}
    return made | {"author": _texts(table, "author")}
