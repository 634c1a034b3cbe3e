# Generated from gbx_lightmap.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_light_cache as _gbx_light_cache
from mapksy._kaitai import nodes
import builtins
import enum

class GbxLightmap(nodes.AnyNode):
    class Content(nodes.AnyNode):
        has_version: bool
        version: int
        has_lightmap: int
        unknown_1: int
        unknown_2: int
        lightmap: GbxLightmap.Lightmap
        def __init__(self, has_version: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Lightmap(nodes.AnyNode):
        version: int
        cache_node: bytes
        num_frames: int
        frames: list[GbxLightmap.Frame]
        cache: GbxLightmap.Cache
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Frame(nodes.AnyNode):
        version: int
        images: list[_gbx_common.GbxCommon.Blob]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Cache(nodes.AnyNode):
        version: int
        frame_count: int
        uncompressed_size: int
        len_data: int
        data: bytes
        data_end: _gbx_common.GbxCommon.Place
        def __init__(self, version: int, frame_count: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def inflated(self) -> _gbx_light_cache.GbxLightCache: ...
    has_version: bool
    data: bytes
    def __init__(self, has_version: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def content(self) -> GbxLightmap.Content: ...
