# Generated from gbx_map_scene.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_media_clip as _gbx_media_clip
from . import gbx_media_clip_group as _gbx_media_clip_group
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMapScene(nodes.AnyNode):
    class Palette(enum.IntEnum):
        classic = 0
        stunt = 1
        red = 2
        orange = 3
        yellow = 4
        lime = 5
        green = 6
        cyan = 7
        blue = 8
        purple = 9
        pink = 10
        white = 11
        black = 12
    class TextureMod(nodes.AnyNode):
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Music(nodes.AnyNode):
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldClips(nodes.AnyNode):
        has_extra_slots: bool
        intro: _gbx_media_clip.GbxMediaClip.Ref
        unknown_1: _gbx_media_clip.GbxMediaClip.Ref
        unknown_2: _gbx_media_clip.GbxMediaClip.Ref
        in_game: _gbx_media_clip_group.GbxMediaClipGroup.Ref
        end_race: _gbx_media_clip_group.GbxMediaClipGroup.Ref
        def __init__(self, has_extra_slots: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GlobalClip(nodes.AnyNode):
        clip: _gbx_media_clip.GbxMediaClip.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Clips(nodes.AnyNode):
        version: int
        intro: _gbx_media_clip.GbxMediaClip.Ref
        podium: _gbx_media_clip.GbxMediaClip.Ref
        in_game: _gbx_media_clip_group.GbxMediaClipGroup.Ref
        end_race: _gbx_media_clip_group.GbxMediaClipGroup.Ref
        ambiance: _gbx_media_clip.GbxMediaClip.Ref
        trigger_size: _gbx_common.GbxCommon.Int3
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldThumbnailCamera(nodes.AnyNode):
        has_comments: bool
        has_camera: int
        unknown: int
        rotation_matrix: list[_gbx_common.GbxCommon.Vec3]
        position: _gbx_common.GbxCommon.Vec3
        field_of_view: float
        near_clip: float
        far_clip: float
        comments: _gbx_common.GbxCommon.Text
        def __init__(self, has_comments: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ThumbnailCamera(nodes.AnyNode):
        position: _gbx_common.GbxCommon.Vec3
        pitch: float
        yaw: float
        roll: float
        field_of_view: float
        unknown_1: float
        unknown_2: float
        near_clip: float
        far_clip: float
        comments: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Decals(nodes.AnyNode):
        len_data: int
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DecorationHeight(nodes.AnyNode):
        version: int
        base_height: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Daylight(nodes.AnyNode):
        has_version: bool
        version: int
        unknown_1: int
        time_of_day: int
        unknown_2: int
        is_dynamic: int
        day_duration: int
        def __init__(self, has_version: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class WorldDistortion(nodes.AnyNode):
        version: int
        distortion: _gbx_common.GbxCommon.Vec3
        bitmap: _gbx_common.GbxCommon.NullRef
        unknown_1: int
        unknown_2: float
        unknown_3: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ColorPalette(nodes.AnyNode):
        version: int
        palette: GbxMapScene.Palette | int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
