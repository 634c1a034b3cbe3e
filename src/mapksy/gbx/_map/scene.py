"""The thumbnail camera, off-zones and bot paths, read-only."""

from __future__ import annotations

import math
from typing import NamedTuple

from mapksy._core.views import Vec3
from mapksy._kaitai.tree import Node
from mapksy.gbx._map.attachments import read_waypoint
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.values import Int3, Rotation, Waypoint, int3
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene


class Camera(NamedTuple):
    position: Vec3
    rotation: Rotation
    field_of_view: float
    """Degrees."""


class OffZone(NamedTuple):
    """A box that eliminates a player, by two opposite corners, in parts of cells."""

    start: Int3
    end: Int3


class BotPath(NamedTuple):
    points: list[Vec3]
    clan: int
    is_flying: bool
    is_autonomous: bool
    waypoint: Waypoint | None


def _vec3(stored: Node) -> Vec3:
    return Vec3(stored.x, stored.y, stored.z)


def thumbnail_camera(chunks: MapFile) -> Camera | None:
    part: Node
    if part := chunks.find(GbxMapScene.ThumbnailCamera):
        return Camera(_vec3(part.position), Rotation(part.yaw, part.pitch, part.roll), part.field_of_view)
    part = chunks.find(GbxMapScene.OldThumbnailCamera)
    if not part or not part.has_camera:
        return None
    x, y, z = part.rotation_matrix  # Rows of yaw, then pitch, then roll.
    turn = Rotation(math.atan2(x.z, z.z), math.atan2(-y.z, math.hypot(x.z, z.z)), math.atan2(y.x, y.y))
    return Camera(_vec3(part.position), turn, part.field_of_view)


def off_zones(chunks: MapFile) -> list[OffZone]:
    return [
        OffZone(int3(zone.first_corner), int3(zone.last_corner))
        for zone in getattr(chunks.find(GbxMapInfo.OffZones), "zones", ())
    ]


def bot_paths(chunks: MapFile) -> list[BotPath]:
    return [
        BotPath(
            [_vec3(point) for point in path.points],
            path.clan,
            bool(path.is_flying),
            bool(path.is_autonomous),
            read_waypoint(path.waypoint),
        )
        for path in getattr(chunks.find(GbxMapInfo.BotPaths), "paths", ())
    ]
