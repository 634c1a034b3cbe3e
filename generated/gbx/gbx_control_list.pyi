# Generated from gbx_control_list.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxControlList(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxControlList
        target: GbxControlList
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxControlList.ObjectName | GbxControlList.UnknownWord | _gbx_common.GbxCommon.NullRef | GbxControlList.NothingHeld | GbxControlList.DataSource | GbxControlList.BoundingBox | GbxControlList.UnknownLabel | GbxControlList.StyleLink | GbxControlList.ContainerRules | GbxControlList.ColumnList | GbxControlList.ListSpacing | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OutsideRef(nodes.AnyNode):
        index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ObjectName(nodes.AnyNode):
        name: _gbx_common.GbxCommon.OpeningId
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownWord(nodes.AnyNode):
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class NothingHeld(nodes.AnyNode):
        reserved: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DataSource(nodes.AnyNode):
        unknown: list[int]
        member: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BoundingBox(nodes.AnyNode):
        centre: _gbx_common.GbxCommon.Vec3
        half_size: _gbx_common.GbxCommon.Vec3
        layout: GbxControlList.OutsideRef
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownLabel(nodes.AnyNode):
        unknown: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class StyleLink(nodes.AnyNode):
        unknown: GbxControlList.OutsideRef
        style: GbxControlList.OutsideRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ContainerRules(nodes.AnyNode):
        accepts_own_controls: int
        uses_script: int
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ColumnList(nodes.AnyNode):
        unknown: list[int]
        num_columns: int
        columns: list[GbxControlList.ListColumn]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ListColumn(nodes.AnyNode):
        member: _gbx_common.GbxCommon.Text
        unknown_1: float
        style: GbxControlList.OutsideRef
        unknown_2: _gbx_common.GbxCommon.OpeningId
        unknown_3: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ListSpacing(nodes.AnyNode):
        unknown_1: list[float]
        unknown_2: list[int]
        style_name: _gbx_common.GbxCommon.OpeningId
        style: GbxControlList.OutsideRef
        unknown_3: list[float]
        unknown_4: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxControlList.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
