# Generated from gbx_waypoint.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_script_metadata as _gbx_script_metadata
from mapksy._kaitai import nodes
import builtins
import enum

class GbxWaypoint(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxWaypoint
        target: GbxWaypoint
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class InlineRef(nodes.AnyNode):
        index: int
        node: GbxWaypoint
        target: GbxWaypoint
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def next_word(self) -> int: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxWaypoint.Landmark | GbxWaypoint.Skippable
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        magic: bytes
        len_body: int
        body: GbxWaypoint.WaypointMetadata | bytes
        def __init__(self, key: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Landmark(nodes.AnyNode):
        version: int
        spawn: int
        tag: _gbx_common.GbxCommon.Text
        order: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class WaypointMetadata(nodes.AnyNode):
        version: int
        has_metadata: int
        metadata: _gbx_script_metadata.GbxScriptMetadata
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxWaypoint.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
