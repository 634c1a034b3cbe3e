# Generated from gbx_collector.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxCollector(nodes.AnyNode):
    class WaypointType(enum.IntEnum):
        start = 0
        finish = 1
        checkpoint = 2
        none = 3
        start_finish = 4
        dispenser = 5
    class OpeningChunk(nodes.AnyNode):
        chunk_id: int
        body: GbxCollector.ModelName | GbxCollector.SkinRule | GbxCollector.Availability | GbxCollector.InventoryPage | GbxCollector.UnknownName | GbxCollector.DisplayName | GbxCollector.DescriptionText
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
        @property
        def is_known(self) -> bool: ...
    class ModelName(nodes.AnyNode):
        ident: _gbx_common.GbxCommon.Ident
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SkinRule(nodes.AnyNode):
        skin_kind: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Availability(nodes.AnyNode):
        is_internal: int
        needs_unlock: int
        catalog_position: int
        least_available: int
        cost: int
        most_available: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class InventoryPage(nodes.AnyNode):
        page: _gbx_common.GbxCommon.Text
        has_icon_file: int
        icon_file_index: int
        parent_name: _gbx_common.GbxCommon.OpeningId
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownName(nodes.AnyNode):
        unknown: _gbx_common.GbxCommon.OpeningId
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DisplayName(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DescriptionText(nodes.AnyNode):
        description: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class WaypointChunk(nodes.AnyNode):
        chunk_id: int
        version: int
        waypoint_type: GbxCollector.WaypointType | int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CatalogChunk(nodes.AnyNode):
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def content(self) -> GbxCollector.CatalogEntry: ...
    class CatalogEntry(nodes.AnyNode):
        ident: _gbx_common.GbxCommon.Ident
        version: int
        page: _gbx_common.GbxCommon.Text
        unknown: _gbx_common.GbxCommon.Id
        parent_name: _gbx_common.GbxCommon.Id
        flags: int
        catalog_position: int
        least_available: int
        cost: int
        most_available: int
        name: _gbx_common.GbxCommon.Text
        production_state: int
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class IconChunk(nodes.AnyNode):
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def content(self) -> GbxCollector.Icon: ...
    class Icon(nodes.AnyNode):
        width_word: int
        height_word: int
        unknown: int
        webp: _gbx_common.GbxCommon.Blob
        pixels: bytes
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_webp(self) -> bool: ...
        @property
        def width(self) -> int: ...
        @property
        def height(self) -> int: ...
    chunks: list[GbxCollector.OpeningChunk]
    rest: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
