# Generated from gbx_entity_record.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_media_common as _gbx_media_common
from . import gbx_vehicle_state as _gbx_vehicle_state
from mapksy._kaitai import nodes
import builtins
import enum

class GbxEntityRecord(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        has_index: bool
        index: int
        node: GbxEntityRecord
        target: GbxEntityRecord
        def __init__(self, has_index: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def first_word(self) -> int | None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxEntityRecord.Content | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Content(nodes.AnyNode):
        version: int
        plain: GbxEntityRecord.Timeline
        compressed: _gbx_media_common.GbxMediaCommon.ZlibData
        compressed_end: _gbx_common.GbxCommon.Place
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_columns(self) -> bool: ...
        @property
        def inflated(self) -> GbxEntityRecord.Recording | None: ...
    class Timeline(nodes.AnyNode):
        version: int
        start_time: int
        end_time: int
        num_entity_types: int
        entity_types: list[GbxEntityRecord.EntityType]
        num_notice_types: int
        notice_types: list[GbxEntityRecord.NoticeType]
        has_entities: int
        entities: list[GbxEntityRecord.Entity]
        notices: list[GbxEntityRecord.Notice]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntityType(nodes.AnyNode):
        state_class_id: int
        unknown_1: list[int]
        unknown_2: _gbx_common.GbxCommon.Blob
        unknown_3: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_vehicle(self) -> bool: ...
    class NoticeType(nodes.AnyNode):
        version: int
        unknown: list[int]
        state_class_id: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Entity(nodes.AnyNode):
        version: int
        type_index: int
        unknown: list[int]
        samples: list[GbxEntityRecord.Sample]
        has_next: int
        events: list[GbxEntityRecord.EntityEvent]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Sample(nodes.AnyNode):
        is_present: int
        time: int
        state: _gbx_common.GbxCommon.Blob
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntityEvent(nodes.AnyNode):
        is_present: int
        type_index: int
        time: int
        state: _gbx_common.GbxCommon.Blob
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Notice(nodes.AnyNode):
        is_present: int
        unknown: list[int]
        state: _gbx_common.GbxCommon.Blob
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Recording(nodes.AnyNode):
        version: int
        head: GbxEntityRecord.RecordingHead
        entities: list[GbxEntityRecord.RecordedEntity]
        notices: list[GbxEntityRecord.Notice]
        num_modules: int
        modules: list[GbxEntityRecord.ModuleRecord]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RecordingHead(nodes.AnyNode):
        version: int
        start_time: int
        end_time: int
        num_entity_types: int
        entity_types: list[GbxEntityRecord.EntityType]
        num_notice_types: int
        notice_types: list[GbxEntityRecord.NoticeType]
        has_entities: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RecordedEntity(nodes.AnyNode):
        version: int
        head: GbxEntityRecord.EntityHead
        states: list[GbxEntityRecord.TimedState]
        columns: GbxEntityRecord.StateColumns
        tail: GbxEntityRecord.EntityTail
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_vehicle(self) -> bool: ...
    class EntityHead(nodes.AnyNode):
        version: int
        type_index: int
        entity_id: int
        start_time: int
        end_time: int
        unknown: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TimedState(nodes.AnyNode):
        is_vehicle: bool
        is_present: int
        stamp: GbxEntityRecord.StateStamp
        vehicle: _gbx_vehicle_state.GbxVehicleState.VisibleState
        other: bytes
        def __init__(self, is_vehicle: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class StateStamp(nodes.AnyNode):
        time: int
        state_size: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class StateColumns(nodes.AnyNode):
        state_count: int
        state_size: int
        time_steps: bytes
        differences: list[bytes]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntityTail(nodes.AnyNode):
        has_next: int
        events: list[GbxEntityRecord.EntityEvent]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ModuleRecord(nodes.AnyNode):
        version: int
        states: list[GbxEntityRecord.ModuleState]
        period: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ModuleState(nodes.AnyNode):
        version: int
        is_present: int
        unknown_1: int
        state: _gbx_common.GbxCommon.Blob
        unknown_2: _gbx_common.GbxCommon.Blob
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxEntityRecord.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
