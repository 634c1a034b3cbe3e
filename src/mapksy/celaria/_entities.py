"""The entities of a Celaria map: blocks, spheres, starts, barriers and holograms."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import ClassVar

from mapksy._core.codecs import named
from mapksy._core.field_paths import path
from mapksy._core.fields import Field
from mapksy._core.models import View
from mapksy._core.points import Numbers, Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.tree import node, serialize
from mapksy._kaitai.undo import undone_on_error
from mapksy.celaria._checkpoints import EntityMembers
from mapksy.generated.celaria.celaria_scene import CelariaScene
from mapksy.generated.celaria.enums import BlockType, EntityKind

LENGTHS = ("x", "y", "z", "scale_x", "scale_y", "scale_z")
_new, _tuple = object.__new__, tuple.__new__
_at = path(CelariaScene.Entity)


_KIND = named(EntityKind, CelariaScene.EntityKind)
_BLOCK_TYPE = named(BlockType, CelariaScene.BlockType)


def to_tenths(length: float) -> float:
    """Converts units to whole tenths. Any other length stays a float, so that the writer refuses it."""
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
        """Which of the six kinds the entity is."""
        return self._kind

    def _get_position(self) -> Vec3:
        entity = self._node
        if entity.is_integer:
            return _tuple(Vec3, (entity.x / 10, entity.y / 10, entity.z / 10))
        return _tuple(Vec3, (entity.x, entity.y, entity.z))

    position = Field[Vec3, Sequence[float]](
        _get_position,
        write=lambda entity, value: entity._set_lengths(LENGTHS[:3], value),
        doc="The entity's centre in world units. For a `PlayerStart` or a `Sphere` it is the foot, on the ground.",
    )

    def _fixed_id(self) -> int | None:
        """The checkpoint id, unless the entity has none or is still waiting for a map to give it one."""
        return None if getattr(self, "_needs_id", False) else getattr(self._node, "checkpoint_id", None)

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
                if error.field in names:  # A fault in another field is reported on saving.
                    raise ValueError(f"this version stores {error.field} in tenths: {error.cause}") from None


class Sphere(Entity):
    """The red sphere that a player can collect."""

    __slots__ = ()
    _kind = EntityKind.SPHERE


class _Rotated(Entity):
    __slots__ = ()
    rotation_z = Field(_at.rotation_z, doc="Degrees around the vertical axis.")

    def __init__(self, position: Sequence[float] = (0, 0, 0), rotation_z: float = 0.0) -> None:
        super().__init__(position)
        self.rotation_z = rotation_z


class PlayerStart(_Rotated):
    """Where the player starts. With a `rotation_z` of 0 the player faces +x."""

    __slots__ = ()
    _kind = EntityKind.PLAYER_START


class _Scaled(_Rotated):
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

    def _get_scale(self) -> Vec3 | Numbers:
        unit = 10 if self._node.is_integer else 1
        lengths = [getattr(self._node, f"scale_{axis}") / unit for axis in self._axes]
        return Vec3(*lengths) if len(lengths) == 3 else Numbers(lengths)

    scale = Field[Vec3 | Numbers, Sequence[float]](
        _get_scale,
        write=lambda entity, value: entity._set_lengths([f"scale_{axis}" for axis in entity._axes], value),
        doc="The full size in world units, before rotating. A wall has only x and z, and a floor only x and y.",
    )


class Block(_Scaled):
    """A solid box that the player can run on."""

    __slots__ = ("_needs_id",)
    _shown = ("block_type", "position", "scale")
    _kind = EntityKind.BLOCK
    _needs_id: bool
    """Whether the block became a checkpoint outside a map, and was given no id. A map will give it one."""
    _block_type = Field(_at.block_type, _BLOCK_TYPE)
    checkpoint_id = Field(
        _at.checkpoint_id,
        optional=True,
        then=lambda block: block._id_changed(),
        doc="The checkpoint's place in the race, from 0 to 255. It is None for any other type of block.",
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

    def _set_block_type(self, value: BlockType | str | int) -> None:
        self._block_type = value
        if self._block_type != BlockType.CHECKPOINT:
            if self.checkpoint_id is not None:
                self.checkpoint_id = None
        elif self.checkpoint_id is None:
            self._take_id()

    block_type = Field[BlockType | int, BlockType | str | int](
        lambda block: block._block_type,
        write=_set_block_type,
        doc="What the block does. An unknown type is a number. A new checkpoint takes the map's lowest free id.",
    )

    def _siblings(self) -> EntityMembers | None:
        """The entities of the block's map, or None if it is in no map."""
        home = getattr(self, "_home", None)
        return home() if home else None

    def _take_id(self) -> None:
        siblings = self._siblings()
        self._node.checkpoint_id, self._needs_id = siblings.take_id() if siblings else 0, not siblings

    def _id_changed(self) -> None:
        self._needs_id = False
        if siblings := self._siblings():
            siblings.forget_ids()


class BarrierWall(_Scaled):
    """A vertical barrier without thickness. Maps have barriers from cmap 2 and ecmap 3."""

    __slots__ = ()
    _kind = EntityKind.BARRIER_WALL
    _axes = "xz"


class BarrierFloor(_Scaled):
    """A horizontal barrier without thickness. Maps have barriers from cmap 2 and ecmap 3."""

    __slots__ = ()
    _kind = EntityKind.BARRIER_FLOOR
    _axes = "xy"


class Empty(_Scaled):
    """A tutorial hologram."""

    __slots__ = ()
    _kind = EntityKind.EMPTY
    empty_id = Field(_at.empty_id, doc="Selects the hologram, from 0 to 255.")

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
