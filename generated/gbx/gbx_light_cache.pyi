# Generated from gbx_light_cache.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxLightCache(nodes.AnyNode):
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CachedFrame(nodes.AnyNode):
        version: int
        unknown_1: _gbx_common.GbxCommon.Blob
        unknown_2: float
        probes: GbxLightCache.ProbeGrid
        unknown_3: bytes
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ProbeGrid(nodes.AnyNode):
        version: int
        unknown_1: bytes
        num_boxes: int
        boxes: list[GbxLightCache.ProbeGridBox | GbxLightCache.OldProbeGridBox]
        pair_count: int
        unknown_2: bytes
        short_count: int
        unknown_3: bytes
        unknown_4: bytes
        integer_count: int
        unknown_5: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldProbeGridBox(nodes.AnyNode):
        unknown_1: list[int]
        unknown_2: _gbx_common.GbxCommon.Vec3
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ProbeGridBox(nodes.AnyNode):
        unknown_1: list[int]
        unknown_2: _gbx_common.GbxCommon.Vec3
        unknown_3: _gbx_common.GbxCommon.Vec3
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    version: int
    num_frames: int
    chunks: list[GbxLightCache.Chunk]
    image_settings: list[int]
    frames: list[GbxLightCache.CachedFrame]
    sprite_width: int
    sprite_height: int
    unknown: float
    bump_format: int
    def __init__(self, version: int, num_frames: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
