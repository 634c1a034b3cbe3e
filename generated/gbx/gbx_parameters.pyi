# Generated from gbx_parameters.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_ghost as _gbx_ghost
from mapksy._kaitai import nodes
import builtins
import enum

class GbxParameters(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxParameters
        target: GbxParameters
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxParameters.Unknown000 | GbxParameters.Tips | GbxParameters.Unknown002 | GbxParameters.Unknown003 | GbxParameters.Medals | GbxParameters.Unknown005 | GbxParameters.Unknown006 | GbxParameters.Unknown007 | GbxParameters.Stunts | GbxParameters.Validation | GbxParameters.Skippable
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        magic: bytes
        len_body: int
        body: GbxParameters.Goals | GbxParameters.MapType | GbxParameters.WrappedValidation | bytes
        def __init__(self, key: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown000(nodes.AnyNode):
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Tips(nodes.AnyNode):
        tips: list[_gbx_common.GbxCommon.Text]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown002(nodes.AnyNode):
        unknown_1: list[int]
        unknown_2: list[float]
        unknown_3: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown003(nodes.AnyNode):
        unknown_1: int
        unknown_2: float
        unknown_3: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Medals(nodes.AnyNode):
        bronze_time: int
        silver_time: int
        gold_time: int
        author_time: int
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown005(nodes.AnyNode):
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown006(nodes.AnyNode):
        num_unknowns: int
        unknowns: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown007(nodes.AnyNode):
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Stunts(nodes.AnyNode):
        time_limit: int
        author_score: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Goals(nodes.AnyNode):
        tip: _gbx_common.GbxCommon.Text
        bronze_time: int
        silver_time: int
        gold_time: int
        author_time: int
        time_limit: int
        author_score: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Validation(nodes.AnyNode):
        ghost: _gbx_ghost.GbxGhost.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class MapType(nodes.AnyNode):
        map_type: _gbx_common.GbxCommon.Text
        map_style: _gbx_common.GbxCommon.Text
        is_validated: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class WrappedValidation(nodes.AnyNode):
        reserved: int
        len_content: int
        content: GbxParameters.ValidationContent
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ValidationContent(nodes.AnyNode):
        ghost: _gbx_ghost.GbxGhost.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxParameters.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
