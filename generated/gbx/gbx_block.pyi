# Generated from gbx_block.ksy by `make generate`. Do not edit.

from . import gbx_block_skin as _gbx_block_skin
from . import gbx_character_physics as _gbx_character_physics
from . import gbx_common as _gbx_common
from . import gbx_waypoint as _gbx_waypoint
from mapksy._kaitai import nodes
import builtins
import enum

class GbxBlock(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxBlock
        target: GbxBlock
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxBlock.Placement | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Placement(nodes.AnyNode):
        name: _gbx_common.GbxCommon.OpeningId
        collection: _gbx_common.GbxCommon.Id
        author: _gbx_common.GbxCommon.Id
        direction: int
        x: int
        y: int
        z: int
        flags: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Block(nodes.AnyNode):
        version: int
        name: _gbx_common.GbxCommon.Id
        direction: int
        x: int
        y: int
        z: int
        flags: int
        author: _gbx_common.GbxCommon.Id
        skin: _gbx_block_skin.GbxBlockSkin.Ref
        physics: _gbx_character_physics.GbxCharacterPhysics.Ref
        waypoint: _gbx_waypoint.GbxWaypoint.Ref
        num_card_events: int
        card_events: list[_gbx_common.GbxCommon.CardEvent]
        decal: _gbx_common.GbxCommon.Id
        decal_intensity: int
        decal_variant: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_shifted(self) -> bool: ...
        @property
        def variant(self) -> int: ...
        @property
        def sub_variant(self) -> int: ...
        @property
        def is_ground(self) -> bool: ...
        @property
        def is_clip(self) -> bool: ...
        @property
        def is_pillar(self) -> bool: ...
        @property
        def is_replacement(self) -> bool: ...
        @property
        def is_ghost(self) -> bool: ...
        @property
        def is_free(self) -> bool: ...
    class BlockList(nodes.AnyNode):
        version: int
        num_blocks: int
        blocks: list[GbxBlock.Block]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class NodeLayout(nodes.AnyNode):
        ident: _gbx_common.GbxCommon.Ident
        size: _gbx_common.GbxCommon.Int3
        list_version: int
        num_blocks: int
        blocks: list[GbxBlock.Ref]
        needs_unlock: int
        decoration: _gbx_common.GbxCommon.Ident
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Layout(nodes.AnyNode):
        has_version: bool
        ident: _gbx_common.GbxCommon.Ident
        name: _gbx_common.GbxCommon.Text
        decoration: _gbx_common.GbxCommon.Ident
        size: _gbx_common.GbxCommon.Int3
        needs_unlock: int
        version: int
        block_list: GbxBlock.BlockList
        def __init__(self, has_version: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BakedBlocks(nodes.AnyNode):
        version: int
        block_version: int
        block_list: GbxBlock.BlockList
        unknown: int
        num_clips: int
        clips: list[GbxBlock.BakedClips]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BakedClips(nodes.AnyNode):
        models: list[_gbx_common.GbxCommon.Ident]
        coord: _gbx_common.GbxCommon.Int3
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class FreeBlocks(nodes.AnyNode):
        version: int
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def placements(self) -> list[GbxBlock.FreePlacement]: ...
    class FreePlacement(nodes.AnyNode):
        x: float
        y: float
        z: float
        yaw: float
        pitch: float
        roll: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxBlock.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
