# Generated from celaria_scene.ksy by `make generate`. Do not edit.

from mapksy._kaitai import nodes
import builtins
import enum

class CelariaScene(nodes.AnyNode):
    class Mode(enum.IntEnum):
        free_roam = 0
        time_trial = 1
    class EntityKind(enum.IntEnum):
        block = 0
        sphere = 1
        player_start = 2
        barrier_wall = 3
        barrier_floor = 4
        empty = 128
    class BlockType(enum.IntEnum):
        plain = 0
        goal = 1
        jump = 2
        speed = 3
        ice = 4
        checkpoint = 5
    class Point(nodes.AnyNode):
        x: float
        y: float
        z: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Entity(nodes.AnyNode):
        version: int
        is_integer: bool
        has_barriers: bool
        kind: CelariaScene.EntityKind
        block_type: CelariaScene.BlockType | int
        empty_id: int
        reserved: int
        x: float | int
        y: float | int
        z: float | int
        scale_x: int | float
        scale_y: int | float
        scale_z: int | float
        rotation_z: float
        checkpoint_id: int
        def __init__(self, version: int, is_integer: bool, has_barriers: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def position_layout(self) -> int: ...
        @property
        def has_scale(self) -> bool: ...
    version: int
    is_integer: bool
    has_barriers: bool
    sun_horizontal: float
    sun_vertical: float
    camera_from: CelariaScene.Point
    camera_to: CelariaScene.Point
    num_entities: int
    entities: list[CelariaScene.Entity]
    def __init__(self, version: int, is_integer: bool, has_barriers: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
