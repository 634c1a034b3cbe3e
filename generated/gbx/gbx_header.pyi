# Generated from gbx_header.ksy by `make generate`. Do not edit.

from . import gbx_collector as _gbx_collector
from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxHeader(nodes.AnyNode):
    class GameClass(enum.IntEnum):
        title = 50335744
        collection = 50540544
        decoration = 50561024
        map = 50606080
        flat_block = 50655232
        frontier_block = 50659328
        classic_block = 50663424
        road_block = 50667520
        clip_block = 50671616
        slope_block = 50675712
        pylon_block = 50679808
        asymmetric_block = 50683904
        clip = 50827264
        clip_group = 50831360
        player_profile = 50905088
        player_score = 50909184
        campaign = 50921472
        ghost = 50929664
        replay = 50933760
        macroblock = 51433472
        transition_block = 51691520
        user_file_list = 52129792
        user_profile = 52215808
        launched_checkpoints = 52830208
        lightmap_cache = 100802560
        crystal = 151007232
        solid = 151015424
        shape = 151044096
        texture = 151064576
        material = 151490560
        mesh = 151760896
        moving_object = 152322048
        prefab = 152326144
        static_object = 152408064
        system_config = 184569856
        item = 771760128
        action = 771784704
    class EditorMode(enum.IntEnum):
        advanced = 0
        simple = 1
        has_ghost_blocks = 2
        gamepad = 4
    class Storage(enum.IntEnum):
        binary = 66
        text = 84
    class Compression(enum.IntEnum):
        compressed = 67
        uncompressed = 85
    class ChunkTable(nodes.AnyNode):
        num_entries: int
        entries: list[GbxHeader.ChunkEntry]
        chunks: list[GbxHeader.Description | GbxHeader.Identity | GbxHeader.MapVersion | GbxHeader.Xml | GbxHeader.Thumbnail | GbxHeader.Author | GbxHeader.ReplaySummary | _gbx_collector.GbxCollector.CatalogChunk | _gbx_collector.GbxCollector.IconChunk | GbxHeader.UnknownChunk]
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ChunkEntry(nodes.AnyNode):
        chunk_id: int
        size_word: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
        @property
        def chunk_size(self) -> int: ...
        @property
        def is_heavy(self) -> bool: ...
    class Description(nodes.AnyNode):
        version: int
        ident: _gbx_common.GbxCommon.Ident
        name: _gbx_common.GbxCommon.Text
        needs_unlock: int
        bronze_time: int
        silver_time: int
        gold_time: int
        author_time: int
        unknown_1: int
        cost: int
        is_lap_race: int
        is_multilap: int
        mode: _gbx_common.GbxCommon.PlayMode | int
        has_clones: int
        author_score: int
        editor_flags: int
        unknown_2: int
        checkpoint_count: int
        lap_count: int
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_ghost_blocks(self) -> bool | None: ...
    class Identity(nodes.AnyNode):
        version: int
        ident: _gbx_common.GbxCommon.Ident
        name: _gbx_common.GbxCommon.Text
        kind: _gbx_common.GbxCommon.MapKind | int
        unknown_1: int
        password: _gbx_common.GbxCommon.Text
        decoration: _gbx_common.GbxCommon.Ident
        origin: _gbx_common.GbxCommon.Vec2
        target: _gbx_common.GbxCommon.Vec2
        pack_mask: bytes
        map_type: _gbx_common.GbxCommon.Text
        map_style: _gbx_common.GbxCommon.Text
        unknown_2: int
        lightmap_cache_uid: bytes
        lightmap_version: int
        title_id: _gbx_common.GbxCommon.Id
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class MapVersion(nodes.AnyNode):
        revision: int
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Xml(nodes.AnyNode):
        text: _gbx_common.GbxCommon.Text
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Thumbnail(nodes.AnyNode):
        version: int
        len_jpeg: int
        magic_jpeg_start: bytes
        jpeg: bytes
        magic_jpeg_end: bytes
        magic_comments_start: bytes
        comments: _gbx_common.GbxCommon.Text
        magic_comments_end: bytes
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Author(nodes.AnyNode):
        version: int
        author: _gbx_common.GbxCommon.Account
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ReplaySummary(nodes.AnyNode):
        version: int
        ident: _gbx_common.GbxCommon.Ident
        time: int
        nickname: _gbx_common.GbxCommon.Text
        login: _gbx_common.GbxCommon.Text
        unknown: int
        title_id: _gbx_common.GbxCommon.Id
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_run(self) -> bool: ...
    class UnknownChunk(nodes.AnyNode):
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    magic: bytes
    version: int
    format: GbxHeader.Storage
    reference_table_compression: GbxHeader.Compression
    body_compression: GbxHeader.Compression
    unknown: int
    class_id: int
    len_user_data: int
    user_data: GbxHeader.ChunkTable
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def is_map(self) -> bool: ...
    @property
    def modern_class_id(self) -> int: ...
    @property
    def root_class(self) -> GbxHeader.GameClass | int: ...
    @property
    def is_replay(self) -> bool: ...
    @property
    def is_ghost(self) -> bool: ...
    @property
    def is_clip(self) -> bool: ...
