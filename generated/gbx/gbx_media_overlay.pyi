# Generated from gbx_media_overlay.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_control_effect as _gbx_control_effect
from . import gbx_control_list as _gbx_control_list
from . import gbx_media_common as _gbx_media_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaOverlay(nodes.AnyNode):
    class Mesh(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaOverlay.MeshKey]
        num_frames: int
        vertices_per_frame: int
        frames: list[GbxMediaOverlay.VertexFrame]
        num_vertex_colors: int
        vertex_colors: list[GbxMediaOverlay.Rgba]
        num_triangles: int
        triangles: list[GbxMediaOverlay.Triangle]
        unknown: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class MeshKey(nodes.AnyNode):
        time: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class VertexFrame(nodes.AnyNode):
        num_positions: int
        positions: list[_gbx_common.GbxCommon.Vec3]
        def __init__(self, num_positions: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Rgba(nodes.AnyNode):
        red: float
        green: float
        blue: float
        alpha: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Triangle(nodes.AnyNode):
        a: int
        b: int
        c: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UserInterface(nodes.AnyNode):
        controls: _gbx_control_list.GbxControlList.Ref
        start_time: float
        end_time: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Picture(nodes.AnyNode):
        effect: _gbx_control_effect.GbxControlEffect.Ref
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Caption(nodes.AnyNode):
        text: _gbx_common.GbxCommon.Text
        effect: _gbx_control_effect.GbxControlEffect.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CaptionColor(nodes.AnyNode):
        color: _gbx_media_common.GbxMediaCommon.Rgb
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ManialinkPage(nodes.AnyNode):
        version: int
        start_time: float
        end_time: float
        url: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GameInterface(nodes.AnyNode):
        version: int
        start_time: float
        end_time: float
        shows_interface: int
        manialink: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
