# Generated from gbx_media_common.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaCommon(nodes.AnyNode):
    class Span(nodes.AnyNode):
        start_time: float
        end_time: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Rgb(nodes.AnyNode):
        red: float
        green: float
        blue: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Quaternion(nodes.AnyNode):
        x: float
        y: float
        z: float
        w: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Transform(nodes.AnyNode):
        rotation: list[_gbx_common.GbxCommon.Vec3]
        position: _gbx_common.GbxCommon.Vec3
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class IntensityKey(nodes.AnyNode):
        time: float
        intensity: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ZlibData(nodes.AnyNode):
        uncompressed_size: int
        len_data: int
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownFloat(nodes.AnyNode):
        unknown: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownInteger(nodes.AnyNode):
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
