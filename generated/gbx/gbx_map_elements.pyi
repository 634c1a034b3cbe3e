# Generated from gbx_map_elements.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMapElements(nodes.AnyNode):
    class Color(enum.IntEnum):
        none = 0
        white = 1
        green = 2
        blue = 3
        red = 4
        black = 5
    class LightmapQuality(enum.IntEnum):
        normal = 0
        high = 1
        very_high = 2
        highest = 3
        low = 4
        very_low = 5
        lowest = 6
    class Colors(nodes.AnyNode):
        version: int
        values: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class AnimationOffsets(nodes.AnyNode):
        version: int
        values: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ForegroundSkins(nodes.AnyNode):
        version: int
        skins: list[GbxMapElements.ForegroundSkin]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ForegroundSkin(nodes.AnyNode):
        has_file: int
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class LightmapQualities(nodes.AnyNode):
        version: int
        values: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Macroblock(nodes.AnyNode):
        number: int
        flags: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
