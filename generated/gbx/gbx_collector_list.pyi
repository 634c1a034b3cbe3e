# Generated from gbx_collector_list.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxCollectorList(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxCollectorList
        target: GbxCollectorList
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxCollectorList.Stock | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Stock(nodes.AnyNode):
        num_pieces: int
        pieces: list[GbxCollectorList.Piece]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Piece(nodes.AnyNode):
        model: _gbx_common.GbxCommon.Ident
        count: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxCollectorList.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
