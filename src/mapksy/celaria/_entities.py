"""What is placed in a Celaria map."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import count
from typing import ClassVar

from mapksy._core.codecs import named
from mapksy._core.field_paths import path
from mapksy._core.fields import Field
from mapksy._core.models import View
from mapksy._core.points import Numbers, Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.tree import node, serialize
from mapksy._kaitai.undo import undone_on_error
from mapksy.generated.celaria.celaria_scene import CelariaScene

LENGTHS = ("x", "y", "z", "scale_x", "scale_y", "scale_z")
_new, _tuple = object.__new__, tuple.__new__
_at = path(CelariaScene.Entity)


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


def to_tenths(length: float) -> float:
    """A length that is not a whole number of tenths stays a float, which the writer refuses."""
    tenths = length * 10
    return round(tenths) if math.isfinite(tenths) and abs(tenths - round(tenths)) < 1e-5 else tenths


class Entity(View):
    """The base of the six kinds of entity. Lengths are world units in every version, and z is up."""

    __slots__ = ()
    _node: CelariaScene.Entity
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
        self._set_lengths(LENGTHS[:3], value)

    def _set_lengths(self, names: Sequence[str], value: Sequence[float]) -> None:
        entity, lengths = self._node, [float(one) for one in value]
        if len(lengths) != len(names) or isinstance(value, str):
            raise WriteError(f"expected {len(names)} numbers, not {value!r}")
        if not entity.is_integer:
            vars(entity).update(zip(names, lengths, strict=True))
            return
        with undone_on_error(entity):
            vars(entity).update(zip(names, map(to_tenths, lengths), strict=True))
            try:
                serialize(entity)
            except WriteError as error:
                if error.field in names:  # Another field's fault is told on saving.
                    raise ValueError(f"this version stores {error.field} in tenths: {error.cause}") from None


class Sphere(Entity):
    """The red sphere that a player can collect."""

    __slots__ = ()
    _kind = EntityKind.SPHERE


class _Turned(Entity):
    __slots__ = ()
    rotation_z = Field(_at.rotation_z, doc="Degrees around the vertical axis.")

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
    def scale(self) -> Vec3 | Numbers:
        """The full size before the rotation: x, y and z, but x and z for a wall, and x and y for a floor."""
        unit = 10 if self._node.is_integer else 1
        lengths = [getattr(self._node, f"scale_{axis}") / unit for axis in self._axes]
        return Vec3(*lengths) if len(lengths) == 3 else Numbers(lengths)

    @scale.setter
    def scale(self, value: Sequence[float]) -> None:
        self._set_lengths([f"scale_{axis}" for axis in self._axes], value)


class Block(_Scaled):
    __slots__ = ("_lacks_number",)
    _shown = ("block_type", "position", "scale")
    _kind = EntityKind.BLOCK
    _lacks_number: bool
    """Whether it became a checkpoint outside a map, and was given no id."""
    _block_type = Field(_at.block_type, _BLOCK_TYPE)
    checkpoint_id = Field(
        _at.checkpoint_id,
        optional=True,
        then=lambda block: setattr(block, "_lacks_number", False),
        doc="From 0; None unless it is a checkpoint.",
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
        """A block that becomes a checkpoint takes its map's next free id, and one that stops being one loses its id."""
        return self._block_type

    @block_type.setter
    def block_type(self, value: BlockType | str | int) -> None:
        self._block_type = value
        if self._block_type != BlockType.CHECKPOINT:
            self.checkpoint_id = None
        elif self.checkpoint_id is None:
            self._take_number()

    def _take_number(self) -> None:
        home = getattr(self, "_home", None)
        others: Iterable[Entity] = (home and home()) or ()
        numbered = (one for one in others if not getattr(one, "_lacks_number", False))
        taken = {one.checkpoint_id for one in numbered if isinstance(one, Block)}
        self._node.checkpoint_id = next(number for number in count() if number not in taken)
        self._lacks_number = not others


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
    empty_id = Field(_at.empty_id)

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


def view_entities(nodes: list[CelariaScene.Entity]) -> list[Entity]:
    views: list[Entity] = list(map(_new, [_CLASSES[one.kind] for one in nodes]))
    for view, one in zip(views, nodes, strict=True):
        view._node = one
    return views


def number_checkpoints(entities: Iterable[Entity]) -> None:
    """Gives the next free id to each checkpoint that was made outside a map, and was not given an id."""
    for one in entities:
        if isinstance(one, Block) and getattr(one, "_lacks_number", False):
            one._take_number()
