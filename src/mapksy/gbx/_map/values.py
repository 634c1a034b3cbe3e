"""Small values that maps hold in many places. They are immutable: to change one, assign a new one."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from mapksy._core.codecs import Codec
from mapksy._core.points import Point, Vec3
from mapksy._kaitai.nodes import N
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.text import FileRef
from mapksy.generated.gbx.gbx_common import GbxCommon


class Int2(Point, NamedTuple("Int2", [("x", int), ("y", int)])):  # type: ignore[misc]
    __slots__ = ()


class Int3(Point, NamedTuple("Int3", [("x", int), ("y", int), ("z", int)])):  # type: ignore[misc]
    """Mostly a cell, or a size in cells, with y up."""

    __slots__ = ()


class Rotation(Point, NamedTuple("Rotation", [("yaw", float), ("pitch", float), ("roll", float)])):  # type: ignore[misc]
    """Radians. Yaw turns about the vertical axis."""

    __slots__ = ()


class Skin(NamedTuple):
    """The picture on a sign or screen. An item's skin has only `file` and `foreground`."""

    file: FileRef | None = None
    foreground: FileRef | None = None
    parent_file: FileRef | None = None
    text: str = ""


class Waypoint(NamedTuple):
    """A landmark as it is stored from ManiaPlanet on. A race has Spawn, Checkpoint, Goal and StartFinish."""

    tag: str
    order: int = 0


class WaypointKind(StrEnum):
    START = "start"
    CHECKPOINT = "checkpoint"
    FINISH = "finish"
    START_FINISH = "start_finish"


OPTIONAL = Codec[int, int | None, int | None](
    lambda value: None if value == -1 else value, lambda value: -1 if value is None else value
)


def int3(stored: GbxCommon.Int3) -> Int3:
    return Int3(stored.x, stored.y, stored.z)


def vec3(stored: GbxCommon.Vec3) -> Vec3:
    return Vec3(stored.x, stored.y, stored.z)


def new_point(cls: type[N], numbers: Sequence[float]) -> N:
    axes = cls._ksy.fields
    if len(numbers) != len(axes):
        raise ValueError(f"expected {len(axes)} numbers")
    return node(cls, **{axis: fit(cls, axis, one) for axis, one in zip(axes, numbers, strict=True)})
