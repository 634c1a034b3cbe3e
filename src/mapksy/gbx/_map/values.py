"""Small values that maps hold in many places. They are immutable: to change one, assign a new one."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from mapksy._core.views import Codec
from mapksy._kaitai.tree import Node
from mapksy.gbx._engine.text import FileRef, new_text, read_text


class Int2(NamedTuple):
    x: int
    y: int


class Int3(NamedTuple):
    """Mostly a cell, or a size in cells, with y up."""

    x: int
    y: int
    z: int


class Rotation(NamedTuple):
    """Radians. Yaw turns about the vertical axis."""

    yaw: float
    pitch: float
    roll: float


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


TEXT = Codec(read_text, new_text)
OPTIONAL = Codec(lambda value: None if value == -1 else value, lambda value: -1 if value is None else value)


def int3(stored: Node) -> Int3:
    return Int3(stored.x, stored.y, stored.z)
