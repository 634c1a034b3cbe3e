# Generated from gbx_script_metadata.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxScriptMetadata(nodes.AnyNode):
    class TypeKind(enum.IntEnum):
        nothing = 0
        boolean = 1
        integer = 2
        real = 3
        class_ref = 4
        text = 5
        enumeration = 6
        array = 7
        param_array = 8
        vec2 = 9
        vec3 = 10
        int3 = 11
        iso4 = 12
        ident = 13
        int2 = 14
        structure = 15
        not_computed = 16
    class Node(nodes.AnyNode):
        chunks: list[GbxScriptMetadata.Chunk]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxScriptMetadata.OwnedMetadata | GbxScriptMetadata.Metadata | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Metadata(nodes.AnyNode):
        version: int
        scope: GbxScriptMetadata.Scope
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OwnedMetadata(nodes.AnyNode):
        version: int
        num_owners: int
        owners: list[GbxScriptMetadata.Owner]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Owner(nodes.AnyNode):
        layout: int
        name: _gbx_common.GbxCommon.Text
        scope: GbxScriptMetadata.Scope
        def __init__(self, layout: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Scope(nodes.AnyNode):
        layout: int
        num_data_types: GbxScriptMetadata.Count
        data_types: list[GbxScriptMetadata.DataType]
        num_variables: GbxScriptMetadata.Count
        variables: list[GbxScriptMetadata.Variable]
        def __init__(self, layout: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_structs(self) -> bool: ...
    class Variable(nodes.AnyNode):
        layout: int
        data_types: list[GbxScriptMetadata.DataType]
        name: GbxScriptMetadata.ShortText
        inline_type: GbxScriptMetadata.DataType
        type_index: GbxScriptMetadata.Count
        type_not_in_table: GbxScriptMetadata.Refusal
        value: GbxScriptMetadata.Value
        def __init__(self, layout: int, data_types: list[GbxScriptMetadata.DataType], _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def data_type(self) -> GbxScriptMetadata.DataType: ...
    class DataType(nodes.AnyNode):
        layout: int
        kind: GbxScriptMetadata.TypeKind | int
        reserved: bytes
        key_type: GbxScriptMetadata.DataType
        element_type: GbxScriptMetadata.DataType
        num_members: int
        name: _gbx_common.GbxCommon.Text
        members: list[GbxScriptMetadata.Member]
        def __init__(self, layout: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_empty(self) -> bool: ...
        @property
        def is_storable(self) -> bool: ...
    class Member(nodes.AnyNode):
        layout: int
        name: _gbx_common.GbxCommon.Text
        data_type: GbxScriptMetadata.DataType
        member_is_empty: GbxScriptMetadata.Refusal
        default_value: GbxScriptMetadata.Value
        def __init__(self, layout: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Value(nodes.AnyNode):
        layout: int
        data_type: GbxScriptMetadata.DataType
        flag: int
        integer: int
        real: float
        text: GbxScriptMetadata.ShortText
        vec2: _gbx_common.GbxCommon.Vec2
        vec3: _gbx_common.GbxCommon.Vec3
        int2: GbxScriptMetadata.Int2
        int3: _gbx_common.GbxCommon.Int3
        num_entries: GbxScriptMetadata.Count
        too_many_empty_entries: GbxScriptMetadata.Refusal
        entries: list[GbxScriptMetadata.Entry]
        members: list[GbxScriptMetadata.Value]
        kind_not_storable: GbxScriptMetadata.Refusal
        def __init__(self, layout: int, data_type: GbxScriptMetadata.DataType, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Entry(nodes.AnyNode):
        layout: int
        array_type: GbxScriptMetadata.DataType
        key: GbxScriptMetadata.Value
        value: GbxScriptMetadata.Value
        def __init__(self, layout: int, array_type: GbxScriptMetadata.DataType, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Count(nodes.AnyNode):
        layout: int
        low: int
        high: int
        def __init__(self, layout: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_high(self) -> bool: ...
        @property
        def value(self) -> int: ...
    class ShortText(nodes.AnyNode):
        layout: int
        len_data: GbxScriptMetadata.Count
        data: bytes
        def __init__(self, layout: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def value(self) -> str: ...
    class Refusal(nodes.AnyNode):
        never: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Int2(nodes.AnyNode):
        x: int
        y: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    reserved: int
    len_node: int
    node: GbxScriptMetadata.Node
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
