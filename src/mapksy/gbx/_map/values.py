"""Small values that maps hold in many places. They are immutable: to change one, assign a new one."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from mapksy._core.codecs import Codec, point
from mapksy._core.points import Point, Vec3
from mapksy._kaitai.nodes import N
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.text import FileRef
from mapksy.generated.gbx.gbx_common import GbxCommon


class _IntXy(NamedTuple):
    x: int
    """The first number."""
    y: int
    """The second number."""


class Int2(Point, _IntXy):  # type: ignore[misc]
    """A pair of integers, as a script can store it in a map's metadata."""

    __slots__ = ()


class _IntXyz(NamedTuple):
    x: int
    """The first horizontal coordinate."""
    y: int
    """The vertical coordinate, which points up."""
    z: int
    """The second horizontal coordinate."""


class Int3(Point, _IntXyz):  # type: ignore[misc]
    """Three integers, usually a cell of the map's grid or a size in cells."""

    __slots__ = ()


class _Angles(NamedTuple):
    yaw: float
    """The turn about the vertical axis, in radians."""
    pitch: float
    """The tilt forwards or backwards, in radians."""
    roll: float
    """The tilt to the side, in radians."""


class Rotation(Point, _Angles):  # type: ignore[misc]
    """An orientation, as three angles."""

    __slots__ = ()


class Skin(NamedTuple):
    """The picture on a sign or screen. An item's skin has only `file` and `foreground`."""

    file: FileRef | None = None
    """The picture or video, or None if there is none."""
    foreground: FileRef | None = None
    """A second picture that is drawn over the first, or None if there is none."""
    parent_file: FileRef | None = None
    """The file that the game stores as the skin's parent, or None if there is none."""
    text: str = ""
    """A text that is stored with a block's skin. It may be empty."""


class Waypoint(NamedTuple):
    """The mark that makes a block or item a start, checkpoint or finish, as it is stored from ManiaPlanet on."""

    tag: str
    """In a race: "Spawn", "Checkpoint", "LinkedCheckpoint", "Goal" or "StartFinish". Other modes have their own."""
    order: int = 0
    """Tells apart the waypoints that have the same tag. Linked checkpoints with the same order count as one."""


class WaypointKind(StrEnum):
    """The role of a block or item in a race. `START_FINISH` is the line where each lap starts and ends."""

    START = "start"
    CHECKPOINT = "checkpoint"
    FINISH = "finish"
    START_FINISH = "start_finish"


INT3: Codec[tuple[int, ...], Int3, Sequence[int]] = point(Int3)
ROTATION: Codec[tuple[float, ...], Rotation, Sequence[float]] = point(Rotation)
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
