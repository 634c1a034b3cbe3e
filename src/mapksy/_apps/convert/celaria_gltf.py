"""A Celaria map as a glTF scene.

Celaria is left-handed with z up, and glTF is right-handed with y up, so swapping y and z converts between them.
The axes and the colours follow the Blender add-on of IceflowRE/cmt. The look of barriers and holograms is our own.
"""

from __future__ import annotations

from mapksy._apps.convert.gltf import Material, Node, write_scene
from mapksy._apps.convert.options import Converted
from mapksy.celaria import BarrierFloor, BarrierWall, Block, BlockType, Empty, Entity, Map, PlayerStart

_BLOCK_COLORS: dict[BlockType | int, tuple[int, int, int]] = {
    BlockType.PLAIN: (240, 240, 240),
    BlockType.GOAL: (230, 40, 40),
    BlockType.JUMP: (60, 200, 70),
    BlockType.SPEED: (250, 215, 40),
    BlockType.ICE: (70, 150, 250),
    BlockType.CHECKPOINT: (170, 70, 230),
}
_UNKNOWN_BLOCK = (150, 150, 150)
_BARRIER = Material("barrier", (255, 140, 50), 0.3)
_HOLOGRAM = Material("hologram", (120, 230, 230), 0.5)
_SPHERE = Material("sphere", (235, 30, 60))
_START = Material("start", (60, 220, 100), glows=True)


def export_gltf(map_: Map) -> Converted:
    return write_scene(map_.name, (_node(index, entity) for index, entity in enumerate(map_.entities)))


def _node(index: int, entity: Entity) -> Node:
    """The name ends in the entity's index, which makes it unique."""
    x, y, z = entity.position
    node = Node(
        f"{entity.kind} {index}",
        "standing ball",
        _SPHERE,
        (x, z, y),
        degrees=getattr(entity, "rotation_z", 0),
    )
    if isinstance(entity, PlayerStart):
        return node._replace(shape="arrow", material=_START)
    if isinstance(entity, BarrierWall):
        return node._replace(shape="wall", material=_BARRIER, scale=(*entity.scale, 1))
    if isinstance(entity, BarrierFloor):
        return node._replace(shape="floor", material=_BARRIER, scale=(entity.scale[0], 1, entity.scale[1]))
    if not isinstance(entity, Block | Empty):
        return node
    node = node._replace(shape="box", scale=[entity.scale[axis] for axis in (0, 2, 1)])
    if isinstance(entity, Empty):
        return node._replace(material=_HOLOGRAM, extras={"empty_id": entity.empty_id})
    kind = entity.block_type
    material = Material(
        str(kind) if kind in _BLOCK_COLORS else f"type {kind}", _BLOCK_COLORS.get(kind, _UNKNOWN_BLOCK)
    )
    extras = None if entity.checkpoint_id is None else {"checkpoint_id": entity.checkpoint_id}
    return node._replace(name=f"{material.name} block {index}", material=material, extras=extras)
