"""Reads and writes the thumbnail camera, off-zones, bot paths and the terrain."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from mapksy._core.points import Vec3
from mapksy._core.value_lists import FixedList
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.string_and_node_tables import Renumberer, Resolver
from mapksy.gbx._map.elements.attachments import read_waypoint
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Int3, Rotation, Waypoint, int3, new_point, vec3
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_genealogy import GbxGenealogy
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene


class Camera(NamedTuple):
    """The camera that took a map's thumbnail."""

    position: Vec3
    """In metres."""
    rotation: Rotation
    """In radians."""
    field_of_view: float
    """In degrees."""


class OffZone(NamedTuple):
    """A box that eliminates a player. Its unit is a part of a cell: usually a cell has 3 by 1 by 3 parts."""

    start: Int3
    """One corner."""
    end: Int3
    """The opposite corner."""


class BotPath(NamedTuple):
    """A route for computer players, in ShootMania."""

    points: list[Vec3]
    """The route's points in order, in metres."""
    clan: int
    """The number of the bots' team."""
    is_flying: bool
    """Whether the bots fly along the route."""
    is_autonomous: bool
    """Whether the game's "autonomous" option is set for the route."""
    waypoint: Waypoint | None
    """The tag and order by which a script finds the route, or None."""


def thumbnail_camera(file: MapFile) -> Camera | None:
    if new := file.find(GbxMapScene.ThumbnailCamera):
        return Camera(vec3(new.position), Rotation(new.yaw, new.pitch, new.roll), new.field_of_view)
    old = file.find(GbxMapScene.OldThumbnailCamera)
    if not old or not old.has_camera:
        return None
    x, y, z = old.rotation_matrix
    turn = Rotation(math.atan2(x.z, z.z), math.atan2(-y.z, math.hypot(x.z, z.z)), math.atan2(y.x, y.y))
    return Camera(vec3(old.position), turn, old.field_of_view)


def _matrix(turn: Sequence[float]) -> list[GbxCommon.Vec3]:
    """The rows of the rotation matrix for yaw, pitch and roll, multiplied in that order."""
    (sin_y, cos_y), (sin_p, cos_p), (sin_r, cos_r) = ((math.sin(angle), math.cos(angle)) for angle in turn)
    rows = (
        (cos_y * cos_r + sin_y * sin_p * sin_r, sin_y * sin_p * cos_r - cos_y * sin_r, sin_y * cos_p),
        (cos_p * sin_r, cos_p * cos_r, -sin_p),
        (cos_y * sin_p * sin_r - sin_y * cos_r, sin_y * sin_r + cos_y * sin_p * cos_r, cos_y * cos_p),
    )
    return [new_point(GbxCommon.Vec3, row) for row in rows]


def set_thumbnail_camera(
    file: MapFile, camera: tuple[Sequence[float], Sequence[float], float] | None
) -> None:
    if camera == thumbnail_camera(file):
        return
    new, old = file.find(GbxMapScene.ThumbnailCamera), file.find(GbxMapScene.OldThumbnailCamera)
    if new and camera is None:
        raise WriteError("from ManiaPlanet on a map always has one")
    if not (new or old):
        raise WriteError("this map's game has none")
    if camera is not None:
        position, turn, field_of_view = camera
        place = new_point(GbxCommon.Vec3, position)
        angles = new_point(GbxCommon.Vec3, turn)
        matrix = _matrix(turn)
        field_of_view = fit(GbxMapScene.ThumbnailCamera, "field_of_view", field_of_view)
        if new:
            new.position, new.field_of_view = place, field_of_view
            new.yaw, new.pitch, new.roll = vec3(angles)
    if old and (old.has_camera or not new):
        old.has_camera = int(camera is not None)
        conform(old)
        if camera is not None:
            old.position, old.rotation_matrix, old.field_of_view = place, matrix, field_of_view


def stored_off_zones(file: MapFile) -> list[GbxMapInfo.OffZone]:
    return part.zones if (part := file.find(GbxMapInfo.OffZones)) else []


def read_off_zone(zone: GbxMapInfo.OffZone) -> OffZone:
    return OffZone(int3(zone.first_corner), int3(zone.last_corner))


def set_off_zones(file: MapFile, where: slice, boxes: Iterable[tuple[Sequence[int], Sequence[int]]]) -> None:
    corners = [(new_point(GbxCommon.Int3, start), new_point(GbxCommon.Int3, end)) for start, end in boxes]
    zones = [tree.node(GbxMapInfo.OffZone, first_corner=first, last_corner=last) for first, last in corners]
    if part := file.find(GbxMapInfo.OffZones):
        part.zones[where] = zones
    elif zones and file.is_maniaplanet:
        file.add(blank(GbxMapInfo.OffZones, zones=zones))
    elif zones:
        raise WriteError("games before ManiaPlanet have no off-zones")


def bot_paths(file: MapFile) -> list[BotPath]:
    part = file.find(GbxMapInfo.BotPaths)
    return FixedList(
        BotPath(
            FixedList(map(vec3, path.points)),
            path.clan,
            bool(path.is_flying),
            bool(path.is_autonomous),
            read_waypoint(path.waypoint),
        )
        for path in (part.paths if part else ())
    )


def write_terrain(content: GbxGenealogy.Content, columns: Sequence[Any], plain: GbxGenealogy.Column) -> bytes:
    """The bytes of a terrain, with `plain` for each column that is None.

    The first use of `plain` spells out its strings and all later ones refer to them, so two copies are enough.
    """
    spare = iter([deepcopy(plain)])
    rest = deepcopy(plain)
    filled = [one or next(spare, rest) for one in columns]
    content.terrain.columns = list(dict.fromkeys(filled))
    Renumberer(Resolver(), 0).visit(content)
    content.terrain.columns = filled
    return tree.serialize(content)


def resize_terrain(file: MapFile, old: Int3, new: Int3) -> None:
    """The terrain has an entry for each column of cells. A new column copies the most common entry."""
    part = file.find(GbxGenealogy)
    if part is None or (old.x, old.z) == (new.x, new.z):
        return
    content: GbxGenealogy.Content = file.open_lazy(part)
    if stored := content.terrain.columns:
        kinds = list(map(tree.serialize, stored))
        plain = stored[kinds.index(Counter(kinds).most_common(1)[0][0])]
        by_cell = {divmod(at, max(old.z, 1)): one for at, one in enumerate(stored)}
        columns = [by_cell.get((x, z)) for x in range(new.x) for z in range(new.z)]
        part.data = write_terrain(content, columns, plain)
