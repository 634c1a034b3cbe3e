# Generated from gbx_media_recording.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_data_tape as _gbx_data_tape
from . import gbx_entity_record as _gbx_entity_record
from . import gbx_ghost as _gbx_ghost
from . import gbx_media_common as _gbx_media_common
from . import gbx_object_record as _gbx_object_record
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaRecording(nodes.AnyNode):
    class LightMode(enum.IntEnum):
        automatic = 0
        always_on = 1
        always_off = 2
    class OldGhostPlayback(nodes.AnyNode):
        start_time: float
        end_time: float
        ghost: _gbx_ghost.GbxGhost.Ref
        start_offset: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GhostPlayback(nodes.AnyNode):
        version: int
        start_time: float
        end_time: float
        num_keys: int
        keys: list[GbxMediaRecording.GhostKey]
        ghost: _gbx_ghost.GbxGhost.Ref
        start_offset: float
        hides_damage: int
        forces_light: int
        forces_hue: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class GhostKey(nodes.AnyNode):
        time: float
        light_intensity: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntityBlock(nodes.AnyNode):
        version: int
        record: _gbx_entity_record.GbxEntityRecord.Ref
        start_time: float
        end_time: float
        start_offset: float
        num_notice_records: int
        notice_records: list[int]
        hides_damage: int
        unknown_1: int
        forces_light: int
        forces_hue: int
        trail_color: _gbx_media_common.GbxMediaCommon.Rgb
        unknown_2: int
        model: _gbx_common.GbxCommon.Ident
        unknown_3: _gbx_common.GbxCommon.Vec3
        num_skins: int
        skins: list[_gbx_common.GbxCommon.FileRef]
        has_badge: int
        badge: _gbx_ghost.GbxGhost.TeamBadge
        skin_options: _gbx_common.GbxCommon.Text
        num_keys: int
        keys: list[GbxMediaRecording.EntityKey]
        unknown_4: float
        nickname: _gbx_common.GbxCommon.Text
        race_time: int
        unknown_5: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntityKey(nodes.AnyNode):
        version: int
        time: float
        lights: GbxMediaRecording.LightMode | int
        unknown_1: float
        unknown_2: list[int]
        trail_intensity: float
        glow_intensity: float
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntitySkin(nodes.AnyNode):
        skin_options: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TapePlayback(nodes.AnyNode):
        start_time: float
        end_time: float
        tape: _gbx_data_tape.GbxDataTape.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Turret(nodes.AnyNode):
        version: int
        tape: _gbx_data_tape.GbxDataTape.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ObjectPlayback(nodes.AnyNode):
        version: int
        start_time: float
        end_time: float
        num_items: int
        items: list[GbxMediaRecording.ItemState]
        record: _gbx_object_record.GbxObjectRecord.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ItemState(nodes.AnyNode):
        unknown_1: int
        unknown_2: int
        unknown_3: list[float]
        unknown_4: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Skeleton(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxMediaRecording.SkeletonKey]
        unknown_1: int
        unknown_2: int
        unknown_3: list[float]
        unknown_4: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SkeletonKey(nodes.AnyNode):
        version: int
        time: float
        unknown: list[float]
        num_bones: int
        bones: list[GbxMediaRecording.Bone]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Bone(nodes.AnyNode):
        position: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_media_common.GbxMediaCommon.Quaternion
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
