# Generated from gbx_item.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_waypoint as _gbx_waypoint
from mapksy._kaitai import nodes
import builtins
import enum

class GbxItem(nodes.AnyNode):
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxItem.ItemPlacement | GbxItem.Skippable
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Skippable(nodes.AnyNode):
        key: int
        magic: bytes
        len_body: int
        body: GbxItem.Unknown004 | GbxItem.Unknown005 | bytes
        def __init__(self, key: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ItemPlacement(nodes.AnyNode):
        version: int
        model: _gbx_common.GbxCommon.OpeningId
        collection: _gbx_common.GbxCommon.Id
        author: _gbx_common.GbxCommon.Id
        yaw: float
        pitch: float
        roll: float
        cell_x: int
        cell_y: int
        cell_z: int
        anchor: _gbx_common.GbxCommon.Id
        x: float
        y: float
        z: float
        waypoint: _gbx_waypoint.GbxWaypoint.InlineRef
        unknown_1: int
        flags: int
        pivot_x: float
        pivot_y: float
        pivot_z: float
        scale: float
        skin: _gbx_common.GbxCommon.FileRef
        unknown_2: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_chunk_005(self) -> bool: ...
    class Unknown004(nodes.AnyNode):
        version: int
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown005(nodes.AnyNode):
        unknown: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Items(nodes.AnyNode):
        version: int
        reserved: int
        len_content: int
        content: GbxItem.ItemsContent
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def item_version(self) -> int: ...
    class ItemsContent(nodes.AnyNode):
        version: int
        list_version: int
        item_list: GbxItem.ItemList
        num_stacks: int
        stacks: list[GbxItem.Stack]
        num_target_blocks: int
        target_blocks: list[int]
        num_old_target_groups: int
        old_target_groups: list[int]
        num_target_items: int
        target_items: list[int]
        num_target_groups: int
        target_groups: list[int]
        num_unknown_target_values: int
        unknown_target_values: list[int]
        num_item_targets: int
        item_targets: list[int]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ItemList(nodes.AnyNode):
        num_items: int
        items: list[GbxItem]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Stack(nodes.AnyNode):
        support: int
        item: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxItem.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
