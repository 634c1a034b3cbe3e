# Generated from gbx_genealogy.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxGenealogy(nodes.AnyNode):
    class Content(nodes.AnyNode):
        reserved: int
        len_terrain: int
        terrain: GbxGenealogy.Terrain
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Terrain(nodes.AnyNode):
        num_columns: int
        columns: list[GbxGenealogy.Column]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Column(nodes.AnyNode):
        index: int
        node: GbxGenealogy.Genealogy
        target: GbxGenealogy.Genealogy
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def next_word(self) -> int: ...
    class Genealogy(nodes.AnyNode):
        class_id: int
        chunks: list[GbxGenealogy.Chunk]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxGenealogy.Selection | GbxGenealogy.Zones | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Selection(nodes.AnyNode):
        current_index: int
        direction: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Zones(nodes.AnyNode):
        num_zones: int
        zones: list[_gbx_common.GbxCommon.OpeningId]
        current_index: int
        direction: int
        current_zone: _gbx_common.GbxCommon.OpeningId
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    data: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def content(self) -> GbxGenealogy.Content: ...
