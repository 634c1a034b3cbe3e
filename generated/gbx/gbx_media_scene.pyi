# Generated from gbx_media_scene.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_data_tape as _gbx_data_tape
from . import gbx_media_common as _gbx_media_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaScene(nodes.AnyNode):
    class VisibilityMode(enum.IntEnum):
        hidden = 0
        ghost = 1
        opaque = 2
    class TimeRemap(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaScene.TimeKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TimeKey(nodes.AnyNode):
        time: float
        scene_time: float
        tangent: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TimeSpeed(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaScene.SpeedKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SpeedKey(nodes.AnyNode):
        time: float
        speed: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class LightmapBlock(nodes.AnyNode):
        version: int
        start_time: float
        end_time: float
        unknown: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Spectators(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaScene.SpectatorsKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SpectatorsKey(nodes.AnyNode):
        time: float
        amount: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class VehicleLight(nodes.AnyNode):
        target: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CapturableColoring(nodes.AnyNode):
        version: int
        unknown: int
        num_keys: int
        keys: list[GbxMediaScene.CapturableKey]
        capturable_index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CapturableKey(nodes.AnyNode):
        time: float
        hue: float
        gauge: float
        emblem: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BaseColoring(nodes.AnyNode):
        version: int
        unknown: int
        num_keys: int
        keys: list[GbxMediaScene.BaseKey]
        base_index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BaseKey(nodes.AnyNode):
        version: int
        time: float
        hue: float
        intensity: float
        unknown: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Scenery(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaScene.SceneryKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SceneryKey(nodes.AnyNode):
        time: float
        unknown: list[float]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SceneryTape(nodes.AnyNode):
        version: int
        unknown: int
        tape: _gbx_data_tape.GbxDataTape.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Fog(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaScene.FogKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class FogKey(nodes.AnyNode):
        version: int
        time: float
        intensity: float
        sky_intensity: float
        distance: float
        coefficient: float
        color: _gbx_media_common.GbxMediaCommon.Rgb
        cloud_opacity: float
        cloud_speed: float
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DecalList(nodes.AnyNode):
        start_time: float
        end_time: float
        num_files: int
        files: list[_gbx_common.GbxCommon.FileRef]
        num_decals: int
        decals: list[GbxMediaScene.Decal]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Decal(nodes.AnyNode):
        placement: _gbx_media_common.GbxMediaCommon.Transform
        scale: _gbx_common.GbxCommon.Vec3
        unknown_1: float
        unknown_2: int
        unknown_3: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OpponentVisibility(nodes.AnyNode):
        visibility: GbxMediaScene.VisibilityMode | int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
