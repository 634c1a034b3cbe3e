# Generated from gbx_media_effect.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_media_common as _gbx_media_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaEffect(nodes.AnyNode):
    class Stereo3d(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.StereoKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class StereoKey(nodes.AnyNode):
        time: float
        separation: float
        screen_distance: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ColorsBlock(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.ColorsKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ColorsKey(nodes.AnyNode):
        time: float
        intensity: float
        depth_blend: float
        near_distance: float
        far_distance: float
        near_filter: GbxMediaEffect.ColorFilter
        far_filter: GbxMediaEffect.ColorFilter
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ColorFilter(nodes.AnyNode):
        inversion: float
        hue: float
        saturation: float
        brightness: float
        contrast: float
        color: _gbx_media_common.GbxMediaCommon.Rgb
        unknown: list[float]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DepthBlur(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.DepthBlurKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DepthBlurKey(nodes.AnyNode):
        time: float
        lens_size: float
        forces_focus: int
        focus_distance: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Bloom(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.BloomKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BloomKey(nodes.AnyNode):
        time: float
        intensity: float
        sensitivity: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CameraShake(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.ShakeKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ShakeKey(nodes.AnyNode):
        time: float
        intensity: float
        speed: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Fade(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.FadeKey]
        color: _gbx_media_common.GbxMediaCommon.Rgb
        unknown: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class FadeKey(nodes.AnyNode):
        time: float
        opacity: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DepthOfField(nodes.AnyNode):
        revision: int
        num_keys: int
        keys: list[GbxMediaEffect.DepthOfFieldKey]
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DepthOfFieldKey(nodes.AnyNode):
        revision: int
        time: float
        focus_distance: float
        lens_size: float
        target: int
        target_position: _gbx_common.GbxCommon.Vec3
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ToneMapping(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.ToneMappingKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ToneMappingKey(nodes.AnyNode):
        time: float
        exposure: float
        max_hdr: float
        light_trail_scale: float
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class HdrBloom(nodes.AnyNode):
        num_keys: int
        keys: list[GbxMediaEffect.HdrBloomKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class HdrBloomKey(nodes.AnyNode):
        time: float
        intensity: float
        streak_intensity: float
        streak_attenuation: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CameraMap(nodes.AnyNode):
        unknown: bytes
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CameraScript(nodes.AnyNode):
        version: int
        script: _gbx_common.GbxCommon.Text
        start_time: float
        end_time: float
        num_keys: int
        keys: list[GbxMediaEffect.ScriptKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ScriptKey(nodes.AnyNode):
        time: float
        a: float
        b: float
        c: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DirtyLens(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[_gbx_media_common.GbxMediaCommon.IntensityKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class InertialTracking(nodes.AnyNode):
        version: int
        start_time: float
        end_time: float
        is_tracking: int
        has_auto_zoom: int
        has_auto_focus: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CameraBlend(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaEffect.CameraBlendKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CameraBlendKey(nodes.AnyNode):
        time: float
        capture_weight: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GradingTable(nodes.AnyNode):
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GradingKeys(nodes.AnyNode):
        num_keys: int
        keys: list[_gbx_media_common.GbxMediaCommon.IntensityKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
