# Generated from gbx_object_record.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxObjectRecord(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxObjectRecord
        target: GbxObjectRecord
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxObjectRecord.Content | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Content(nodes.AnyNode):
        version: int
        num_samples: int
        samples: list[GbxObjectRecord.ObjectSample]
        num_objects: int
        objects: list[GbxObjectRecord.RecordedObject]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ObjectSample(nodes.AnyNode):
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RecordedObject(nodes.AnyNode):
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxObjectRecord.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
