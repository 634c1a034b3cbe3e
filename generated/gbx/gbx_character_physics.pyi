# Generated from gbx_character_physics.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxCharacterPhysics(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxCharacterPhysics
        target: GbxCharacterPhysics
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxCharacterPhysics.Settings | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Settings(nodes.AnyNode):
        version: int
        unknown_1: int
        unknown_2: _gbx_common.GbxCommon.Vec3
        unknown_3: int
        unknown_4: int
        unknown_5: float
        unknown_6: int
        unknown_7: float
        unknown_8: int
        unknown_9: list[float]
        unknown_10: int
        unknown_11: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxCharacterPhysics.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
