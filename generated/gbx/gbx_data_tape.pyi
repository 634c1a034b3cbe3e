# Generated from gbx_data_tape.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxDataTape(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxDataTape
        target: GbxDataTape
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxDataTape.Content | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Content(nodes.AnyNode):
        version: int
        unknown_1: int
        num_unknown_2: int
        unknown_2: list[int]
        num_unknown_3: int
        unknown_3: list[int]
        unknown_4: _gbx_common.GbxCommon.Blob
        unknown_5: int
        unknown_6: _gbx_common.GbxCommon.Blob
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxDataTape.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
