"""What is placed in a Celaria map."""

from __future__ import annotations

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar

from mapksy._core.views import Field, Vec3, View, named
from mapksy._errors import WriteError
from mapksy._kaitai.tree import Node, node
from mapksy.generated.celaria.celaria_scene import CelariaScene

LENGTHS = ("x", "y", "z", "scale_x", "scale_y", "scale_z")
_new, _tuple = object.__new__, tuple.__new__


class EntityKind(StrEnum):
    BLOCK = "block"
    SPHERE = "sphere"
    PLAYER_START = "player_start"
    BARRIER_WALL = "barrier_wall"
    BARRIER_FLOOR = "barrier_floor"
    EMPTY = "empty"


class BlockType(StrEnum):
    PLAIN = "plain"
    GOAL = "goal"
    JUMP = "jump"
    SPEED = "speed"
    ICE = "ice"
    CHECKPOINT = "checkpoint"


_KIND = named(EntityKind, CelariaScene.EntityKind)
_BLOCK_TYPE = named(BlockType, CelariaScene.BlockType)


def to_tenths(length: Any) -> Any:
    """A length that is not a whole number of tenths stays a float, which the writer refuses."""
    tenths = length * 10
    return round(tenths) if math.isfinite(tenths) and abs(tenths - round(tenths)) < 1e-5 else tenths


class Entity(View):
    """The base of the six kinds of entity. Lengths are world units in every version, and z is up."""

    __slots__ = ()
    _shown = ("position",)
    _kind: ClassVar[EntityKind]

    def __init__(self, position: Sequence[float] = (0, 0, 0)) -> None:
        self._node = node(CelariaScene.Entity, kind=_KIND.store(self._kind), is_integer=False)
        self.position = position

    @property
    def kind(self) -> EntityKind:
        return self._kind

    @property
    def position(self) -> Vec3:
        """The centre."""
        entity = self._node
        if entity.is_integer:
            return _tuple(Vec3, (entity.x / 10, entity.y / 10, entity.z / 10))
        return _tuple(Vec3, (entity.x, entity.y, entity.z))

    @position.setter
    def position(self, value: Sequence[float]) -> None:
        self._set_lengths("position", LENGTHS[:3], value)

    def _set_lengths(self, field: str, names: Sequence[str], value: Sequence[float]) -> None:
        try:
            lengths = dict(zip(names, map(float, value), strict=True))
        except (TypeError, ValueError):
            raise WriteError(f"expected {len(names)} numbers, not {value!r}", field) from None
        for name, length in lengths.items():
            setattr(self._node, name, to_tenths(length) if self._node.is_integer else length)


class Sphere(Entity):
    """The red sphere that a player can collect."""

    __slots__ = ()
    _kind = EntityKind.SPHERE


class _Turned(Entity):
    __slots__ = ()
    rotation_z = Field[float]("rotation_z", doc="Degrees around the vertical axis.")

    def __init__(self, position: Sequence[float] = (0, 0, 0), rotation_z: float = 0.0) -> None:
        super().__init__(position)
        self.rotation_z = rotation_z


class PlayerStart(_Turned):
    __slots__ = ()
    _kind = EntityKind.PLAYER_START


class _Scaled(_Turned):
    __slots__ = ()
    _shown: ClassVar[tuple[str, ...]] = ("position", "scale")  # type: ignore[assignment]
    _axes: ClassVar[str] = "xyz"

    def __init__(
        self,
        position: Sequence[float] = (0, 0, 0),
        scale: Sequence[float] | None = None,
        rotation_z: float = 0.0,
    ) -> None:
        super().__init__(position, rotation_z)
        self.scale = (1.0,) * len(self._axes) if scale is None else scale

    @property
    def scale(self) -> tuple[float, ...]:
        """The full size before the rotation: x, y and z, but x and z for a wall, and x and y for a floor."""
        unit = 10 if self._node.is_integer else 1
        lengths = [getattr(self._node, f"scale_{axis}") / unit for axis in self._axes]
        return Vec3(*lengths) if len(lengths) == 3 else tuple(lengths)

    @scale.setter
    def scale(self, value: Sequence[float]) -> None:
        self._set_lengths("scale", [f"scale_{axis}" for axis in self._axes], value)


class Block(_Scaled):
    __slots__ = ()
    _shown = ("block_type", "position", "scale")
    _kind = EntityKind.BLOCK
    _block_type = Field[BlockType | int]("block_type", codec=_BLOCK_TYPE)
    checkpoint_id = Field[int | None](
        "checkpoint_id", optional=True, doc="From 0; None unless it is a checkpoint."
    )

    def __init__(
        self,
        position: Sequence[float] = (0, 0, 0),
        scale: Sequence[float] = (1, 1, 1),
        rotation_z: float = 0.0,
        block_type: BlockType | str | int = BlockType.PLAIN,
        checkpoint_id: int | None = None,
    ) -> None:
        super().__init__(position, scale, rotation_z)
        self.block_type = block_type
        if checkpoint_id is not None:
            self.checkpoint_id = checkpoint_id

    @property
    def block_type(self) -> BlockType | int:
        """A block that becomes a checkpoint gets id 0, and one that stops being one loses its id."""
        return self._block_type

    @block_type.setter
    def block_type(self, value: BlockType | str | int) -> None:
        self._block_type = value
        self.checkpoint_id = (self.checkpoint_id or 0) if self._block_type == BlockType.CHECKPOINT else None


class BarrierWall(_Scaled):
    __slots__ = ()
    _kind = EntityKind.BARRIER_WALL
    _axes = "xz"


class BarrierFloor(_Scaled):
    __slots__ = ()
    _kind = EntityKind.BARRIER_FLOOR
    _axes = "xy"


class Empty(_Scaled):
    """A tutorial hologram."""

    __slots__ = ()
    _kind = EntityKind.EMPTY
    empty_id = Field[int]("empty_id")

    def __init__(
        self,
        position: Sequence[float] = (0, 0, 0),
        scale: Sequence[float] = (1, 1, 1),
        rotation_z: float = 0.0,
        empty_id: int = 0,
    ) -> None:
        super().__init__(position, scale, rotation_z)
        self.empty_id = empty_id


_CLASSES = {
    _KIND.store(cls._kind): cls for cls in (Block, Sphere, PlayerStart, BarrierWall, BarrierFloor, Empty)
}


def view_entity(entity: Node) -> Entity:
    view: Entity = _new(_CLASSES[entity.kind])
    view._node = entity
    return view
