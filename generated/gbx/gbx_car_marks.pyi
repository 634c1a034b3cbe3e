# Generated from gbx_car_marks.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxCarMarks(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxCarMarks.Recording
        target: GbxCarMarks.Recording
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Recording(nodes.AnyNode):
        class_id: int
        chunks: list[GbxCarMarks.Chunk]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxCarMarks.StopList | GbxCarMarks.Label | GbxCarMarks.State | GbxCarMarks.SampleList | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class StopList(nodes.AnyNode):
        num_stops: int
        stops: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Label(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class State(nodes.AnyNode):
        is_disabled: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SampleList(nodes.AnyNode):
        version: int
        num_samples: int
        samples: list[GbxCarMarks.MarkSample]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class MarkSample(nodes.AnyNode):
        x: float
        y: float
        z: float
        up_x: float
        up_y: float
        up_z: float
        unknown: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    version: int
    list_version: int
    num_recordings: int
    recordings: list[GbxCarMarks.Ref]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
