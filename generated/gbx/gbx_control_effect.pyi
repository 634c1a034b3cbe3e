# Generated from gbx_control_effect.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxControlEffect(nodes.AnyNode):
    class BlendMode(enum.IntEnum):
        replace = 0
        multiply = 1
    class Ref(nodes.AnyNode):
        index: int
        node: GbxControlEffect
        target: GbxControlEffect
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxControlEffect.Animation | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Animation(nodes.AnyNode):
        revision: int
        num_keys: int
        keys: list[GbxControlEffect.AnimationKey]
        is_centered: int
        color_blend: GbxControlEffect.BlendMode | int
        is_continuous: int
        is_interpolated: int
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class AnimationKey(nodes.AnyNode):
        revision: int
        time: float
        position: _gbx_common.GbxCommon.Vec2
        rotation: float
        scale: _gbx_common.GbxCommon.Vec2
        opacity: float
        depth: float
        unknown: list[float]
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxControlEffect.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
