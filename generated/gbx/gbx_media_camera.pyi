# Generated from gbx_media_camera.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_media_common as _gbx_media_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaCamera(nodes.AnyNode):
    class OldGameView(enum.IntEnum):
        behind = 0
        close = 1
        internal = 2
        orbital = 3
    class GameView(enum.IntEnum):
        default = 0
        internal = 1
        external = 2
        helicopter = 3
        free = 4
        spectator = 5
        external_2 = 6
    class InterpolationMode(enum.IntEnum):
        none = 0
        hermite = 1
        linear = 2
        fixed_tangent = 3
    class NumberedGameCamera(nodes.AnyNode):
        revision: int
        start_time: float
        end_time: float
        view: GbxMediaCamera.OldGameView | int
        target: int
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class NamedGameCamera(nodes.AnyNode):
        revision: int
        start_time: float
        end_time: float
        view_name: _gbx_common.GbxCommon.OpeningId
        target: int
        free_view: GbxMediaCamera.FreeViewState
        unknown_1: int
        unknown_2: int
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GameCamera(nodes.AnyNode):
        version: int
        start_time: float
        end_time: float
        view_name: _gbx_common.GbxCommon.OpeningId
        view: GbxMediaCamera.GameView | int
        target: int
        free_view: GbxMediaCamera.FreeViewState
        unknown_1: int
        unknown_2: int
        unknown_3: int
        unknown_4: float
        unknown_5: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class FreeViewState(nodes.AnyNode):
        position: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_common.GbxCommon.Vec3
        fov: float
        unknown_1: float
        unknown_2: float
        near_clip: float
        far_clip: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldSimpleCamera(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaCamera.SimpleKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SimpleCamera(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaCamera.SimpleKey]
        unknown_1: int
        unknown_2: int
        unknown_3: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SimpleKey(nodes.AnyNode):
        time: float
        unknown_1: int
        placement: _gbx_media_common.GbxMediaCommon.Transform
        unknown_2: list[float]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldOrbitalCamera(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaCamera.OrbitalKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OrbitalCamera(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaCamera.OrbitalKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OrbitalKey(nodes.AnyNode):
        revision: int
        time: float
        unknown_1: int
        radius: float
        longitude: float
        latitude: float
        target_position: _gbx_common.GbxCommon.Vec3
        fov: float
        near_clip: float
        far_clip: float
        unknown_2: int
        unknown_3: list[int]
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldPathCamera(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaCamera.PathKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PathCamera(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaCamera.PathKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PathKey(nodes.AnyNode):
        version: int
        time: float
        position: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_common.GbxCommon.Vec3
        fov: float
        near_clip: float
        turns_with_anchor: int
        anchor: int
        is_anchor_visible: int
        target: int
        target_position: _gbx_common.GbxCommon.Vec3
        weight: float
        unknown_1: _gbx_media_common.GbxMediaCommon.Quaternion
        unknown_2: list[int]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldCustomCamera(nodes.AnyNode):
        revision: int
        num_keys: int
        keys: list[GbxMediaCamera.OldCustomKey]
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldCustomKey(nodes.AnyNode):
        revision: int
        time: float
        interpolation: GbxMediaCamera.InterpolationMode | int
        unknown_1: list[int]
        position: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_common.GbxCommon.Vec3
        fov: float
        turns_with_anchor: int
        anchor: int
        is_anchor_visible: int
        target: int
        target_position: _gbx_common.GbxCommon.Vec3
        unknown_2: list[float]
        left_tangent: _gbx_common.GbxCommon.Vec3
        right_tangent: _gbx_common.GbxCommon.Vec3
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CustomCamera(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaCamera.CustomKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CustomKey(nodes.AnyNode):
        version: int
        time: float
        interpolation: GbxMediaCamera.InterpolationMode | int
        turns_with_anchor: int
        anchor: int
        is_anchor_visible: int
        target: int
        position: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_common.GbxCommon.Vec3
        fov: float
        target_position: _gbx_common.GbxCommon.Vec3
        near_clip: float
        left_tangent: GbxMediaCamera.Tangent
        right_tangent: GbxMediaCamera.Tangent
        unknown_1: list[int]
        unknown_2: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Tangent(nodes.AnyNode):
        version: int
        position: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_common.GbxCommon.Vec3
        unknown: int
        fov: float
        target_position: _gbx_common.GbxCommon.Vec3
        near_clip: float
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
