# Generated from gbx_unlimiter_legacy.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxUnlimiterLegacy(nodes.AnyNode):
    class BlockTweaks(nodes.AnyNode):
        version: int
        block_index: int
        region: list[int]
        is_inverted: int
        offset: _gbx_common.GbxCommon.Int3
        rotation: list[int]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ClipAction(nodes.AnyNode):
        clip_index: int
        is_script: int
        parameters: list[GbxUnlimiterLegacy.Parameter]
        bytecode: _gbx_common.GbxCommon.Blob
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Parameter(nodes.AnyNode):
        catalog: int
        action: int
        value: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    version: int
    decoration_offset: _gbx_common.GbxCommon.Int3
    is_sky_only: int
    num_blocks: int
    blocks: list[GbxUnlimiterLegacy.BlockTweaks]
    num_clip_actions: int
    clip_actions: list[GbxUnlimiterLegacy.ClipAction]
    magic: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
