"""Finds the damage and the likely mistakes in a GBX map."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from mapksy._apps.check import gbx_times
from mapksy._apps.extract.gbx import embedded_assets
from mapksy._core.fields import Field
from mapksy._core.points import Vec3
from mapksy._core.text import counted
from mapksy._errors import Finding, MapError, unreadable, warning
from mapksy.gbx._map.elements.attachments import is_custom
from mapksy.gbx._map.elements.element_chunks import PLACEMENT, readable
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.elements.lists import DRIVEN_LISTS
from mapksy.gbx._map.elements.rows import Rows
from mapksy.gbx._map.environments import environment, is_collection
from mapksy.gbx._map.header_fields import HeaderFields, MedalUnit, password_checksum
from mapksy.gbx._map.model import Map
from mapksy.gbx._map.thumbnails import upright
from mapksy.gbx._map.values import Rotation, WaypointKind
from mapksy.generated.gbx.enums import Mode
from mapksy.generated.gbx.gbx_genealogy import GbxGenealogy
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo

_Step = Callable[["Map"], Iterator[Finding] | None]
_COPIED = ["_uid", "name", "map_author", "_author_login", "_collection", "decoration", "title_id", "map_type"]
_COPIED += ["_author_time", "_gold_time", "_silver_time", "_bronze_time", "_is_lap_race"]
_RACE_SCRIPTS = re.compile(r"race|platform|stunt", re.IGNORECASE)
_UNLIMITER = "gbx_unlimiter"
"""TMUnlimiter 2 leaves one placeholder among the blocks."""
_ENDS = {"start": WaypointKind.START, "finish": WaypointKind.FINISH}


def findings(map_: Map) -> Iterator[Finding]:
    container = map_._node
    undecoded = map_._unreadable()
    yield from (unreadable(error, "undecoded-chunk") for error in undecoded)
    reported: list[MapError] = [*undecoded]
    yield from container.links.newer
    lazy_chunks = [partial(_lazy_chunk, cls) for cls in (GbxLightmap, GbxGenealogy)]
    steps: list[_Step] = [_thumbnail, _embedded, *lazy_chunks, _copies, _password, _medals, _placements]
    steps += [_ends, _bounds, _missing, gbx_times.of_validation]
    for step in steps:
        try:
            yield from step(map_) or ()
        except MapError as error:
            if all(error.args != one.args for one in reported):
                reported.append(error)
                yield unreadable(error)
    if container.container.trailing:
        yield warning("trailing-bytes", f"{len(container.container.trailing)} bytes follow the body")


def _thumbnail(map_: Map) -> None:
    if jpeg := map_.thumbnail:
        upright(jpeg, map_._node.limits, tiny=True)


def _embedded(map_: Map) -> None:
    for asset in embedded_assets(map_):
        asset.content()


def _lazy_chunk(cls: type[Any], map_: Map) -> None:
    for part in map_._node.find_all(cls):
        map_._node.open_lazy(part)


def _copies(map_: Map) -> Iterator[Finding]:
    for attribute in _COPIED:
        field: Field[Any, Any] = getattr(HeaderFields, attribute)
        name, load = attribute.lstrip("_"), field.codec.load
        if attribute == "_collection":
            name, load = "environment", environment
        if (
            len(values := [one for one in dict.fromkeys(map(load, field.place.stored(map_))) if one != ""])
            > 1
        ):
            copies = f"{values[0]!r} in the body, but {values[-1]!r} in the header or another chunk"
            yield warning("copies-disagree", f"{name} is {copies}")


def _password(map_: Map) -> Iterator[Finding]:
    part = map_._node.find(GbxMapInfo.PasswordHash)
    if part and part.checksum != password_checksum(part.hash, map_.uid):
        yield warning("password-checksum", "the password's checksum does not match the password and the uid")


def _medals(map_: Map) -> Iterator[Finding]:
    values = [one for one in (map_.gold_time, map_.silver_time, map_.bronze_time) if one is not None]
    if map_.medal_unit == MedalUnit.MS and map_.author_time is not None:
        values.insert(0, map_.author_time)
    if values != sorted(values, reverse=map_.medal_unit == MedalUnit.POINTS):
        yield warning("medal-order", f"the medals are out of order, from best to worst: {values}")


def _rows(map_: Map, name: str) -> Rows:
    """The stored values of a list. Reading them is much faster than building an object for each member."""
    return map_._elements.view(name)._rows


def _coordinates(rows: Rows) -> Iterable[Iterable[float]]:
    """The position and rotation of each block or item. A block on the grid has none."""
    if rows.cls is Item:
        return zip(*map(rows.stored, (*Vec3._fields, *Rotation._fields)), strict=True)
    return (() if one is None else PLACEMENT.unpack(readable(one)) for one in rows.stored("_placement"))


def _placements(map_: Map) -> Iterator[Finding]:
    for name in ("blocks", "items"):
        # A sum of 32-bit floats is finite exactly if each of them is.
        sums = map(sum, _coordinates(_rows(map_, name)))
        if broken := [at for at, total in enumerate(sums) if not math.isfinite(total)]:
            yield warning(
                "not-finite", f"{len(broken)} {name} have NaN or infinity in them, first {name}[{broken[0]}]"
            )


def _is_race(map_: Map) -> bool:
    """Whether the map needs a start and a finish. Other scripts, such as those of ShootMania, have their own rules."""
    if map_.environment == "Storm":
        return False
    script = map_.map_type or ""
    return bool(_RACE_SCRIPTS.search(script)) if script else map_.mode != Mode.SCRIPT


def _ends(map_: Map) -> Iterator[Finding]:
    if not _is_race(map_) or map_._node.uses(_UNLIMITER):
        return
    kinds = {kind for name in DRIVEN_LISTS for kind in _rows(map_, name).waypoint_kinds().values()}
    for name, kind in _ENDS.items():
        if not kinds & {kind, WaypointKind.START_FINISH}:
            yield warning(f"no-{name}", f"the race has no {name}")


def _bounds(map_: Map) -> Iterator[Finding]:
    if (size := map_.size) is None or map_._node.uses(_UNLIMITER):
        return
    rows = _rows(map_, "blocks")
    shift, cells = rows.context.shift, zip(*map(rows.stored, ("_placement", "x", "y", "z")), strict=True)
    width, height, depth = size
    outside = [
        at
        for at, (placement, x, y, z) in enumerate(cells)
        if placement is None and not (0 <= x - shift < width and y < height and 0 <= z - shift < depth)
    ]
    if outside:
        at, (block,) = outside[0], rows.elements(outside[:1])
        first = f"first blocks[{at}], {block.name} at {tuple(block.grid_coord)}"
        yield warning(
            "out-of-bounds", f"the size {tuple(size)} leaves out {counted(len(outside), 'block')}, {first}"
        )


def _comes_with_the_game(map_: Map, model: str, author: str) -> bool:
    """Whether an item that is named by a file is one of the game's own, and so needs no embedded file.

    In ManiaPlanet, those are Nadeo's items in an environment's folder, and all of Nadeo's items in Nadeo's maps.
    """
    if map_._node.is_trackmania_2020 or not author.startswith("Nadeo"):
        return False
    return is_collection(model.lstrip("\\").partition("\\")[0]) or (map_.map_author or "").startswith("Nadeo")


def _missing(map_: Map) -> Iterator[Finding]:
    elements, file = map_._elements, map_._node
    models = [
        model
        for model, author in elements.models("items")
        if not _comes_with_the_game(map_, model, author or "")
    ]
    custom = dict.fromkeys(filter(is_custom, [*(name for name, _ in elements.models("blocks")), *models]))
    if missing := [model for model in custom if not file.archive.file_of(model)]:
        yield warning(
            "missing-embedded",
            f"the map lacks the file of {counted(len(missing), 'custom model')}, first {missing[0]}",
        )
